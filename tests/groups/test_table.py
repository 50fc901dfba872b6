"""What games and paper results do to a group's table."""

import pytest

from sixto_core.services.groups import paper, saving
from tests.support.clubs import SHORT, Club
from tests.support.faults import around_calls, sdk_repeats_writes
from tests.support.people import Companion, play_out
from tests.support.world import DAY, TODAY


@pytest.mark.parametrize(
    ("totals", "ranks", "points"),
    [
        ([9, 1], [1, 2], [10, 0]),
        ([5, 5], [1, 1], [5, 5]),
        ([9, 9, 1], [1, 1, 3], [8, 8, 0]),
        ([9, 5, 5, -1], [1, 2, 2, 4], [10, 5, 5, 0]),
        ([9, 8, 7, 6], [1, 2, 3, 4], [10, 7, 3, 0]),
        ([9, 8, 7, 6, 5], [1, 2, 3, 4, 5], [10, 8, 5, 3, 0]),
    ],
)
def test_a_result_gives_points_for_members_beaten_and_half_for_those_tied(world, totals, ranks, points):
    club = Club.of(world, 1)
    ranking = club.enter({club.add(f"Paper {n}"): total for n, total in enumerate(totals)}).ok["ranking"]
    assert [(line["rank"], line["points"]) for line in ranking] == list(zip(ranks, points, strict=True))
    assert [row["rank"] for row in club.view()["table"] if row["points"]] == [
        rank for rank, scored in zip(ranks, points, strict=True) if scored
    ]


def test_a_game_counts_once_by_its_own_ranking_and_a_move_in_it_is_two_calls(world):
    club = Club.of(world, 3)
    ada, bo, cy = club.people
    game = ada.create(groupId=club.id, seats=4, bots=["hard"], pace="lockstep", rules={"maxTurns": 4})["id"]
    assert [(one["id"], one["mayJoin"]) for one in club.view(by=bo)["games"]] == [(game, True)]
    for guest in (bo, cy):
        guest.post(game, "accept")
    waiting = set(club.people)
    while waiting:
        for person in club.people:
            if decision := person.decision(game):
                calls = world.record_calls()
                person.decide(game, decision)
                assert len(calls) == 2
                waiting.discard(person)
    for person in (ada, cy):
        person.post(game, "resign")
    play_out(game, [bo])
    with around_calls(world.dynamodb, sdk_repeats_writes):
        assert club.rows() == {bo.name: (10, 1, 1), cy.name: (5, 1, 0), ada.name: (0, 1, 0)}
        world.advance(60)
    assert ([result["gameId"] for result in club.results()], club.view()["games"]) == ([game], [])
    assert club.rows()[bo.name] == (10, 1, 1)


def test_whoever_declines_takes_no_part_and_one_member_alone_makes_no_result(world):
    club = Club.of(world, 3)
    ada, bo, cy = club.people
    three, two = club.start(ada, bo, cy), club.start(ada, cy)
    for game in (three, two):
        cy.post(game, "resign")
    play_out(three, [ada, bo])
    assert [played for _, played, _ in club.rows().values()] == [1, 1, 0]
    assert len(club.results()) == 1


def test_a_member_with_no_account_plays_as_a_companion_until_they_are_removed(world):
    club = Club.of(world, 2)
    bo, gran = club.people[1], club.add("Gran")
    companions = [{"memberId": gran}, {"name": "Visitor"}]
    game = bo.create(groupId=club.id, companions=companions, **SHORT)["id"]
    party = [bo, Companion(bo, 1), Companion(bo, 2)]
    play_out(game, party)
    rematch = play_out(bo.post(game, "rematch").ok["id"], party)
    assert (club.rows()["Gran"][1], len(club.results()[0]["ranking"])) == (2, 2)
    club.send("DELETE", f"/members/{gran}")
    assert [seat["name"] for seat in bo.post(rematch["id"], "rematch").ok["seats"]] == [bo.name, "Visitor"]
    for body in ({"groupId": club.id, "companions": [{"memberId": bo.id}]}, {"companions": companions}):
        assert bo.send("POST", "/v1/games", body).json["errors"][0]["field"] == "companions.0.memberId"


def test_a_game_belongs_to_the_season_in_which_it_ended(world):
    club = Club.of(world, 2)
    club.play(*club.people)
    running = club.start(*club.people)
    for _ in range(2):
        view = club.send("PUT", "/season", {"number": 2}).ok
    first = club.view("?season=1")["table"]
    assert [one["memberId"] for one in view["champions"]] == [
        row["memberId"] for row in first if row["rank"] == 1
    ]
    assert (view["season"], [row["played"] for row in first + view["table"]]) == (2, [1, 1, 0, 0])
    world.stack.move_clock(1)
    play_out(running, club.people)
    world.advance(60)
    assert [result["season"] for result in club.results()] == [2, 1]
    assert club.send("PUT", "/season", {"number": 4}).refusal == club.send("GET", "?season=3").refusal


def test_leaving_just_after_a_game_takes_no_points_from_the_others_and_a_return_starts_afresh(world):
    club = Club.of(world, 2)
    ada, bo = club.people
    club.play(ada, bo)
    club.leave(bo)
    club.admit(bo)
    world.advance(60)
    assert (club.rows()[ada.name][1], club.rows()[bo.name]) == (1, (0, 0, 0))
    assert {line.get("name") for line in club.results()[0]["ranking"]} == {ada.name, None}


def test_a_paper_result_counts_once_and_those_in_it_may_take_it_back(world):
    club = Club.of(world, 4)
    ada, typist, player, bystander = club.people
    totals = {ada.id: 10, player.id: 20}
    result = club.enter(totals, by=typist, key="k").ok
    assert club.enter(totals, by=typist, key="k").ok == result
    assert club.enter({ada.id: 1, player.id: 2}, by=typist, key="k").refusal == (
        422,
        "idempotency_key_reused",
    )
    assert [club.results(by)[0]["mayDelete"] for by in club.people] == [True, True, True, False]
    path = f"/results/{result['id']}"
    assert club.send("DELETE", path, by=bystander).refusal == (403, "owner_only")
    assert [club.send("DELETE", path, by=player).status for _ in range(2)] == [204, 204]
    club.enter(totals, by=typist, key="k")
    assert (club.results(), club.rows()[player.name]) == ([], (0, 0, 0))
    club.play(typist, player)
    club.view()
    assert club.send("DELETE", f"/results/{club.results()[0]['id']}", by=player).refusal == (
        403,
        "owner_only",
    )


def test_a_paper_result_names_members_once_and_its_resend_outlasts_one_of_them(world):
    club = Club.of(world, 2)
    ada, bo = club.people
    twice = club.send("POST", "/results", {"totals": [{"memberId": ada.id, "total": 1}] * 2})
    first = club.enter({ada.id: 1, bo.id: 2}, key="k").ok
    club.leave(bo)
    assert club.enter({ada.id: 1, bo.id: 2}, key="k").ok["id"] == first["id"]
    refused = [twice, club.enter({ada.id: 1, bo.id: 2})]
    assert [answer.json["errors"][0]["field"] for answer in refused] == ["totals", "totals.1.memberId"]


def test_the_members_daily_games_are_ranked(world):
    club, outsider = Club.of(world, 4), world.person()
    for person, skips in zip([*club.people[:3], outsider], (6, 2, 6, 2), strict=True):
        play_out(person.daily(TODAY)["id"], [person], skips)
    club.people[3].daily(TODAY)
    players = club.send("GET", f"/daily/{TODAY}").ok["players"]
    assert [(one["rank"], one["name"]) for one in players] == [
        (1, "Member 1"),
        (2, "Member 0"),
        (2, "Member 2"),
    ]


@pytest.mark.parametrize("count", [45, pytest.param(5000, marks=pytest.mark.slow)])
def test_reading_a_group_takes_the_same_calls_however_many_results_it_has(world, count):
    club = Club.of(world, 2)

    def calls_to_read():
        calls = world.record_calls()
        club.view()
        club.send("GET", "/results")
        return [operation for operation, _ in calls]

    club.enter({one.id: 1 for one in club.people})
    after_one, totals = calls_to_read(), {club.owner.id: 2, club.people[1].id: 1}
    for _ in range(count - 1):
        world.stack.move_clock(DAY // 50)
        paper.enter(world.backend, saving.find(world.backend, club.id), club.owner.id, totals, None, None)
    assert (calls_to_read(), len(after_one)) == (after_one, 9)
    assert club.rows()[club.owner.name] == (10 * count - 5, count, count)
    first = club.send("GET", "/results").ok
    second = club.send("GET", f"/results?cursor={first['nextCursor']}").ok
    assert first["results"] + second["results"] == club.results()[:40]
