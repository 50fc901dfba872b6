"""Members' names in a group, and joining a member who has got a phone with their old row."""

import pytest

from tests.support.clubs import SHORT, Club
from tests.support.people import Companion, play_out


def test_namesakes_are_numbered_in_order_of_joining_wherever_they_show(world):
    club = Club(*map(world.person, ("René", "rene", "Rene 2")))
    first, second, third = club.people
    added = club.send("POST", "/members", {"name": "RENE"}).ok
    assert club.names() == ["René", "rene 3", "Rene 2", "RENE 4"]
    assert added["name"] == "RENE 4"
    ranking = club.enter({first.id: 3, second.id: 2, added["id"]: 1}).ok["ranking"]
    assert [line["name"] for line in ranking] == ["René", "rene 3", "RENE 4"]
    [dealt] = club.deal(3).ok["games"]
    for game in (dealt["id"], club.start(second, first, third)):
        assert {seat["name"] for seat in first.view(game)["seats"]} == {"René", "rene 3", "Rene 2"}
    lobby = first.create(groupId=club.id, invite=[second.id], companions=[{"memberId": added["id"]}])
    assert [one["name"] for one in lobby["seats"] + lobby["invited"]] == ["René", "RENE 4", "rene 3"]


def test_a_member_or_the_owner_sets_a_name_that_nobody_else_has(world):
    club = Club(*map(world.person, ("Ada", "Bo", "Cy")))
    (ada, bo, cy), gran = club.people, club.add("Gran")
    for _ in range(2):
        assert club.rename(bo.id, "Big Bo", by=bo).ok
        assert club.rename(gran, "Granny").ok
    for alike in ("BÍG  bo", *(f"Big Bo{unseen}" for unseen in "\u200b\u2060\u00ad\u3164")):
        assert club.rename(cy.id, alike, by=cy).refusal[1] == "name_taken"
    assert {club.rename(one, "Mine", by=cy).refusal[1] for one in (bo.id, gran)} == {"owner_only"}
    assert club.rename("0" * 24, "Nobody").refusal[1] == "not_found"
    bo.send("PATCH", "/v1/me", {"name": "Robert"})
    assert club.names() == ["Ada", "Big Bo", "Cy", "Granny"]
    assert Club(ada, bo).names() == ["Ada", "Robert"]


def test_a_name_in_a_group_goes_with_the_account(world):
    club = Club.of(world, 2)
    ada, bo = club.people
    club.rename(bo.id, "Unmistakable")
    club.play(ada, bo)
    bo.send("DELETE", "/v1/me")
    for _ in range(10):
        world.advance(60)
    assert "Unmistakable" not in str([club.view(), club.results(), ada.view(club.results()[0]["gameId"])])


def test_a_member_who_gets_a_phone_keeps_their_results_of_all_seasons_and_their_running_game(world):
    club = Club(*map(world.person, ("Ada", "Bo")))
    (ada, bo), paper = club.people, club.add("Gran")
    club.admit(gran := world.person("Grandma"))
    for one in (paper, gran.id):
        club.enter({one: 9, ada.id: 1})
    club.send("PUT", "/season", {"number": 2})
    wrong = club.enter({paper: 9, bo.id: 1}).ok["id"]
    running = ada.create(groupId=club.id, companions=[{"memberId": paper}], **SHORT)["id"]
    club.enter({gran.id: 9, ada.id: 1})
    assert club.merge(paper, gran.id, by=bo).refusal[1] == "owner_only"
    for _ in range(2):
        assert [one["name"] for one in club.merge(paper, gran.id).ok["members"]] == ["Ada", "Bo", "Grandma"]
    assert (club.rows()["Grandma"], club.rows("?season=1")["Grandma"]) == ((20, 2, 2), (20, 2, 2))
    assert club.correct(wrong, {gran.id: 0, bo.id: 1}, by=gran).ok
    assert club.rows()["Grandma"] == (10, 2, 1)
    play_out(running, [ada, Companion(ada, 1)])
    assert club.rows()["Grandma"][1] == 3


def test_a_member_who_waits_in_a_lobby_as_a_companion_gets_no_second_seat(world):
    club = Club.of(world, 2)
    (ada, gran), paper = club.people, club.add("Gran")
    lobby = ada.create(groupId=club.id, seats=3, companions=[{"memberId": paper}])["id"]
    club.merge(paper, gran.id)
    assert gran.send("GET", "/v1/games").ok["invitations"] == []
    assert not club.view(by=gran)["games"][0]["mayJoin"]
    assert gran.post(lobby, "accept").refusal == (409, "game_full")


@pytest.mark.parametrize("met", ["on paper", "last season", "in a running game"])
def test_two_who_played_each_other_are_two_people(world, met):
    club = Club.of(world, 1)
    ada, gran = club.owner, club.add("Gran")
    if met == "in a running game":
        ada.create(groupId=club.id, companions=[{"memberId": gran}])
    else:
        result = club.enter({ada.id: 1, gran: 2}).ok["id"]
    if met == "last season":
        club.send("PUT", "/season", {"number": 2})
    assert club.merge(gran, ada.id).refusal[1] == "played_each_other"
    if met != "in a running game":
        club.send("DELETE", f"/results/{result}")
        assert club.merge(gran, ada.id).ok


def test_only_a_member_with_no_account_is_joined_and_only_to_another_member(world):
    club = Club.of(world, 2)
    (ada, bo), gran = club.people, club.add("Gran")
    assert club.merge(bo.id, ada.id).refusal[1] == "has_account"
    assert {club.merge(gran, into).refusal[1] for into in (gran, world.person().id)} == {"invalid_request"}
    assert club.merge(gran, club.add("Granny")).ok
