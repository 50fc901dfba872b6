"""The stack's VAPID key, which tells a push service who sends. It is made at its first use."""

import base64
import secrets
from functools import lru_cache

from sixto_core.services.backend import Backend
from sixto_core.store.items import Item, ItemKind
from sixto_core.times import HOUR

WEB_PUSH_KEY = ItemKind("webpushkey")
"""The stack's VAPID key, `secret` and `public`. If it is lost, every browser must subscribe again."""

# A token serves for one such period and is valid for two, which is within the 24 hours that are allowed.
_PERIOD_SECONDS = 6 * HOUR


def public_key(backend: Backend) -> str:
    return str(_item(backend)["public"])


def authorization(backend: Backend, service: str, contact: str) -> str:
    expires_at = (int(backend.now()) // _PERIOD_SECONDS + 2) * _PERIOD_SECONDS
    return (
        f"vapid t={_token(_item(backend)['secret'], service, contact, expires_at)}, k={public_key(backend)}"
    )


def forget_key() -> None:
    """After a restore, which may have brought another."""
    _item.cache_clear()


@lru_cache(maxsize=1)
def _item(backend: Backend) -> Item:
    return backend.database.get(WEB_PUSH_KEY.key()) or backend.database.claim(WEB_PUSH_KEY.key(), _new_key())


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
