"""Who did better than whom in a finished game, as statistics and ratings count it."""

from typing import NamedTuple

from sixto_core.rules import score

from .game import Game


class Place(NamedTuple):
    rank: int
    """From 1. Those who stayed are ranked by their totals, and all who left tie below them."""
    total: int
    has_left: bool


def places(game: Game) -> list[Place]:
    """By seat."""
    table = game.require_table()
    totals = [score(table.sheet(seat), game.settings.rules).total for seat in table.seats]
    left = [seat.has_resigned or seat.is_away for seat in game.seats]
    merits = [(False, 0) if has_left else (True, total) for has_left, total in zip(left, totals, strict=True)]
    ranks = [1 + sum(other > merit for other in merits) for merit in merits]
    return list(map(Place, ranks, totals, left))


def awaits_rating(game: Game) -> bool:
    if not game.kind.is_rated or game.status != "finished" or game.rating_changes is not None:
        return False
    return len(game.seats) - len(game.settings.bots) > 1 and game.require_table().record.reason != "abandoned"
