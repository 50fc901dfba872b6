"""A player's sheet, and which cell a die marks on it.

The marks of one row are an integer whose bit c stands for column c.
"""

from functools import cache
from typing import NamedTuple

from .designs import DESIGNS
from .dice import COLORS, ROWS
from .settings import Rules

COLUMNS = 12
TARGET = 9
MARKS_TO_CLOSE = 2


def next_cell(numbers: bytes, marks: int, number: int) -> int | None:
    """The leftmost column that shows the number to the right of the row's last mark."""
    column = numbers.find(number, marks.bit_length())
    return column if column >= 0 else None


def is_unlocked(column: int, marks: int, rules: Rules) -> bool:
    return column < TARGET or marks.bit_count() >= rules.marks_before_target


def markable_cell(numbers: bytes, marks: int, number: int, rules: Rules) -> int | None:
    column = next_cell(numbers, marks, number)
    return column if column is not None and is_unlocked(column, marks, rules) else None


def is_closed(marks: int) -> bool:
    return (marks >> TARGET).bit_count() >= MARKS_TO_CLOSE


def has_room(marks: int, rules: Rules) -> bool:
    """Whether any number could still be marked in the row."""
    column = marks.bit_length()
    return column < COLUMNS and is_unlocked(column, marks, rules)


def can_unlock(marks: int, rules: Rules) -> bool:
    """Whether the row has, or still has the cells for, the marks that open its target area."""
    return marks.bit_count() + max(0, TARGET - marks.bit_length()) >= rules.marks_before_target


def marked_columns(marks: int) -> list[int]:
    return list(_columns_of(marks))


@cache
def _columns_of(marks: int) -> tuple[int, ...]:
    return tuple([column for column in range(marks.bit_length()) if marks >> column & 1])


class Sheet(NamedTuple):
    design: str
    marks: tuple[int, ...] = (0,) * len(COLORS)

    @property
    def numbers(self) -> tuple[bytes, ...]:
        return DESIGNS[self.design]

    def marks_in_column(self, column: int) -> int:
        return sum([marks >> column & 1 for marks in self.marks])

    def __str__(self) -> str:
        return "\n".join(self._draw(row) for row in ROWS)

    def _draw(self, row: int) -> str:
        cells = [
            "X" if self.marks[row] >> at & 1 else str(digit) for at, digit in enumerate(self.numbers[row])
        ]
        return f"{COLORS[row]:<7}{' '.join(cells[:TARGET])} | {' '.join(cells[TARGET:])}"
