import json
from pathlib import Path
from typing import Any, cast

from sixto_core.games.game import Settings
from sixto_core.rules import DESIGNS, Sheet
from sixto_core.services.push.web import vapid
from sixto_core.views.game import rules_view, sheet_view

from ..http.call import Call
from ..http.relying_parties import rp_ids
from ..http.routing import Routes
from .responses import AppConfig, Health, Rulebook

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
        "sheets": [sheet_view(Sheet(design), defaults.rules) for design in DESIGNS],
    }


@routes("GET", "/v1/openapi.json", is_open=True)
def get_contract(call: Call) -> dict[str, Any]:
    """Read this contract"""
    call.response_headers.update(_CACHE_AN_HOUR)
    contract: dict[str, Any] = json.loads(CONTRACT.read_bytes())
    return contract


@routes("GET", "/v1/health", is_open=True, stays_up=True)
def get_health(call: Call) -> Health:
    """Check that the API answers

    It touches no table.
    """
    return {"status": "ok", "release": call.backend.config.release}


@routes("GET", "/v1/config", is_open=True, stays_up=True)
def get_config(call: Call) -> AppConfig:
    """Read what the operator tells every app

    Read it at each launch, and when a request answers `maintenance`.
    """
    config = call.backend.config
    call.response_headers["Cache-Control"] = "public, max-age=60"
    answer = _that_are_set(
        release=config.release,
        signUp=config.sign_up,
        rpIds=rp_ids(call),
        webPushKey=None if config.maintenance else _web_push_key(call),
        maintenance=config.maintenance,
        minAppVersion=_that_are_set(ios=config.min_ios_version, android=config.min_android_version),
        notice=config.notice,
        supportUrl=config.support_url,
        privacyUrl=config.privacy_url,
        termsUrl=config.terms_url,
    )
    return cast(AppConfig, answer)


def _web_push_key(call: Call) -> str | None:
    try:
        return vapid.public_key(call.backend)
    except Exception:
        # The notice matters most while the table is in trouble.
        call.backend.logger.exception("The config goes without its webPushKey")
        call.response_headers["Cache-Control"] = "no-store"
        return None


def _that_are_set(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value}
