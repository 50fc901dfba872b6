"""Joining, leaving and looking after a group."""

from contextlib import suppress

import pytest

from sixto_api.routes import ROUTES
from sixto_core.services import features
from tests.support.clubs import Club
from tests.support.faults import Killed, before_call, kill
from tests.support.people import play_out
from tests.support.routes import GOOD_PARTS, path_of, sample_body
from tests.support.world import DAY, START


def stored_of(world, club):
    return [item for item in world.items() if club.id in f"{item['pk']} {item['sk']} {item.get('group')}"]


def test_a_link_shows_the_name_and_lets_people_in_under_their_own_names(world):
    club, visitor = Club.of(world, 1), world.person("win.com")
    view = club.view()
    path = f"/v1/group-invites/{view['inviteCode'].lower()}"
    assert view["inviteUrl"].endswith(f"/group/{view['inviteCode']}")
    assert world.send("GET", path).ok == {"name": "Friday dice", "memberCount": 1}
    assert club.admit(visitor) == club.admit(visitor)
    assert visitor.send("GET", path).ok["groupId"] == club.id
    assert visitor.send("GET", "/v1/groups").ok["groups"] == [
        {"id": club.id, "name": "Friday dice", "memberCount": 2}
    ]
    assert list(club.rows()) == ["Member 0", "win.com"]
    visitor.send("PATCH", "/v1/me", {"name": "Bo"})
    assert list(club.rows()) == ["Member 0", "Bo"]


@pytest.mark.parametrize(
    "route", [r for r in ROUTES if "<group_id>" in r.path], ids=lambda r: r.function.__name__
)
def test_an_outsider_cannot_tell_a_group_from_none(world, route):
    club, outsider = Club.of(world, 2), world.person()
    before = world.items()
    for member in (club.owner, outsider):
        paths = [
            path_of(route, **GOOD_PARTS | {"group_id": group_id, "member_id": member.id})
            for group_id in (club.id, "0" * 24)
        ]
        real, none = (outsider.send(route.method, path, sample_body(route)) for path in paths)
        assert (real.refusal, real.raw) == ((404, "not_found"), none.raw)
    assert world.items() == before


def test_an_outsider_can_neither_set_up_nor_join_its_games(world):
    club, outsider = Club.of(world, 2), world.person()
    lobby = club.owner.create(groupId=club.id)
    assert ("inviteCode" in lobby, lobby["groupId"]) == (False, club.id)
    assert outsider.post(lobby["id"], "accept").refusal == (404, "not_found")
    assert outsider.send("POST", "/v1/games", {"groupId": club.id}).refusal == (404, "not_found")
    invite = {"groupId": club.id, "invite": [outsider.id]}
    assert club.owner.send("POST", "/v1/games", invite).refusal == (409, "stranger")


def test_members_may_invite_each_other_within_the_group_and_outside_it(world):
    club = Club(ada := world.person(), bo := world.person("win.com"))
    within, outside = ada.create(invite=[bo.id], groupId=club.id), ada.create(invite=[bo.id])
    assert set(bo.invitations()) == {within["id"], outside["id"]}
    assert (within["invited"][0]["name"], outside["invited"][0]["name"][:6]) == ("win.com", "Player")
    assert {one.get("groupId") for one in bo.games()["invitations"]} == {club.id, None}
    assert bo.post(within["id"], "accept").ok["status"] == "playing"


def test_only_the_owner_looks_after_it(world):
    club = Club.of(world, 3)
    _, bo, cy = club.people
    asked = [
        ("PATCH", "", {"name": "Mine"}),
        ("PATCH", "", {"ownerId": bo.id}),
        ("DELETE", "", None),
        ("POST", "/invite-code", None),
        ("PUT", "/season", {"number": 2}),
        ("POST", "/members", {"name": "Gran"}),
        ("DELETE", f"/members/{cy.id}", None),
        ("POST", "/rounds", {"members": [bo.id, cy.id]}),
    ]
    assert {club.send(*request, by=bo).refusal for request in asked} == {(403, "owner_only")}
    assert club.send("PATCH", "", {"ownerId": club.add("Gran")}).refusal == (422, "invalid_request")
    for _ in range(2):
        assert club.send("PATCH", "", {"name": "Ours", "ownerId": bo.id}).ok["ownerId"] == bo.id
    assert club.send("DELETE").refusal == (403, "owner_only")


def test_a_key_makes_one_group_and_one_member(world):
    ada, key = world.person(), {"Idempotency-Key": "k"}
    first, again, other = (ada.send("POST", "/v1/groups", {"name": name}, key) for name in "AAB")
    path = f"/v1/groups/{first.ok['id']}/members"
    gran, same, kid = (ada.send("POST", path, {"name": name}, key) for name in ("Gran", "Gran", "Kid"))
    assert (first.ok, gran.ok) == (again.ok, same.ok)
    assert other.refusal == kid.refusal == (422, "idempotency_key_reused")


def test_limits_and_a_block_with_the_owner_keep_people_out(world, monkeypatch):
    monkeypatch.setattr("sixto_core.services.groups.group.MAX_MEMBERS", 3)
    monkeypatch.setattr("sixto_core.services.groups.membership.MAX_GROUPS", 1)
    club, blocked, busy, late = Club.of(world, 2), world.person(), Club.of(world, 1).owner, world.person()
    path = f"/v1/group-invites/{club.view()['inviteCode']}/join"
    club.owner.block(blocked)
    hidden = blocked.send("POST", path)
    assert busy.send("POST", path).refusal == (409, "too_many_groups")
    club.add("Gran")
    assert (hidden.refusal, hidden.raw) == ((409, "group_full"), late.send("POST", path).raw)


def test_removing_somebody_renews_the_link_once(world):
    club = Club.of(world, 2)
    old, bo = club.view()["inviteCode"], club.people[1]
    assert club.leave(bo, by=club.owner).status == 204
    new = club.view()["inviteCode"]
    assert (club.leave(bo, by=club.owner).status, club.view()["inviteCode"]) == (204, new)
    assert bo.send("POST", f"/v1/group-invites/{old}/join").refusal == (404, "not_found")
    assert bo.send("GET", "/v1/groups").ok["groups"] == []


def test_after_leaving_a_group_causes_no_game_and_no_push(world):
    club = Club.of(world, 3)
    ada, bo, cy = club.people
    finished = club.play(ada, bo, cy)["id"]
    club.deal(3)
    bo.post(ada.create(groupId=club.id, seats=3)["id"], "accept")
    bo.create(groupId=club.id)
    cy.create(groupId=club.id, invite=[bo.id])
    bo.add_device()
    world.pushes()
    assert [club.leave(bo).status for _ in range(2)] == [204, 204]
    assert bo.post(finished, "rematch").refusal == (409, "too_few_players")
    assert [seat["name"] for seat in ada.post(finished, "rematch").ok["seats"]] == [ada.name, cy.name]
    assert club.deal(3).ok["leftOut"] == [bo.id]
    assert (bo.games()["games"], bo.invitations()) == ([], [])
    world.advance(30 * DAY)
    assert (world.pushes(), bo.profile()["stats"]["withPeople"]["played"]) == ([], 1)


def test_the_games_that_only_a_former_member_plays_take_up_no_room_in_the_group(world, monkeypatch):
    monkeypatch.setattr("sixto_core.services.groups.games.MOST_SET_UP", 2)
    club = Club.of(world, 2)
    ada, bo = club.people
    alone = [club.start(bo) for _ in range(2)]
    assert ada.send("POST", "/v1/games", {"groupId": club.id}).refusal == (409, "too_many_games")
    club.leave(bo, by=ada)
    assert club.view()["games"] == []
    own = club.start(ada)
    world.advance(60)
    assert [game["id"] for game in club.view()["games"]] == [own]
    assert [bo.view(game)["status"] for game in alone] == ["playing"] * 2


def test_a_rematch_that_meets_the_groups_deletion_is_a_game_like_any_other(world, monkeypatch):
    club = Club.of(world, 2)
    finished = club.play(*club.people)["id"]
    monkeypatch.setattr("sixto_core.services.groups.games.require_room", lambda *_: club.send("DELETE"))
    assert "groupId" not in club.people[1].post(finished, "rematch").ok


@pytest.mark.parametrize("how", ["leaves", "is banned", "is deleted"])
def test_the_longest_standing_open_account_takes_over_and_with_none_the_group_goes(world, how):
    def go(person):
        if how == "is banned":
            features.ban(world.backend, person.id)
        else:
            assert (club.leave(person) if how == "leaves" else person.send("DELETE", "/v1/me")).status == 204

    club = Club.of(world, 1)
    club.add("Gran")
    banned, heir = world.person("Banned"), world.person("Heir")
    for person in (banned, heir):
        club.admit(person)
    features.ban(world.backend, banned.id)
    go(club.owner)
    assert club.view(by=heir)["ownerId"] == heir.id
    go(heir)
    features.unban(world.backend, banned.id)
    assert club.view(by=banned)["ownerId"] == banned.id
    if how == "is banned":
        return
    go(banned)
    for _ in range(2):
        world.advance(60)
    assert stored_of(world, club) == []


def test_a_deleted_account_leaves_no_name_and_no_id_and_the_others_keep_their_points(world):
    club = Club(ada := world.person(), bo := world.person("Bo Unique"))
    club.enter({ada.id: 20, bo.id: 10}, by=bo, key="k")
    club.deal(2, key="k")
    bo.send("DELETE", "/v1/me")
    assert club.rows() == {"Ada": (10, 1, 1)}
    [result] = club.results()
    assert (result["ranking"][1], "enteredBy" in result) == ({"rank": 2, "total": 10, "points": 0}, False)
    for _ in range(2):
        world.advance(60)
    assert not any(secret in str(world.items_but_endings()) for secret in (bo.id, bo.name))


@pytest.mark.parametrize("call", [3, 6, 9, 99])
def test_a_deleted_group_leaves_nothing_even_if_the_request_is_cut_off(world, call):
    club = Club.of(world, 2)
    ada, bo = club.people
    club.enter({ada.id: 1, club.add("Gran"): 2}, key="k")
    [dealt], lobby = club.deal(2, key="k").ok["games"], bo.create(groupId=club.id)["id"]
    with before_call(world.dynamodb, call, kill), suppress(Killed):
        club.send("DELETE")
    world.advance(60)
    assert (stored_of(world, club), bo.view(lobby)["status"]) == ([], "cancelled")
    play_out(dealt["id"], club.people)
    assert "groupId" not in bo.post(dealt["id"], "rematch").ok
    world.advance(60)
    assert stored_of(world, club) == []


@pytest.mark.parametrize("people", [1, 2])
def test_a_group_waits_for_its_last_account_if_their_ban_ends(world, people):
    club = Club.of(world, people)
    last = club.people[-1]
    features.ban(world.backend, last.id, until=START + DAY)
    if last is not club.owner:
        club.leave(club.owner)
    world.advance(DAY)
    assert club.view(by=last)["ownerId"] == last.id
