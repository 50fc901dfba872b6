"""A row as a graph: the spots that a player can stand on, and where a die can take them from each."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

from sixto_core.rules import Rules
from sixto_core.rules.sheet import is_closed, markable_cell

NUMBERS = range(1, 7)


class Spot(NamedTuple):
    """All that a row's future depends on."""

    position: int
    """The first column that is still free."""
    marks: int
    """Counted only up to the number beyond which it makes no difference."""
    closed: bool


def spot_of(marks: int, counted: int) -> Spot:
    return Spot(marks.bit_length(), min(marks.bit_count(), counted), is_closed(marks))


def pattern_of(numbers: bytes) -> bytes:
    """The row with its digits renamed by where they first stand, so that rows of one shape share tables."""
    return bytes([1 + numbers.index(number) for number in numbers])


@lru_cache(maxsize=48)
def moves(pattern: bytes, marks_before_target: int, counted: int) -> Mapping[Spot, tuple[Spot, ...]]:
    """For each spot, the spots that a mark leads to, each with a chance of one in six.

    A spot comes after all that it leads to. `counted` is at least `marks_before_target`.
    """
    rules = Rules(marks_before_target)
    graph: dict[Spot, tuple[Spot, ...]] = {}

    def visit(marks: int) -> Spot:
        spot = spot_of(marks, counted)
        if spot not in graph:
            cells = (
                [] if spot.closed else [markable_cell(pattern, marks, number, rules) for number in NUMBERS]
            )
            graph[spot] = tuple([visit(marks | 1 << cell) for cell in cells if cell is not None])
        return spot

    visit(0)
    return graph


def turn_by_turn(ahead: list[list[float]]) -> Iterator[tuple[float, ...]]:
    """From a series for each spot ahead, all their values in each turn. It has no end if there is no spot."""
    return zip(*ahead, strict=True) if ahead else repeat(())
