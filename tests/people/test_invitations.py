from itertools import count, permutations

import pytest

from tests.support.faults import around_calls, before_call, sdk_repeats_writes
from tests.support.world import DAY, World


def invite(host, *guests, key=None, **settings):
    body = {"invite": [guest.id for guest in guests], **settings}
    return host.send("POST", "/v1/games", body, {"Idempotency-Key": key} if key else {})


def remove(host, game, guest):
    return host.send("DELETE", f"/v1/games/{game}/players/{guest.id}")


def by_code(person, lobby):
    return person.send("POST", f"/v1/invites/{lobby['inviteCode']}/join")


def test_an_invitee_gets_a_push_and_a_card_and_accepts(world, friends):
    ada, bo, *_ = friends
    lobby = invite(ada, bo, bots=["easy"], hints=False).ok
    assert (lobby["seatCount"], lobby["invited"]) == (3, [{"playerId": bo.id, "name": bo.name}])
    assert [(push["playerId"], push["kind"]) for push in world.pushes()] == [(bo.id, "invited")]
    home = bo.games()
    [card] = home["invitations"]
    assert (home["games"], card["hostId"], card["hostName"], card["hints"]) == ([], ada.id, ada.name, False)
    assert bo.send("GET", f"/v1/games/{lobby['id']}").status == 404
    first, again = (bo.post(lobby["id"], "accept").ok for _ in range(2))
    assert (first["status"], again, bo.invitations()) == ("playing", first, [])


def test_a_held_seat_is_not_the_codes_but_its_invitee_may_take_it_by_code(world, friends):
    ada, bo, cy, di = friends
    lobby = invite(ada, bo, seats=3).ok
    assert by_code(cy, lobby).ok["status"] == "lobby"
    assert by_code(di, lobby).refusal == (409, "game_full")
    assert (
        di.post(lobby["id"], "accept").refusal
        == di.post(lobby["id"], "decline").refusal
        == (404, "not_found")
    )
    assert by_code(bo, lobby).ok["status"] == "playing"


def test_declining_takes_the_seat_away_and_starts_or_cancels_the_game(world, friends):
    ada, bo, cy, _ = friends
    full, empty = invite(ada, bo, cy).ok["id"], invite(ada, bo, bots=["easy"]).ok["id"]
    still_open = invite(ada, bo, seats=3).ok["id"]
    cy.post(full, "accept")
    world.pushes()
    assert {bo.post(game, "decline").status for game in (full, empty, still_open) * 2} == {204}
    views = [ada.view(game) for game in (full, empty, still_open)]
    assert [(view["status"], view["seatCount"]) for view in views] == [
        ("playing", 2),
        ("cancelled", 2),
        ("lobby", 2),
    ]
    assert views[1]["cancelReason"] == "declined"
    assert (ada.id, "cancelled") in [(push["playerId"], push["kind"]) for push in world.pushes()]
    assert bo.post(still_open, "accept").refusal == (409, "game_full")


def test_a_removed_player_cannot_come_back_and_start_withdraws_the_rest(world, friends):
    ada, bo, cy, di = friends
    lobby = invite(ada, bo, cy, di).ok
    game = bo.post(lobby["id"], "accept").ok["id"]
    assert remove(bo, game, cy).refusal == (403, "host_only")
    assert remove(ada, game, ada).refusal == (404, "not_found")
    assert [remove(ada, game, guest).ok["seatCount"] for guest in (bo, bo, cy, cy)] == [4, 4, 3, 3]
    for guest in (bo, cy):
        assert by_code(guest, lobby).refusal == guest.post(game, "accept").refusal == (409, "game_full")
        assert (guest.games()["games"], guest.invitations()) == ([], [])
    by_code(world.person(), lobby)
    assert "invited" not in ada.post(game, "start").ok
    assert (di.invitations(), di.post(game, "accept").refusal) == ([], (409, "already_started"))


def test_only_somebody_from_a_game_that_has_begun_can_be_invited(world):
    game, [ada, bo, cy] = world.game(3)
    waiting = world.person()
    waiting.join(ada.create(seats=3)["inviteCode"])
    ada.post(game, "resign")
    ada.games()
    cy.send("DELETE", "/v1/me")
    assert invite(ada, bo).status == 201
    for other in (waiting, cy, world.person()):
        assert invite(ada, bo, other).refusal == (409, "stranger")
    assert invite(ada, ada).refusal == invite(ada, bo, seats=1).refusal == (422, "invalid_request")
    assert len(bo.invitations()) == 1


def test_three_invitations_in_24_hours_and_a_resend_is_not_another(world, friends):
    ada, bo, cy, _ = friends
    first = invite(ada, bo, cy, key="k").ok
    cy.post(first["id"], "decline")
    with around_calls(world.dynamodb, sdk_repeats_writes):
        assert [invite(ada, bo).status for _ in range(3)] == [201, 201, 409]
    assert invite(ada, cy, bo).refusal == (409, "too_many_invitations")
    world.pushes()
    assert invite(ada, cy, bo, key="k").ok["id"] == first["id"]
    assert invite(ada, bo, key="k").refusal == (422, "idempotency_key_reused")
    assert (world.pushes(), cy.invitations()) == ([], [])
    world.advance(DAY)
    assert invite(ada, bo).status == 201


def test_the_list_has_the_newest_twenty_and_none_that_has_expired(world, friends):
    bo, games = friends[0], []
    for _ in range(3):
        for host in friends[1:] * 3:
            games.append(invite(host, bo).ok["id"])
            world.stack.move_clock(1)
        world.stack.move_clock(DAY)
    assert bo.invitations() == games[::-1][:20]
    world.stack.move_clock(14 * DAY)
    assert bo.invitations() == []
    world.advance(0)
    bo.games()
    assert not any(item["sk"]["S"].startswith("asked#") for item in world.items())


ACTIONS = {
    "accept": lambda game, ada, bo: bo.post(game, "accept"),
    "decline": lambda game, ada, bo: bo.post(game, "decline"),
    "remove": lambda game, ada, bo: remove(ada, game, bo),
    "start": lambda game, ada, bo: ada.post(game, "start"),
    "delete": lambda game, ada, bo: bo.send("DELETE", "/v1/me"),
}


@pytest.mark.parametrize(("first", "second"), list(permutations(ACTIONS, 2)))
@pytest.mark.slow
def test_answers_that_race_leave_a_game_that_starts_or_is_cancelled(first, second):
    for call in count(1):
        world = World()
        _, [ada, bo] = world.game()
        lobby = invite(ada, bo, bots=["easy"]).ok
        scene = (lobby["id"], ada, bo)
        with before_call(world.dynamodb, call, lambda: ACTIONS[second](*scene)) as raced:  # noqa: B023
            answer = ACTIONS[first](*scene)
        if not raced:
            break
        if second == "delete" and answer.status == 503:
            answer = ACTIONS[first](*scene)
        assert max(answer.status, raced[0].status) < 500
        world.advance(31)
        view = ada.view(lobby["id"])
        assert view["status"] != "lobby"
        assert "invited" not in view
        assert "delete" not in (first, second) or bo.id not in str(view)
    assert call > 1
