"""A player's rating, and what a quick match does to it. The model is OpenSkill's Plackett-Luce."""

from collections.abc import Sequence
from typing import NamedTuple

from sixto_core.games.game import Game
from sixto_core.games.placing import Place

PROVISIONAL_GAMES = 10
FIRST_TURN_WITH_GAIN = 5
RIVALS_KEPT = 5
MOST_FROM_NEWCOMERS = 1600
"""Wins over provisional players lift nobody above this."""

_MU = 25.0
_FIRST_VALUE = 1500
_POINTS_PER_MU = 60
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
    origin: str = ""
    """Once a merge has passed the rating on: its first player's id, by which those marks go."""

    @property
    def value(self) -> int:
        return round(_FIRST_VALUE + _POINTS_PER_MU * (self.mu - _MU))

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


class Entrant(NamedTuple):
    mark: str
    """Stands for the player without naming them."""
    rating: Rating
    place: Place


def rated(game: Game, entrant: Entrant, opponents: Sequence[Entrant]) -> Rating:
    rating, (mu, sigma) = entrant.rating, _skill_after(entrant, opponents)
    if game.require_table().record.rolled < FIRST_TURN_WITH_GAIN:
        return rating._replace(mu=min(mu, rating.mu)) if entrant.place.has_left else rating
    established = [one for one in opponents if not one.rating.is_provisional]
    in_full = [one for one in opponents if one in established or one.place.rank < entrant.place.rank]
    earned, _ = _skill_after(entrant, in_full)
    return rating._replace(
        mu=min(mu, max(earned, _MU + (MOST_FROM_NEWCOMERS - _FIRST_VALUE) / _POINTS_PER_MU)),
        sigma=sigma,
        games=rating.games + 1,
        last_rated=max(rating.last_rated, int(game.ended_at or 0)),
        rivals=tuple(dict.fromkeys((*rating.rivals, *(one.mark for one in established))))[:RIVALS_KEPT],
    )


def _skill_after(entrant: Entrant, opponents: Sequence[Entrant]) -> tuple[float, float]:
    from openskill.models import PlackettLuce

    if not opponents:
        return entrant.rating.mu, entrant.rating.sigma
    model, everybody = PlackettLuce(sigma=_SIGMA, tau=_TAU), [entrant, *opponents]
    teams = [[model.rating(one.rating.mu, one.rating.sigma)] for one in everybody]
    [new], *_ = model.rate(teams, ranks=[one.place.rank for one in everybody])
    return new.mu, new.sigma
