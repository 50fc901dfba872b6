"""People's devices, and the push service of those that are browsers."""

import math

from tests.support.push_service import Browser

from .functions import running
from .phone import Request
from .product import PATIENCE_SECONDS, PushLater, Reply

_DEFAULT_KINDS = ("your_turn", "reminder", "timed_out", "game_over", "cancelled")
_ALL_KINDS = (*_DEFAULT_KINDS, "started", "holiday_over", "invited")


class Device:
    def __init__(self, run, player_id, name, kinds=None):
        chance = run.chance
        self.player_id, self._name = player_id, name
        self.platform = chance.choice(("fcm", "apns", "web", "web", "web"))
        self.browser = Browser() if self.platform == "web" else None
        self.token = self.browser.endpoint if self.browser else f"push-{name}-{player_id}"
        self._chosen = kinds or chance.choice((None, _ALL_KINDS, _ALL_KINDS, chance.sample(_ALL_KINDS, 4)))
        self.kinds = self._chosen or _DEFAULT_KINDS
        self.registered_at = self.signing_out_at = self.signed_out_at = math.inf
        self._timeline, run.pushes.devices[self.token] = run.timeline, self

    def register(self, sender):
        address = {"subscription": self.browser.subscription} if self.browser else {"pushToken": self.token}
        body = {"platform": self.platform, **address, **({"kinds": self._chosen} if self._chosen else {})}
        request = Request("register", "PUT", f"/v1/me/devices/{self._name}", body, is_body_random=True)
        if sender.send(request).status == 204:
            self.registered_at = min(self.registered_at, self._timeline.now)


def post_web_push(run, address, headers, body):
    """In place of the network. A push counts as sent from here on, whatever becomes of its sender."""
    invocation, chance = running(), run.chance
    is_silent = run.faults.strikes("push service silent")
    is_busy = not is_silent and run.faults.strikes("push service busy")
    shown = run.pushes.devices[address].browser.decrypt(body)["notification"]
    run.pushes.note(invocation, address, shown["data"], shown["app_badge"], is_silent or is_busy)
    if is_silent and chance.random() < 0.5:
        raise PushLater("the push service was silent a moment ago")
    answered_at = run.timeline.now + (PATIENCE_SECONDS if is_silent else chance.random() / 5)

    def wait():
        invocation.sleep(max(answered_at - run.timeline.now, 0))
        if is_silent:
            raise PushLater("the push service gave no answer")
        return Reply(chance.choice((429, 500, 503)), chance.choice(("", "120"))) if is_busy else Reply(201)

    return wait
