from contextlib import suppress
from itertools import count
from unittest.mock import patch

import pytest

from sixto_core.services.games.lists import move_to_finished
from tests.support.faults import Killed, around_calls, before_call, kill, sdk_repeats_writes
from tests.support.people import play_out, resigned_game
from tests.support.world import DAY, World

NOTHING = {"played": 0, "won": 0, "left": 0}


def total(view):
    return view["seats"][view["you"]["seat"]]["score"]["total"]


def test_best_and_average_count_only_whole_games_under_the_default_rules(world):
    ada = world.person()
    totals = [total(play_out(ada.create(seats=1)["id"], [ada], skips)) for skips in (-1, 1, 12)]
    play_out(ada.create(seats=1, rules={"points": [999] * 12})["id"], [ada])
    given_up, forgotten = (ada.create(**settings)["id"] for settings in ({"seats": 1}, {"bots": ["easy"]}))
    for game in (given_up, forgotten):
        ada.decide(game, ada.decision(game))
    ada.post(given_up, "resign")
    ada.post(ada.create()["id"], "leave")
    world.advance(30 * DAY)
    assert ada.profile()["stats"] == {
        "daily": NOTHING,
        "alone": {
            "played": 5,
            "won": 0,
            "left": 1,
            "best": max(totals),
            "average": round(sum(totals) / 3, 1),
        },
        "withBots": {"played": 1, "won": 0, "left": 1},
        "withPeople": NOTHING,
    }
    assert ada.profile()["rating"] == {
        "value": 1500,
        "games": 0,
        "provisional": True,
        "toLeaderboard": {"games": 20, "rivals": 5},
    }


def test_a_shared_first_place_wins_and_whoever_ended_away_does_not(world):
    game, [ada, bo, away] = world.game(3, turnSeconds=60, rules={"points": [0] * 12, "maxTurns": 12})
    while not away.play(game):
        ada.play(game)
        bo.play(game)
    while ada.view(game)["status"] == "playing":
        while any([ada.play(game), bo.play(game)]):
            pass
        world.advance(60)
    assert ada.view(game)["result"]["winners"] == [0, 1]
    records = [person.profile()["stats"]["withPeople"] for person in (ada, bo, away)]
    assert [(record["won"], record["left"]) for record in records] == [(1, 0), (1, 0), (0, 1)]
    assert [
        (one["won"], one["lost"]) for one in (ada.profile(bo)["versus"], ada.profile(away)["versus"])
    ] == [(0, 0), (1, 0)]
    assert "versus" not in world.person().profile(ada)


@pytest.mark.parametrize("trouble", ["killed", "second clock", "sdk repeats"])
@pytest.mark.slow
def test_two_matches_that_end_in_one_second_each_count_once(trouble):
    for call in count(1):
        world = World()
        ada, bo, cy = (world.person() for _ in range(3))
        for other in (bo, cy):
            other.find_match()
            ada.post(ada.find_match().ok["id"], "resign")
        struck = []
        if trouble == "sdk repeats":
            with around_calls(world.dynamodb, sdk_repeats_writes):
                world.stack.run_clock()
        else:
            interruption = kill if trouble == "killed" else world.stack.run_clock
            with before_call(world.dynamodb, call, interruption) as struck, suppress(Killed):
                world.stack.run_clock()
        world.advance(60)
        profile, results = ada.profile(), [game["result"] for game in ada.games("status=finished")["games"]]
        assert profile["stats"]["withPeople"] == {"played": 2, "won": 0, "left": 2}
        changes = [result["ranking"][1]["ratingChange"] for result in results]
        assert profile["rating"]["value"] == 1500 + sum(changes) < 1485
        assert not any("wakeAt" in item for item in world.items())
        if not struck:
            break
    assert call > 10 or trouble == "sdk repeats"


def test_the_last_move_is_two_calls_and_so_is_a_profile(world):
    game, [ada] = world.game(1, rules={"maxTurns": 1})
    calls = world.record_calls()
    assert ada.mark(game, 1).ok["status"] == "finished"
    assert len(calls) == 2
    world.advance(1)
    calls.clear()
    assert (ada.profile()["stats"]["alone"]["played"], len(calls)) == (1, 2)


def test_older_games_are_counted_when_a_profile_is_read_and_the_clock_does_the_rest(world):
    ada, bo = world.person(), world.person()
    with patch("sixto_core.services.features.AFTER_A_GAME", [move_to_finished]):
        for _ in range(3):
            resigned_game(ada, bo)
        world.advance(1)
    world.forget_creation_dates()
    with patch("sixto_api.http.call.Call.has_time", side_effect=[True, False, False]):
        begun = bo.profile(ada)
    assert (begun["counting"], begun["stats"]["withPeople"]["played"]) == (True, 1)
    world.advance(60)
    calls = world.record_calls()
    done = bo.profile(ada)
    assert len(calls) == 3
    assert "counting" not in done
    assert (done["stats"]["withPeople"], done["versus"]["won"]) == ({"played": 3, "won": 0, "left": 3}, 3)
    assert bo.profile()["stats"]["withPeople"] == {"played": 3, "won": 3, "left": 0}
