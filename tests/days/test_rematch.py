import pytest

from tests.support.faults import before_call
from tests.support.people import play_out


def test_a_rematch_has_the_same_settings_and_bots_and_new_dice(world):
    game, [ada, bo] = world.game(2, bots=["easy"], pace="lockstep", hints=False, rules={"maxTurns": 2})
    assert bo.post(game, "rematch").refusal == (409, "game_not_over")
    old = play_out(game, [ada, bo])
    new = bo.post(game, "rematch").ok
    assert new["status"] == "playing"
    assert all(new[setting] == old[setting] for setting in ("pace", "turnSeconds", "hints", "rules"))
    assert [seat.get("playerId") or seat["bot"] for seat in new["seats"]] == [bo.id, ada.id, "easy"]
    assert new["fairness"]["commitment"] != old["fairness"]["commitment"]
    assert ada.view(game)["rematchId"] == ada.games()["games"][0]["id"] == new["id"]


def test_a_rematch_leaves_out_who_resigned_went_away_or_was_deleted(world):
    game, [caller, keen, resigned, away, deleted] = world.game(5, turnSeconds=60)
    for person in (caller, resigned):
        person.post(game, "resign")
    deleted.send("DELETE", "/v1/me")
    while keen.view(game)["status"] == "playing":
        keen.play(game)
        world.advance(60)
    assert [seat["playerId"] for seat in caller.post(game, "rematch").ok["seats"]] == [caller.id, keen.id]
    assert away.post(game, "rematch").refusal == (409, "already_started")


def test_a_rematch_needs_somebody_to_play_against(world):
    game, [ada, bo] = world.game()
    bo.post(game, "resign")
    assert ada.post(game, "rematch").refusal == (409, "too_few_players")
    assert bo.post(game, "rematch").ok["seatCount"] == 2


@pytest.mark.parametrize("call", range(1, 7))
def test_two_who_ask_at_once_get_one_game(world, call):
    game, [ada, bo] = world.game(rules={"maxTurns": 1})
    play_out(game, [ada, bo])
    with before_call(world.dynamodb, call, lambda: bo.post(game, "rematch")) as answers:
        first = ada.post(game, "rematch").ok
    assert first["fairness"] == answers[0].ok["fairness"]
    assert [len(person.games()["games"]) for person in (ada, bo)] == [1, 1]


@pytest.mark.parametrize("call", range(1, 8))
def test_a_rematch_that_races_the_clock_does_not_end_the_game_twice(world, call):
    game, [ada, bo] = world.game(rules={"maxTurns": 1})
    play_out(game, [ada, bo])
    with before_call(world.dynamodb, call, world.stack.run_clock) as reports:
        assert ada.post(game, "rematch").ok
    assert reports[0]["ended"] + world.stack.run_clock()["ended"] == 1
    assert "wakeAt" not in world.game_item(game)
