"""What is true of one die, of the roll and of the game's end. An app writes a sentence from each fact."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from sixto_core.bots.evaluation import Evaluation, Verdict
from sixto_core.bots.forecast import playing, turns_behind
from sixto_core.bots.last_turn import Cells, ends_game, total_with
from sixto_core.bots.planning import choice_of
from sixto_core.rules import COLORS, Color, Option, is_last_in_row
from sixto_core.rules.sheet import has_room

from .grading import cost_of

WORTH_SAYING = 0.5


class Reason(NamedTuple):
    """One fact that speaks for the best choice. The contract explains each code and its fields."""

    code: str
    points: float
    color: Color | None = None
    number: int | None = None
    skips: int | None = None
    score_change: int | None = None
    row_marks: int | None = None
    turns_left: int | None = None
    lead: int | None = None
    own_total: int | None = None
    rival_total: int | None = None
    rival_seat: int | None = None
    total: int | None = None
    total_in_game: int | None = None
    to_beat: int | None = None
    estimated: bool | None = None


def about_ending(position: Evaluation, code: str, cells: Cells, points: float = 0.0) -> Reason:
    """How the game comes out if it ends with these marks."""
    seen = position.seen
    total, to_beat = total_with(seen, seen.seat, cells), position.to_beat or 0
    return Reason(
        code,
        round(max(points, 0.0), 1),
        total=total,
        to_beat=ceil(to_beat) if to_beat > total else floor(to_beat),
        estimated=any(turns_behind(seen, seat) for seat in playing(seen)) or None,
    )


def about_roll(position: Evaluation) -> list[Reason]:
    """Why to re-roll, or why not. Nothing where the dice are poor, and are kept only because they win."""
    gain, verdict = position.reroll_gain, position.worth(position.best_marks).verdict
    if verdict == Verdict.LOST:
        return [about_ending(position, "last_chance", position.best_marks, gain)]
    if verdict == Verdict.WON and gain > 0:
        return []
    # The sentence is about whichever of the two is further from an average roll, in the deciding direction.
    if gain > 0:
        code = "poor_roll" if -position.luck >= position.rivals_luck else "suits_rival"
    else:
        code = "good_roll" if position.luck >= -position.rivals_luck else "poor_for_rival"
    rival = position.gains.outlook.rival if code.endswith("rival") else None
    return [Reason(code, round(abs(gain), 1), rival_seat=rival)]


# A review asks once for each of a position's choices, of which there are up to 65.
@lru_cache(maxsize=1)
def about_dice(position: Evaluation) -> Mapping[Color, Reason]:
    """For each die that fits, why the best marks take it or leave it."""
    options = position.seen.decision.options if position.seen.decision else ()
    return {option.color: _about_die(position, option) for option in options}


def _about_die(position: Evaluation, option: Option) -> Reason:
    seen, row = position.seen, COLORS.index(option.color)
    best = position.best_marks
    otherwise = sorted({(row, option.column)}.symmetric_difference(best))
    is_last_turn = ends_game(seen, best)
    rolls = 0 if is_last_turn else sum(turn.in_play for turn in position.gains.outlook.prospects[row])
    facts = Reason(
        code="",
        points=cost_of(position, choice_of(otherwise), choice_of(best)),
        color=option.color,
        number=seen.dice[option.color],
        skips=option.skips,
        score_change=option.score_change,
        row_marks=seen.sheets[seen.seat].marks[row].bit_count(),
        turns_left=round(rolls),
    )
    is_taken = len(otherwise) < len(best)
    if option.closes_row and not is_last_turn and (race := _about_race(position, row, facts, is_taken)):
        return race
    return facts._replace(
        code=_why_taken(position, option) if is_taken else _why_left(position, option, facts)
    )


def _about_race(position: Evaluation, row: int, facts: Reason, is_taken: bool) -> Reason | None:
    """What closing the row does to the race, if that speaks for the best marks."""
    seen, outlook = position.seen, position.gains.outlook
    if outlook.rival is None:
        return None
    totals = {seat: total_with(seen, seat, ()) for seat in playing(seen)}
    own = totals.pop(seen.seat)
    leader = max(totals, key=totals.__getitem__)
    lead = own - totals[leader]
    if lead > 0 if is_taken else lead < 0:
        code = "closes_while_ahead" if is_taken else "closes_while_behind"
        return facts._replace(
            code=code, lead=lead, own_total=own, rival_total=totals[leader], rival_seat=leader
        )
    feeds_rival = sum(turn.upkeep for turn in outlook.prospects[row]) <= -WORTH_SAYING
    if is_taken and feeds_rival and has_room(seen.sheets[outlook.rival].marks[row], seen.rules):
        return facts._replace(code="shuts_out_rival", rival_seat=outlook.rival)
    return None


def _why_taken(position: Evaluation, option: Option) -> str:
    seen = position.seen
    if option.closes_row:
        return "closes_row"
    if is_last_in_row(seen.sheets[seen.seat], option, seen.rules):
        return "last_in_row"
    return "worth_the_skip" if option.skips else "free_mark"


def _why_left(position: Evaluation, option: Option, facts: Reason) -> str:
    seen = position.seen
    sheet, points = seen.sheets[seen.seat], seen.rules.points
    company = sheet.marks_in_column(option.column) + sum(at == option.column for _, at in position.possible)
    is_lone = company == 1 and points[1] < points[0]
    # Early on, a lone mark will find company and a lost point come back: the lost cells are what hurts.
    has_future = (facts.turns_left or 0) > (2 if option.score_change < 0 or is_lone else 0)
    if has_future and is_last_in_row(sheet, option, seen.rules):
        return "ends_row_early"
    if has_future and option.skips:
        return "skips_too_many"
    if is_lone:
        return "lone_mark"
    # Beside another new mark in its column, it would not change the total by `score_change`.
    joins_a_mark = any(at == option.column for _, at in position.best_marks)
    return "loses_points" if option.score_change < 0 and not joins_a_mark else "better_left"
