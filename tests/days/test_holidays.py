import random
from datetime import datetime
from itertools import count
from unittest.mock import patch

import pytest

from tests.support.faults import Killed, before_call, kill
from tests.support.people import active_first, play_out
from tests.support.world import DAY, HOUR, START, World


def seconds(timestamp):
    return int(datetime.fromisoformat(timestamp).timestamp()) - START


def end(person):
    return person.send("DELETE", "/v1/me/holiday").ok["holiday"]


def deadline(person, game):
    return seconds(person.decision(game)["deadline"])


def test_a_holiday_moves_deadlines_shows_to_the_others_and_ends_by_itself(world):
    game, people = world.game(turnSeconds=8 * HOUR)
    ada, bo = active_first(game, people)
    ada.add_device(kinds=["holiday_over", "reminder"])
    holiday = ada.take_holiday(7).ok["holiday"]
    assert (seconds(holiday["until"]), holiday["daysLeft"], deadline(ada, game)) == (7 * DAY, 23, 8 * DAY)
    seat = bo.view(game)["seats"][people.index(ada)]
    assert (seat["holidayUntil"], seconds(seat["deadline"])) == (holiday["until"], 8 * DAY)

    world.advance(7 * DAY - 1)
    tag = bo.send("GET", f"/v1/games/{game}").headers["etag"]
    assert world.pushes() == []
    world.advance(1)
    assert [(push["kind"], push["badge"]) for push in world.pushes()] == [("holiday_over", 1)]
    seats = bo.send("GET", f"/v1/games/{game}", headers={"If-None-Match": tag}).ok["seats"]
    assert not any("holidayUntil" in seat for seat in seats)
    assert (ada.send("GET", "/v1/me").ok["holiday"], deadline(ada, game)) == (
        {"daysLeft": 23, "longest": 23},
        8 * DAY,
    )
    world.advance(DAY - 1)
    assert world.pushed_kinds() == ["reminder"]


def test_later_deadlines_and_games_follow_and_a_move_is_still_two_calls(world):
    ada, bo = world.person(), world.person("Bo")
    finished = bo.join(ada.create(rules={"maxTurns": 1})["inviteCode"])["id"]
    play_out(finished, [ada, bo])
    ada.take_holiday(5)
    games = [bo.post(finished, "rematch").ok, ada.join(bo.create()["inviteCode"]), ada.create(bots=["easy"])]
    for game in (view["id"] for view in games):
        if bo.send("GET", f"/v1/games/{game}").status == 200:
            bo.play(game)
        assert deadline(ada, game) == 6 * DAY
    decision, calls = ada.decision(game), world.record_calls()
    assert seconds(ada.decide(game, decision)["you"]["decision"]["deadline"]) == 6 * DAY
    assert [name for name, _ in calls] == ["BatchGetItem", "PutItem"]


def test_quick_games_and_longer_deadlines_stay_as_they_are(world):
    ada = world.person()
    quick, slow = (ada.create(seats=1, turnSeconds=turn)["id"] for turn in (8 * HOUR - 1, 14 * DAY))
    ada.take_holiday(3)
    assert (deadline(ada, quick), deadline(ada, slow)) == (8 * HOUR - 1, 14 * DAY)
    assert "holidayUntil" not in ada.view(quick)["seats"][0]


def test_changing_a_holiday_counts_from_its_start_and_gives_back_whole_days(world):
    game, [ada] = world.game(1, turnSeconds=5 * DAY)
    first = ada.take_holiday(10).ok
    world.advance(DAY + HOUR)
    before = world.items()
    assert (ada.take_holiday(10).ok, world.items()) == (first, before)
    assert (ada.take_holiday(6).ok["holiday"]["daysLeft"], deadline(ada, game)) == (24, 7 * DAY)
    assert [ada.take_holiday(1).ok["holiday"] for _ in range(2)] == [{"daysLeft": 28, "longest": 28}] * 2
    assert (end(ada), deadline(ada, game)) == ({"daysLeft": 28, "longest": 28}, 5 * DAY)
    assert ada.take_holiday(29).refusal == (409, "no_holiday_left")
    world.advance(366 * DAY)
    assert ada.take_holiday(30).ok["holiday"]["daysLeft"] == 0


def test_a_holiday_that_is_ended_brings_no_push(world):
    game, [ada] = world.game(1)
    ada.add_device(kinds=["holiday_over"])
    ada.take_holiday(3)
    assert end(ada)["daysLeft"] == 29
    world.advance(DAY + 1)
    ada.decide(game, ada.decision(game))
    assert world.pushes() == []


def test_a_holiday_over_new_year_is_paid_by_both_years(world):
    ada = world.person()

    def left():
        holiday = ada.send("GET", "/v1/me").ok["holiday"]
        return holiday["daysLeft"], holiday["longest"]

    ada.take_holiday(25)
    world.advance(345 * DAY)  # 26 December, at eight in the morning.
    assert (left(), ada.take_holiday(6).refusal) == ((5, 5), (409, "no_holiday_left"))
    world.advance(2 * DAY)
    assert left() == (5, 30)
    assert ada.take_holiday(10).ok["holiday"]["daysLeft"] == 1
    world.advance(5 * DAY)
    assert left() == (24, 30)
    assert ada.take_holiday(12).ok["holiday"]["daysLeft"] == 22
    world.advance(HOUR)
    assert (end(ada)["daysLeft"], ada.take_holiday(29).refusal) == (28, (409, "no_holiday_left"))
    assert ada.take_holiday(28).ok["holiday"]["daysLeft"] == 0
    world.advance(365 * DAY)
    assert left() == (30, 30)


def test_a_deadline_that_has_passed_stays_passed(world):
    game, [ada] = world.game(1)
    world.stack.move_clock(2 * DAY)
    ada.take_holiday(3)
    assert ada.history(game)[0]["decisions"][0]["decidedBy"] == "stand_in"
    assert deadline(ada, game) == 6 * DAY


@pytest.mark.parametrize("call", range(5))
def test_a_holiday_that_races_a_timeout_has_one_outcome(world, call):
    game, [ada] = world.game(1)
    world.stack.move_clock(2 * DAY - 1)
    with before_call(world.dynamodb, call, lambda: world.advance(1)):
        until = seconds(ada.take_holiday(3).ok["holiday"]["until"])
    world.advance(60)
    timeouts = [turn for turn in ada.history(game) if turn["decisions"]]
    assert (len(timeouts), deadline(ada, game)) == (1, until + DAY)


@pytest.mark.parametrize("way", ["create", "join", "rematch"])
def test_a_holiday_reaches_a_game_that_is_set_up_at_that_moment(way):
    for call in count():
        world = World()
        finished, [ada, bo] = world.game(rules={"maxTurns": 1})
        play_out(finished, [ada, bo])
        method, path, body = {
            "create": ("POST", "/v1/games", {"seats": 1}),
            "join": ("POST", f"/v1/invites/{bo.create()['inviteCode']}/join", None),
            "rematch": ("POST", f"/v1/games/{finished}/rematch", None),
        }[way]
        with before_call(world.dynamodb, call, lambda: ada.take_holiday(9).ok) as raced:  # noqa: B023
            game = ada.send(method, path, body).ok["id"]
        if not raced:
            break
        world.advance(30)
        view = ada.view(game)
        assert seconds(view["seats"][view["you"]["seat"]]["holidayUntil"]) == 9 * DAY
    assert call > 4


def test_a_holiday_that_is_cut_off_among_a_hundred_games_is_completed(world):
    ada = world.person()
    for _ in range(100):
        ada.create(seats=1)

    def moved():
        return sum(seconds(game["deadline"]) == 8 * DAY for game in ada.games("limit=100")["games"])

    with before_call(world.dynamodb, 40, kill), pytest.raises(Killed):
        ada.take_holiday(7)
    first = moved()
    with patch("sixto_api.http.call.Call.has_time", side_effect=[True] * 10 + [False]):
        assert ada.take_holiday(7).refusal == (503, "try_again")
    assert 0 < first == moved() - 10 < 90
    world.advance(30)
    assert moved() == 100


@pytest.mark.parametrize("seed", range(5))
def test_turning_it_on_and_off_gains_no_more_than_its_days_and_a_day_for_each_holiday(world, seed):
    chance, (game, [ada]) = random.Random(seed), world.game(1, turnSeconds=8 * HOUR)
    starts = set()
    for _ in range(40):
        answer = ada.take_holiday(chance.randint(1, 3)) if chance.random() < 0.6 else None
        holiday = answer.json.get("holiday") if answer else end(ada)
        if holiday:
            starts.add(holiday.get("since"))
            days = 30 - holiday["daysLeft"] + len(starts - {None})
            assert deadline(ada, game) <= 8 * HOUR + days * DAY
        left = deadline(ada, game) - (world.backend.now() - START)
        world.advance(int(left * chance.choice([0, 0.5, 0.999])))
    assert len(starts - {None}) <= 30
