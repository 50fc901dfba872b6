"""A notice as an encrypted push to a browser, and what its push service's reply means."""

import json
from typing import Any

from sixto_core.services.backend import Backend
from sixto_core.times import DAY, HOUR

from ..channel import BadPushToken, PushLater, PushRefused, Receipt
from ..devices import Device
from ..notices import Notice
from .addresses import service_of
from .posting import Post, Poster, Reply
from .vapid import authorization

POINT_BYTES = 65
AUTH_BYTES = 16

_KEEP_SECONDS = 2 * DAY
_LONGEST_RETRY_AFTER = 6 * HOUR
# Edge's service says so with 406.
_THROTTLED = (406, 429)
_DECLARATIVE = 8030
# Apple refuses a contact at localhost.
_LOCAL_CONTACT = "mailto:sixto@example.com"
_POSTER = Poster()


def payload(notice: Notice, origin: str | None) -> dict[str, Any]:
    """A notice in the form that Safari shows by itself. In other browsers the client's worker does."""
    notification = {
        "title": "Sixto",
        "body": notice.text,
        "lang": notice.text_language,
        "navigate": f"{origin}/#/games/{notice.game_id}" if notice.game_id else f"{origin}/",
        "tag": notice.topic,
        "data": notice.data,
    }
    # Versions of Safari differ in where they look for it.
    badge = {"app_badge": notice.badge}
    return {"web_push": _DECLARATIVE, "notification": notification | badge, **badge}


class WebPush:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._post: Post = backend.post_web_push or _POSTER

    def can_reach(self, device: Device) -> bool:
        return True

    def attach(self, device: Device) -> Device:
        return device

    def send(self, device: Device, notice: Notice) -> Receipt:
        from .encryption import encrypt

        service, web_keys, origin = service_of(device.token), device.web_keys, device.origin or ""
        if service is None or web_keys is None:
            raise BadPushToken("the subscription is not at a push service")
        contact = origin if origin.startswith("https://") else _LOCAL_CONTACT
        headers = {
            "Authorization": authorization(self._backend, service, contact),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(_KEEP_SECONDS),
            "Urgency": "high",
        }
        if not service.endswith(".apple.com"):
            headers["Topic"] = notice.topic
        message = json.dumps(payload(notice, origin), ensure_ascii=False).encode()
        wait = self._post(
            device.token, headers, encrypt(message, web_keys[:POINT_BYTES], web_keys[POINT_BYTES:])
        )
        return lambda: _check(wait())

    def detach(self, device: Device) -> None:
        pass


def _check(reply: Reply) -> None:
    cause = f"the push service answered {reply.status}" + (f": {reply.reason}" if reply.reason else "")
    if reply.status in (404, 410):
        raise BadPushToken(cause)
    if reply.status in _THROTTLED or reply.status >= 500:
        seconds = int(reply.retry_after[:9]) if reply.retry_after.isdecimal() else 0
        raise PushLater(cause, min(seconds, _LONGEST_RETRY_AFTER))
    if reply.status >= 300:
        raise PushRefused(cause)
