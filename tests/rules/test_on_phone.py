"""The calls of a game on the phone. tests/web/test_on_phone.py runs them in Pyodide."""

import json
from pathlib import Path

import pytest

from sixto_core.on_phone import answer
from tests.support.on_phone import PhoneGame, play_on_both
from tests.support.world import DAY, START


@pytest.fixture
def game():
    game = PhoneGame(answer)
    game.call(name=" Ada ", body={"bots": ["hard"]})
    return game


@pytest.mark.parametrize("number", range(4))
def test_every_answer_is_the_servers(world, number):
    assert play_on_both(world, answer, number) > 5


def test_years_later_nobody_has_timed_out(game):
    view = game.send()
    assert game.call(saved=game.saved, path=[], query={}, now=START + 50_000 * DAY) == view
    assert (view["seats"][0]["name"], game.saved["listed"]["yourTurn"]) == ("Ada", True)


@pytest.mark.parametrize("name", [" ", "x" * 31])
def test_a_name_is_as_long_as_on_the_server(name):
    game = PhoneGame(answer)
    assert game.call(name="Ada", body={"companions": [{"name": name}]})["errors"][0]["field"] == "name"
    assert game.saved is None


def test_a_game_of_a_later_format_is_left_as_it_is(game):
    game.saved = saved = game.saved | {"format": game.saved["format"] + 1}
    assert (game.send("resign")["code"], game.saved) == ("try_again", saved)


@pytest.mark.parametrize(
    "sample", sorted(Path(__file__).parents[1].glob("stored/on-phone-*.json")), ids=lambda path: path.stem
)
def test_what_a_release_saved_opens_and_plays_on(sample):
    game = PhoneGame(answer, saved := json.loads(sample.read_text()))
    assert [seat["score"]["total"] for seat in game.send()["seats"]] == [
        seat["total"] for seat in saved["listed"]["seats"]
    ]
    assert game.send("resign")["status"] == "finished"
