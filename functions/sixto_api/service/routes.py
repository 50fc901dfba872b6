import json
from pathlib import Path
from typing import Any

from sixto_core.games.game import Settings
from sixto_core.rules import DESIGNS, Sheet

from ..games.views import rules_view, sheet_view
from ..http.call import Call
from ..http.routing import Routes
from .responses import Health, Rulebook

routes = Routes(tag="service")

CONTRACT = Path(__file__).parent.parent / "openapi.json"

_CACHE_AN_HOUR = {"Cache-Control": "public, max-age=3600"}


@routes("GET", "/v1/rules", is_open=True)
def get_rules(call: Call) -> Rulebook:
    """Read the default settings and the twelve sheets"""
    call.response_headers.update(_CACHE_AN_HOUR)
    defaults = Settings()
    return {
        "defaults": {
            "seats": defaults.seats,
            "bots": list(defaults.bots),
            "pace": defaults.pace,
            "turnSeconds": defaults.turn_seconds,
            "hints": defaults.hints,
            "rules": rules_view(defaults.rules),
        },
        "sheets": [sheet_view(Sheet(design)) for design in DESIGNS],
    }


@routes("GET", "/v1/openapi.json", is_open=True)
def get_contract(call: Call) -> dict[str, Any]:
    """Read this contract"""
    call.response_headers.update(_CACHE_AN_HOUR)
    contract: dict[str, Any] = json.loads(CONTRACT.read_bytes())
    return contract


@routes("GET", "/v1/health", is_open=True)
def get_health(call: Call) -> Health:
    """Check that the API answers

    It touches no table.
    """
    return {"status": "ok"}
