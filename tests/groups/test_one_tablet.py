"""Members with accounts who play at one phone."""

import zlib

import pytest

from sixto_core.services import features
from tests.support.clubs import SHORT, Club
from tests.support.people import Companion, play_out

STRANGER = (409, "stranger")


@pytest.fixture
def club(world):
    return Club(*map(world.person, ["Ada", "Bodil", "Cyril"]))


def seat(club, *members, key=None, **settings):
    brought = [{"memberId": getattr(one, "id", one)} for one in members]
    body = {"groupId": club.id, "companions": brought, **SHORT, **settings}
    return club.owner.send("POST", "/v1/games", body, {"Idempotency-Key": key} if key else {})


def finish(club, game):
    ada = club.owner
    return play_out(game, [ada, *(Companion(ada, one) for one in ada.view(game)["you"]["companions"])])


def names(view):
    return [one.get("name") for one in view["seats"]]


def test_the_game_counts_in_their_row_and_is_otherwise_not_theirs(world, club):
    ada, bo, _ = club.people
    bo.add_device()
    bo.take_holiday(3)
    before, view = bo.profile(), seat(club, bo, bots=["easy"]).ok
    assert {"name": "Bodil", "hasAccount": True, "companionOf": 0}.items() <= view["seats"][1].items()
    assert not {"playerId", "deleted", "holidayUntil"} & view["seats"][1].keys()
    assert bo.games()["games"] == bo.invitations() == []
    assert bo.send("GET", f"/v1/games/{view['id']}").status == 404
    finish(club, view["id"])
    world.advance(60)
    assert [club.rows()[name][1] for name in ("Ada", "Bodil", "Cyril")] == [1, 1, 0]
    assert (bo.profile(), bo.games("status=finished")["games"], world.pushes()) == (before, [], [])
    [result] = club.results(by=bo)
    assert (result["enteredBy"], result["mayDelete"]) == (ada.id, True)


def test_members_see_the_name_of_today_which_the_game_does_not_hold(world, club):
    ada, bo, cy = club.people
    game = seat(club, bo).ok["id"]
    paths = {f"/v1/games/{game}": ada, f"{club.path}/games/{game}": cy}
    tags = {path: person.send("GET", path).headers["etag"] for path, person in paths.items()}
    club.rename(bo.id, "Big Bo")
    views = [one.send("GET", path, headers={"If-None-Match": tags[path]}).ok for path, one in paths.items()]
    [listed] = ada.games("views=true")["games"]
    for view in (*views, listed, listed["view"], club.view(by=cy)["games"][0]):
        assert names(view) == ["Ada", "Big Bo"]
    code = ada.send("PUT", f"/v1/games/{game}/link").ok["code"]
    assert names(world.send("GET", f"/v1/watch/{code}").ok) == ["Ada", None]
    state = zlib.decompress(world.game_item(game)["state"]["B"]).decode()
    assert not any(word in state for word in (bo.id, "Bodil", "Big Bo"))


def test_a_move_answers_with_the_name_for_two_more_calls(world, club):
    view, calls = seat(club, club.people[1]).ok, world.record_calls()
    while view["status"] == "playing":
        person = Companion(club.owner, view["you"]["nextSeat"])
        decision = person.decision(view["id"])
        calls.clear()
        view = person.decide(view["id"], decision)
        assert view["status"] == "finished" or len(calls) == 4
        assert names(view) == ["Ada", "Bodil"]


def test_everybody_must_be_at_that_phone_and_be_named_once(world, club):
    ada, bo, cy = club.people
    for answer, place in [
        (seat(club, bo, seats=3), 0),
        (seat(club, bo, invite=[cy.id]), 0),
        (seat(club, bo, bo), 1),
        (seat(club, ada), 0),
        (seat(club, world.person()), 0),
    ]:
        assert [error["field"] for error in answer.json["errors"]] == [f"companions.{place}.memberId"]


HINDRANCES = {
    "the host blocks": lambda world, ada, bo: ada.block(bo),
    "the member blocks": lambda world, ada, bo: bo.block(ada),
    "a ban": lambda world, ada, bo: features.ban(world.backend, bo.id),
}


@pytest.mark.parametrize("hindrance", HINDRANCES)
def test_a_block_or_ban_lets_a_game_go_on_but_keeps_them_out_of_the_next(world, club, hindrance):
    ada, bo, cy = club.people
    game = seat(club, bo, cy, key="key").ok["id"]
    HINDRANCES[hindrance](world, ada, bo)
    assert seat(club, bo, cy).refusal == STRANGER
    assert seat(club, bo, cy, key="key").ok["id"] == game
    assert seat(club, cy, bo, key="key").json["code"] == "idempotency_key_reused"
    assert finish(club, game)["you"]["rematchLeavesOut"] == [1] * (hindrance == "the host blocks")
    rematch = ada.post(game, "rematch").ok
    assert names(rematch) == ["Ada", "Cyril"]
    finish(club, rematch["id"])
    assert [club.rows()[name][1] for name in ("Ada", "Bodil", "Cyril")] == [2, 1, 2]


PARTINGS = {
    "leaves": lambda club, bo: club.leave(bo),
    "leaves and comes back": lambda club, bo: (club.leave(bo), club.admit(bo)),
    "deletes the account": lambda club, bo: bo.send("DELETE", "/v1/me"),
    "sees the group deleted": lambda club, bo: club.send("DELETE"),
}


@pytest.mark.parametrize("parting", PARTINGS)
def test_the_seat_plays_on_with_no_name_and_no_rematch_if_its_member(club, parting):
    ada, bo, _ = club.people
    game = seat(club, bo).ok["id"]
    PARTINGS[parting](club, bo)
    view = finish(club, game)
    assert (names(view), view["you"]["mayRematch"]) == (["Ada", None], False)
    assert ada.post(game, "rematch").refusal == (409, "too_few_players")
    assert parting == "sees the group deleted" or club.results() == []


def test_a_host_who_has_left_sees_no_name_and_a_deleted_one_takes_the_seat_along(club):
    ada, bo, cy = club.people
    game = finish(club, seat(club, bo).ok["id"])["id"]
    club.leave(ada)
    assert names(ada.view(game)) == ["Ada", None]
    ada.send("DELETE", "/v1/me")
    assert names(club.send("GET", f"/games/{game}", by=cy).ok) == [None, None]
    assert club.rows(by=cy)["Bodil"][1] == 1


@pytest.mark.parametrize(
    ("heir", "played", "rematch"),
    [
        ("Heir", {"Ada": 1, "Heir": 1, "Cyril": 1}, ["Ada", "Heir", "Cyril"]),
        ("Cyril", {"Ada": 1, "Cyril": 1}, ["Ada", "Cyril"]),
        ("Ada", {"Ada": 1, "Cyril": 1}, ["Ada", "Cyril"]),
    ],
)
def test_the_seat_follows_a_merge_and_nobody_counts_or_sits_twice(world, club, heir, played, rematch):
    ada, bo, cy = club.people
    game = seat(club, bo, cy).ok["id"]
    assert {"Heir": world.person("Heir"), "Cyril": cy, "Ada": ada}[heir].merge(bo).status == 202
    assert names(finish(club, game)) == ["Ada", heir, "Cyril"]
    assert {name: row[1] for name, row in club.rows().items()} == played
    assert names(ada.post(game, "rematch").ok) == rematch


@pytest.mark.parametrize("is_one_phone", [True, False])
def test_a_companion_who_has_got_an_account_comes_to_the_rematch_only_as_one_who_has(club, is_one_phone):
    ada, bo, cy = club.people
    game = seat(club, gran := club.add("Gran"), seats=2 if is_one_phone else 3).ok["id"]
    others = [] if is_one_phone else [cy]
    for other in others:
        other.post(game, "accept")
    play_out(game, [ada, Companion(ada, 1), *others])
    assert club.merge(gran, bo.id).ok
    [_, second] = ada.post(game, "rematch").ok["seats"]
    assert (second["name"], "hasAccount" in second) == ("Bodil" if is_one_phone else "Cyril", is_one_phone)
