"""A well-formed request for any route."""

import json

from tests.stack.samples import EVENTS
from tests.support.world import TODAY

AN_ID = "0" * 24
GOOD_PARTS = {"turn": "1", "code": "AAAAAAAA", "device_id": "phone", "date": TODAY} | dict.fromkeys(
    ("game_id", "player_id", "group_id", "member_id", "result_id", "identity_id", "passkey_id", "session_id"),
    AN_ID,
)


def sample_body(route):
    """From the route's sample event."""
    event = json.loads((EVENTS / f"api/{route.function.__name__}.json").read_text())
    return event.get("body", "").encode()


def path_of(route, **parts):
    return "/".join(parts[part[1:-1]] if part.startswith("<") else part for part in route.path.split("/"))
