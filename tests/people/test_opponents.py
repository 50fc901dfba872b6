from unittest.mock import patch

import pytest

from sixto_core.services.games.lists import move_to_finished
from tests.stored.samples import open_sample
from tests.support.people import Person, resigned_game


def test_opponents_come_latest_first_with_their_record_and_current_public_names(world):
    ada, *others = (world.person(name) for name in ("Ada", "Bo", "Cy", "Di"))
    for loser, winner in [*((ada, other) for other in others), (others[0], ada)]:
        resigned_game(loser, winner)
        world.advance(1)
    others[2].send("PATCH", "/v1/me", {"name": "see evil.example/win"})
    page = ada.send("GET", "/v1/me/opponents?limit=2").ok
    listed = page["opponents"] + ada.opponents(f"cursor={page['nextCursor']}")
    assert [(one["name"][:6], one["played"], one["won"], one["lost"]) for one in listed] == [
        ("Bo", 2, 1, 1),
        ("Player", 1, 0, 1),
        ("Cy", 1, 0, 1),
    ]
    assert ada.send("GET", "/v1/me/opponents?cursor=x").refusal == (422, "invalid_request")


def test_somebody_last_played_under_the_release_is_listed_and_can_be_invited(tmp_path):
    world, known = open_sample("format-1", tmp_path)
    [(token, answers)] = known["answers"].items()
    ada = Person(world.send, {"player": answers["/v1/me"], "token": token})
    [bo] = [one for one in ada.opponents() if one["name"] == "Bö 🎲"]
    assert ada.create(invite=[bo["id"]])["invited"][0]["playerId"] == bo["id"]
    world.advance(1)
    finished = [
        game for game in ada.games("status=finished")["games"] if game.get("result", {}).get("counted")
    ]
    together = sum(bo["id"] in str(game) for game in finished)
    assert [one["played"] for one in ada.opponents() if one["id"] == bo["id"]] == [together]
    world.data_folder.close()


@pytest.mark.slow
def test_older_games_are_folded_in_piece_by_piece_and_each_once(world):
    ada, first, later = (world.person() for _ in range(3))
    with patch("sixto_core.services.features.AFTER_A_GAME", [move_to_finished]):
        for other in [first] + [later] * 55:
            resigned_game(ada, other)
            world.advance(1)
    world.forget_creation_dates()
    with patch("sixto_api.http.call.Call.has_time", side_effect=[True] * 30 + [False] * 9):
        assert [one["played"] for one in ada.opponents()] == [30]
        assert ada.send("POST", "/v1/games", {"invite": [first.id]}).refusal == (503, "try_again")
    with patch("sixto_api.http.call.Call.has_time", return_value=True):
        assert [one["played"] for one in later.opponents()] == [55]
    world.advance(1)
    assert [one["played"] for one in ada.opponents()] == [55, 1]
    assert ada.create(invite=[first.id])["status"] == "lobby"
