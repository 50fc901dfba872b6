"""The hard bot, which plays for its lead over the strongest rival.

When it can end the game, it does so if the others cannot match its total in that turn, and holds back if they
can beat it. That is exact if they have decided all earlier turns, and an estimate for one who is behind.
"""

from sixto_core.rules import COLORS, Sight

from .choice import Choice
from .evaluation import Evaluation, Verdict
from .last_turn import Cells


def hard(seen: Sight) -> Choice:
    return best_choice(Evaluation(seen))


def best_choice(position: Evaluation) -> Choice:
    """The best marks, or a re-roll if those lose the game or the dice help the rival more."""
    if position.seen.decision is None:
        raise ValueError("the seat has nothing to decide")
    if position.seen.decision.can_reroll:
        verdict = position.worth(position.best_marks).verdict
        if verdict == Verdict.LOST or (verdict == Verdict.UNDECIDED and position.reroll_gain > 0):
            return Choice(reroll=True)
    return choice_of(position.best_marks)


def choice_of(cells: Cells) -> Choice:
    return Choice(colors=tuple(COLORS[row] for row, _ in cells))
