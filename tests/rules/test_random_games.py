"""Properties of whole games, with 1 to 6 seats and decisions that arrive in any order."""

from itertools import product
from random import Random

import pytest

from sixto_core import rules
from sixto_core.games.game import Game, Seat, Settings
from sixto_core.rules import COLORS, Table
from sixto_core.rules.record import decider_of, pack_decision, rows_of
from sixto_core.rules.sheet import markable_cell
from sixto_core.views.game import game_view
from sixto_core.views.history import past_turns
from tests.support.tables import (
    LoadedDice,
    decide,
    outcome,
    random_action,
    random_play,
    random_table,
)

SEEDS = range(60)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_game_ends_and_is_its_record(seed):
    chance = Random(seed)
    *_, table = random_play(random_table(chance, seats=seed % 6 + 1), chance, resigning=0.004)
    assert table.record.rolled <= table.record.rules.max_turns
    assert Table.of(table.record) == table
    assert all(table.open_turn(seat) is None for seat in table.seats)
    changes = [decision for turn in rules.history(table, 0) for decision in turn.decisions]
    for seat, _, total in rules.result(table).ranking:
        assert total == sum(decision.score_change for decision in changes if decision.seat == seat)


@pytest.mark.parametrize("seed", SEEDS[:24])
def test_exactly_the_offered_marks_are_accepted_and_do_what_they_say(seed):
    chance = Random(seed)
    for table in random_play(random_table(chance), chance):
        seat = chance.choice(table.seats)
        seen = rules.sight(table, seat)
        if seen.decision is None:
            continue
        offered, before = {option.color: option for option in seen.decision.options}, seen.sheets[seat]
        for row, color in enumerate(COLORS):
            if color not in offered:
                with pytest.raises(rules.Refused, match="illegal_mark") as refusal:
                    decide(table, seat, *offered, color)
                assert refusal.value.facts["rule"] == rules.blocked(seen).get(color, "die_removed")
                continue
            after, option = decide(table, seat, color), offered[color]
            sheet = after.sheet(seat, seen.turn)
            assert sheet.marks[row] == before.marks[row] | 1 << option.column
            assert sheet.numbers[row][option.column] == seen.dice[color]
            change = rules.score(sheet, seen.rules).total - rules.score(before, seen.rules).total
            assert change == option.score_change
            assert not option.closes_row or after.closed_in[row] == seen.turn
            assert rules.closed_its_row(sheet, color, option.column) == option.closes_row
            cells = [markable_cell(sheet.numbers[row], sheet.marks[row], n, seen.rules) for n in range(1, 7)]
            is_last = option.closes_row or cells == [None] * 6
            assert rules.is_last_in_row(before, option, seen.rules) == is_last


@pytest.mark.parametrize("seed", SEEDS)
def test_the_same_decisions_give_the_same_dice_and_scores_at_both_paces(seed):
    def play(pace):
        table, arrivals = random_table(Random(seed), pace), Random(f"{seed} {pace}")
        while ready := [seat for seat in table.seats if table.open_turn(seat)]:
            seat = ready[min(arrivals.randrange(len(ready)), arrivals.randrange(len(ready)))]
            turn = table.open_turn(seat)
            table = random_action(table, seat, Random(f"{seed} {seat} {turn} {table.roll(turn)}"))
        return table

    lockstep, run_ahead = play("lockstep"), play("run_ahead")
    turns = lockstep.record.rolled
    assert rules.result(lockstep) == rules.result(run_ahead) is not None
    assert rules.history(lockstep, 0) == rules.history(run_ahead, 0)[:turns]
    later = rules.history(run_ahead, 0)[turns:]
    assert not any(decision.marks for turn in later for decision in turn.decisions)


def with_other_secrets(table, viewer, chance):
    """The same table to the viewer: other later dice, another unused re-roll, other hidden marks."""
    reached = min(table.decided(viewer) + 1, table.record.rolled)
    other_dice = rules.Dice(chance.randbytes(32))

    def face(turn, roll, row):
        known = turn <= reached and roll <= table.roll(turn)
        return (table.dice if known else other_dice).number(turn, roll, row)

    shown = tuple(decisions[: table.decided(viewer)] for decisions in table.record.decisions)
    other = Table.of(table.record._replace(decisions=shown), LoadedDice(face))
    for turn, seat in product(range(table.decided(viewer) + 1, table.record.rolled + 1), table.seats):
        if turn <= table.decided(seat):
            rows = [row for row in other.markable(seat) if chance.random() < 0.5]
            decided_by = decider_of(table.record.decisions[seat][turn - 1])
            other = other.with_decision(seat, pack_decision(rows, decided_by))
    return other


def all_that_can_be_learnt(table, viewer):
    turn = rules.sight(table, viewer).turn
    seats = tuple(Seat(str(seat), "Ada", deadline=seat + 1) for seat in table.seats)
    game = Game("id", Settings(), bytes(32), seats, 0, 0, table=table)
    turns = (turn - 1, turn, turn + 1, turn + 2)
    marks = product(turns, (1, 2), [[], *([color] for color in COLORS)])
    return (
        rules.sight(table, viewer),
        game_view(game, viewer, ""),
        past_turns(game, viewer, after=0),
        rules.history(table, viewer, after=turn - 3),
        [outcome(rules.mark, table, viewer, *arguments) for arguments in marks],
        [outcome(rules.reroll, table, viewer, turn) for turn in turns],
    )


def test_what_a_viewer_may_not_know_changes_nothing_that_they_get():
    with_hidden_marks = 0
    for seed in SEEDS:
        chance = Random(seed)
        tables = list(random_play(random_table(chance, seats=seed % 5 + 2), chance))[:-1]
        for table in chance.choices(tables, k=8):
            viewer = min(table.seats, key=table.decided) if seed % 2 else chance.choice(table.seats)
            other = with_other_secrets(table, viewer, chance)
            assert all_that_can_be_learnt(other, viewer) == all_that_can_be_learnt(table, viewer), seed
            marked = [[list(map(rows_of, row)) for row in t.record.decisions] for t in (table, other)]
            with_hidden_marks += marked[0] != marked[1]
    assert with_hidden_marks > 100
