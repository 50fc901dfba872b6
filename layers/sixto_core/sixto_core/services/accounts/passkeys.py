"""Passkeys. Each is found by its credential id, not by its user handle, which a merge would outdate.

Whoever calls this has checked the signature, the origin and the user's verification.
"""

from typing import NamedTuple

from sixto_core.errors import Code, Refused
from sixto_core.services.backend import Backend
from sixto_core.spelling import ID_LENGTH
from sixto_core.store import codes
from sixto_core.store.database import ABSENT, Write, key_of
from sixto_core.store.items import Item, ItemKind, Key

from . import challenges, endings, players, sessions
from .claims import pass_on, release
from .players import Arrival, Session, SignedIn

MAX_PASSKEYS = 20

PASSKEY = ItemKind("player/passkey", erase=release, merge=pass_on)
"""A passkey: `name`, `createdAt`, `credentialId`, `publicKey`, and its host in `rpId`."""
PASSKEY_CLAIM = ItemKind("passkey")
"""The `player` whom a passkey belongs to, under a hash of its credential id in hex."""

_STALE = "its challenge is unknown, used, or over five minutes old"
_UNKNOWN = "it was removed, or its account was deleted"


class Credential(NamedTuple):
    id: bytes
    rp_id: str
    public_key: bytes
    """A COSE key, in CBOR."""


class Passkey(NamedTuple):
    key: Key
    name: str
    created_at: int
    credential: Credential

    @classmethod
    def of(cls, item: Item) -> "Passkey":
        credential = Credential(item["credentialId"], item["rpId"], item["publicKey"])
        return cls(key_of(item), item["name"], item["createdAt"], credential)

    @property
    def id(self) -> str:
        return self.key.name[:ID_LENGTH]


def oldest_first(backend: Backend, player_id: str) -> list[Passkey]:
    listed = backend.database.query(PASSKEY.key(player_id), 5 * MAX_PASSKEYS)
    return sorted(map(Passkey.of, listed), key=lambda passkey: passkey.created_at)


def require_room(known: list[Passkey]) -> None:
    if len(known) >= MAX_PASSKEYS:
        detail = f"You have {MAX_PASSKEYS} passkeys, the most there can be. Remove one first."
        raise Refused(Code.TOO_MANY_PASSKEYS, detail)


def add(backend: Backend, player_id: str, credential: Credential, challenge: str, name: str) -> Passkey:
    claim = _claim_key(credential.id)
    passkey = Passkey(PASSKEY.key(player_id, claim.id), name, int(backend.now()), credential)
    for _ in backend.database.attempts():
        # Before the list, in which a twin of this request that has used the challenge then shows.
        use = challenges.using_registration(backend, player_id, challenge, credential.rp_id)
        is_taken, known = backend.database.get(claim), oldest_first(backend, player_id)
        if resent := next((one for one in known if one.credential == credential), None):
            return resent
        if use is None:
            raise not_added(_STALE)
        if is_taken:
            raise not_added("another passkey has its id")
        require_room(known)
        claiming = Write(claim, {"player": player_id}, ABSENT)
        if backend.database.transact([use, claiming, Write(passkey.key, _item(passkey))]):
            break
    return passkey


def remove(backend: Backend, player_id: str, passkey_id: str) -> None:
    if not codes.is_id(passkey_id):
        raise Refused(Code.NOT_FOUND, "This is no passkey's id. GET /v1/me/passkeys lists yours.")
    for listing in backend.database.query(PASSKEY.key(player_id, passkey_id), 1):
        endings.note(backend, "passkey", player_id, key_of(listing).name)
        release(backend, listing)
        backend.database.delete(key_of(listing))


def require(backend: Backend, credential_id: bytes) -> Passkey:
    key = _claim_key(credential_id)
    claim = backend.database.get(key)
    listing = claim and backend.database.get(PASSKEY.key(claim["player"], key.id))
    if not listing:
        raise not_signed_in(_UNKNOWN)
    return Passkey.of(listing)


def sign_in(backend: Backend, passkey: Passkey, challenge: str, device_name: str | None) -> SignedIn:
    terms = challenges.open_sign_in(backend, challenge, passkey.credential.rp_id)
    if terms is None:
        raise not_signed_in(_STALE)
    claim, arrival = _claim_key(passkey.credential.id), Arrival("passkey", device_name, passkey.id)
    signed_in = sessions.sign_in_by_claim(backend, claim, passkey.key.id, arrival)
    if signed_in is None:
        raise not_signed_in(_UNKNOWN)
    # Last, so that no fault before it burns the challenge. Until then nobody knows the token.
    if not challenges.use_sign_in(backend, challenge, terms, session := Session.of(signed_in.token)):
        players.sign_out(backend, session)
        raise not_signed_in(_STALE)
    return signed_in


def not_added(cause: str) -> Refused:
    return Refused(Code.PASSKEY_REFUSED, f"The passkey is refused: {cause}. Begin again with new options.")


def not_signed_in(cause: str) -> Refused:
    return Refused(Code.UNAUTHENTICATED, f"The passkey is refused: {cause}. Begin again with new options.")


def _claim_key(credential_id: bytes) -> Key:
    return PASSKEY_CLAIM.key(codes.digest(credential_id.hex()))


def _item(passkey: Passkey) -> Item:
    credential_id, rp_id, public_key = passkey.credential
    return {
        "name": passkey.name,
        "createdAt": passkey.created_at,
        "credentialId": credential_id,
        "rpId": rp_id,
        "publicKey": public_key,
    }
