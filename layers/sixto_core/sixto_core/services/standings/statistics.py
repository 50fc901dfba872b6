"""A player's record in one kind of game."""

from operator import add
from typing import Literal, NamedTuple

from sixto_core.games.game import Game
from sixto_core.games.placing import places
from sixto_core.rules import default_rules

Company = Literal["withPeople", "withBots", "alone", "daily"]


class Record(NamedTuple):
    played: int = 0
    won: int = 0
    left: int = 0
    scored: int = 0
    """The games that count towards the best and the average."""
    points: int = 0
    best: int = 0

    def plus(self, other: "Record") -> "Record":
        best = max((one.best for one in (self, other) if one.scored), default=0)
        return Record(*map(add, self, other))._replace(best=best)

    def after(self, game: Game, seat: int) -> "Record":
        place = places(game)[seat]
        record = self._replace(
            played=self.played + 1,
            won=self.won + (place.has_won and len(game.seats) > 1),
            left=self.left + place.has_left,
        )
        if place.has_left or not _has_comparable_totals(game):
            return record
        best = max(self.best, place.total) if self.scored else place.total
        return record._replace(scored=self.scored + 1, points=self.points + place.total, best=best)


def company_in(game: Game) -> Company:
    if len(game.seats) == 1:
        return "daily" if game.daily else "alone"
    return "withPeople" if len(game.seats) - len(game.settings.bots) > 1 else "withBots"


def _has_comparable_totals(game: Game) -> bool:
    was_played_out = game.require_table().record.reason not in ("resigned", "abandoned")
    return was_played_out and game.settings.rules == default_rules(len(game.seats))
