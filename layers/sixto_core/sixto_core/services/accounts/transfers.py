"""Transfer codes: each signs in one more phone, once."""

from sixto_core import spelling
from sixto_core.errors import Code, Refused
from sixto_core.services.backend import Backend
from sixto_core.store import codes
from sixto_core.store.database import key_of, read_item
from sixto_core.store.faults import TryAgain
from sixto_core.store.items import HasTime, ItemKind

from . import players
from .claims import release
from .merges import dropped
from .newest import make_room
from .players import Arrival, Session, SignedIn

VALID_SECONDS = 600
MAX_CODES = 5

TRANSFER = ItemKind("player/transfer", erase=release, merge=dropped)
"""One of the player's transfer codes, with its `order`."""
TRANSFER_CLAIM = ItemKind("transfer")
"""The `player` whom a transfer code signs in. `claimedBy` is the session that has used it."""


def issue(backend: Backend, player_id: str) -> tuple[str, int]:
    code, expires_at = codes.new_code(codes.TRANSFER_LENGTH), int(backend.now()) + VALID_SECONDS
    key = TRANSFER_CLAIM.key(codes.digest(code))
    order = make_room(backend, player_id, TRANSFER, MAX_CODES)
    listing = {"expiresAt": expires_at, "order": order}
    backend.database.put(TRANSFER.key(player_id, key.id), listing)
    backend.database.put(key, {"player": player_id, "expiresAt": expires_at})
    return code, expires_at


def withdraw_all(backend: Backend, player_id: str, has_time: HasTime) -> None:
    for listing in map(read_item, backend.database.walk(TRANSFER.key(player_id))):
        if not has_time():
            raise TryAgain("there are more codes to withdraw")
        release(backend, listing)
        backend.database.delete(key_of(listing))


def redeem(backend: Backend, typed_code: str, device_name: str | None) -> SignedIn:
    code = spelling.read_code(typed_code, codes.TRANSFER_LENGTH)
    offer = backend.database.get(TRANSFER_CLAIM.key(codes.digest(code))) if code else None
    if not code or not offer or "claimedBy" in offer or offer["expiresAt"] <= backend.now():
        raise _bad_code()
    # The claim comes last, so that no fault before it burns the code. Until then nobody knows the token.
    signed_in = players.sign_in(backend, offer["player"], Arrival("transfer_code", device_name))
    if signed_in is None:
        raise _bad_code()
    key, session = TRANSFER_CLAIM.key(codes.digest(code)), Session.of(signed_in.token)
    claim = {"player": offer["player"], "expiresAt": offer["expiresAt"], "claimedBy": session.id}
    claimed = backend.database.put(key, claim, {"player": offer["player"], "claimedBy": None})
    if not claimed and (backend.database.get(key) or {}).get("claimedBy") != session.id:
        players.sign_out(backend, session)
        raise _bad_code()
    return signed_in


def _bad_code() -> Refused:
    return Refused(
        Code.UNAUTHENTICATED, "This transfer code is wrong, used or expired. Make a new one on the old phone."
    )
