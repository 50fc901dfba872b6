"""All that must be kept of a game. Dice, sheets and scores follow from it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from .dice import COLORS, ROWS, Color
from .settings import Pace, Rules

DecidedBy = Literal["player", "bot", "stand_in", "automatic"]
Reason = Literal["dice_removed", "no_marks_left", "turn_limit", "resigned", "abandoned"]

_DECIDERS: tuple[DecidedBy, ...] = get_args(DecidedBy)
_ROW_BITS = 0b111111
_ROWS_OF = tuple(tuple(row for row in ROWS if bits >> row & 1) for bits in range(_ROW_BITS + 1))


class Record(NamedTuple):
    seed: bytes
    rules: Rules
    pace: Pace
    designs: str
    """One letter for each seat."""
    first_seat: int
    bots: frozenset[int]
    decisions: tuple[bytes, ...]
    """For each seat, one byte for each turn that it has decided: see `pack_decision`."""
    rolled: int = 1
    """The latest turn whose dice are on the table."""
    rerolled: frozenset[int] = frozenset()
    resigned: frozenset[int] = frozenset()
    reason: Reason | None = None
    one_phone: frozenset[int] = frozenset()
    """The seats that may be in one hand. None sees another's marks of a turn until all have decided it."""
    stand_in_rerolls: frozenset[int] | None = frozenset()
    """The turns of `rerolled` in which a stand-in did that. None if that was not noted."""


def pack_decision(rows: Iterable[int], decided_by: DecidedBy) -> int:
    """The low six bits are the marked rows, the high two say who decided."""
    return sum(1 << row for row in rows) | _DECIDERS.index(decided_by) << len(COLORS)


def rows_of(decision: int) -> tuple[int, ...]:
    return _ROWS_OF[decision & _ROW_BITS]


def decider_of(decision: int) -> DecidedBy:
    return _DECIDERS[decision >> len(COLORS)]


def rows_for(colors: Iterable[Color]) -> tuple[int, ...]:
    chosen = set(colors)
    if unknown := chosen.difference(COLORS):
        raise ValueError(f"{min(map(repr, unknown))} is not one of the colours {', '.join(COLORS)}")
    return tuple(row for row in ROWS if COLORS[row] in chosen)
