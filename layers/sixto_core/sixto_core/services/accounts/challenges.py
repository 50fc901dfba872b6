"""What a passkey must sign: random, good for five minutes, and good once."""

import secrets

from sixto_core.services.backend import Backend
from sixto_core.store import codes
from sixto_core.store.database import Write
from sixto_core.store.items import Item, ItemKind, Key

from .merges import dropped
from .newest import make_room
from .players import Session

VALID_SECONDS = 300
MAX_REGISTRATIONS = 5

REGISTRATION = ItemKind("player/registration", merge=dropped, is_exported=False)
"""A challenge for making a passkey of the host `rpId`, with its `order`. Using it deletes it."""
CHALLENGE = ItemKind("challenge")
"""A challenge for signing in with a passkey of the host `rpId`. Once used, it has the session in `usedBy`."""


def for_registration(backend: Backend, player_id: str, rp_id: str) -> str:
    challenge, order = (
        secrets.token_urlsafe(32),
        make_room(backend, player_id, REGISTRATION, MAX_REGISTRATIONS),
    )
    backend.database.put(_registration(player_id, challenge), _terms(backend, rp_id) | {"order": order})
    return challenge


def using_registration(backend: Backend, player_id: str, challenge: str, rp_id: str) -> Write | None:
    """The write that uses the challenge up, if it is open."""
    key = _registration(player_id, challenge)
    return Write(key, None, {"rpId": rp_id}) if _if_open(backend, key, rp_id) else None


def for_sign_in(backend: Backend, rp_id: str) -> str:
    challenge = secrets.token_urlsafe(32)
    backend.database.put(_sign_in(challenge), _terms(backend, rp_id))
    return challenge


def open_sign_in(backend: Backend, challenge: str, rp_id: str) -> Item | None:
    return _if_open(backend, _sign_in(challenge), rp_id)


def use_sign_in(backend: Backend, challenge: str, terms: Item, session: Session) -> bool:
    """False if another session has used it. The session's id tells that from the SDK's repeat of a write."""
    key, used = _sign_in(challenge), {"expiresAt": terms["expiresAt"], "usedBy": session.id}
    if backend.database.put(key, used, {"rpId": terms["rpId"]}):
        return True
    return (backend.database.get(key) or {}).get("usedBy") == session.id


def _terms(backend: Backend, rp_id: str) -> Item:
    return {"rpId": rp_id, "expiresAt": int(backend.now()) + VALID_SECONDS}


def _if_open(backend: Backend, key: Key, rp_id: str) -> Item | None:
    terms = backend.database.get(key)
    return terms if terms and terms.get("rpId") == rp_id and terms["expiresAt"] > backend.now() else None


def _registration(player_id: str, challenge: str) -> Key:
    return REGISTRATION.key(player_id, codes.digest(challenge))


def _sign_in(challenge: str) -> Key:
    return CHALLENGE.key(codes.digest(challenge))
