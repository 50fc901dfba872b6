"""People's devices, and the pushes that reach them through SNS or a browser's push service."""

import json
import math
from typing import NamedTuple

from moto.core.models import DEFAULT_ACCOUNT_ID
from moto.sns.models import sns_backends

from sixto_local.embedded import REGION
from tests.support.push_service import Browser

from .functions import Invocation, running
from .product import PATIENCE_SECONDS, PushLater, Reply

_KINDS = (
    "your_turn",
    "reminder",
    "timed_out",
    "game_over",
    "cancelled",
    "started",
    "holiday_over",
    "invited",
)


class Device:
    def __init__(self, run, phone):
        self._run, self.phone, self.player_id = run, phone, phone.person.id
        self.name, self.registered_at = f"phone-{len(run.pushes.devices)}", math.inf
        self.platform = run.chance.choice(("fcm", "apns", "web", "web"))
        self.kinds = run.chance.choice((_KINDS, _KINDS, run.chance.sample(_KINDS, 6)))
        self.browser = Browser() if self.platform == "web" else None
        self.token = self.browser.endpoint if self.browser else f"push-{self.name}"
        address = {"subscription": self.browser.subscription} if self.browser else {"pushToken": self.token}
        self.registration = {"platform": self.platform, "kinds": self.kinds, **address}
        run.pushes.devices[self.token] = self

    def note_registered(self):
        self.registered_at = min(self.registered_at, self._run.timeline.now)


class Push(NamedTuple):
    device: Device
    game_id: str | None
    kind: str
    badge: int
    at: float
    by: Invocation
    is_put_off: bool
    """The push service was busy or silent."""


def sns_endpoints():
    return sns_backends[DEFAULT_ACCOUNT_ID][REGION].platform_endpoints


class Pushes:
    def __init__(self, run):
        self._run, self.sent = run, []
        self.devices = {}
        """By push token."""

    def note_sns(self, endpoint, message):
        (payload,) = (json.loads(body) for name, body in json.loads(message).items() if name != "default")
        if "fcmV1Message" in payload:
            android = payload["fcmV1Message"]["message"]
            data, badge = android["data"], android["apns"]["payload"]["aps"]["badge"]
        else:
            data, badge = payload, payload["aps"]["badge"]
        self._note(sns_endpoints()[endpoint].token, data, badge, is_put_off=False)

    def post_to_browser(self, address, headers, body):
        """In place of the network. A push counts as sent from here on, whatever becomes of its sender."""
        run, invocation, chance = self._run, running(), self._run.chance
        is_silent = run.faults.strikes("push service silent")
        is_busy = not is_silent and run.faults.strikes("push service busy")
        shown = self.devices[address].browser.decrypt(body)["notification"]
        self._note(address, shown["data"], shown["app_badge"], is_silent or is_busy)
        if is_silent and chance.random() < 0.5:
            raise PushLater("the push service was silent a moment ago")
        answered_at = run.timeline.now + (PATIENCE_SECONDS if is_silent else chance.random() / 5)

        def wait():
            invocation.sleep(max(answered_at - run.timeline.now, 0))
            if is_silent:
                raise PushLater("the push service gave no answer")
            return (
                Reply(chance.choice((429, 500, 503)), chance.choice(("", "120"))) if is_busy else Reply(201)
            )

        return wait

    def _note(self, token, data, badge, is_put_off):
        run, game_id, kind = self._run, data.get("gameId"), data["kind"]
        self.sent.append(
            Push(self.devices[token], game_id, kind, badge, run.timeline.now, running(), is_put_off)
        )
        run.trace(running(), "fails to push" if is_put_off else "pushes", kind, "of", game_id, "to", token)
