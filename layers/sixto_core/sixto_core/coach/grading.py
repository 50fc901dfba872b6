"""What a choice costs against the best one, and its grade."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from sixto_core.bots import Choice
from sixto_core.bots.evaluation import Evaluation, Verdict
from sixto_core.bots.last_turn import Cells, ends_game, is_out_of_reach, selections
from sixto_core.bots.planning import best_choice, choice_of
from sixto_core.rules import COLORS, Rules

Grade = Literal["best", "good", "slip", "mistake", "blunder"]

_STEPS: tuple[tuple[float, Grade], ...] = ((2.0, "blunder"), (1.0, "mistake"), (0.3, "slip"))
"""The least cost of each grade, in typical marks."""


class Graded(NamedTuple):
    choice: Choice
    cost: float
    grade: Grade


def graded_choices(position: Evaluation) -> Iterator[Graded]:
    """All that the seat could do, with the colours in the order of the rows."""
    best, mark = best_choice(position), typical_mark(position.seen.rules)
    can_reroll = position.seen.decision and position.seen.decision.can_reroll
    marks = list(map(choice_of, selections(position.possible)))
    for choice in marks + [Choice(reroll=True)] * bool(can_reroll):
        cost = cost_of(position, choice, best)
        if choice == best:
            yield Graded(choice, cost, "best")
        elif throws_win_away(position, choice):
            yield Graded(choice, cost, "blunder")
        else:
            in_marks = max(cost / mark, _STEPS[1][0] * ends_game_behind(position, choice))
            yield Graded(choice, cost, next((grade for least, grade in _STEPS if in_marks >= least), "good"))


def cost_of(position: Evaluation, choice: Choice, best: Choice) -> float:
    """The points that a choice loses, to one decimal. One that is worse only for its verdict may lose 0."""
    if not (choice.reroll or best.reroll):
        own, ideal = position.worth(cells_of(position, choice)), position.worth(position.best_marks)
        if own.verdict == ideal.verdict:
            return round(max(ideal.points - own.points, 0.0), 1)
    return round(max(_gain(position, best) - _gain(position, choice), 0.0), 1)


def throws_win_away(position: Evaluation, choice: Choice) -> bool:
    """Whether the best marks win for certain, and this choice does not."""
    if not _may_end(position) or position.worth(position.best_marks).verdict != Verdict.WON:
        return False
    if choice.reroll:
        return not (position.ends_anyway and is_out_of_reach(position.seen))
    return verdict_of(position, choice) != Verdict.WON


def ends_game_behind(position: Evaluation, choice: Choice) -> bool:
    """Whether the choice ends a game that could go on, with a total that a rival can beat."""
    return not position.ends_anyway and verdict_of(position, choice) == Verdict.LOST


def verdict_of(position: Evaluation, choice: Choice) -> Verdict:
    return position.worth(cells_of(position, choice)).verdict if _may_end(position) else Verdict.UNDECIDED


def cells_of(position: Evaluation, choice: Choice) -> Cells:
    return [(row, column) for row, column in position.possible if COLORS[row] in choice.colors]


def typical_mark(rules: Rules) -> float:
    """The points at stake in a mark, for its row and its column: 10 under the default rules."""
    steps = [abs(after - before) for before, after in pairwise(rules.points)]
    return 2 * sum(steps) / len(steps) or 1


# Most positions cannot end the game, and a review would find that out several times for each choice.
@lru_cache(maxsize=1)
def _may_end(position: Evaluation) -> bool:
    return ends_game(position.seen, position.possible)


def _gain(position: Evaluation, choice: Choice) -> float:
    if choice.reroll:
        return position.gain(position.best_marks) + position.reroll_gain
    return position.gain(cells_of(position, choice))
