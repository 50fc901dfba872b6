"""A result says who beat whom, counts people, and stays as it was."""

import pytest

from sixto_core.services import features
from sixto_core.services.games import lists
from tests.support.people import active_first, each_moves, play_out
from tests.support.world import DAY


def versus(person):
    return {one["id"]: (one["played"], one["won"], one["lost"]) for one in person.opponents()}


def test_two_who_stop_answering_have_met_but_have_no_result(world):
    game, [ada, bo] = world.game(pace="lockstep")
    each_moves(game, [ada, bo])
    world.advance(30 * DAY)
    assert [line["rank"] for line in ada.view(game)["result"]["ranking"]] == [1, 2]
    assert (versus(ada), versus(bo)) == ({bo.id: (0, 0, 0)}, {ada.id: (0, 0, 0)})
    assert "versus" not in ada.profile(bo)


def test_in_an_abandoned_game_whoever_resigned_loses_only_to_those_who_were_still_there(world, match):
    gone, quitter, one, other = people = [world.person() for _ in range(4)]
    game = match(*people)
    while quitter.view(game)["seats"][0]["status"] != "away" or quitter.view(game)["turn"]["number"] < 6:
        for person in people[1:]:
            person.play(game)
        world.advance(DAY)
    quitter.post(game, "resign")
    world.advance(30 * DAY)
    result = one.view(game)["result"]
    assert versus(quitter) == {gone.id: (0, 0, 0), one.id: (1, 0, 1), other.id: (1, 0, 1)}
    assert versus(one) == {gone.id: (0, 0, 0), quitter.id: (1, 1, 0), other.id: (0, 0, 0)}
    changes = {line["seat"]: line.get("ratingChange") for line in result["ranking"]}
    assert (result["reason"], changes[0], changes[2]) == ("abandoned", None, changes[3])
    assert changes[1] < 0 < changes[2]


@pytest.mark.parametrize("when", ["before the end", "after the end"])
def test_a_player_who_only_rerolled_has_moved_also_once_they_are_deleted(world, when):
    game, people = world.game(3)
    roller, marker, idler = active_first(game, people)
    roller.post(game, "turns/1/reroll")
    marker.play(game)
    if when == "after the end":
        roller.post(game, "resign")
    else:
        roller.send("DELETE", "/v1/me")
    result = idler.post(game, "resign").ok["result"]
    roller.send("DELETE", "/v1/me")
    features.ban(world.backend, idler.id)
    world.advance(DAY)
    assert (result["counted"], marker.view(game)["result"]) == (True, result)
    assert marker.profile()["stats"]["withPeople"]["won"] == 1


def test_a_companion_is_a_person_and_one_who_never_moved_is_no_opponent(world):
    ada, bo = world.person(), world.person()
    lobby, party = ada.bring("Gran", seats=3, rules={"maxTurns": 2})
    bo.post(bo.join(lobby["inviteCode"])["id"], "resign")
    assert play_out(lobby["id"], party)["result"]["counted"]
    game, [_, gran] = ada.bring("Gran", rules={"maxTurns": 2})
    ada.play(game["id"])
    assert gran.post(game["id"], "resign").ok["result"]["counted"] is False
    world.advance(1)
    assert ada.profile()["stats"]["withPeople"]["played"] == 1


def test_a_declined_rematch_says_so_in_the_view_the_ranking_the_list_and_to_watchers(world):
    first, [ada, bo] = world.game(rules={"maxTurns": 1})
    play_out(first, [ada, bo])
    game = ada.post(first, "rematch").ok["id"]
    view = bo.post(game, "resign").ok
    watched = world.send("GET", f"/v1/watch/{ada.send('PUT', f'/v1/games/{game}/link').ok['code']}").ok
    [listed] = (one for one in ada.games("status=finished")["games"] if one["id"] == game)
    for seats in (view["seats"], view["result"]["ranking"], listed["seats"], watched["seats"]):
        assert [seat.get("declined") for seat in seats] == [None, True]
    game, [ada, bo] = world.game()
    each_moves(game, [ada, bo])
    assert "declined" not in str(bo.post(game, "resign").ok)


def stop_in_mid_turn(world, **settings):
    """Three at one phone stop when the first has decided a turn, whose marks the others cannot see yet."""
    lobby, party = world.person().bring("Gran", "Kid", **settings)
    game, others = lobby["id"], []
    if "inviteCode" in lobby:
        others = [world.person()]
        others[0].join(lobby["inviteCode"])
    for _ in range(4):
        each_moves(game, party + others)
    while not (first := next((one for one in party if one.decision(game)), None)):
        others[0].play(game)
    first.decide(game, first.decision(game), skips=3)
    calls = world.record_calls()
    view = party[0].post(game, "resign?party=true").ok
    # If this ends the game, the view also asks whether the player has blocked the other.
    assert len(calls) == (3 if others and view["status"] == "finished" else 2)
    assert party[1].post(game, "resign?party=true").ok["version"] == view["version"]
    return view


def test_when_the_last_players_stop_together_none_has_left_and_the_highest_total_wins(world):
    view = stop_in_mid_turn(world)
    totals, result = [seat["score"]["total"] for seat in view["seats"]], view["result"]
    assert totals.count(max(totals)) == 1
    assert [(line["total"], "left" in line) for line in result["ranking"]] == [
        (total, False) for total in sorted(totals, reverse=True)
    ]
    assert (result["winners"], result["counted"]) == ([totals.index(max(totals))], True)


@pytest.mark.parametrize("fourth", [{"bots": ["easy"]}, {"seats": 4}])
def test_a_party_that_stops_while_another_plays_has_left_and_ranks_by_its_totals(world, fourth):
    winner, *stopped = stop_in_mid_turn(world, **fourth)["result"]["ranking"]
    assert (winner["seat"], [line["left"] for line in stopped]) == (3, ["resigned"] * 3)
    assert [line["rank"] for line in stopped] == [
        2 + sum(other["total"] > line["total"] for other in stopped) for line in stopped
    ]
    assert stopped[0]["total"] > stopped[-1]["total"]


def test_a_party_of_one_resigns_as_anybody_does_and_none_stops_a_finished_game(world):
    game, [ada, bo] = world.game()
    each_moves(game, [ada, bo])
    assert ada.post(game, "resign?party=true").ok["result"]["winners"] == [1]
    assert bo.post(game, "resign?party=true").refusal == (409, "game_over")
    lobby, party = ada.bring("Gran", rules={"maxTurns": 1})
    play_out(lobby["id"], party)
    assert ada.post(lobby["id"], "resign?party=true").refusal == (409, "game_over")


def test_a_quick_match_of_three_shows_no_marks_of_a_turn_until_every_person_has_decided(world, match):
    people = [world.person() for _ in range(3)]
    game = match(*people)
    first, spy, last = active_first(game, people)
    for person in (first, spy):
        view = person.decide(game, person.decision(game), skips=6)
    marked = [any(row["marked"] for row in seat["sheet"]["rows"]) for seat in view["seats"]]
    assert (view["pace"], view["turn"]["number"]) == ("lockstep", 1)
    assert marked == [person is spy for person in people]
    assert [[made["seat"] for made in turn["decisions"]] for turn in spy.history(game)] == [
        [view["you"]["seat"]]
    ]
    last.decide(game, last.decision(game))
    assert len(spy.history(game)[0]["decisions"]) == 3
    assert first.view(match(first, spy))["pace"] == "run_ahead"


def test_a_ban_ends_no_game_in_which_nobody_waits_for_the_player(world):
    game, [ada] = world.game(1, bots=["easy"])
    features.ban(world.backend, ada.id, until=int(world.backend.now()) + DAY)
    world.advance(DAY)
    assert play_out(game, [ada], skips=6)["result"]["reason"] != "abandoned"


def test_whoever_comes_back_to_a_game_does_not_wait_for_a_banned_player(world):
    game, [ada, bo] = world.game(pace="lockstep")
    while bo.view(game)["seats"][1]["status"] != "away":
        ada.play(game)
        world.advance(DAY)
    features.ban(world.backend, ada.id)
    assert bo.view(game)["seats"][0]["status"] == "away"


def test_a_rematch_leaves_out_whoever_could_not_see_it_in_their_list(world, monkeypatch):
    game, [ada, bo, cy] = world.game(3, rules={"maxTurns": 1})
    play_out(game, [ada, bo, cy])
    world.advance(1)
    cy.create(seats=1)
    monkeypatch.setattr(lists, "MOST_POINTERS", 1)
    assert [seat["playerId"] for seat in ada.post(game, "rematch").ok["seats"]] == [ada.id, bo.id]


def test_a_review_has_the_players_own_rerolls_and_none_of_the_stand_ins(world):
    own, by_stand_in, reviewed = [], [], []
    for number in range(24):
        game, [ada] = world.game(1, turnSeconds=60, rules={"maxTurns": 8})
        if number % 2:
            ada.post(game, "turns/1/reroll")
            own.append(game)
        world.advance(60)
        if len(ada.history(game)[0]["rolls"]) == 2 and game not in own:
            by_stand_in.append(game)
        ada.post(game, "resign")
        reviewed += [game] * len(ada.send("GET", f"/v1/games/{game}/review").ok["turns"])
    assert reviewed == own
    assert by_stand_in
