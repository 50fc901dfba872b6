"""A group's lobby calls its members."""

from contextlib import suppress
from itertools import count
from unittest.mock import patch

import pytest

from sixto_core.services import features
from sixto_core.services.games import lists
from tests.support.clubs import SHORT, Club
from tests.support.faults import Killed, around_calls, before_call, error, kill
from tests.support.people import play_out
from tests.support.world import DAY


def club_with_phones(world, size):
    club = Club.of(world, size)
    for person in club.people:
        person.add_device()
    return club


@pytest.fixture
def club(world):
    return club_with_phones(world, 4)


def set_up(club, key=None, by=None, **settings):
    body = {"groupId": club.id, "seats": 6, **SHORT, **settings}
    return (
        (by or club.owner).send("POST", "/v1/games", body, {"Idempotency-Key": key} if key else {}).ok["id"]
    )


def pushed(world):
    return sorted(push["playerId"] for push in world.pushes() if push["kind"] == "invited")


def ids(*people):
    return sorted(person.id for person in people)


def pointers(world):
    return [item for item in world.items() if item["sk"]["S"].startswith("called#")]


def test_each_member_gets_an_entry_and_a_push_that_name_the_group(world, club):
    ada, bo, cy, dan = club.people
    cy.add_device(language="de")
    club.add("Gran")
    game = set_up(club)
    [entry] = bo.games()["invitations"]
    assert (entry["gameId"], entry["seatKept"], entry["groupName"]) == (game, False, "Friday dice")
    assert ada.invitations() == []
    texts = {
        push["playerId"]: push["payload"]["fcmV1Message"]["message"]["notification"]["body"]
        for push in world.pushes()
    }
    assert texts == {
        bo.id: "Friday dice: You are invited to a game with Member 0.",
        cy.id: "Friday dice: Du bist zu einem Spiel mit Member 0 eingeladen.",
        dan.id: "Friday dice: You are invited to a game with Member 0.",
    }


def test_a_game_keeps_the_name_that_its_group_had_and_watchers_do_not_see_it(world, club):
    ada, bo, *_ = club.people
    game = club.play(ada, bo)["id"]
    club.send("PATCH", body={"name": "Sunday dice"})
    assert ada.post(game, "rematch").ok["groupName"] == "Sunday dice"
    assert ada.view(club.deal(4).ok["games"][0]["id"])["groupName"] == "Sunday dice"
    code = ada.send("PUT", f"/v1/games/{game}/link").ok["code"]
    assert "Friday" not in str(world.send("GET", f"/v1/watch/{code}").ok)
    club.send("DELETE")
    assert bo.view(game)["groupName"] == bo.games("status=finished")["games"][0]["groupName"] == "Friday dice"


def test_the_host_starts_with_whoever_came_and_the_others_lose_nothing(world, club):
    ada, bo, cy, dan = club.people
    game = set_up(club)
    bo.post(game, "accept")
    assert [cy.post(game, "decline").status for _ in range(2)] == [204, 204]
    assert [one.invitations() for one in (bo, cy, dan)] == [[], [], [game]]
    assert ada.view(game)["seatCount"] == 6
    assert "declined" not in ada.view(game)
    assert pushed(world) == [dan.id]
    assert ada.post(game, "start").ok["seatCount"] == 2
    assert (dan.invitations(), pointers(world)) == ([], [])
    assert dan.post(game, "accept").refusal == (409, "already_started")
    play_out(game, [ada, bo])
    assert [club.rows()[one.name][1] for one in club.people] == [1, 1, 0, 0]
    assert dan.games("status=finished")["games"] == []


def test_whoever_has_answered_is_not_called_again_but_may_still_come(world, club):
    _, bo, cy, _ = club.people
    game = set_up(club, "key")
    bo.post(game, "accept")
    bo.post(game, "leave")
    cy.post(game, "decline")
    world.pushes()
    assert set_up(club, "key") == game
    world.advance(120)
    assert (bo.invitations(), cy.invitations(), pushed(world)) == ([], [], [])
    assert cy.post(game, "accept").ok["status"] == "lobby"
    assert world.person().post(game, "decline").refusal == (404, "not_found")


ENDINGS = {
    "it fills": lambda world, club, game: club.people[2].post(game, "accept"),
    "the host leaves": lambda world, club, game: club.owner.post(game, "leave"),
    "the host is banned": lambda world, club, game: features.ban(world.backend, club.owner.id),
    "the host is deleted": lambda world, club, game: club.owner.send("DELETE", "/v1/me"),
    "the group is deleted": lambda world, club, game: club.send("DELETE"),
    "the member leaves": lambda world, club, game: club.leave(club.people[1]),
    "the member is removed": lambda world, club, game: club.leave(club.people[1], by=club.owner),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_entry_goes_and_a_late_push_is_dropped_when(world, club, ending):
    bo, game = club.people[1], set_up(club, seats=2)
    assert bo.invitations() == [game]
    ENDINGS[ending](world, club, game)
    assert bo.id not in pushed(world)
    assert bo.invitations() == []
    assert bo.id not in str(pointers(world))


def test_the_entry_lasts_as_long_as_the_lobby_even_through_a_pause(world, club):
    bo, game = club.people[1], set_up(club)
    world.advance(13 * DAY)
    world.pause(2 * DAY)
    assert (club.owner.view(game)["status"], bo.invitations()) == ("lobby", [game])
    world.advance(14 * DAY)
    assert bo.invitations() == []


def test_a_block_or_a_ban_keeps_the_call_away_and_a_holiday_only_its_push(world):
    club = club_with_phones(world, 6)
    ada, blocking, blocked, banned, resting, late = club.people
    blocking.block(ada)
    ada.block(blocked)
    features.ban(world.backend, banned.id)
    resting.take_holiday(3)
    game = set_up(club)
    features.unban(world.backend, banned.id)
    late.block(ada)
    assert pushed(world) == []
    assert [one.invitations() for one in club.people] == [[], [], [], [], [game], []]


def test_a_member_with_no_room_for_a_game_is_called_only_in_the_list_once_they_have_some(world, club):
    _, bo, cy, dan = club.people
    with patch.object(lists, "MAX_UNFINISHED_GAMES", 1):
        own, game = bo.create()["id"], set_up(club)
        assert (pushed(world), bo.invitations()) == (ids(cy, dan), [])
        bo.post(own, "leave")
        assert bo.invitations() == [game]


def test_a_group_sends_a_member_three_pushes_a_day_and_spends_no_invitation(world, club):
    ada, bo, cy, _ = club.people
    games = [set_up(club, by=host) for host in (ada, cy, ada, ada, ada)]
    assert pushed(world).count(bo.id) == 3
    assert sorted(bo.invitations()) == sorted(games)
    for _ in range(3):
        ada.create(invite=[bo.id])
    set_up(Club(ada, bo))
    assert pushed(world) == [bo.id] * 4
    world.advance(DAY)
    set_up(club)
    assert bo.id in pushed(world)


def test_calls_never_push_a_personal_invitation_out_of_the_list(world):
    club = Club.of(world, 3)
    ada, bo, cy = club.people
    personal = ada.create(invite=[bo.id])["id"]
    for host in [ada, cy] * 11:
        world.wall += 1
        newest = set_up(club, by=host)
    entries = [(entry["gameId"], entry["seatKept"]) for entry in bo.games()["invitations"]]
    assert (len(entries), entries[:2]) == (20, [(personal, True), (newest, False)])


def test_invitations_rounds_rematches_and_full_tables_call_nobody_else(world, club):
    ada, bo, *_ = club.people
    game = set_up(club, seats=3, invite=[bo.id])
    assert pushed(world) == [bo.id]
    bo.post(game, "accept")
    ada.post(game, "start")
    play_out(game, [ada, bo])
    assert ada.post(game, "rematch").ok
    assert club.deal(2, [ada, bo]).ok
    set_up(club, seats=2, companions=[{"name": "Gran"}])
    world.advance(120)
    assert (pushed(world), pointers(world)) == ([], [])


def test_a_merge_passes_the_entry_and_the_days_pushes_on_and_a_deletion_leaves_nothing(world, club):
    _, bo, cy, _ = club.people
    games, heir = [set_up(club) for _ in range(3)], world.person("Heir")
    heir.add_device()
    assert heir.merge(bo).status == 202
    cy.send("DELETE", "/v1/me")
    for _ in range(3):
        world.advance(600)
    assert sorted(heir.invitations()) == sorted(games)
    assert cy.id not in str(world.items_but_endings())
    world.pushes()
    set_up(club)
    assert (pushed(world), len(heir.invitations())) == ([], 4)


def test_the_clock_calls_whom_the_request_had_no_time_for(world):
    club = club_with_phones(world, 50)
    with patch("sixto_api.http.call.Call.has_time", side_effect=[True, False]):
        game = set_up(club)
    first = pushed(world)
    world.advance(60)
    assert (len(first), sorted(first + pushed(world))) == (25, ids(*club.people[1:]))
    assert club.people[-1].invitations() == [game]
    assert "wakeAt" not in next(item for item in world.items() if item["pk"]["S"] == f"calling#{game}")


@pytest.mark.parametrize("trouble", ["cut off", "resent meanwhile"])
def test_each_is_called_once_wherever_the_request_meets_trouble(world, trouble):
    club = club_with_phones(world, 3)
    items = world.items()

    def send_and_deliver():
        set_up(club, "key")
        world.stack.save()
        world.stack.run_notifier()

    for number in count():
        world.reset_to(items)
        interruption = kill if trouble == "cut off" else send_and_deliver
        with before_call(world.dynamodb, number, interruption) as reached, suppress(Killed):
            set_up(club, "key")
        world.advance(60)
        exists = bool(club.owner.games()["games"])
        told = pushed(world)
        assert told == (ids(*club.people[1:]) if exists else [])
        game = set_up(club, "key")
        assert sorted(told + pushed(world)) == ids(*club.people[1:])
        assert club.people[1].invitations() == [game]
        if not reached:
            break


@pytest.mark.parametrize("has_landed", [True, False])
def test_the_lobby_stands_and_each_is_called_once_if_the_calls_fail(world, club, has_landed):
    def failing(operation, arguments, call):
        if "called#" not in str(arguments):
            return call()
        if has_landed:
            call()
        raise error("InternalServerError", 500)

    with around_calls(world.dynamodb, failing):
        set_up(club)
    world.advance(60)
    assert pushed(world) == ids(*club.people[1:])
