"""Each kind of item, each error and each field of a game is declared once, and none works undeclared."""

import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest

from sixto_api.http.routing import Routes
from sixto_core.errors import Refused
from sixto_core.games.game import Game, Player, Seat, Settings
from sixto_core.games.holiday import Holiday
from sixto_core.games.stored_form import GAME_FIELDS, SEAT_FIELDS
from sixto_core.rules import Record, Rules
from sixto_core.store.items import KINDS, ItemKind, Key
from tests.support.faults import around_calls, error
from tests.support.people import active_first

ROOT = Path(__file__).parents[2]


def test_every_field_of_a_game_is_stored():
    assert set(GAME_FIELDS) == set(Game._fields) - {"id", "version", "settings", "seed", "seats", "table"}
    assert set(SEAT_FIELDS) == set(Seat._fields)


def test_a_new_field_of_a_games_parts_needs_a_place_in_the_stored_format():
    """`pack` spells these out. Give the field a stored name there, raise the format, and count it here."""
    parts = [Settings._fields, fields(Rules), Record._fields, Holiday._fields, Player._fields]
    assert list(map(len, parts)) == [6, 3, 13, 3, 2]


def test_the_list_of_features_reaches_every_kind_of_item():
    script = """
import importlib, pkgutil, sixto_core.services.features
from sixto_core.store.items import KINDS
listed = set(KINDS)
for module in pkgutil.walk_packages(sixto_core.__path__, "sixto_core."):
    importlib.import_module(module.name)
print(*set(KINDS) - listed, end="")
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == ""


def test_every_kind_of_item_is_in_the_docs_and_is_declared_only_once():
    page = (ROOT / "docs/contributors/stored-format.md").read_text()
    assert [name for name in KINDS if f"{name.rpartition('/')[2]}#" not in page] == []
    with pytest.raises(ValueError, match="declared twice"):
        ItemKind("game")


@pytest.mark.parametrize("kind", ["aaa", "analysis", "badge", "zzz"])
def test_reads_over_a_range_leave_the_items_of_a_later_release_alone(world, kind):
    game, people = world.game()
    ada, bo = active_first(game, people)
    bo.add_device()
    world.pushes()
    novelties = [Key(f"player#{bo.id}", f"{kind}#{name}") for name in ("x", game)]
    for key in novelties:
        world.backend.database.put(key, {})
    world.stack.move_clock(600)
    ada.play(game)
    assert [push["badge"] for push in world.pushes()] == [1]
    assert (len(bo.games()["games"]), bo.invitations()) == (1, [])
    assert all(world.backend.database.get_many(*novelties))


def test_no_other_kind_lies_between_those_that_a_push_or_the_home_screen_reads_in_one_query():
    between = {name for name in KINDS if "player/active" <= name <= "player/device"}
    assert between == {"player/active", "player/asked", "player/called", "player/device"}


def test_a_route_cannot_declare_an_unknown_error():
    with pytest.raises(KeyError, match="NO_SUCH_ERROR"):
        Routes("games")("GET", "/v1/anything", refusals="no_such_error")


def test_an_error_that_is_not_declared_is_the_servers_fault(world, monkeypatch):
    def refuse(*_):
        raise Refused("no_such_error", "The type checker refuses this line.")

    game, [ada] = world.game(1)
    monkeypatch.setattr("sixto_core.games.play.resign", refuse)
    assert ada.post(game, "resign").refusal == (500, "internal_error")


@pytest.mark.parametrize("write", ["PutItem", "DeleteItem"])
def test_a_write_that_meets_a_transaction_is_tried_again(world, write):
    ada, bo = world.person(), world.person("Bo")
    lobby, conflicts = ada.create(seats=3), [error("TransactionConflictException")] * 2
    bo.join(lobby["inviteCode"])

    def busy(operation, arguments, call):
        if operation == write and conflicts:
            raise conflicts.pop()
        return call()

    with around_calls(world.dynamodb, busy):
        assert bo.post(lobby["id"], "leave").status == 204
    assert (conflicts, len(ada.view(lobby["id"])["seats"])) == ([], 1)
