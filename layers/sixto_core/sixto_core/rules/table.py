"""The table: a record, folded into sheets and closed rows."""

from dataclasses import dataclass, field
from typing import Self

from .designs import DESIGNS
from .dice import COLORS, ROWS, Color, Dice
from .record import Record, decider_of, rows_of
from .settings import MAX_TURNS
from .sheet import TARGET, Sheet, is_closed, markable_cell

OPEN = MAX_TURNS + 1


@dataclass(frozen=True, slots=True)
class Table:
    """Everything about a game in play, secrets included. Show a player only their `Sight` of it."""

    record: Record = field(repr=False)
    marks: tuple[tuple[tuple[int, ...], ...], ...] = field(repr=False)
    """`marks[seat][turn]` are the seat's marks after that turn."""
    closed_in: tuple[int, ...]
    """For each row, the turn in which it was closed, or `OPEN`."""
    dice: Dice = field(compare=False, repr=False)

    @classmethod
    def of(cls, record: Record, dice: Dice | None = None) -> Self:
        dice = dice or Dice(record.seed)
        closed_in = [OPEN] * len(COLORS)
        seats = []
        for design, decisions in zip(record.designs, record.decisions, strict=True):
            after = [Sheet(design).marks]
            for turn, decision in enumerate(decisions, 1):
                after.append(_apply(record, dice, design, after[-1], turn, decision, closed_in))
            seats.append(tuple(after))
        return cls(record, tuple(seats), tuple(closed_in), dice)

    def with_record(self, record: Record) -> "Table":
        """The table with a record that holds the same decisions."""
        return Table(record, self.marks, self.closed_in, self.dice)

    def with_decision(self, seat: int, decision: int) -> "Table":
        record, closed_in, earlier = self.record, list(self.closed_in), self.marks[seat]
        after = _apply(
            record, self.dice, record.designs[seat], earlier[-1], len(earlier), decision, closed_in
        )
        decisions, marks = list(record.decisions), list(self.marks)
        decisions[seat] += bytes([decision])
        marks[seat] = (*earlier, after)
        return Table(record._replace(decisions=tuple(decisions)), tuple(marks), tuple(closed_in), self.dice)

    @property
    def seats(self) -> range:
        return range(len(self.marks))

    @property
    def is_over(self) -> bool:
        return self.record.reason is not None

    @property
    def completed(self) -> int:
        """The last turn that everybody has decided."""
        return min(map(len, self.record.decisions))

    def decided(self, seat: int) -> int:
        return len(self.record.decisions[seat])

    def last_own_turn(self, seat: int) -> int:
        """The last turn that the seat's person decided themselves, or 0."""
        decisions = enumerate(self.record.decisions[seat], 1)
        return max((turn for turn, decision in decisions if decider_of(decision) == "player"), default=0)

    def active_seat(self, turn: int) -> int:
        return (self.record.first_seat + turn - 1) % len(self.marks)

    def roll(self, turn: int) -> int:
        return 2 if turn in self.record.rerolled else 1

    def is_final(self, turn: int) -> bool:
        return turn in self.record.rerolled or self.decided(self.active_seat(turn)) >= turn

    def rows_in_play(self, turn: int) -> list[int]:
        return [row for row in ROWS if self.closed_in[row] >= turn]

    def removed_before(self, turn: int) -> tuple[Color, ...]:
        return tuple(COLORS[row] for row in ROWS if self.closed_in[row] < turn)

    def faces(self, turn: int, roll: int) -> dict[Color, int]:
        return {COLORS[row]: self.dice.number(turn, roll, row) for row in self.rows_in_play(turn)}

    def sheet(self, seat: int, through: int = MAX_TURNS) -> Sheet:
        after = self.marks[seat]
        return Sheet(self.record.designs[seat], after[min(through, len(after) - 1)])

    def open_turn(self, seat: int) -> int | None:
        """The turn on which the seat could act now."""
        turn = self.decided(seat) + 1
        if self.is_over or turn > self.record.rolled:
            return None
        return turn if self.active_seat(turn) == seat or self.is_final(turn) else None

    def markable(self, seat: int) -> dict[int, int]:
        """For each row, the column that its die would mark in the seat's first undecided turn."""
        turn, marks = self.decided(seat) + 1, self.marks[seat][-1]
        numbers, roll, rules = DESIGNS[self.record.designs[seat]], self.roll(turn), self.record.rules
        cells = {}
        for row in self.rows_in_play(turn):
            column = markable_cell(numbers[row], marks[row], self.dice.number(turn, roll, row), rules)
            if column is not None:
                cells[row] = column
        return cells


def _apply(
    record: Record,
    dice: Dice,
    design: str,
    marks: tuple[int, ...],
    turn: int,
    decision: int,
    closed_in: list[int],
) -> tuple[int, ...]:
    """The marks after a decision that is known to be legal. Rows that it closes are noted in `closed_in`."""
    rows = rows_of(decision)
    if not rows:
        return marks
    numbers, roll, after = DESIGNS[design], 2 if turn in record.rerolled else 1, list(marks)
    for row in rows:
        column = numbers[row].index(dice.number(turn, roll, row), after[row].bit_length())
        after[row] |= 1 << column
        if column > TARGET and is_closed(after[row]):
            closed_in[row] = min(closed_in[row], turn)
    return tuple(after)
