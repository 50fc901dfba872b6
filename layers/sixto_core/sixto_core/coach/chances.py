"""Each seat's chance to win between two turns, from the total that the hard bot's outlook expects of it.

A lead counts for less while many dice are still to be rolled.
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import exp, sqrt

from sixto_core.bots.columns import expected, joins
from sixto_core.bots.forecast import forecast, playing
from sixto_core.bots.outlook import turns_to_come
from sixto_core.rules import COLORS, Rules, Sheet, Sight, Table, score
from sixto_core.rules.sheet import COLUMNS

from .decisions import seen_after
from .grading import typical_mark

WEIGHT_FOR_TWO, WEIGHT_FOR_MORE = 3.95, 3.42
"""How much a promise counts, by the seats that are playing. `python -m bench.chances` fits them."""


def has_chances(rules: Rules) -> bool:
    """Whether the model holds: it takes every mark to be welcome, and worth as much as the next.

    So the points must begin with 0, each mark from the second on must add the same, and the first must add or
    take no more than that.
    """
    first, step, *later = [after - before for before, after in pairwise(rules.points)]
    return rules.points[0] == 0 and step > 0 and abs(first) <= step and set(later) == {step}


def chances_after(table: Table, turn: int, gone: frozenset[int] = frozenset()) -> list[float]:
    """Each seat's chance, in a game that goes on after this turn. Those who are gone for good have none."""
    seen = seen_after(table, turn)
    is_anybody_left = len(seen.resigned | gone) < len(seen.sheets)
    seats = promises(seen._replace(resigned=seen.resigned | gone) if is_anybody_left else seen)
    shares = chances_from(seats, WEIGHT_FOR_TWO if len(seats) <= 2 else WEIGHT_FOR_MORE)
    return [shares.get(seat, 0.0) for seat in table.seats]


def chances_from(seats: Mapping[int, float], weight: float) -> dict[int, float]:
    odds = {seat: exp(weight * (promise - max(seats.values()))) for seat, promise in seats.items()}
    return {seat: own / sum(odds.values()) for seat, own in odds.items()}


def promises(seen: Sight) -> dict[int, float]:
    """Each playing seat's expected final total, in units of what the dice to come may still change."""
    rows, seats, points = [COLORS.index(color) for color in seen.dice], playing(seen), seen.rules.points
    forecasts = [[forecast(seen, seat, row, seen.sheets[seat].marks[row]) for row in rows] for seat in seats]
    turns = turns_to_come(seen, forecasts[0], forecasts[1:])
    rolled = {row: [turn[at].rolled for turn in turns] for at, row in enumerate(rows)}
    rolls = {row: sum(chances) for row, chances in rolled.items()}
    doubt = typical_mark(seen.rules) * sqrt(1 + sum(rolls.values()))
    found = {}
    for seat, own in zip(seats, forecasts, strict=True):
        sheet = seen.sheets[seat]
        total = score(sheet, seen.rules).total + _columns_to_come(sheet, rolls, points)
        for row, ahead in zip(rows, own, strict=True):
            marks = sum([die * marking for die, marking in zip(rolled[row], ahead.marking, strict=False)])
            total += _row_to_come(points[sheet.marks[row].bit_count() :], marks)
        found[seat] = total / doubt
    return found


def _row_to_come(points: Sequence[int], marks: float) -> float:
    """What a row gains from so many more marks on average. `points` begin with what it scores now."""
    room = len(points) - 1
    return expected(points, [min(marks / room, 1) for _ in range(room)]) - points[0]


def _columns_to_come(sheet: Sheet, rolls: Mapping[int, float], points: Sequence[int]) -> float:
    """What the columns gain if each row's die is rolled so many more times."""
    gained = 0.0
    for column in range(COLUMNS):
        marked = sheet.marks_in_column(column)
        distances = {row: column - sheet.marks[row].bit_length() + 1 for row in rolls}
        chances = [joins(distance, rolls[row]) for row, distance in distances.items() if distance > 0]
        gained += expected(points[marked:], chances) - points[marked]
    return gained
