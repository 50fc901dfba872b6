from itertools import islice

import pytest

from bench.season import is_in_order, season
from sixto_core.standings.ratings import Rating
from sixto_core.standings.standing import Standing
from tests.support.faults import before_call
from tests.support.world import DAY


def board(person):
    return [(one["rank"], one["name"]) for one in person.send("GET", "/v1/leaderboard").ok["players"]]


def veteran(world, name, games=19, rivals=4):
    """One rated game and one established opponent short of the leaderboard."""
    person = world.person(name)
    rating = Rating(games=games, rivals=tuple("abcde"[:rivals]))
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
    gain, tie, loss = beat(ada, bo, cy)
    assert gain > 0 > loss
    assert abs(tie) <= 1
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


@pytest.mark.parametrize("call", range(1, 20, 2))
def test_a_choice_made_while_a_game_is_rated_holds(world, match, call):
    ada, bo = veteran(world, "Ada", rivals=5), world.person()
    ada.post(match(ada, bo), "resign")
    with before_call(world.dynamodb, call, lambda: ada.send("PATCH", "/v1/me", {"listed": False})) as raced:
        world.advance(1)
    assert (board(bo), ada.profile()["rating"]["games"]) == ([] if raced else [(1, "Ada")], 20)


@pytest.mark.slow
def test_a_season_ends_with_the_bots_in_their_order():
    assert is_in_order(list(islice(season(0), 30))[-1])
