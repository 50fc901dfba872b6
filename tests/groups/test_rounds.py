"""Dealing a group's members to tables."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from sixto_core.services import features
from sixto_core.services.groups.dealing import deal
from sixto_core.services.groups.scoring import pairs_of
from tests.support.clubs import Club
from tests.support.faults import Killed, before_call, kill
from tests.support.people import play_out
from tests.support.world import DAY


def test_a_club_of_twelve_plays_four_rounds_and_its_table_equals_a_recount(world):
    club, meetings = Club.of(world, 12), Counter()
    by_id = {person.id: person for person in club.people}
    for _ in range(4):
        dealt = club.deal(4).ok
        assert (dealt["leftOut"], [len(game["members"]) for game in dealt["games"]]) == ([], [4, 4, 4])
        for game in dealt["games"]:
            meetings.update(combinations(sorted(game["members"]), 2))
            play_out(game["id"], [by_id[one] for one in game["members"]], skips=3)
        world.advance(DAY // 2)
    recount = Counter()
    for result in club.results():
        totals = {line["name"]: line["total"] for line in result["ranking"]}
        for name, own in totals.items():
            others = [total for other, total in totals.items() if other != name]
            recount[name] += round(10 * (sum(own > one for one in others) + others.count(own) / 2) / 3)
    assert {name: row[:2] for name, row in club.rows().items()} == {
        one.name: (recount[one.name], 4) for one in club.people
    }
    assert max(meetings.values()) == 2


@pytest.mark.parametrize("seed", range(10))
def test_twelve_at_tables_of_four_never_meet_three_times_in_four_rounds(seed):
    meetings, chance = Counter(), Random(seed)
    for _ in range(4):
        for table in deal(range(12), 4, meetings, set(), chance):
            meetings.update(pairs_of(table))
    assert max(meetings.values()) == 2


@pytest.mark.parametrize(
    ("people", "size", "sizes"),
    [
        (2, 6, [2]),
        (4, 3, [2, 2]),
        (5, 2, [2, 2]),
        (7, 6, [4, 3]),
        (13, 4, [4, 3, 3, 3]),
        (1, 2, []),
        (0, 2, []),
    ],
)
def test_tables_are_of_nearly_equal_size_and_nobody_sits_alone(people, size, sizes):
    tables = deal(range(people), size, Counter(), set(), Random(1))
    assert (list(map(len, tables)), len({one for table in tables for one in table})) == (sizes, sum(sizes))


def test_unfinished_games_count_as_meetings_and_three_rounds_are_a_days_limit(world):
    club = Club.of(world, 4)
    pairs = [frozenset(game["members"]) for _ in range(3) for game in club.deal(2).ok["games"]]
    assert (len(set(pairs)), club.deal(2).refusal) == (6, (409, "too_many_rounds"))
    world.stack.move_clock(DAY)
    club.people[1].post(club.people[1].games()["games"][0]["id"], "resign")
    assert [len(game["members"]) for game in club.deal(4).ok["games"]] == [2]


def test_who_cannot_play_is_left_out_and_two_with_a_block_sit_apart(world, monkeypatch):
    club = Club.of(world, 9)
    owner, banned, away, blocker, full, ada, bo, *rest = club.people
    features.ban(world.backend, banned.id)
    for person in (owner, away):
        person.take_holiday(3)
    blocker.block(owner)
    bo.block(ada)
    monkeypatch.setattr("sixto_core.services.games.lists.MAX_UNFINISHED_GAMES", 4)
    for _ in range(4):
        full.create()
    named = [*(one.id for one in club.people), club.add("Gran"), world.person("Outsider").id]
    for _ in range(3):
        dealt = club.send("POST", "/rounds", {"members": named, "tableSize": 2}).ok
        assert set(named) - set(dealt["leftOut"]) == {one.id for one in (ada, bo, *rest)}
        assert {ada.id, bo.id} not in [set(game["members"]) for game in dealt["games"]]


@pytest.mark.parametrize("is_resent", [False, True])
@pytest.mark.parametrize("call", range(14, 34, 3))
def test_a_round_that_is_cut_off_is_completed_or_dealt_once(world, call, is_resent):
    club = Club.of(world, 4)
    with before_call(world.dynamodb, call, kill), pytest.raises(Killed):
        club.deal(2, key="k")
    was_stored = any(item["sk"]["S"].startswith("round#") for item in world.items())
    if is_resent:
        assert club.deal(2, key="k").ok == club.deal(2, key="k").ok
        assert club.deal(3, key="k").refusal == (422, "idempotency_key_reused")
    world.advance(60)
    assert {len(person.games()["games"]) for person in club.people} == {was_stored or is_resent}


def test_an_ignored_round_sends_at_most_seven_pushes_and_costs_nothing(world):
    club = Club.of(world, 3)
    ada, bo, idle = club.people
    idle.add_device()
    [game] = club.send(
        "POST", "/rounds", {"members": [one.id for one in club.people], "turnSeconds": 1000}
    ).ok["games"]
    assert {"dealt": True, "groupId": club.id}.items() < idle.view(game["id"]).items()
    pushes = world.pushes()
    while ada.view(game["id"])["status"] == "playing":
        if not any([one.play(game["id"], skips=6) for one in (ada, bo)]):  # noqa: C419
            world.advance(100)
        pushes += world.pushes()
    assert 0 < len(pushes) <= 7
    assert club.rows()[idle.name] == (0, 0, 0)


def test_a_poll_reads_every_lobby_but_only_the_newest_running_games(world):
    club = Club.of(world, 8)
    ada, bo = club.people[:2]
    lobby, joined = ada.create(groupId=club.id)["id"], club.start(ada, bo)
    for _ in range(2):
        world.advance(1)
        newest = {game["id"] for game in club.deal(2).ok["games"]}
    assert joined in [game["id"] for game in club.view("?running=4")["games"]]
    calls = world.record_calls()
    view = club.view("?running=4")
    assert ({game["id"] for game in view["games"]}, view["moreGames"]) == ({lobby, *newest}, 5)
    assert sum(str(request).count("'game#") for name, request in calls if name == "BatchGetItem") == 5
    assert (len(club.view()["games"]), club.view()["moreGames"]) == (10, 0)
