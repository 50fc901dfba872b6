"""Which facts speak for the best choice, and which against another, and in what order."""

from collections.abc import Iterable

from sixto_core.bots import Choice
from sixto_core.bots.evaluation import Evaluation, Verdict
from sixto_core.bots.planning import best_choice, choice_of

from .facts import WORTH_SAYING, Reason, about_dice, about_ending, about_roll
from .grading import cells_of, cost_of, ends_game_behind, throws_win_away


def reasons_for_best(position: Evaluation) -> list[Reason]:
    """Why the best choice is best: that it wins, then its marks, and then what it does not do."""
    best, decision = best_choice(position), position.seen.decision
    if best.reroll or decision is None:
        return about_roll(position)
    dice = about_dice(position).values()
    marks = _worth_saying(weightiest(one for one in dice if one.color in best.colors), at_least=1)
    others = [reason for reason in dice if reason.color not in best.colors]
    tempting = Choice(colors=(*best.colors, *(one.color for one in decision.options if one.closes_row)))
    if position.worth(position.best_marks).verdict == Verdict.WON:
        first = [about_ending(position, "ends_game", position.best_marks), *marks]
    else:
        first = marks
        if ends_game_behind(position, tempting):
            first.append(about_ending(position, "loses_game", cells_of(position, tempting)))
        if decision.can_reroll:
            others += about_roll(position)
    return first + _worth_saying(weightiest(others), at_least=int(not first))


def reasons_against(position: Evaluation, choice: Choice) -> list[Reason]:
    """The faults that matter. Beside the way that the game ends, a single die does not."""
    best, found = best_choice(position), faults(position, choice)
    if throws_win_away(position, choice) or ends_game_behind(position, choice):
        return _worth_saying([reason for reason in found if not reason.color], at_least=1)
    return _worth_saying(found, at_least=int(cost_of(position, choice, best) >= WORTH_SAYING or best.reroll))


def faults(position: Evaluation, choice: Choice) -> list[Reason]:
    """Wherever the choice differs from the best one: what settles the game first, and then the weightiest."""
    best = best_choice(position)
    cost = cost_of(position, choice, best)
    roll = about_roll(position) if choice.reroll != best.reroll else []
    ending = []
    if throws_win_away(position, choice):
        ending, roll = [about_ending(position, "ends_game", position.best_marks, cost)], []
    elif ends_game_behind(position, choice):
        rest = cost - sum(reason.points for reason in roll)
        ending = [about_ending(position, "loses_game", cells_of(position, choice), rest)]
    differing = set(choice_of(position.best_marks).colors).symmetric_difference(choice.colors)
    dice = [] if choice.reroll else [one for one in about_dice(position).values() if one.color in differing]
    # Two marks in one column each claim what they earn together, which may be more than the cost.
    return ending + weightiest(one._replace(points=cost) if one.points > cost else one for one in roll + dice)


def weightiest(reasons: Iterable[Reason]) -> list[Reason]:
    return sorted(reasons, key=lambda reason: -reason.points)


def _worth_saying(reasons: list[Reason], at_least: int) -> list[Reason]:
    return reasons[:at_least] + [reason for reason in reasons[at_least:] if reason.points >= WORTH_SAYING]
