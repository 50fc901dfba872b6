"""A Python program, a script or an environment that was written for the release keeps working."""

import argparse
import importlib
from typing import Literal, NamedTuple

import pytest

from sixto_core.config import Config
from tests.released.checkout import run_released
from tests.released.comparing import gone, lost
from tests.released.surface import command_lines, describe, surface


def breaks(old, new, where):
    if "parameters" in old:
        yield from _signature_breaks(old["parameters"], new.get("parameters"), where)
    was, now = old.get("members", {}), new.get("members", {})
    yield from gone(was, now, where)
    for name in was.keys() & now.keys():
        yield from breaks(was[name], now[name], f"{where}.{name}")


def _signature_breaks(old, new, where):
    if new is None:
        yield f"{where} can no longer be called"
        return
    was, now = _by_name(old), _by_name(new)
    yield from lost(was, now, where)
    for name in now.keys() - was.keys():
        if "default" not in now[name] and not now[name]["kind"].startswith("VAR_"):
            yield f"{where} now needs {name}"


def _by_name(parameters):
    return {
        one["name"]: one | ({"place": place} if "POSITIONAL" in one["kind"] else {})
        for place, one in enumerate(parameters)
    }


@pytest.fixture(scope="module")
def release():
    return run_released("surface.py")


def python_breaks(release):
    # By import, since a module may keep a name by importing it from its new home.
    today = surface()["python"]
    for name, was in release["python"].items():
        module = importlib.import_module(name)
        now = {public: describe(getattr(module, public)) for public in was if hasattr(module, public)}
        yield from breaks({"members": was}, {"members": now | today.get(name, {})}, name)


def test_the_public_python_names_keep_their_signatures(release):
    assert "catch_up" in release["python"]["sixto_core.games.clocks"]
    assert list(python_breaks(release)) == []


def test_a_released_command_line_means_the_same(release):
    assert release["command"]["serve without --port"] == "8000"
    assert list(lost(release["command"], surface()["command"])) == []


def test_a_released_environment_means_the_same(release):
    assert len(release["environment"]["all"]["links"]) == 2
    assert list(lost(release["environment"], surface()["environment"])) == []


def test_a_lost_name_or_variable_is_caught(release, monkeypatch):
    read = Config.from_environment
    monkeypatch.setattr(
        Config, "from_environment", lambda environment: read(environment)._replace(rate_limit=0)
    )
    monkeypatch.setattr("sixto_core.rules.mark", lambda table: table)
    monkeypatch.setattr("sixto_core.bots.BOTS", {"easy": None, "hard": None})
    found = "\n".join(python_breaks(release))
    assert "sixto_core.rules.mark/seat is gone" in found
    assert "BOTS: medium is gone" in found
    assert list(lost(release["environment"], surface()["environment"])) == [
        "/all/config/rate_limit was '7' and is '0'"
    ]


def function(game, seat=0, *, now=None):
    pass


def record(**fields):
    return NamedTuple("Record", list(fields.items()))


@pytest.mark.parametrize(
    ("old", "new", "is_break"),
    [
        (function, lambda game, seat=0, rules=None, *, now=None, late=False: 0, False),
        (function, lambda game=None, seat=0, *, now=None, **more: 0, False),
        (function, lambda game, rules=None, seat=0, *, now=None: 0, True),
        (function, lambda game, seat=1, *, now=None: 0, True),
        (function, lambda game, seat, *, now=None: 0, True),
        (function, lambda game, place=0, *, now=None: 0, True),
        (function, lambda game, *, seat=0, now=None: 0, True),
        (function, lambda game, seat=0, *, now=None, late: 0, True),
        (function, 7, True),
        (record(seat=int), record(seat=int, name=str), True),
        (record(seat=int, name=str), record(name=str, seat=int), True),
        (Literal["easy"], Literal["easy", "hard"], False),
        (Literal["easy", "hard"], Literal["easy"], True),
    ],
)
def test_only_an_addition_to_a_signature_passes(old, new, is_break):
    assert bool(list(breaks(describe(old), describe(new), "it"))) == is_break


def command(**flags):
    parser = argparse.ArgumentParser()
    serve = parser.add_subparsers().add_parser("serve")
    for name, options in flags.items():
        serve.add_argument(f"--{name}", **options)
    return command_lines(parser)


PORT = {"type": int, "default": 8000}


@pytest.mark.parametrize(
    ("flags", "is_break"),
    [
        ({"port": PORT, "quiet": {"action": "store_true"}}, False),
        ({"listen": PORT}, True),
        ({"port": PORT | {"default": 80}}, True),
        ({"port": PORT | {"choices": range(1, 65536)}}, True),
        ({"port": PORT, "owner": {"required": True}}, True),
    ],
)
def test_only_an_addition_to_the_flags_passes(flags, is_break):
    assert bool(list(lost(command(port=PORT), command(**flags)))) == is_break
