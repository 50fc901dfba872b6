"""What any release stored opens, whole, in this one."""

import json
import sqlite3
import zlib
from contextlib import closing

import pytest

from sixto_core.games.stored_form import FORMAT, pack, unpack
from sixto_core.services.accounts import identities
from sixto_core.services.games.saving import open_game
from sixto_core.store.database import read_item
from sixto_core.store.items import KINDS
from sixto_local.data_folder import DataFolder
from sixto_local.trouble import Trouble
from tests.released.comparing import lost
from tests.stored.freeze import IDENTITY, fill
from tests.stored.samples import open_sample
from tests.support.people import Person
from tests.support.world import DAY, World


@pytest.fixture(params=["format-1", "format-2", "format-3", "latest"])
def frozen(request, tmp_path):
    world, known = open_sample(request.param, tmp_path)
    yield world, known
    world.data_folder.close()


def kinds(world):
    return {
        (item["pk"]["S"].split("#")[0], item["sk"]["S"].split("#")[0], *sorted(item))
        for item in world.items()
    }


def games(world):
    return [open_game(read_item(item)).game for item in world.items() if "state" in item]


def state_in(packed):
    return json.loads(zlib.decompress(packed))


def test_every_answer_is_what_it_was(frozen):
    world, known = frozen
    for token, answers in known["answers"].items():
        for path, answer in answers.items():
            today = world.send("GET", path, headers={"Authorization": f"Bearer {token}"}).ok
            assert list(lost(answer, today, path)) == []


def test_games_in_every_status_open_and_survive_being_saved_again(frozen):
    world, _ = frozen
    assert {game.status for game in games(world)} == {"lobby", "playing", "finished", "cancelled"}
    seats = [seat for game in games(world) for seat in game.seats]
    for state in ("bot", "deadline", "reminded", "is_away", "has_resigned", "is_deleted"):
        assert any(getattr(seat, state) for seat in seats), state
    assert all(unpack(game.id, game.version, pack(game)) == game for game in games(world))
    stored = [state_in(item["state"]["B"]) for item in world.items() if "state" in item]
    stored = [{name: value for name, value in state.items() if value != []} for state in stored]
    assert list(lost(stored, [state_in(pack(game)) for game in games(world)])) == []


def test_credentials_devices_and_clocks_still_work(frozen, request):
    world, known = frozen
    codes = [{"transferCode": known[name]} for name in ("usedCode", "freshCode")]
    assert [world.send("POST", "/v1/sessions", code).status for code in codes] == [401, 201]
    assert identities.sign_in(world.backend, IDENTITY, pytest.fail).player.name == "Ada"
    # That sample was also frozen with an invitation still to push.
    invitation = ["invited"] if request.node.callspec.id == "format-2" else []
    assert world.pushed_kinds() == [*invitation, "game_over"]
    world.advance(30 * DAY)
    assert {game.status for game in games(world)} == {"finished", "cancelled"}
    assert not any("wake" in item for item in world.items())


@pytest.mark.parametrize("frozen", ["format-2", "format-3"], indirect=True)
def test_deleting_the_players_leaves_none_of_their_items(frozen):
    world, known = frozen
    people = [
        Person(world.send, {"player": answers["/v1/me"], "token": token})
        for token, answers in known["answers"].items()
    ]
    for person in people:
        assert person.send("DELETE", "/v1/me").status == 204
    for _ in range(2):
        world.advance(DAY)
    assert [item for item in world.items_but_endings() for person in people if person.id in str(item)] == []


@pytest.mark.parametrize("frozen", ["latest"], indirect=True)
def test_the_latest_sample_has_every_kind_of_item_that_is_written_today(frozen):
    in_sample, today = kinds(frozen[0]), World(SIXTO_RATE_LIMIT="1000")
    fill(today)
    assert kinds(today) == in_sample
    assert {item["format"]["N"] for item in today.items()} == {str(FORMAT)}
    assert len({kind[:2] for kind in in_sample}) == len(KINDS)


def test_an_item_of_a_newer_format_is_refused_and_never_overwritten(world):
    game, [ada] = world.game(1, turnSeconds=60)
    ada.add_device()
    for item in world.items():
        if not item["sk"]["S"].startswith("session#"):
            world.put(item | {"format": {"N": "99"}, "novelty": {"L": []}})
    before = world.items()
    answers = [
        ada.mark(game, 1),
        ada.send("GET", f"/v1/games/{game}"),
        ada.send("PATCH", "/v1/me", {"name": "Bo"}),
        ada.send("PUT", "/v1/me/devices/phone", {"platform": "fcm", "pushToken": "new"}),
        ada.send("DELETE", "/v1/me"),
    ]
    assert {answer.refusal for answer in answers} == {(503, "try_again")}
    world.stack.move_clock(60)
    assert world.stack.run_clock()["failed"] == 1
    assert [item for item in world.items() if item["pk"]["S"] != "clock#"] == before


def test_a_data_folder_of_a_newer_format_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "sixto.sqlite3")) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(Trouble, match="a later Sixto"):
        DataFolder(tmp_path)
