"""What was written for the last release keeps working, but for the breaks that are listed here."""

import copy
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from sixto_local import cli
from sixto_local.process import running_server
from tests.contract.conformance import DOCUMENT
from tests.released import promises, surface
from tests.released.checkout import checked_out
from tests.released.comparing import lost
from tests.stack.template import written

# One line for each break, as the failing test prints it. The changelog must name it too.
INTENDED_BREAKS = {
    "contract": ["/POST /v1/sessions/403/application/problem+json/banned is gone"],
    "flags": [
        "/serve/--socket-port is gone",
        "/serve/--rate-limit/default was '0' and is 'None'",
    ],
    "parameters": [
        "/ProtectTable/Default was 'false' and is 'true'",
    ],
    "exports": [],
}


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return checked_out(tmp_path_factory.mktemp("release"))


def run_on(release, *arguments):
    """What Python prints with the release's packages, on today's libraries."""
    path = os.pathsep.join(str(release / source) for source in ("layers/sixto_core", "functions", "local"))
    environment = os.environ | {"PYTHONPATH": path, "PYTHONSAFEPATH": "1"}
    return subprocess.check_output([sys.executable, *arguments], env=environment, text=True, timeout=120)


@pytest.fixture(scope="module")
def released(release):
    found = json.loads(run_on(release, surface.__file__))
    assert Path(found["ran"]).is_relative_to(release)
    contract = json.loads((release / "functions/sixto_api/openapi.json").read_bytes())
    template = written(release / "template.yaml")
    return found | {"contract": promises.of_contract(contract), "parameters": promises.of_template(template)}


@pytest.mark.parametrize("part", INTENDED_BREAKS)
def test_only_the_intended_breaks_were_made(released, part):
    today = {
        "contract": promises.of_contract(DOCUMENT),
        "flags": surface.flags(cli._parser()),
        "parameters": promises.of_template(written()),
        "exports": surface.exports(),
    }
    assert set(lost(released[part], today[part])) == set(INTENDED_BREAKS[part])


@pytest.mark.slow
def test_the_released_demo_plays_on_todays_server(release):
    with running_server() as server:
        assert "dice follow from the seed" in run_on(
            release, "-m", "sixto_local", "demo", "--url", server.url
        )


def test_a_break_in_the_contract_is_found(released):
    document = copy.deepcopy(DOCUMENT)
    schemas, games = document["components"]["schemas"], document["paths"]["/v1/games"]
    del games["get"], games["post"]["responses"]["409"], schemas["GameView"]["properties"]["result"]
    games["post"]["requestBody"]["required"] = True
    schemas["GameView"]["required"].remove("id")
    schemas["NewGame"]["required"] = ["seats"]
    schemas["NewGame"]["properties"]["bots"]["minItems"] = 1
    assert set(lost(released["contract"], promises.of_contract(document))) >= {
        "/GET /v1/games is gone",
        "/POST /v1/games/409 is gone",
        "/POST /v1/games/needs was [] and is ['body']",
        "/GameView/fields/result is gone",
        "/GameView/required/id is gone",
        "/NewGame/required was [] and is ['seats']",
        "/NewGame/fields/bots/minItems was None and is 1",
    }


def test_a_break_in_the_flags_is_found(released):
    parser = cli._parser()
    commands = parser._subparsers._group_actions[0].choices
    del commands["smoke"]
    commands["serve"].set_defaults(port=80)
    commands["demo"].add_argument("--owner", required=True)
    assert set(lost(released["flags"], surface.flags(parser))) >= {
        "/smoke is gone",
        "/serve/--port/default was '8000' and is '80'",
        "/demo/needs was [] and is ['owner']",
    }


def test_a_break_in_the_parameters_is_found(released):
    template = copy.deepcopy(written())
    del template["Parameters"]["Notice"]
    template["Parameters"]["RateLimit"]["MinValue"] = 1
    template["Parameters"]["Owner"] = {"Type": "String"}
    assert set(lost(released["parameters"], promises.of_template(template))) >= {
        "/Notice is gone",
        "/RateLimit/MinValue was 0 and is 1",
        "/needs was [] and is ['Owner']",
    }


def test_a_break_in_the_exports_is_found(released, monkeypatch):
    monkeypatch.setattr("sixto_core.rules.reroll", lambda seat, table: table)
    monkeypatch.setattr("sixto_core.bots.__all__", [])
    assert set(lost(released["exports"], surface.exports())) >= {
        "/sixto_core.rules/reroll/turn is gone",
        "/sixto_core.rules/reroll/seat/place was 1 and is 0",
        "/sixto_core.bots/hard is gone",
    }
