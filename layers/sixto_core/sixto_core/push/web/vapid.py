"""The stack's VAPID key, which tells a push service who sends. It is made at its first use."""

import base64
import secrets
from collections.abc import Callable
from functools import cached_property, lru_cache

from sixto_core.store import keys
from sixto_core.store.database import Database, Item
from sixto_core.times import HOUR

# A token serves for one such period and is valid for two, which is within the 24 hours that are allowed.
_PERIOD_SECONDS = 6 * HOUR


class Vapid:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now

    @property
    def public_key(self) -> str:
        return str(self._item["public"])

    def authorization(self, service: str, contact: str) -> str:
        expires_at = (int(self._now()) // _PERIOD_SECONDS + 2) * _PERIOD_SECONDS
        return f"vapid t={_token(self._item['secret'], service, contact, expires_at)}, k={self.public_key}"

    @cached_property
    def _item(self) -> Item:
        key = keys.web_push_key()
        return self._database.get(key) or self._database.claim(key, _new_key())


def _new_key() -> Item:
    from .encryption import point_of, private_key

    secret = secrets.token_bytes(32)
    public = base64.urlsafe_b64encode(point_of(private_key(secret))).decode().rstrip("=")
    return {"secret": secret, "public": public}


@lru_cache(maxsize=100)
def _token(secret: bytes, service: str, contact: str, expires_at: int) -> str:
    import jwt

    from .encryption import private_key

    return jwt.encode({"aud": service, "sub": contact, "exp": expires_at}, private_key(secret), "ES256")
