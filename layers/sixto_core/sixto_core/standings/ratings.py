"""A player's rating, and what a quick match does to it."""

from collections.abc import Sequence
from typing import NamedTuple

from sixto_core.games.game import Game
from sixto_core.games.placing import Place

PROVISIONAL_GAMES = 10
FIRST_TURN_WITH_GAIN = 5
RIVALS_KEPT = 5

_MU = 25.0
# Far below the library's defaults, which take luck for skill and then predict worse than a coin.
_SIGMA = 1.5
_TAU = 0.02


class Rating(NamedTuple):
    mu: float = _MU
    sigma: float = _SIGMA
    games: int = 0
    last_rated: int = 0
    rivals: tuple[str, ...] = ()
    """Marks of the first few opponents who were not provisional."""

    @property
    def value(self) -> int:
        return round(1500 + 60 * (self.mu - _MU))

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


class Entrant(NamedTuple):
    mark: str
    """Stands for the player without naming them."""
    rating: Rating
    place: Place


def rated(game: Game, entrant: Entrant, opponents: Sequence[Entrant]) -> Rating:
    from openskill.models import PlackettLuce

    model, everybody = PlackettLuce(sigma=_SIGMA, tau=_TAU), [entrant, *opponents]
    teams = [[model.rating(one.rating.mu, one.rating.sigma)] for one in everybody]
    [new], *_ = model.rate(teams, ranks=[one.place.rank for one in everybody])
    rating = entrant.rating._replace(
        games=entrant.rating.games + 1, last_rated=max(entrant.rating.last_rated, int(game.ended_at or 0))
    )
    if game.require_table().record.rolled < FIRST_TURN_WITH_GAIN:
        return rating._replace(mu=min(new.mu, rating.mu)) if entrant.place.has_left else rating
    rivals = (*rating.rivals, *(one.mark for one in opponents if not one.rating.is_provisional))
    return rating._replace(mu=new.mu, sigma=new.sigma, rivals=tuple(dict.fromkeys(rivals))[:RIVALS_KEPT])
