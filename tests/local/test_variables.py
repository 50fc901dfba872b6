"""docs/operators/local-server.md lists every environment variable that the server reads."""

import re
from pathlib import Path

import pytest

from sixto_core.config import Config
from sixto_local.trouble import Trouble
from tests.support.world import World

ROOT = Path(__file__).parents[2]
OTHER_COMMANDS = {"admin", "demo", "smoke"}
# A name of a known family in quotes, or any name that is looked up on the spot.
NAMED = re.compile(
    r'(?:"(?=(?:SIXTO|AWS|MOTO|POWERTOOLS)_)|(?:os\.environ|environment|getenv)(?:\.get)?[(\[]")([A-Z_]*[A-Z])"'
)


class Watched(dict):
    def get(self, name, default=None):
        return self.setdefault(name, "")


def named_in_the_source():
    return {
        name
        for top in ("layers", "functions", "local")
        for path in (ROOT / top).rglob("*.py")
        if not (top == "local" and path.parent.name in OTHER_COMMANDS)
        for name in NAMED.findall(path.read_text("utf-8"))
    }


def read_by_the_config():
    """It puts some names together as it runs."""
    environment = Watched(SIXTO_TABLE="table")
    Config.from_environment(environment)
    return set(environment)


def test_the_manual_lists_just_the_variables_that_the_server_reads():
    page = (ROOT / "docs/operators/local-server.md").read_text("utf-8")
    section = page.partition("## Environment variables")[2].partition("\n## ")[0]
    first_column = "".join(re.findall(r"^\|[^|]*", section, re.MULTILINE))

    assert set(re.findall(r"`(\w+)`", first_column)) == named_in_the_source() | read_by_the_config()


@pytest.mark.parametrize("name", ["SIXTO_RATE_LIMIT", "SIXTO_LEADERBOARD_GAMES"])
def test_a_variable_that_is_no_number_is_named(name):
    with pytest.raises(Trouble, match=f"{name} must be a whole number, not 'ten'"):
        World(**{name: "ten"})
