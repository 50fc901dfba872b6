"""Whole numbers in a path or a query, from an engine that has only floats."""

import pytest


@pytest.mark.parametrize("turn", ["1.0", "1.000000", "1%2E0"])
def test_a_turn_may_be_written_as_a_float(world, turn):
    game, [ada] = world.game(1)
    path = f"/v1/games/{game}/turns/{turn}"
    assert ada.send("POST", f"{path}/reroll").ok["you"]["decision"]["roll"] == 2
    assert ada.send("PUT", f"{path}/marks", {"roll": 2.0, "colors": []}).ok["you"]["decision"]["turn"] > 1


@pytest.mark.parametrize("turn", ["1.5", "1.01", "0.0", "-1.0", ".0", "1.0.0", "nan", "inf"])
def test_a_turn_that_is_no_whole_number_from_one_is_refused(world, turn):
    game, [ada] = world.game(1)
    answer = ada.send("PUT", f"/v1/games/{game}/turns/{turn}/marks", {"roll": 1, "colors": []})
    assert [error["field"] for error in answer.json["errors"]] == ["turn"]


@pytest.mark.parametrize(
    "path", ["games/{}?after", "games/{}/turns?after", "games?limit", "me/opponents?limit"]
)
def test_a_number_in_a_query_may_be_written_as_a_float(world, path):
    game, [ada] = world.game(1)
    ada.mark(game, 1)
    ada.create()

    def get(number):
        return ada.send("GET", f"/v1/{path.format(game)}={number}")

    assert get("1.0").ok == get("1.000000").ok == get("1").ok
    assert [error["field"] for error in get("1.5").json["errors"]] == [path.partition("?")[2]]
