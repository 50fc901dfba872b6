"""When a game ends, and who has won."""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from .record import Reason
from .scoring import score
from .sheet import has_room
from .table import Table

DICE_TO_END = 3


class Standing(NamedTuple):
    seat: int
    rank: int
    total: int


class Leaving(NamedTuple):
    at: float
    by_total: bool
    """Whether its total ranks the seat among those who left at the same time."""


class Result(NamedTuple):
    reason: Reason
    winners: tuple[int, ...]
    ranking: tuple[Standing, ...]


def reason_after(table: Table, turn: int) -> Reason | None:
    """Why the game ends with this turn, which everybody has decided."""
    if len(table.removed_before(turn + 1)) >= DICE_TO_END:
        return "dice_removed"
    rules, rows = table.record.rules, table.rows_in_play(turn + 1)
    playing = (seat for seat in table.seats if seat not in table.record.resigned)
    if not any(has_room(table.marks[seat][turn][row], rules) for seat in playing for row in rows):
        return "no_marks_left"
    return "turn_limit" if turn >= rules.max_turns else None


def too_many_resigned(table: Table) -> bool:
    playing = set(table.seats) - table.record.resigned
    return len(playing) < min(2, len(table.seats)) or playing <= table.record.bots


def result(table: Table) -> Result | None:
    """How the game came out, once it has ended. A table does not know who resigned first."""
    return ranked(table, dict.fromkeys(table.record.resigned, Leaving(0, by_total=True)))


def ranked(table: Table, left: Mapping[int, Leaving]) -> Result | None:
    """The result, given the seats that left. They rank below the others, the last to leave first."""
    record = table.record
    if record.reason is None:
        return None
    totals = [score(table.sheet(seat), record.rules).total for seat in table.seats]
    leavings = [left.get(seat, Leaving(inf, by_total=True)) for seat in table.seats]
    merits = [
        (at, total if by_total else -inf) for (at, by_total), total in zip(leavings, totals, strict=True)
    ]
    ranking = [
        Standing(seat, 1 + sum(other > merits[seat] for other in merits), totals[seat])
        for seat in table.seats
    ]
    ranking.sort(key=lambda standing: standing.rank)
    winners = [seat for seat, rank, _ in ranking if rank == 1 and seat not in left]
    return Result(record.reason, () if record.reason == "abandoned" else tuple(winners), tuple(ranking))
