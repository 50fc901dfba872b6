import pytest

from sixto_api.coach import routes
from tests.support.people import play_out
from tests.support.world import DAY, World


def plain(choice):
    return {"reroll": choice["reroll"], "colors": choice["colors"]}


def review(person, game, headers=None):
    return person.send("GET", f"/v1/games/{game}/review", headers=headers)


@pytest.mark.parametrize("seed", range(3))
def test_the_review_has_each_own_decision_beside_the_hint_that_it_had_then(seed):
    world = World(seed)
    game, people = world.game(2, bots=["easy"], pace="lockstep")
    expected, shown = [], []
    while people[0].view(game)["status"] == "playing":
        for person in people:
            if decision := person.decision(game):
                hint = person.send("GET", f"/v1/games/{game}/hint").ok
                turn, bot = decision["turn"], plain(hint)
                own = bot if turn % 3 else {"reroll": decision["canReroll"], "colors": []}
                if own["reroll"]:
                    person.post(game, f"turns/{turn}/reroll")
                else:
                    person.mark(game, turn, decision["roll"], own["colors"])
                if person is people[0]:
                    expected.append({"turn": turn, "roll": decision["roll"], "yours": own, "bot": bot})
                    shown.append((decision["options"], decision["canReroll"], hint["cells"], hint["reasons"]))
    answer = review(people[0], game).ok
    found = [
        {"turn": one["turn"], "roll": one["roll"], "yours": plain(one["yours"]), "bot": plain(one["bot"])}
        for one in answer["turns"]
    ]
    assert found == expected
    assert shown == [
        (one["options"], one["canReroll"], one["bot"]["cells"], one["advice"]) for one in answer["turns"]
    ]
    assert answer["lost"] == pytest.approx(sum(one["cost"] for one in answer["turns"]))
    for one in answer["turns"]:
        [own] = [choice for choice in one["choices"] if choice["comparison"] == "same"]
        assert (plain(own), own["cost"], own["grade"]) == (plain(one["yours"]), one["cost"], one["grade"])
        assert all(reason in [one["choiceReasons"][at] for at in own["ignores"]] for reason in one["reasons"])
        for choice in one["choices"]:
            told = {one["choiceReasons"][at].get("color") for at in choice["follows"] + choice["ignores"]}
            assert told >= set(choice["colors"])
        assert [cell["color"] for cell in one["yours"]["cells"]] == one["yours"]["colors"]
    assert 0 < answer["agreed"] == sum(one["yours"] == one["bot"] for one in expected) < len(expected)


def test_there_is_no_review_until_the_game_is_over_for_everybody(world):
    game, [ada, bo, cy] = world.game(3, hints=False, rules={"maxTurns": 3})
    ada.post(game, "resign")
    assert review(ada, game).refusal == (409, "game_not_over")
    play_out(game, [bo, cy])
    assert review(ada, game).ok["turns"] == []
    assert review(bo, game).ok["turns"]
    assert review(world.person(), game).refusal == (404, "not_found")


@pytest.mark.parametrize("seed", range(5))
def test_the_stand_ins_moves_are_not_the_players(seed):
    world = World(seed)
    game, [ada] = world.game(1)
    world.advance(9 * DAY)
    assert review(ada, game).ok["turns"] == []


def test_the_chances_follow_each_turn_and_end_with_the_result(world):
    game, [ada, bo, cy] = world.game(3, rules={"maxTurns": 4})
    cy.post(game, "resign")
    play_out(game, [ada, bo])
    chances, winners = review(ada, game).ok["chances"], ada.view(game)["result"]["winners"]
    assert [one["turn"] for one in chances] == [1, 2, 3, 4]
    assert all(sum(one["seats"]) == pytest.approx(1, abs=0.002) and one["seats"][2] == 0 for one in chances)
    assert 0 < chances[0]["seats"][0] < 1
    assert chances[-1]["seats"] == [(seat in winners) / len(winners) for seat in range(3)]
    assert review(cy, game).ok == {"turns": [], "agreed": 0, "lost": 0, "luck": 0, "chances": chances}


@pytest.mark.parametrize(
    ("points", "has_chances"),
    [
        ([0, -10, *range(0, 100, 10)], True),
        (list(range(12)), True),
        (list(range(0, -12, -1)), False),
        ([0, 5, 10, 15, 10, 5, 0, -5, -10, -15, -20, -25], False),
        ([0, -50, *range(-45, 5, 5)], False),
        ([0] * 12, False),
        ([0] * 8 + [100] * 4, False),
    ],
)
def test_there_are_chances_only_under_a_points_table_that_rises_evenly(world, points, has_chances):
    game, people = world.game(2, rules={"maxTurns": 2, "points": points})
    play_out(game, people)
    assert bool(review(people[0], game).ok["chances"]) == has_chances


def test_a_game_that_ends_at_once_has_an_empty_review(world):
    alone, [ada] = world.game(1)
    ada.post(alone, "resign")
    assert review(ada, alone).ok == {"turns": [], "agreed": 0, "lost": 0, "luck": 0}
    game, [bo, cy] = world.game(2)
    bo.post(game, "resign")
    assert review(cy, game).ok["chances"] == []


def test_a_review_counts_towards_the_rate_limit_but_a_304_only_reads_the_game(monkeypatch):
    world = World(SIXTO_RATE_LIMIT="100")
    game, [ada, bo] = world.game(2, rules={"maxTurns": 1})
    assert review(ada, game, {"If-None-Match": "*"}).refusal == (409, "game_not_over")
    play_out(game, [ada, bo])
    [tag] = {review(ada, game).headers["etag"] for _ in range(10)}
    assert review(ada, game).refusal == (429, "rate_limited")
    assert review(bo, game, {"If-None-Match": tag}).status == 200
    ada.post(game, "rematch")
    monkeypatch.delattr(routes, "review_view")
    calls = world.record_calls()
    assert review(ada, game, {"If-None-Match": tag}).status == 304
    assert len(calls) == 1


def test_a_seat_that_went_away_for_good_has_no_chance_however_well_its_stand_in_played(world):
    game, [ada, _] = world.game(turnSeconds=60, rules={"maxTurns": 6})
    while ada.view(game)["status"] == "playing":
        if not ada.play(game, skips=-1):
            world.advance(60)
    assert [turn["seats"] for turn in review(ada, game).ok["chances"]] == [[1, 0]] * 6
