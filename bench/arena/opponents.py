"""The players that the hard bot is measured against.

`skip` marks whatever skips at most so many cells. The row programme plans for `BEST_HORIZON` in a race, and
alone for the turns that it has.
"""

from functools import cache, partial
from typing import NamedTuple

from sixto_core.bots import Bot, Choice
from sixto_core.bots.skipping import skip_at_most
from sixto_core.bots.spots import NUMBERS, Spot, moves, pattern_of, spot_of
from sixto_core.rules import COLORS, Rules, Sight
from sixto_core.rules.sheet import COLUMNS, markable_cell

COLUMN_SHARE = 3
"""The points that the row programme credits a mark with for its column."""


class Horizon(NamedTuple):
    turns: int
    """How long the row programme supposes every game to last."""
    at_least: int
    """The turns that it still counts on when the game goes on longer."""


BEST_HORIZON = Horizon(11, 1)
"""The best against the hard bot in `--only horizons --seeds tuning --games 800`."""


def skip(cells: int) -> Bot:
    return partial(skip_at_most, cells)


def row_programme(horizon: Horizon) -> Bot:
    """Plays each row for the most points within the horizon, and re-rolls a roll below average."""

    def choose(seen: Sight) -> Choice:
        turns = min(max(horizon.turns - seen.turn, horizon.at_least), seen.rules.max_turns - seen.turn)
        gains = {color: _gains(seen, COLORS.index(color), turns) for color in seen.dice}
        luck = sum(
            gains[color][n] - sum(gains[color].values()) / len(NUMBERS) for color, n in seen.dice.items()
        )
        if seen.decision and seen.decision.can_reroll and luck < 0:
            return Choice(reroll=True)
        return Choice(colors=tuple(color for color, number in seen.dice.items() if gains[color][number] > 0))

    return choose


def _gains(seen: Sight, row: int, turns: int) -> dict[int, float]:
    sheet = seen.sheets[seen.seat]
    numbers, marks = sheet.numbers[row], sheet.marks[row]
    worth = _worths(pattern_of(numbers), seen.rules, turns)
    passing = worth[spot_of(marks, COLUMNS)]
    cells = {number: markable_cell(numbers, marks, number, seen.rules) for number in NUMBERS}
    return {
        number: 0 if cell is None else max(worth[spot_of(marks | 1 << cell, COLUMNS)] - passing, 0)
        for number, cell in cells.items()
    }


@cache
def _worths(pattern: bytes, rules: Rules, turns: int) -> dict[Spot, float]:
    """The points that the row ends with from each spot, with the best play for so many more turns."""
    graph = moves(pattern, rules.marks_before_target, COLUMNS)
    if not turns:
        return {spot: rules.points[spot.marks] + COLUMN_SHARE * spot.marks for spot in graph}
    later = _worths(pattern, rules, turns - 1)
    return {
        spot: later[spot] + sum(max(later[to] - later[spot], 0) for to in ahead) / len(NUMBERS)
        for spot, ahead in graph.items()
    }
