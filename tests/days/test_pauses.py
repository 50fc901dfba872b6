"""An outage, maintenance or a stopped local server costs nobody a turn."""

import pytest

from sixto_core.services import features
from sixto_core.times import date_of, day_of, timestamp
from tests.stored.samples import open_sample
from tests.support.people import Person, play_out
from tests.support.world import DAY, HOUR, START, TODAY


def due_in(world, person, game):
    """The seconds to the person's deadline, while no stand-in has played for them."""
    you = person.view(game)["you"]
    assert "timeoutsLeft" not in you
    now = int(world.backend.now())
    return next(n for n in range(0, 9 * DAY, 60) if timestamp(now + n) == you["decision"]["deadline"])


def has_timed_out(person, game):
    return "timeoutsLeft" in person.view(game)["you"]


@pytest.mark.parametrize(
    ("left", "pause", "grace"),
    [(HOUR, 3 * HOUR, 3 * HOUR), (HOUR, 3 * DAY, DAY), (DAY, 3 * DAY, DAY), (60, 240, 240)],
)
def test_a_deadline_in_a_pause_moves_to_the_end_of_a_grace_as_long_as_it_or_a_turn(world, left, pause, grace):
    game, [ada] = world.game(1, turnSeconds=DAY)
    world.advance(DAY - left)
    world.pause(pause)
    assert due_in(world, ada, game) == grace
    world.advance(grace - 1)
    assert not has_timed_out(ada, game)
    world.advance(1)
    assert has_timed_out(ada, game)


@pytest.mark.parametrize(("left", "is_moved"), [(2 * HOUR - 60, True), (2 * HOUR + 60, False)])
def test_a_deadline_in_the_grace_moves_too_and_a_later_one_does_not(world, left, is_moved):
    game, [ada] = world.game(1, turnSeconds=left)
    world.pause(HOUR)
    world.advance(left - HOUR)
    assert due_in(world, ada, game) == 60 if is_moved else has_timed_out(ada, game)


def test_three_minutes_between_runs_and_skipped_time_are_no_pause(world):
    game, [ada] = world.game(1, turnSeconds=60)
    world.pause(180)
    assert ada.view(game)["result"]["reason"] == "abandoned"
    game, [ada] = world.game(1)
    world.advance(2 * DAY)
    assert has_timed_out(ada, game)


def test_a_second_pause_only_suspends_what_is_left_of_the_grace(world):
    game, [ada] = world.game(1, turnSeconds=8 * HOUR)
    world.pause(DAY)
    world.advance(7 * HOUR)
    world.pause(DAY)
    assert due_in(world, ada, game) == HOUR


def test_a_request_that_finds_the_clock_stopped_takes_the_pause_to_last_until_now(world):
    game, [ada] = world.game(1, turnSeconds=HOUR)
    world.stack.run_clock()
    for _ in range(3):
        world.wall += 2 * HOUR
        assert due_in(world, ada, game) == HOUR
    world.wall += HOUR // 2
    world.stack.run_clock()
    world.advance(HOUR // 2)
    assert due_in(world, ada, game) == HOUR // 2


@pytest.mark.parametrize(("seconds", "grace"), [(120, 60), (3 * DAY, 60)])
def test_maintenance_is_a_pause_however_short_and_also_when_time_is_skipped(world, seconds, grace):
    game, [ada] = world.game(1, turnSeconds=60)
    usual = world.backend.config
    world.stack.run_clock()
    world.backend.config = usual._replace(maintenance=True)
    world.advance(seconds)
    world.backend.config = usual
    assert due_in(world, ada, game) == grace
    world.advance(grace)
    assert has_timed_out(ada, game)


def test_a_move_is_two_calls_after_a_pause_and_one_that_is_late_still_counts(world):
    game, [ada] = world.game(1, turnSeconds=HOUR)
    decision = ada.decision(game)
    world.stack.run_clock()
    world.wall += DAY
    view, calls = ada.decide(game, decision), world.record_calls()
    ada.decide(game, view["you"]["decision"])
    assert len(calls) == 2
    assert ada.history(game)[0]["decisions"][0]["decidedBy"] == "player"


@pytest.mark.parametrize(("pause", "quiet"), [(DAY, 8 * HOUR), (9 * HOUR, 7 * HOUR)])
def test_nobody_hears_of_a_timeout_and_the_reminder_comes_before_the_new_deadline(world, pause, quiet):
    _, [ada] = world.game(1, turnSeconds=10 * HOUR)
    ada.add_device()
    world.pause(pause)
    assert world.pushed_kinds() == []
    world.advance(quiet)
    assert world.pushed_kinds() == ["reminder"]


def test_a_lobby_and_its_invitation_outlast_a_pause_but_a_quick_match_waits_no_longer(world):
    first, [ada, bo] = world.game(rules={"maxTurns": 1})
    play_out(first, [ada, bo])
    lobby, match = ada.create(invite=[bo.id])["id"], ada.find_match(speed="live").ok["id"]
    world.stack.run_clock()
    world.wall += 20 * DAY
    [invitation] = bo.games()["invitations"]
    assert invitation["expiresAt"] == ada.view(lobby)["expiresAt"] == timestamp(START + 22 * DAY)
    assert (ada.view(match)["status"], due_in(world, ada, match)) == ("playing", 60)
    world.advance(2 * DAY)
    assert ada.view(lobby)["cancelReason"] == "expired"


def test_a_holiday_that_ends_in_a_pause_or_is_taken_after_one_loses_nothing(world):
    game, [ada] = world.game(1, turnSeconds=DAY)
    ada.take_holiday(2)
    world.pause(5 * DAY)
    assert due_in(world, ada, game) == DAY
    ada.take_holiday(3)
    assert due_in(world, ada, game) == 4 * DAY


def test_a_ban_during_a_pause_times_nobody_else_out(world):
    game, [ada, bo, cy] = world.game(3, pace="lockstep", turnSeconds=HOUR)
    world.stack.run_clock()
    world.wall += DAY
    features.ban(world.backend, cy.id)
    assert not any(has_timed_out(person, game) for person in (ada, bo))


@pytest.mark.parametrize(("hours", "streak"), [(40, 2), (39, 1)])
def test_a_date_that_was_paused_for_40_hours_neither_breaks_a_streak_nor_lengthens_it(world, hours, streak):
    ada = world.person()
    play_out(ada.daily(TODAY)["id"], [ada], skips=6)
    world.advance(4 * HOUR)  # The next date has been open for two hours.
    unfinished = (bo := world.person()).daily(TODAY)["id"]
    world.pause(hours * HOUR)
    assert bo.view(unfinished)["endedAt"] == bo.day(TODAY)["closesAt"]
    world.advance(10 * HOUR)
    third = date_of(day_of(START) + 2)
    assert ada.day(third)["streak"] == streak - 1
    play_out(ada.daily(third)["id"], [ada], skips=6)
    assert [ada.day(third)[name] for name in ("streak", "bestStreak")] == [streak, streak]


def test_a_table_whose_clock_left_no_note_was_paused_since_its_oldest_item_fell_due(tmp_path):
    world, known = open_sample("format-3", tmp_path)
    token, answers = next(iter(known["answers"].items()))
    ada = Person(world.send, {"player": answers["/v1/me"], "token": token})

    def missed():
        return {game["id"]: game.get("timeoutsLeft") for game in ada.games()["games"]}

    before = missed()
    world.wall += 30 * DAY
    world.stack.run_clock()
    assert missed() == before
    world.data_folder.close()
