"""Asking, refusing, printing, and finding a stack."""

import io
import json

import pytest

from sixto_core.games.game import Settings
from sixto_core.services.accounts import players
from sixto_core.services.games.saving import GAME
from sixto_core.services.seating import lobbies
from sixto_local import cli
from tests.admin.stacks import stacks

pytestmark = pytest.mark.slow


def typing(monkeypatch, text, is_terminal=True):
    stdin = io.StringIO(text)
    stdin.isatty = lambda: is_terminal
    monkeypatch.setattr("sys.stdin", stdin)


@pytest.mark.parametrize(
    "command",
    [
        "rename ID Bo",
        "delete ID",
        "ban ID --days 2",
        "transfer-code ID",
        "extend-deadlines --until +9d",
        "after-restore",
    ],
)
def test_nothing_changes_without_a_yes(site, world, monkeypatch, command):
    _, [ada] = world.game(1)

    def changes(*typed):
        typing(monkeypatch, *typed)
        before = world.items()
        code = site.run(*command.replace("ID", ada.id).split()).code
        return code, any(item not in before for item in world.items())

    assert [changes("y\n", False), changes("\n"), changes("y\n")] == [(1, False), (1, False), (0, True)]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("player Ada", "is not an id"),
        (f"game {'0' * 24}", "there is no game"),
        (f"delete {'0' * 24}", "there is no player"),
        (f"rename {'0' * 24} a\x1bb", "control character"),
        ("stats --days 31", "1 to 30"),
        ("reports --days 0", "at least 1"),
        ("players --since yesterday", "is not a time"),
        ("players --since 2027-02-30", "is not a time"),
        ("prune --older-than 0", "at least 1"),
        ("close-report 7", "there is no report"),
        (f"ban {'0' * 24} --days 0", "1 to 3650"),
        (f"ban {'0' * 24} --reason a\x1bb", "printable"),
        ("stats --stack sixto", "either --stack"),
        ("extend-deadlines", "--until"),
        ("extend-deadlines --until soon", "is not a time"),
        ("extend-deadlines --until 2027-01-20", "a zone"),
        ("extend-deadlines --until 2020-01-01T00:00Z", "has passed"),
        ("extend-deadlines --until 2072-01-01T00:00Z", "90 days"),
    ],
)
def test_bad_input_gets_one_line(site, command, cause):
    code, out, err = site.run(*command.split(), "--yes")
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_a_folder_that_is_in_use_or_missing_gets_one_line(site, tmp_path, capsys):
    for folder, cause in ((site.folder, "command is using"), (tmp_path / "missing", "not a data folder")):
        assert cli.main(["admin", "stats", "--data", str(folder)]) == 1
        [line] = capsys.readouterr().err.splitlines()
        assert cause in line
    assert not (tmp_path / "missing").exists()


def test_a_name_is_neither_markup_nor_escape_codes(site, world, monkeypatch):
    player = players.create_guest(world.backend, "[/b]:cat:\x1b[2J\u202e").player
    game = solo_game(world.backend, player)
    world.advance(0)
    typing(monkeypatch, "n\n")
    for arguments in (["player", player.id], ["game", game.id], ["delete", player.id]):
        printed = "".join(site.run(*arguments)[1:])
        assert r"[/b]:cat:\x1b[2J\u202e" in printed
        assert not {"\x1b", "\u202e"} & set(printed)
    assert site.run("export", player.id).out.isascii()


def test_a_stack_is_found_by_its_name(monkeypatch, capsys):
    def admin(*arguments):
        return cli.main(["admin", "--region", "eu-west-1", "--json", *arguments]), *capsys.readouterr()

    with stacks(monkeypatch, resting={"Maintenance": "true"}, serving={"Maintenance": "false"}) as make_table:
        backend = make_table("own")
        ada = players.create_guest(backend, "Ada").player
        games = [solo_game(backend, ada) for _ in range(10)]

        code, out, err = admin("--stack", "resting", "after-restore", "--yes")
        assert (code, json.loads(out)["gamesChanged"], "Maintenance is off" in err) == (0, 10, False)
        assert {backend.database.get(GAME.key(game.id))["version"] for game in games} == {
            json.loads(out)["version"]
        }
        assert "Maintenance is off" in admin("--stack", "serving", "after-restore", "--yes")[2]
        for arguments, cause in (
            (["other"], "does not exist"),
            (["resting", "--profile", "x"], "profile (x)"),
        ):
            code, _, err = admin("stats", "--stack", *arguments)
            assert (code, err.count("\n"), cause in err) == (1, 1, True)


def solo_game(backend, player):
    order = lobbies.Order(player, Settings(seats=1), None)
    return lobbies.publish(backend, order, lobbies.draft(backend, order))
