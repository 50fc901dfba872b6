import json
import zlib
from itertools import islice

import pytest

from bench.season import is_in_order, season
from sixto_core.services import features
from sixto_core.services.accounts import players
from sixto_core.services.games import saving
from sixto_core.services.standings.ratings import Rating
from sixto_core.services.standings.standing import Standing
from tests.support.faults import WRITES, before_call
from tests.support.world import DAY, START, World


def board(person):
    return [(one["rank"], one["name"]) for one in person.send("GET", "/v1/leaderboard").ok["players"]]


def veteran(world, name, games=19, rivals=4, value=1500):
    """One rated game and one established opponent short of the leaderboard."""
    person = world.person(name)
    rating = Rating(25 + (value - 1500) / 60, games=games, last_rated=START, rivals=tuple("abcde"[:rivals]))
    world.backend.database.write(Standing(rating=rating).write(person.id))
    return person


def test_a_win_between_equals_is_worth_eleven(world, beat):
    ada, bo = world.person(), world.person()
    assert beat(ada, bo) == [11, -11]
    assert bo.profile(ada)["rating"] == {"value": 1511, "games": 1, "provisional": True}


def test_two_who_resign_to_each_other_all_day_gain_nothing(world, beat):
    ada, bo = veteran(world, "Ada"), veteran(world, "Bo")
    changes = [beat(*pair, turn=1) for pair in [(ada, bo), (bo, ada)] * 4]
    assert [gain for gain, _ in changes] == [0] * 3 + [None] * 5
    assert max(person.profile()["rating"]["value"] for person in (ada, bo)) < 1500
    assert board(ada) == []


def test_a_pair_is_rated_three_times_a_day_and_the_rest_of_their_table_still_is(world, beat):
    ada, bo, cy = (world.person() for _ in range(3))
    assert [beat(ada, bo)[0] for _ in range(4)] == [11, 10, 10, None]
    gain, first_to_leave, between = beat(ada, bo, cy)
    assert gain > between > first_to_leave
    world.advance(DAY)
    assert beat(ada, bo)[0] > 0


def test_only_matches_with_two_people_who_did_not_all_go_away_are_rated(world, match):
    ada, bo = world.person(), world.person()
    ada.post(bo.join(ada.create()["inviteCode"])["id"], "resign")
    match(ada, bo)
    with_a_bot = match(ada, seats=2)
    world.advance(DAY // 2)
    ada.post(with_a_bot, "resign")
    world.advance(30 * DAY)
    finished = ada.games("status=finished")["games"]
    assert (len(finished), ada.profile()["rating"]["games"]) == (3, 0)
    assert "rating" not in str(finished)


@pytest.mark.parametrize(
    ("games", "opponents_games", "is_on"), [(19, 10, True), (18, 10, False), (19, 9, False)]
)
def test_the_leaderboard_needs_twenty_games_and_five_established_opponents(
    world, beat, games, opponents_games, is_on
):
    ada = veteran(world, "Ada", games)
    beat(ada, veteran(world, "Bo", opponents_games))
    assert board(ada) == [(1, "Ada")] * is_on


def test_the_leaderboard_follows_ratings_names_choices_deletions_and_idleness(world, beat):
    ada, bo, cy = (veteran(world, name) for name in ("Ada", "Bo", "Cy"))
    beat(ada, bo)
    beat(cy, bo)
    beat(cy, ada)
    calls = world.record_calls()
    assert board(bo) == [(1, "Cy"), (2, "Ada"), (3, "Bo")]
    assert [name for name, _ in calls] == ["BatchGetItem", "Query"]
    assert ada.send("PATCH", "/v1/me", {"listed": False}).ok["name"] == "Ada"
    assert ada.send("PATCH", "/v1/me", {"name": "Ida"}).ok["listed"] is False
    public = bo.send("PATCH", "/v1/me", {"name": "Admin"}).ok["publicName"]
    cy.send("DELETE", "/v1/me")
    assert board(bo) == [(1, public)]
    ada.send("PATCH", "/v1/me", {"listed": True})
    assert board(bo) == [(1, "Ida"), (2, public)]
    world.stack.move_clock(30 * DAY)
    assert board(bo) == []


@pytest.mark.parametrize("call", range(1, 18, 2))
def test_a_choice_made_while_a_game_is_rated_holds(world, match, call):
    ada, bo = veteran(world, "Ada", games=20, rivals=5), world.person()
    ada.post(match(ada, bo), "resign")
    with before_call(world.dynamodb, call, lambda: ada.send("PATCH", "/v1/me", {"listed": False})) as raced:
        world.advance(1)
    assert (board(bo), ada.profile()["rating"]["games"]) == ([] if raced else [(1, "Ada")], 20)


def test_what_is_rated_is_fixed_at_seating_and_not_by_the_order_of_the_ends(world, match):
    ada, bo = world.person(), world.person()
    games = [match(ada, bo) for _ in range(8)]
    yours = [ada.view(game)["you"] for game in games]
    assert [(you["rated"], you.get("unratedBecause")) for you in yours] == [(True, None)] * 3 + [
        (False, "daily_limit")
    ] * 5
    for game in reversed(games):
        assert ada.post(game, "resign").ok["result"].get("ratingPending", False) == (game in games[:3])
        world.advance(DAY // 8)
    finished = {game["id"]: game for game in ada.games("status=finished")["games"]}
    assert [(finished[game]["rated"], "ratingChange" in str(finished[game])) for game in games] == [
        (True, True)
    ] * 3 + [(False, False)] * 5


def test_leaving_the_lobby_gives_the_allowance_back_and_the_others_stay_paired(world, match):
    ada, bo, cy, di, ed = (world.person() for _ in range(5))
    for _ in range(3):
        match(bo, cy)
        assert bo.post(match(ada, bo, seats=3), "leave").status == 204
    assert ada.view(match(ada, bo))["you"]["rated"]
    game = match(ada, bo, cy, seats=4)
    ada.post(game, "leave")
    match(di, ed, seats=4)
    assert saving.load(world.backend, game).game.rated_pairs == ((0, 2), (1, 2), (0, 3), (1, 3), (2, 3))


def as_format_2_stored_it(world, game):
    item = world.game_item(game)
    state = json.loads(zlib.decompress(item["state"]["B"]))
    del state["pairs"]
    world.put(item | {"state": {"B": zlib.compress(json.dumps(state).encode())}, "format": {"N": "2"}})


def test_a_match_that_was_stored_without_its_pairs_rates_all_its_people(world, match):
    ada, bo = world.person(), world.person()
    as_format_2_stored_it(world, game := match(ada, bo))
    ada.post(game, "resign")
    world.advance(1)
    assert ada.view(game)["result"]["ranking"][1]["ratingChange"] < 0


def test_no_rating_is_pending_where_none_will_come(world, match):
    ada, bo, cy = (world.person() for _ in range(3))
    older = match(bo, cy, seats=3)
    world.advance(DAY // 2)
    bo.post(older, "resign")
    world.stack.move_clock(30 * DAY)
    assert cy.view(older)["result"]["ratingPending"]
    as_format_2_stored_it(world, older)
    assert cy.view(older)["result"].keys() == {"reason", "winners", "ranking", "counted"}
    for other in (bo, cy) * 3:
        match(ada, other)
    game = match(ada, bo, cy)
    for person in (bo, cy):
        person.post(game, "resign")
    assert ["ratingPending" in person.view(game)["result"] for person in (ada, bo)] == [False, True]


def test_a_ban_in_the_lobby_gives_the_allowance_back_too(world, match):
    ada, bo = world.person(), world.person()
    for seats in (3, 4, 3):
        game = match(ada, bo, seats=seats)
        for is_banned in (True, False):
            (features.ban if is_banned else features.unban)(world.backend, ada.id)
        bo.post(game, "leave")
    assert ada.view(match(ada, bo))["you"]["rated"]


def test_games_that_end_before_turn_five_bring_nobody_nearer_to_the_leaderboard(world, beat):
    ada, bo = veteran(world, "Ada", rivals=5), world.person()
    assert beat(ada, bo, turn=1) == [0, -11]
    assert [person.profile()["rating"]["toLeaderboard"] for person in (ada, bo)] == [
        {"games": 1, "rivals": 0},
        {"games": 20, "rivals": 5},
    ]
    assert "toLeaderboard" not in bo.profile(ada)["rating"]
    beat(ada, bo)
    assert (board(bo), ada.profile()["rating"]["toLeaderboard"]) == ([(1, "Ada")], {"games": 0, "rivals": 0})
    world.advance(30 * DAY)
    beat(ada, bo, turn=1)
    assert (board(bo), ada.profile()["rating"]["toLeaderboard"]) == ([], {"games": 1, "rivals": 0})


@pytest.mark.parametrize(
    ("before", "opponents_games", "after"), [(1595, 9, 1600), (1700, 9, 1700), (1595, 10, 1604)]
)
def test_wins_over_provisional_players_lift_nobody_above_1600(world, beat, before, opponents_games, after):
    ada = veteran(world, "Ada", value=before)
    beat(ada, veteran(world, "Bo", opponents_games))
    assert ada.profile()["rating"]["value"] == after


def test_equal_ratings_share_a_rank(world, beat):
    for winner, loser in (("Ada", "Bo"), ("Cy", "Di")):
        beat(ada := veteran(world, winner), veteran(world, loser))
    assert [rank for rank, _ in board(ada)] == [1, 1, 3, 3]


class TestOnASmallServer:
    @pytest.fixture
    def world(self):
        return World(SIXTO_LEADERBOARD_GAMES="1", SIXTO_LEADERBOARD_RIVALS="0")

    def test_one_game_is_enough_and_asking_for_more_again_leaves_no_stale_entry(self, world, beat):
        ada, bo, cy = (world.person(name) for name in ("Ada", "Bo", "Cy"))
        beat(ada, bo)
        assert board(cy) == [(1, "Ada"), (2, "Bo")]
        world.backend.config = world.backend.config._replace(leaderboard_games=20)
        beat(ada, cy)
        bo.send("DELETE", "/v1/me")
        assert board(cy) == []


def test_a_change_of_profile_that_changes_nothing_writes_only_what_a_cut_off_one_left(world, beat):
    ada = veteran(world, "Ada")
    beat(ada, veteran(world, "Bo", games=10))
    calls = world.record_calls()
    for body in ({}, {"name": "Ada", "listed": True}):
        assert ada.send("PATCH", "/v1/me", body).ok
    assert not dict(calls).keys() & set(WRITES)
    players.change_profile(world.backend, ada.id, {"name": "Ida"})
    ada.send("PATCH", "/v1/me", {"name": "Ida"})
    assert board(ada) == [(1, "Ida")]


@pytest.mark.slow
def test_a_season_ends_with_the_bots_in_their_order():
    assert is_in_order(list(islice(season(0), 30))[-1])
