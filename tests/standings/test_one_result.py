"""Who has won, and for whom a game counts."""

from itertools import permutations
from random import Random

import pytest

from sixto_core.games.placing import places
from sixto_core.games.upgrades import upgraded
from sixto_core.services.games import saving
from tests.support.people import play_out
from tests.support.world import DAY, World


def ranking(view):
    return [(one["seat"], one["rank"], one.get("left")) for one in view["result"]["ranking"]]


def record(person, company="withPeople"):
    stats = person.profile()["stats"][company]
    return stats["played"], stats["won"], stats["left"]


def play_while_others_sleep(world, game, person):
    """Until all the others are away."""
    while sum(seat["status"] == "playing" and "bot" not in seat for seat in person.view(game)["seats"]) > 1:
        person.play(game, skips=9)
        world.advance(DAY)


def test_whoever_walks_away_does_not_win_with_the_stand_ins_points(world, match):
    ada, bo = world.person(), world.person()
    game = match(ada, bo)
    play_while_others_sleep(world, game, ada)
    while decision := ada.decision(game):
        ada.mark(game, decision["turn"], decision["roll"])
    world.advance(1)
    view = bo.view(game)
    stayed, left = view["result"]["ranking"]
    assert (ranking(view), view["result"]["winners"]) == ([(0, 1, None), (1, 2, "away")], [0])
    assert left["total"] > stayed["total"]
    assert (left["ratingChange"], record(bo), record(ada)) == (-11, (1, 0, 1), (1, 1, 0))


@pytest.mark.parametrize("then", ["resigns", "goes away"])
def test_of_two_people_and_a_bot_the_first_to_leave_loses(world, match, then):
    ada, bo = world.person(), world.person()
    game = match(ada, bo, seats=3)
    world.advance(DAY // 2)
    ada.post(game, "resign")
    if then == "resigns":
        bo.post(game, "resign")
    world.advance(30 * DAY)
    view = bo.view(game)
    assert [seat for seat, *_ in ranking(view)] == [2, 1, 0]
    assert view["result"]["winners"] == ([2] if then == "resigns" else [])
    assert ada.profile()["rating"]["value"] < 1500 <= bo.profile()["rating"]["value"]


def test_a_seat_left_when_it_last_became_away_even_if_it_resigns_later(world):
    game, [ada, bo, cy, di] = world.game(4, pace="lockstep")
    while bo.view(game)["seats"][1]["status"] != "away":
        for person in (ada, cy, di):
            person.play(game)
        world.advance(DAY)
    for person in (cy, bo, di):
        person.post(game, "resign")
    assert ranking(ada.view(game)) == [
        (0, 1, None),
        (3, 2, "resigned"),
        (2, 3, "resigned"),
        (1, 4, "resigned"),
    ]
    stored = saving.load(world.backend, game).game
    older = stored.with_seat(1, stored.seats[1]._replace(away_at=None, resigned_at=None))
    assert [
        place.rank
        for place in places(upgraded(older._replace(ended_at=stored.ended_at + 1), has_pairs=False))
    ] == [1, 2, 4, 3]


def test_a_rematch_that_one_of_two_never_saw_counts_for_nobody(world):
    first, [ada, bo] = world.game(turnSeconds=60, rules={"maxTurns": 6})
    play_out(first, [ada, bo])
    world.advance(2 * DAY)
    before, game = (record(ada), record(bo), ada.opponents()), ada.post(first, "rematch").ok["id"]
    while ada.view(game)["status"] == "playing":
        ada.play(game)
        world.advance(30)
    world.advance(1)
    result = ada.view(game)["result"]
    assert (result["counted"], result["winners"]) == (False, [0])
    assert (record(ada), record(bo), ada.opponents()) == before


def test_declining_costs_nothing_and_the_others_game_counts(world):
    game, [ada, bo, cy] = world.game(3, rules={"maxTurns": 3})
    assert cy.view(game)["you"]["mayDecline"]
    assert "mayDecline" not in cy.post(game, "resign").ok["you"]
    while not ada.play(game):
        bo.play(game)
    assert "mayDecline" not in ada.view(game)["you"]
    assert play_out(game, [ada, bo])["result"]["counted"]
    assert [person.view(game)["you"].get("counted") for person in (ada, cy)] == [None, False]
    world.advance(1)
    assert (record(cy), cy.opponents(), [one["id"] for one in ada.opponents()]) == ((0, 0, 0), [], [bo.id])
    assert cy.create(invite=[ada.id])["invited"]


def test_there_is_nothing_to_decline_in_a_quick_match_or_without_a_second_account(world, match):
    ada, bo = world.person(), world.person()
    for game in (match(ada, bo), ada.create(bots=["easy"])["id"]):
        assert "mayDecline" not in ada.view(game)["you"]
        ada.post(game, "resign")
    world.advance(1)
    assert (record(ada), record(bo), record(ada, "withBots")) == ((1, 0, 1), (1, 1, 0), (0, 0, 0))


def test_a_resigned_seat_sees_no_further_than_the_slowest_person(world):
    game, people = world.game(3)
    active = people[0].view(game)["turn"]["activeSeat"]
    fast, spy, slow = (people[(active + step) % 3] for step in range(3))
    spy.post(game, "resign")
    while fast.play(game, skips=9) | spy.play(game):
        pass
    assert fast.view(game)["turn"]["number"] > slow.view(game)["turn"]["number"]
    assert spy.history(game) == slow.history(game)
    for part in ("turn", "seats"):
        assert spy.view(game)[part] == slow.view(game)[part]
    assert spy.games("status=finished")["games"][0]["seats"] == slow.games()["games"][0]["seats"]


@pytest.mark.parametrize("seed", [0, 1, 2, *(pytest.param(n, marks=pytest.mark.slow) for n in range(3, 30))])
def test_view_list_push_statistics_and_rating_agree_on_the_order(seed):
    world, chance = World(seed), Random(seed)
    people = [world.person() for _ in range(chance.choice((2, 3, 4)))]
    for person in people:
        person.add_device()
        game = person.find_match(seats=len(people)).ok["id"]
    gone, resigned = set(), set()
    while (view := people[0].view(game))["status"] == "playing":
        for seat, person in enumerate(people):
            if seat not in resigned and chance.random() < 0.03 and person.post(game, "resign").status == 200:
                resigned.add(seat)
            if chance.random() < 0.1:
                gone.add(seat)
            if seat not in gone:
                person.play(game, skips=chance.randrange(4))
        world.pushes()
        world.advance(DAY)
    world.advance(1)
    result = people[0].view(game)["result"]
    by_seat = {one["seat"]: one for one in result["ranking"]}
    assert {seat: one.get("left", "playing") for seat, one in by_seat.items()} == {
        seat["seat"]: seat["status"] for seat in view["seats"]
    }
    assert result["winners"] == [
        seat for seat, one in by_seat.items() if one["rank"] == 1 and "left" not in one
    ]
    for push in world.pushes():
        # A push names no winner, and sends the player to the result.
        assert (push["kind"], push["gameId"], "winners" in str(push)) == ("game_over", game, False)
    for seat, person in enumerate(people):
        assert person.games("status=finished")["games"][0]["result"] == result
        assert record(person) == (1, seat in result["winners"], "left" in by_seat[seat])
        assert person.profile()["rating"]["value"] == 1500 + by_seat[seat].get("ratingChange", 0)
    for one, other in permutations(by_seat.values(), 2):
        versus = people[one["seat"]].profile(people[other["seat"]]).get("versus")
        if versus is None:
            assert result["reason"] == "abandoned"
            continue
        assert (versus["won"], versus["lost"]) == (one["rank"] < other["rank"], one["rank"] > other["rank"])
        if "left" in other and "left" not in one:
            assert one["rank"] < other["rank"]
        if one["rank"] < other["rank"]:
            assert one.get("ratingChange", 0) >= other.get("ratingChange", 0)
