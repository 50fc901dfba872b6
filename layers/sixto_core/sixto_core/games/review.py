"""A person's decisions in a finished game, each beside the one that the hard bot would have made."""

from collections.abc import Iterator
from typing import NamedTuple

from sixto_core.bots import Choice, hard
from sixto_core.errors import Code, Refused
from sixto_core.rules import COLORS, Sight, Table, sight
from sixto_core.rules.record import decider_of, rows_of

from .game import Game
from .play import STAND_IN


class Comparison(NamedTuple):
    turn: int
    roll: int
    own: Choice
    bot: Choice

    @property
    def agrees(self) -> bool:
        return self.own.reroll == self.bot.reroll and set(self.own.colors) == set(self.bot.colors)


def review(game: Game, seat: int) -> list[Comparison]:
    if game.status == "cancelled":
        raise Refused(Code.NOT_STARTED, "The game was cancelled before it began, so it has no review.")
    if game.status != "finished":
        raise Refused(Code.GAME_NOT_OVER, "Ask for the review when the game has finished for everybody.")
    decisions = _own_decisions(game.require_table(), seat)
    return [Comparison(seen.turn, seen.roll, own, hard(seen)) for seen, own in decisions]


def _own_decisions(table: Table, seat: int) -> Iterator[tuple[Sight, Choice]]:
    decisions = table.record.decisions[seat]
    deciders = list(map(decider_of, decisions))
    for turn in range(1, len(decisions) + 2):
        is_own = deciders[turn - 1 : turn] == ["player"]
        if turn in table.record.rerolled and table.active_seat(turn) == seat:
            seen = _as_seen(table, seat, turn, roll=1)
            # The record does not say who re-rolled. Near a stand-in's marks, it did if it would have.
            may_be_the_stand_ins = not is_own and "stand_in" in deciders[max(turn - 2, 0) : turn + 1]
            if not (may_be_the_stand_ins and STAND_IN(seen).reroll):
                yield seen, Choice(reroll=True)
        if is_own:
            colors = tuple(COLORS[row] for row in rows_of(decisions[turn - 1]))
            yield _as_seen(table, seat, turn, table.roll(turn)), Choice(colors=colors)


def _as_seen(table: Table, seat: int, turn: int, roll: int) -> Sight:
    """With every sheet as it stood after the turn before."""
    record = table.record
    # Another's decision as the active player made the dice final. `sight` hides its marks.
    through = [turn if seat != other == table.active_seat(turn) else turn - 1 for other in table.seats]
    had_resigned = (
        other
        for other in record.resigned - {seat}
        if set(map(decider_of, record.decisions[other][turn - 1 :])) == {"automatic"}
    )
    then = record._replace(
        decisions=tuple(made[:last] for made, last in zip(record.decisions, through, strict=True)),
        rolled=turn,
        rerolled=record.rerolled if roll == 2 else record.rerolled - {turn},
        resigned=frozenset(had_resigned),
        reason=None,
    )
    marks = tuple(after[: last + 1] for after, last in zip(table.marks, through, strict=True))
    return sight(Table(then, marks, table.closed_in, table.dice), seat)
