"""Fixing who is rated against whom. The same two people are rated only a few times a day."""

from collections.abc import Sequence

from sixto_core.games.game import Game
from sixto_core.services.backend import Backend
from sixto_core.services.people.allowance import Allowance
from sixto_core.store.database import Write

RATED_A_DAY = 3

_RATED = Allowance("rating", RATED_A_DAY, is_mutual=True)


def pair_up(backend: Backend, game: Game, pairs: Sequence[tuple[int, int]]) -> tuple[Game, list[Write]]:
    """The lobby with those of these seats rated that may be, and the writes that spend their allowance."""
    accounts = [[game.people[seat] for seat in pair] for pair in pairs]
    spendings = dict(zip(pairs, _RATED.spendings(backend, game.id, *accounts), strict=True))
    rated = (*game.rated_pairs, *(pair for pair in pairs if spendings[pair]))
    return game._replace(rated_pairs=rated), list(filter(None, spendings.values()))


def give_back(backend: Backend, lobby: Game, player_id: str) -> None:
    """Return what was spent on rating somebody who has left the lobby."""
    if lobby.kind.is_rated:
        _RATED.give_back(backend, lobby.id, *((player_id, other) for other in lobby.people))
