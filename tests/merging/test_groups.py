"""What a merge does to a group's members, tables and results."""

from random import Random
from unittest.mock import patch

import pytest

from sixto_core.services import merging
from tests.support.clubs import Club
from tests.support.people import TRY_AGAIN, each_moves, play_out
from tests.support.world import TODAY


def lines(club):
    return [[line.get("name") for line in result["ranking"]] for result in club.results()]


def new_season(club):
    assert club.send("PUT", "/season", {"number": club.view()["season"] + 1}).ok


def test_the_heir_takes_the_place_the_row_the_group_and_its_running_game(world, ada, guest, bo):
    club = Club(guest, bo)
    club.enter({guest.id: 20, bo.id: 10})
    game = club.start(guest, bo)
    play_out(guest.daily(TODAY)["id"], [guest], skips=11)

    ada.merge(guest)

    club.owner = ada
    assert (club.view()["ownerId"], club.rows()) == (ada.id, {"Ada": (10, 1, 1), "Bo": (0, 1, 0)})
    assert club.results()[0]["enteredBy"] == ada.id
    play_out(game, [ada, bo])
    assert club.rows()["Ada"][1] == 2
    assert [one["name"] for one in club.send("GET", f"/daily/{TODAY}").ok["players"]] == ["Ada"]


def test_two_rows_are_joined_and_of_one_result_only_the_better_line_counts(world, ada, guest, bo):
    club = Club(bo, ada, guest)
    for totals in ({ada.id: 2, bo.id: 1}, {guest.id: 2, bo.id: 1}, {guest.id: 3, ada.id: 2, bo.id: 1}):
        club.enter(totals, by=guest)
        world.advance(1)

    ada.merge(guest)

    assert club.rows() == {"Ada": (30, 3, 3), "Bo": (0, 3, 0)}
    assert lines(club) == [["Ada", None, "Bo"], ["Ada", "Bo"], ["Ada", "Bo"]]
    for result, row in zip(club.results(), ((20, 2, 2), (10, 1, 1), (0, 0, 0)), strict=True):
        assert club.send("DELETE", f"/results/{result['id']}", by=ada).status == 204
        assert club.rows()["Ada"] == row


@pytest.mark.parametrize("champion", ["heir", "other"])
def test_a_closed_season_keeps_its_ranks_and_the_heir_has_the_better_row(world, ada, guest, bo, champion):
    club = Club(bo, ada, guest)
    first, last = (ada, guest) if champion == "heir" else (guest, ada)
    club.enter({first.id: 3, bo.id: 2, last.id: 1})
    world.advance(1)
    club.enter({last.id: 1, bo.id: 1})
    club.enter({first.id: 2, last.id: 1})
    new_season(club)

    ada.merge(guest)

    table = club.view("?season=1")["table"]
    assert [(row["rank"], row["name"], row["points"]) for row in table] == [(1, "Ada", 20), (2, "Bo", 10)]
    assert [one["name"] for one in club.view()["champions"]] == ["Ada"]
    draw = next(one for one in club.results() if [line["rank"] for line in one["ranking"]] == [1, 1])
    club.send("DELETE", f"/results/{draw['id']}")
    assert club.rows("?season=1") == {"Ada": (20, 2, 2), "Bo": (5, 1, 0)}


@pytest.mark.parametrize("seed", range(3))
def test_after_merges_in_any_order_the_table_is_the_sum_of_the_results(world, seed):
    chance, club = Random(seed), Club.of(world, 6)
    owner, *people = club.people
    while len(people) > 1:
        for _ in range(5):
            club.enter({one.id: chance.randrange(3) for one in chance.sample([owner, *people], 3)})
            world.advance(15)
        chance.shuffle(people)
        assert people[0].merge(people.pop()).status == 202
        club.send("DELETE", f"/results/{chance.choice(club.results())['id']}")
        named = [line for result in club.results() for line in result["ranking"] if "name" in line]
        for name, (points, played, _) in club.rows().items():
            own = [line["points"] for line in named if line["name"] == name]
            assert (points, played) == (sum(own), len(own))


@pytest.mark.parametrize("stays", ["heir", "other"])
def test_a_running_game_of_both_counts_once_for_the_heir(ada, guest, bo, stays):
    club = Club(bo, ada, guest)
    game = club.start(bo, ada, guest)
    each_moves(game, [bo, ada, guest])
    (guest if stays == "heir" else ada).post(game, "resign")
    ada.merge(guest)
    play_out(game, [ada, bo])
    assert [row[1] for row in club.rows().values()] == [1, 1]
    assert sorted(*lines(club)) == ["Ada", "Bo"]


@pytest.mark.parametrize("obstacle", ["block", "removal"])
def test_a_membership_that_the_heir_could_not_have_taken_is_dropped(ada, guest, bo, obstacle):
    club = Club(bo, guest)
    if obstacle == "block":
        bo.block(ada)
    else:
        club.admit(ada)
        club.leave(ada, by=bo)
    lobby = bo.create(groupId=club.id, seats=3)["id"]
    guest.post(lobby, "accept")

    ada.merge(guest)

    assert (list(club.rows()), ada.send("GET", "/v1/groups").ok["groups"]) == (["Bo"], [])
    assert len(bo.view(lobby)["seats"]) == 1


def test_who_was_removed_and_then_given_the_new_code_keeps_the_place(ada, guest, bo):
    club = Club(bo, ada)
    club.leave(ada, by=bo)
    club.admit(guest)
    ada.merge(guest)
    assert sorted(club.rows()) == ["Ada", "Bo"]


def test_the_days_results_add_up(ada, guest, bo):
    club = Club(bo, ada, guest)
    with patch("sixto_core.services.groups.results.ENTERED_A_DAY", 2):
        for one in (ada, guest):
            assert club.enter({one.id: 1, bo.id: 2}, by=one).ok
        ada.merge(guest)
        assert club.enter({ada.id: 1, bo.id: 2}, by=ada).refusal == (409, "too_many_results")


def test_no_season_closes_and_no_group_ends_while_a_member_is_on_the_way(world, ada, guest, bo):
    club = Club(bo, guest)
    club.enter({guest.id: 2, bo.id: 1})
    with patch.object(merging, "pour_at_once"):
        ada.merge(guest)
    assert club.send("PUT", "/season", {"number": 2}).refusal == TRY_AGAIN
    assert club.leave(bo).status == 204
    world.advance(60)
    club.owner = ada
    new_season(club)
    assert club.rows("?season=1", by=ada) == {"Ada": (10, 1, 1)}


def test_a_group_takes_only_so_many_joins(ada, guest, bo):
    Club(bo, ada, guest)
    with patch.object(merging, "MAX_JOINS", 0):
        assert ada.merge(guest).refusal == (409, "too_much_to_merge")
