"""Nobody can tilt a group's table, a closed season stands, and a ban loses nothing."""

import pytest

from sixto_core.services import features
from sixto_core.services.groups import games, results
from tests.stored.samples import open_sample
from tests.support.clubs import SHORT, Club
from tests.support.people import Companion, Person, each_moves, play_out
from tests.support.world import DAY


def with_gran(club, host, gran, **settings):
    game = host.create(groupId=club.id, companions=[{"memberId": gran}], **{**SHORT, **settings})["id"]
    return game, [host, Companion(host, 1)]


def test_a_game_at_one_phone_counts_though_a_third_declines_and_is_like_a_paper_result(world):
    club = Club.of(world, 3)
    (_, bo, cy), gran = club.people, club.add("Gran")
    game, party = with_gran(club, bo, gran, seats=3)
    cy.post(game, "accept")
    cy.post(game, "resign")
    play_out(game, party)
    assert [club.rows()[name][1] for name in (bo.name, "Gran", cy.name)] == [1, 1, 0]
    [result] = club.results(by=bo)
    assert (result["gameId"], result["enteredBy"], result["mayDelete"]) == (game, bo.id, True)
    assert club.send("DELETE", f"/results/{result['id']}", by=cy).refusal == (403, "owner_only")
    assert club.send("DELETE", f"/results/{result['id']}", by=bo).status == 204


def test_a_companion_who_resigns_at_once_gives_no_points(world):
    club = Club.of(world, 1)
    game, [ada, gran] = with_gran(club, club.owner, club.add("Gran"))
    ada.play(game)
    gran.post(game, "resign")
    assert (club.rows()[ada.name], club.results()) == ((0, 0, 0), [])


def test_each_member_has_a_daily_share_for_paper_and_one_phone_results_which_leaving_keeps(
    world, monkeypatch
):
    monkeypatch.setattr(results, "ENTERED_A_DAY", 2)
    club = Club.of(world, 2)
    (ada, bo), gran = club.people, club.add("Gran")
    totals = {ada.id: 1, gran: 2}
    assert club.enter(totals, by=bo).ok
    for _ in range(2):
        play_out(*with_gran(club, bo, gran))
        club.view()
    club.leave(bo)
    club.admit(bo)
    assert (len(club.results()), club.enter(totals, by=bo).refusal) == (2, (409, "too_many_results"))
    assert club.enter(totals).ok
    world.advance(DAY)
    assert club.enter(totals, by=bo).ok


def test_an_abandoned_game_gives_points_only_against_whoever_resigned(world):
    club = Club.of(world, 3)
    ada, bo, cy = club.people
    for people in ([ada, bo], [ada, bo, cy]):
        game = ada.create(groupId=club.id, seats=len(people), pace="lockstep")["id"]
        for guest in people[1:]:
            guest.post(game, "accept")
        each_moves(game, people)
    cy.post(game, "resign")
    world.advance(30 * DAY)
    assert club.rows() == {ada.name: (5, 1, 0), bo.name: (5, 1, 0), cy.name: (0, 1, 0)}


def test_one_member_hosts_only_a_share_of_the_games_and_a_refusal_uses_up_nothing(world, monkeypatch):
    monkeypatch.setattr(games, "MOST_HOSTED", 2)
    monkeypatch.setattr(games, "MOST_SET_UP", 3)
    club = Club.of(world, 3)
    ada, bo, banned = club.people
    features.ban(world.backend, banned.id)

    def set_up(host, **settings):
        return host.send("POST", "/v1/games", {"groupId": club.id, **settings})

    before = world.items()
    assert {set_up(bo, invite=[banned.id]).refusal for _ in range(3)} == {(409, "stranger")}
    assert world.items() == before
    assert [set_up(host).status for host in (bo, bo, bo, ada, ada)] == [201, 201, 409, 201, 409]


def test_a_late_rematch_that_the_group_has_no_room_for_uses_up_no_invitation(world, monkeypatch):
    club = Club.of(world, 2)
    game = club.play(*club.people)["id"]
    world.advance(8 * DAY)
    monkeypatch.setattr(games, "MOST_HOSTED", 0)
    before = world.items()
    assert club.owner.post(game, "rematch").refusal == (409, "too_many_games")
    assert world.items() == before


def test_the_games_of_a_removed_member_neither_take_room_nor_score(world, monkeypatch):
    monkeypatch.setattr(games, "MOST_SET_UP", 1)
    club = Club.of(world, 2)
    ada, bo = club.people
    companions = [{"memberId": club.add(name)} for name in ("Gran", "Kid")]
    game = bo.create(groupId=club.id, companions=companions, **SHORT)["id"]
    club.leave(bo, by=ada)
    assert (club.view()["games"], ada.create(groupId=club.id)["status"]) == ([], "lobby")
    play_out(game, [bo, Companion(bo, 1), Companion(bo, 2)])
    world.advance(60)
    assert club.results() == []


@pytest.mark.parametrize("opponent", ["account", "companion"])
def test_whoever_leaves_in_the_middle_of_a_game_and_rejoins_takes_part(world, opponent):
    club = Club.of(world, 2)
    ada, bo = club.people
    if opponent == "account":
        game, people = club.start(bo, ada), [bo, ada]
    else:
        game, people = with_gran(club, bo, club.add("Gran"))
    each_moves(game, people)
    club.leave(bo)
    world.advance(120)
    assert [one["id"] for one in club.admit(bo)["games"]] == [game]
    play_out(game, people)
    assert (club.rows()[bo.name][1], len(club.results())) == (1, 1)
    assert len(bo.post(game, "rematch").ok["seats"]) == 2


def test_a_former_member_has_no_name_in_the_groups_games(world):
    club = Club.of(world, 3)
    ada, bo, cy = club.people
    finished = club.play(ada, bo)["id"]
    running = bo.create(groupId=club.id, seats=3, companions=[{"name": "Guest"}], **SHORT)["id"]
    ada.post(running, "accept")
    each_moves(running, [ada, bo, Companion(bo, 1)])
    held = {"If-None-Match": club.send("GET", f"/games/{finished}", by=cy).headers["etag"]}
    club.leave(bo)
    watched = [cy.send("GET", f"{club.path}/games/{game}", headers=held).ok for game in (finished, running)]
    for seen in (*watched, club.view(by=cy)):
        assert [name in str(seen) for name in (ada.name, bo.name, bo.id, "Guest")] == [
            True,
            False,
            False,
            False,
        ]
    assert [seat.get("formerMember") for seat in watched[0]["seats"]] == [None, True]


def closed_table(club, by=None):
    view = club.view(by=by)
    ranks = {row["name"]: row["rank"] for row in club.view("?season=1", by)["table"]}
    return ranks, [one["name"] for one in view["champions"]], view["formerChampions"]


def test_a_closed_season_keeps_its_ranks_and_only_the_owner_takes_its_results_back(world):
    club = Club.of(world, 4)
    ada, champion, loser, early = club.people
    club.enter({early.id: 9, champion.id: 8, ada.id: 7, loser.id: 6})
    last = club.enter({champion.id: 2, loser.id: 1}, by=loser).ok
    club.leave(early)
    club.send("PUT", "/season", {"number": 2})
    assert closed_table(club) == ({champion.name: 1, ada.name: 2, loser.name: 3}, [champion.name], 0)
    assert [one["mayDelete"] for one in club.results(by=loser)] == [False, False]
    assert club.send("DELETE", f"/results/{last['id']}", by=loser).refusal == (409, "season_closed")
    club.leave(champion)
    club.admit(champion)
    assert closed_table(club) == ({ada.name: 2, loser.name: 3}, [], 1)
    assert club.send("DELETE", f"/results/{last['id']}").status == 204
    assert closed_table(club) == ({ada.name: 2, loser.name: 3}, [], 1)
    [first] = club.results()
    club.send("DELETE", f"/results/{first['id']}")
    assert closed_table(club) == ({}, [], 0)


def test_a_season_that_a_release_closed_is_fixed_as_it_showed(tmp_path):
    world, known = open_sample("format-3", tmp_path)
    people = {
        answers["/v1/me"]["id"]: Person(world.send, {"player": answers["/v1/me"], "token": token})
        for token, answers in known["answers"].items()
    }
    path = f"/v1/groups/{next(iter(people.values())).send('GET', '/v1/groups').ok['groups'][0]['id']}"
    champion, second = next(iter(people.values())).send("GET", f"{path}?season=1").ok["table"]
    people[champion["memberId"]].send("DELETE", f"{path}/members/{champion['memberId']}")
    assert people[second["memberId"]].send("GET", f"{path}?season=1").ok["table"] == [second]
    assert second["rank"] == 2
    world.data_folder.close()


def test_a_ban_deletes_nothing_and_the_group_waits(world):
    club = Club.of(world, 1)
    club.enter({club.owner.id: 2, club.add("Gran"): 1})
    before = club.view(), club.results()
    features.ban(world.backend, club.owner.id)
    world.advance(30 * DAY)
    features.unban(world.backend, club.owner.id)
    assert (club.view(), club.results()) == before


@pytest.mark.parametrize(("days", "first_back"), [((30, 1), 1), ((1, 30), 0)])
def test_a_group_whose_accounts_are_all_banned_goes_to_whoever_is_let_in_first(world, days, first_back):
    club = Club.of(world, 2)
    for person, length in zip(club.people, days, strict=True):
        features.ban(world.backend, person.id, until=int(world.backend.now()) + length * DAY)
    heir = club.people[first_back]
    for _ in range(2):
        world.advance(15 * DAY)
        assert club.view(by=heir)["ownerId"] == heir.id


def test_a_resend_brings_back_neither_a_deleted_group_nor_a_removed_member(world):
    club = Club.of(world, 1)
    ada = club.owner
    gran = club.send("POST", "/members", {"name": "Gran"}, key="k").ok
    club.send("DELETE", f"/members/{gran['id']}")
    assert club.send("POST", "/members", {"name": "Gran"}, key="k").ok == gran
    assert len(club.view()["members"]) == 1

    def found():
        return ada.send("POST", "/v1/groups", {"name": "Again"}, {"Idempotency-Key": "k"})

    ada.send("DELETE", f"/v1/groups/{found().ok['id']}")
    world.advance(DAY)
    assert (found().refusal, len(ada.send("GET", "/v1/groups").ok["groups"])) == ((404, "not_found"), 1)
