"""Whatever the coach says of a choice is true of the position. The rules' own actions are the witness."""

import random
from collections import Counter
from functools import lru_cache
from itertools import combinations

import pytest

from sixto_core.bots import Choice, hard
from sixto_core.bots.evaluation import Evaluation
from sixto_core.coach.grading import graded_choices
from sixto_core.coach.reasons import reasons_against, reasons_for_best
from sixto_core.coach.tries import second_try
from sixto_core.rules import COLORS, Rules, mark, score, sight
from sixto_core.rules.ending import reason_after
from sixto_core.rules.sheet import COLUMNS, has_room, is_closed
from tests.bots.positions import odd_rules, positions, taken_back, with_marks

TO_CLOSE = {"closes_while_ahead", "shuts_out_rival", "closes_row"}
TO_MARK = {"free_mark", "worth_the_skip", "last_in_row", *TO_CLOSE}
TO_LEAVE = {
    "skips_too_many",
    "ends_row_early",
    "closes_while_behind",
    "lone_mark",
    "loses_points",
    "better_left",
}
TO_REROLL = {"poor_roll", "suits_rival", "last_chance"}
TO_KEEP = {"good_roll", "poor_for_rival"}
ENDINGS = {"ends_game", "loses_game", "avoids_loss"}
TOTALS = {"scores_more", "scores_less"}


def total(table, seat):
    return score(table.sheet(seat), table.record.rules).total


def marked(table, seat, colors):
    turn = table.open_turn(seat)
    return mark(table, seat, turn, table.roll(turn), colors)


@lru_cache(maxsize=12)
def ends(table, seat, colors):
    """Whether the game is over after these marks, if those who have yet to decide the turn pass."""
    turn, table = table.open_turn(seat), marked(table, seat, colors)
    for rival in set(table.seats) - {seat}:
        table = with_marks(taken_back(table, rival, turn), rival, [])
    return reason_after(table, turn) is not None


@lru_cache(maxsize=12)
def check_die(table, position, reason):
    seen, row = position.seen, COLORS.index(reason.color)
    sheet, after = seen.sheets[seen.seat], marked(table, seen.seat, [reason.color])
    before, marks = sheet.marks[row], after.sheet(seen.seat).marks[row]
    column, points = marks.bit_length() - 1, seen.rules.points
    assert reason.number == seen.dice[reason.color] == sheet.numbers[row][column]
    assert (reason.skips, reason.row_marks) == (column - before.bit_length(), before.bit_count())
    assert reason.score_change == total(after, seen.seat) - total(table, seen.seat)
    assert 0 <= reason.turns_left <= seen.rules.max_turns - seen.turn
    assert (reason.code in TO_MARK) == ((row, column) in position.best_marks)
    best = [COLORS[row] for row, _ in position.best_marks]
    assert reason.turns_left == 0 or not ends(table, seen.seat, tuple(best))
    if reason.code == "loses_points":
        totals = [total(marked(table, seen.seat, some), seen.seat) for some in (best, [*best, reason.color])]
        assert totals[1] - totals[0] == reason.score_change
    if reason.code.startswith("closes_while"):
        totals = [score(one, seen.rules).total for one in seen.sheets]
        assert (reason.own_total, reason.rival_total) == (totals.pop(seen.seat), max(totals))
        assert reason.lead == reason.own_total - reason.rival_total
        assert score(seen.sheets[reason.rival_seat], seen.rules).total == max(totals)
    goes_on = has_room(marks, seen.rules) and not is_closed(marks)
    rivals = [seen.sheets[reason.rival_seat].marks[row]] if reason.rival_seat not in (None, seen.seat) else []
    assert {
        "free_mark": reason.skips == 0 and goes_on,
        "worth_the_skip": reason.skips > 0 and goes_on,
        "last_in_row": not goes_on and not is_closed(marks),
        "closes_row": all(is_closed(before | 1 << at) for at in range(before.bit_length(), COLUMNS)),
        "shuts_out_rival": is_closed(marks) and any(has_room(one, seen.rules) for one in rivals),
        "closes_while_ahead": is_closed(marks) and (reason.lead or 0) > 0,
        "closes_while_behind": is_closed(marks) and (reason.lead or 0) < 0,
        "skips_too_many": reason.skips > 0 and reason.turns_left > 0,
        "ends_row_early": not goes_on and reason.turns_left > 0,
        "lone_mark": sheet.marks_in_column(column) == 0 and points[1] < points[0],
        "loses_points": reason.score_change < 0,
        "better_left": position.worth(position.best_marks)
        >= position.worth([*position.best_marks, (row, column)]),
    }[reason.code]


def check_roll(position, reason):
    assert (reason.code in TO_REROLL) == hard(position.seen).reroll
    assert (reason.rival_seat not in (None, position.seen.seat)) == reason.code.endswith("rival")
    assert {
        "poor_roll": position.luck < 0,
        "suits_rival": position.rivals_luck > max(position.luck, 0),
        "good_roll": position.luck >= 0,
        "poor_for_rival": position.rivals_luck < 0 and position.rivals_luck <= position.luck,
    }[reason.code]


def check_ending(table, seat, colors, reason):
    assert ends(table, seat, tuple(colors))
    assert not reason.estimated
    turn, table = table.open_turn(seat), marked(table, seat, colors)
    rivals = [rival for rival in table.seats if rival != seat]
    assert reason.to_beat == max(best_total(taken_back(table, rival, turn), rival) for rival in rivals)
    assert reason.total == total(table, seat) != reason.to_beat
    assert (reason.code == "ends_game") == (reason.total > reason.to_beat)


def best_total(table, seat):
    rows = list(table.markable(seat))
    choices = [some for size in range(len(rows) + 1) for some in combinations(rows, size)]
    return max(total(with_marks(table, seat, some), seat) for some in choices)


def check(table, position, reason, colors):
    best = [COLORS[row] for row, _ in position.best_marks]
    assert reason.points >= 0
    if reason.color:
        check_die(table, position, reason._replace(points=0))
    elif reason.total is None:
        check_roll(position, reason)
    else:
        check_ending(table, position.seen.seat, colors if reason.code == "loses_game" else best, reason)


def check_try(table, position, tried, own):
    """Gives the codes that it met."""
    _, comparison, follows, ignores = second_try(position, tried, own)
    choice, seat = tried.choice, position.seen.seat
    for reason in follows + ignores:
        if reason.code in TOTALS:
            both = (choice.colors, own.choice.colors)
            assert all(ends(table, seat, colors) for colors in both)
            assert [reason.total, reason.total_in_game] == [
                total(marked(table, seat, some), seat) for some in both
            ]
            assert (
                (reason.code == "scores_more") == (reason.total > reason.total_in_game) == (reason in follows)
            )
        elif reason.code in ENDINGS and reason in follows:
            check_ending(table, seat, (own.choice if reason.code == "avoids_loss" else choice).colors, reason)
        else:
            check(table, position, reason, choice.colors)
    for reason in ignores:
        assert not reason.color or (reason.color in choice.colors) == (reason.code in TO_LEAVE)
        assert reason.code not in (TO_REROLL if choice.reroll else TO_KEEP)
        assert reason.points <= tried.cost
    for reason in follows:
        assert not reason.color or (reason.color in choice.colors) == (reason.code in TO_MARK)
        assert reason.code not in {"loses_game", *(TO_KEEP if choice.reroll else TO_REROLL)}
    told, changed = {one.color for one in follows + ignores}, {*choice.colors} ^ {*own.choice.colors}
    assert choice.reroll or told >= {*choice.colors, *changed}
    assert (comparison == "same") == (tried == own)
    if comparison in ("better", "worse"):
        better, worse = (tried, own) if comparison == "better" else (own, tried)
        faults = [{one.code for one in reasons_against(position, each.choice)} for each in (better, worse)]
        assert faults[0] & {"ends_game", "loses_game"} <= faults[1] or "ends_game" in faults[1]
        assert better.cost < worse.cost or better.grade == "best" or faults[1] & ENDINGS
        if not (choice.reroll or own.choice.reroll) and tried.cost != own.cost:
            why = (follows if comparison == "better" else ignores)[0]
            assert why.code in ENDINGS | TOTALS or why.color in changed
    return [reason.code for reason in follows + ignores]


def codes_checked(number, seats, rules):
    luck = random.Random(number)
    for table, seat in positions(number, seats, rules, "lockstep"):
        position = Evaluation(sight(table, seat))
        choices, best = list(graded_choices(position)), hard(position.seen)
        assert [(one.choice, one.cost) for one in choices if one.grade == "best"] == [(best, 0)]
        closing = [option.color for option in position.seen.decision.options if option.closes_row]
        advice = reasons_for_best(position)
        if best.colors:
            assert advice[0].code == "ends_game" or advice[0].color in best.colors
        assert (advice[0].code in TO_REROLL) == best.reroll
        for reason in advice:
            check(table, position, reason, [*best.colors, *closing])
            yield reason.code
        assert reasons_against(position, best) == []
        for tried in [*luck.sample(choices, min(2, len(choices))), *choices[-2:]]:
            yield from check_try(table, position, tried, luck.choice(choices))
            choice, cost, grade = tried
            reasons = reasons_against(position, choice)
            assert reasons or 0 <= cost < 2
            weights = [reason.points for reason in reasons if reason.code != "loses_game"]
            assert weights == sorted(weights, reverse=True)
            assert max(weights, default=0) <= cost
            for reason in reasons:
                check(table, position, reason, choice.colors)
                assert not reason.color or (reason.color in choice.colors) == (reason.code in TO_LEAVE)
                assert reason.code != "ends_game" or grade == "blunder"
                yield reason.code


HOUSES = [None, Rules(0), Rules(max_turns=3), Rules(2, [marks * marks for marks in range(12)], 9)]


@pytest.mark.parametrize(("number", "seats"), [(0, 1), (0, 3), *((at, 2) for at in range(len(HOUSES)))])
def test_each_reason_is_true_of_its_position(number, seats):
    assert list(codes_checked(number, seats, HOUSES[number]))


@pytest.mark.slow
def test_each_reason_is_true_in_whole_games_under_the_default_rules():
    met = {code for number in range(12) for code in codes_checked(number, 1 + number % 3, None)}
    assert met >= TO_MARK


def test_a_total_to_beat_is_called_an_estimate_while_a_rival_has_earlier_turns_to_decide():
    table, seat = list(positions(0, 2, Rules(max_turns=3), "lockstep"))[-1]
    seen = sight(table, seat)
    sheets = list(seen.sheets)
    sheets[seat] = sheets[seat]._replace(marks=(0b11111111,) * 6)
    for decided, estimated in [(2, None), (1, True)]:
        through = tuple(2 if other == seat else decided for other in table.seats)
        first, *_ = reasons_for_best(Evaluation(seen._replace(sheets=tuple(sheets), decided_through=through)))
        assert (first.code, first.estimated) == ("ends_game", estimated)


@pytest.mark.slow
def test_every_code_comes_up_and_is_true_under_any_rules():
    luck, met = random.Random(0), Counter()
    for number in range(36):
        rules = odd_rules(luck) if number % 3 == 0 else luck.choice(HOUSES)
        met.update(codes_checked(number, luck.choice([1, 2, 2, 3]), rules))
    assert set(met) == TO_MARK | TO_LEAVE | TO_REROLL | TO_KEEP | ENDINGS | TOTALS


def test_in_the_last_turn_alone_a_cost_is_the_points_that_were_left_on_the_table():
    *_, (table, seat) = positions(0, 1, Rules(max_turns=4))
    graded = [one for one in graded_choices(Evaluation(sight(table, seat))) if not one.choice.reroll]
    totals = [total(marked(table, seat, one.choice.colors), seat) for one in graded]
    assert len({round(one.cost + own, 1) for one, own in zip(graded, totals, strict=True)}) == 1
    assert len(set(totals)) > 2


@pytest.mark.parametrize(("rivals_marks", "is_blunder"), [(0b1111111, True), (0, False)])
def test_a_last_reroll_throws_a_win_away_only_if_other_dice_could_lose_it(rivals_marks, is_blunder):
    table, seat = next(positions(0, 2, Rules(max_turns=1)))
    seen = sight(table, seat)
    sheets = [one._replace(marks=(rivals_marks,) * 6) for one in seen.sheets]
    sheets[seat] = sheets[seat]._replace(marks=(0b11111111,) * 6)
    position = Evaluation(seen._replace(sheets=tuple(sheets)))
    codes = [reason.code for reason in reasons_against(position, Choice(reroll=True))]
    assert (codes == ["ends_game"]) == is_blunder
