"""The dynamic programme for one row: what marking each number now adds to the seat's final lead."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from sixto_core.rules import Rules, Sheet
from sixto_core.rules.sheet import markable_cell

from .outlook import Prospect
from .spots import NUMBERS, Spot, moves, pattern_of, spot_of, turn_by_turn


class _Stage(NamedTuple):
    """Spots from which the same marks lead on. Standing on any of them is worth the same."""

    ahead: tuple[int, ...] | None
    """The numbers of the spots that those marks lead to, or None if the row is closed."""
    spots: tuple[tuple[int, Spot], ...]


def row_gains(
    sheet: Sheet, row: int, prospects: Sequence[Prospect], columns: Sequence[float], rules: Rules
) -> dict[int, float]:
    """For each number that can be marked, the gain over passing, with the best play in the row afterwards."""
    steps = [after - before for before, after in pairwise(rules.points)]
    counted, marks = max(rules.marks_before_target, _steady_from(steps)), sheet.marks[row]
    pattern = pattern_of(sheet.numbers[row])
    stages, numbers = _stages(pattern, rules.marks_before_target, counted, spot_of(marks, counted))
    # The turns run backwards, from the last one planned to the present, which is certain and costs nothing.
    in_play = [turn.in_play for turn in reversed(prospects)] + [1.0]
    upkeep = [turn.upkeep for turn in reversed(prospects)]
    # For each spot and turn, the worth of the mark that leads to it, with all that follows.
    arriving: list[list[float]] = [[]] * len(numbers)
    staying: list[float] = []
    for ahead, spots in stages:
        staying = [0.0] * len(in_play) if ahead is None else _staying(upkeep, [arriving[to] for to in ahead])
        for number, spot in spots:
            points = steps[spot.marks - 1] + columns[spot.position - 1]
            arriving[number] = [chance * points + on for chance, on in zip(in_play, staying, strict=True)]
    cells = {number: markable_cell(sheet.numbers[row], marks, number, rules) for number in NUMBERS}
    return {
        number: arriving[numbers[spot_of(marks | 1 << cell, counted)]][-1] - staying[-1]
        for number, cell in cells.items()
        if cell is not None
    }


def _staying(upkeep: list[float], ahead: list[list[float]]) -> list[float]:
    """The worth of standing on a spot at the end of each turn. The bot spends half of its time here."""
    worth, worths = 0.0, [0.0]
    for kept, offers in zip(upkeep, turn_by_turn(ahead), strict=False):
        gain = 0.0
        for offer in offers:
            if offer > worth:
                gain += offer - worth
        worth += kept + gain / 6.0
        worths.append(worth)
    return worths


@lru_cache(maxsize=96)
def _stages(
    pattern: bytes, marks_before_target: int, counted: int, start: Spot
) -> tuple[list[_Stage], dict[Spot, int]]:
    """What can be reached from the start, each stage after all that it leads to, and the spots' numbers."""
    graph, reached = moves(pattern, marks_before_target, counted), {start}
    for spot in reversed(list(graph)):
        if spot in reached:
            reached.update(graph[spot])
    numbers = {spot: number for number, spot in enumerate(spot for spot in graph if spot in reached)}
    alike: dict[tuple[int, ...] | None, list[tuple[int, Spot]]] = {}
    for spot, number in numbers.items():
        ahead = None if spot.closed else tuple([numbers[to] for to in graph[spot]])
        # No mark leads to the start.
        alike.setdefault(ahead, []).extend([] if spot == start else [(number, spot)])
    return [_Stage(ahead, tuple(spots)) for ahead, spots in alike.items()], numbers


def _steady_from(steps: list[int]) -> int:
    """The mark from which on every mark adds the same to its row. Counting further would only add spots."""
    mark = len(steps)
    while mark > 1 and steps[mark - 2] == steps[-1]:
        mark -= 1
    return mark
