"""A second try at a decision: whether it is better than the choice in the game, and why."""

from typing import Literal, NamedTuple

from sixto_core.bots import Choice
from sixto_core.bots.evaluation import Evaluation, Verdict
from sixto_core.bots.last_turn import ends_game, total_with
from sixto_core.bots.planning import best_choice, choice_of

from .facts import Reason, about_dice, about_ending, about_roll
from .grading import Graded, cells_of, ends_game_behind, throws_win_away, verdict_of
from .reasons import faults, weightiest

Comparison = Literal["same", "better", "level", "worse"]

_LEVEL_WITHIN = 1
_ENDINGS = ("ends_game", "loses_game", "avoids_loss", "scores_more", "scores_less")


class Try(NamedTuple):
    graded: Graded
    comparison: Comparison
    follows: list[Reason]
    """What it does right."""
    ignores: list[Reason]
    """What it does wrong."""


def second_try(position: Evaluation, tried: Graded, own: Graded) -> Try:
    def changes_first(reasons: list[Reason]) -> list[Reason]:
        return sorted(reasons, key=lambda reason: not _tells_apart(reason, tried.choice, own.choice))

    follows = _followed(position, tried.choice, own.choice)
    ignores = faults(position, tried.choice)
    comparison = _compare(position, tried, own)
    if comparison in ("better", "worse") and (totals := _final_totals(position, tried.choice, own.choice)):
        (follows if totals.code == "scores_more" else ignores).append(totals)
    return Try(tried, comparison, changes_first(follows), changes_first(ignores))


def _compare(position: Evaluation, tried: Graded, own: Graded) -> Comparison:
    if tried == own:
        return "same"
    if tried.grade == "best":
        return "better"
    for is_fatal in (throws_win_away, ends_game_behind):
        if is_fatal(position, tried.choice) != is_fatal(position, own.choice):
            return "worse" if is_fatal(position, tried.choice) else "better"
    gain = round(own.cost - tried.cost, 1)
    if abs(gain) < _LEVEL_WITHIN:
        return "level"
    return "better" if gain > 0 else "worse"


def _followed(position: Evaluation, tried: Choice, own: Choice) -> list[Reason]:
    """Where the try agrees with the best choice, in its own marks and in what it changes."""
    ending, verdict = [], verdict_of(position, tried)
    if not tried.reroll and verdict == Verdict.WON:
        ending = [about_ending(position, "ends_game", cells_of(position, tried))]
    elif ends_game_behind(position, own) and verdict == Verdict.UNDECIDED:
        ending = [about_ending(position, "avoids_loss", cells_of(position, own))]
    is_roll_right = (tried.reroll or own.reroll) and tried.reroll == best_choice(position).reroll
    best = choice_of(position.best_marks).colors
    dice = [
        reason
        for color, reason in about_dice(position).items()
        if color in tried.colors + own.colors and (color in tried.colors) == (color in best)
    ]
    return ending + weightiest(dice + (about_roll(position) if is_roll_right else []))


def _final_totals(position: Evaluation, tried: Choice, own: Choice) -> Reason | None:
    """Where both end the game. No one die need explain that, since marks in a column pay only together."""
    seen, both = position.seen, [cells_of(position, tried), cells_of(position, own)]
    if tried.reroll or own.reroll or not all(ends_game(seen, cells) for cells in both):
        return None
    total, in_game = [total_with(seen, seen.seat, cells) for cells in both]
    code = "scores_more" if total > in_game else "scores_less"
    return Reason(code, 0.0, total=total, total_in_game=in_game) if total != in_game else None


def _tells_apart(reason: Reason, tried: Choice, own: Choice) -> bool:
    """Whether the two differ in what the reason is about. What ends the game always counts."""
    if reason.color:
        return (reason.color in tried.colors) != (reason.color in own.colors)
    return reason.code in _ENDINGS or tried.reroll != own.reroll
