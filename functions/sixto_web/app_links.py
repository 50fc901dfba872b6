"""The files under /.well-known, which let invitations open an app, and apps and addresses share passkeys."""

import json
from collections.abc import Mapping

CODE_LENGTHS = {"join": 8, "group": 10}
"""The folders of invitations, to a game and to a group, each with the length of its codes."""


def file(name: str, environment: Mapping[str, str]) -> bytes | None:
    files = {"apple-app-site-association": _apple, "assetlinks.json": _android, "webauthn": _sites}
    content = files[name](environment) if name in files else None
    return json.dumps(content).encode() if content else None


def _apple(environment: Mapping[str, str]) -> object:
    app_ids = _listed(environment.get("SIXTO_APPLE_APP_IDS", ""))
    if not app_ids:
        return None
    components = [{"/": f"/{folder}/*"} for folder in CODE_LENGTHS]
    return {
        "applinks": {"details": [{"appIDs": app_ids, "components": components}]},
        "webcredentials": {"apps": app_ids},
    }


def _android(environment: Mapping[str, str]) -> object:
    package = environment.get("SIXTO_ANDROID_PACKAGE", "").strip()
    fingerprints = _listed(environment.get("SIXTO_ANDROID_FINGERPRINTS", "").upper())
    if not (package and fingerprints):
        return None
    target = {"namespace": "android_app", "package_name": package, "sha256_cert_fingerprints": fingerprints}
    relations = [f"delegate_permission/common.{right}" for right in ("handle_all_urls", "get_login_creds")]
    return [{"relation": relations, "target": target}]


def _sites(environment: Mapping[str, str]) -> object:
    """Lets pages at the domain use the passkeys of the gateway's address, and the other way round."""
    urls = (environment.get(name, "").rstrip("/") for name in ("SIXTO_PUBLIC_URL", "SIXTO_GATEWAY_URL"))
    origins = list(filter(None, urls))
    return {"origins": origins} if origins else None


def _listed(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]
