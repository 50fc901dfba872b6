"""The operator's codes for a server that takes new players by invitation, and notes of whom a code let in."""

from typing import Literal, get_args

from sixto_core import spelling
from sixto_core.services.backend import Backend
from sixto_core.store import codes
from sixto_core.store.items import ItemKind, Key

Purpose = Literal["link", "smoke"]

RESEND_SECONDS = 900

SIGN_UP_CODE = ItemKind("signupcode")
"""The `hash` of the operator's code. Its purpose is `link`, or `smoke` while a smoke test runs."""
ADMITTED = ItemKind("admitted")
"""A sign-up that an invite code has let in, so that a resend succeeds."""


def issue(backend: Backend, purpose: Purpose, seconds: int) -> tuple[str, int]:
    """A code and when it expires. It takes the place of the last one for that purpose."""
    code, expires_at = codes.new_code(codes.SIGN_UP_LENGTH), int(backend.now()) + seconds
    backend.database.put(SIGN_UP_CODE.key(purpose), {"hash": codes.digest(code), "expiresAt": expires_at})
    return code, expires_at


def withdraw(backend: Backend, purpose: Purpose, code: str) -> None:
    backend.database.delete(SIGN_UP_CODE.key(purpose), {"hash": codes.digest(code)})


def is_good(backend: Backend, typed_code: str) -> bool:
    code = spelling.read_code(typed_code, codes.SIGN_UP_LENGTH)
    return code is not None and any(
        item and item["hash"] == codes.digest(code) and backend.now() < item["expiresAt"]
        for item in backend.database.get_many(*map(SIGN_UP_CODE.key, get_args(Purpose)))
    )


def note_admission(backend: Backend, typed_code: str, name: str) -> None:
    backend.database.put(_admission(typed_code, name), {"expiresAt": int(backend.now()) + RESEND_SECONDS})


def is_resend(backend: Backend, typed_code: str, name: str) -> bool:
    note = backend.database.get(_admission(typed_code, name))
    return note is not None and backend.now() < note["expiresAt"]


def _admission(typed_code: str, name: str) -> Key:
    return ADMITTED.key(codes.derived_id(typed_code, name))
