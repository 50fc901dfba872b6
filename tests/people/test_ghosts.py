"""Nobody waits for a player who is on holiday, banned or blocked."""

import pytest

from sixto_core.games.clocks import extend
from sixto_core.services import features
from sixto_core.services.accounts import players
from sixto_core.services.games import saving
from sixto_core.services.holidays import seats as holiday_seats
from tests.support.people import active_first
from tests.support.world import DAY


def seated(view):
    return [seat.get("playerId") for seat in view["seats"]]


@pytest.mark.parametrize("event", ["holiday", "ban", "block"])
def test_a_holiday_a_ban_and_a_block_take_a_player_out_of_waiting_matches(world, event):
    ada, bo, cy = (world.person() for _ in range(3))
    game = ada.find_match(seats=3).ok["id"]
    bo.find_match(seats=3)
    hosted = cy.join(bo.create(seats=3)["inviteCode"])["id"]
    if event == "ban":
        features.ban(world.backend, ada.id)
    else:
        for _ in range(2):
            ada.take_holiday(30) if event == "holiday" else ada.block(bo)
        assert (ada.games()["games"], ada.post(game, "leave").status) == ([], 204)
    assert seated(cy.find_match(seats=3).ok) == seated(cy.view(hosted)) == [bo.id, cy.id]


def test_a_block_or_a_holiday_leaves_other_lobbies_alone(world):
    ada, bo, cy = (world.person() for _ in range(3))
    hosted, match = ada.join(bo.create(seats=3)["inviteCode"])["id"], ada.find_match().ok["id"]
    ada.block(cy)
    assert ada.view(match)["status"] == "lobby"
    ada.take_holiday(3)
    assert [game["id"] for game in ada.games()["games"]] == [hosted]


@pytest.mark.parametrize("event", ["holiday", "ban"])
def test_nobody_is_seated_with_a_ghost_whose_request_was_cut_off(world, event):
    ada, bo = world.person(), world.person()
    ada.find_match()
    if event == "ban":
        players.set_banned(world.backend, ada.id, True)
    else:
        holiday_seats.book(world.backend, ada.id, 30, lambda: True)
    assert (bo.waiting_matches(), seated(bo.find_match().ok)) == ([], [bo.id])


def test_holidays_together_put_a_decision_off_by_31_days_at_most(world):
    game, people = world.game()
    ada = active_first(game, people)[0]
    ada.add_device()
    last_second = world.backend.now() + (2 + 31) * DAY - 1
    while (left := int(last_second - world.backend.now())) > 0:
        world.advance(min(left, 2 * DAY - 60))
        assert ada.take_holiday(1).ok
    assert "timeoutsLeft" not in ada.view(game)["you"]
    assert "reminder" in world.pushed_kinds()
    world.advance(1)
    assert ada.view(game)["you"]["timeoutsLeft"] == ada.games()["games"][0]["timeoutsLeft"] == 1


def test_a_ban_closes_lobbies_and_invitations_and_nobody_waits(world, friends):
    ada, bo, cy, di = friends
    [finished] = [game["id"] for game in ada.games("status=finished")["games"]]
    hosted, invited = ada.create(invite=[bo.id])["id"], bo.create(invite=[ada.id, cy.id])["id"]
    running, joined = (ada.join(di.create(seats=seats)["inviteCode"])["id"] for seats in (2, 3))
    ada.take_holiday(30)
    for _ in range(2):
        features.ban(world.backend, ada.id)
    assert (bo.invitations(), bo.post(hosted, "accept").refusal) == ([], (409, "game_over"))
    assert (bo.view(invited)["seatCount"], seated(di.view(joined))) == (2, [di.id])
    view = di.view(running)
    assert (view["seats"][1]["status"], view["waitingFor"]) == ("away", [0])
    assert "holidayUntil" not in view["seats"][1]
    assert bo.send("POST", "/v1/games", {"invite": [ada.id]}).refusal == (409, "stranger")
    assert ada.id not in [*seated(bo.post(finished, "rematch").ok), *(one["id"] for one in bo.opponents())]
    features.unban(world.backend, ada.id)
    assert ada.send("GET", "/v1/me").ok["holiday"] == {"daysLeft": 29, "longest": 29}
    assert ada.post(running, "resume").ok["seats"][1]["status"] == "playing"


def test_a_host_who_was_banned_by_an_earlier_release_gets_no_guests(world, friends):
    ada, bo, *_ = friends
    lobby = ada.create(invite=[bo.id])
    players.set_banned(world.backend, ada.id, True)
    assert (bo.invitations(), bo.post(lobby["id"], "accept").refusal) == ([], (409, "game_full"))


def test_an_invitation_from_somebody_who_has_since_blocked_you_is_not_listed(friends):
    ada, bo, cy, _ = friends
    ada.create(invite=[bo.id, cy.id], bots=["easy"])
    [invitation] = bo.games()["invitations"]
    assert [one["name"] for one in invitation["players"]] == [ada.name, "Easy bot", cy.name]
    ada.block(bo)
    assert bo.invitations() == []


def test_a_waiting_match_is_never_extended_but_the_turns_of_a_running_one_are(world):
    ada = world.person()
    game, until = ada.find_match(speed="live").ok["id"], int(world.backend.now()) + DAY

    def is_extended():
        stored = saving.load(world.backend, game)
        return saving.amend(world.backend, stored, lambda game, now: extend(game, until, now))

    assert not is_extended()
    world.stack.move_clock(3600)
    assert is_extended()
    view = ada.view(game)
    assert (view["status"], view["you"].get("timeoutsLeft")) == ("playing", None)
