"""OpenID Connect identities: each belongs to at most one player, and is stored as a hash."""

from collections.abc import Callable
from typing import NamedTuple

from sixto_core.errors import Code, Refused
from sixto_core.services.backend import Backend
from sixto_core.store import codes
from sixto_core.store.database import Write, key_of
from sixto_core.store.faults import TryAgain
from sixto_core.store.items import Item, ItemKind, Key

from . import endings, players, sessions
from .claims import claim_of, pass_on, release
from .players import PLAYER, Arrival, SignedIn

MAX_IDENTITIES = 20

IDENTITY = ItemKind("player/identity", erase=release, merge=pass_on)
"""A linked sign-in, with its `issuer`."""
IDENTITY_CLAIM = ItemKind("identity")
"""The `player` whom a sign-in belongs to, under a hash of its issuer and subject."""


class Identity(NamedTuple):
    issuer: str
    subject: str

    @property
    def key(self) -> Key:
        return IDENTITY_CLAIM.key(codes.digest(*self))


class Linked(NamedTuple):
    id: str
    """Its name towards the player, which says nothing of the subject."""
    issuer: str
    listing: Item


def linked_to(backend: Backend, player_id: str) -> list[Linked]:
    listed = _listed(backend, player_id)
    claims = backend.database.get_readable(*map(claim_of, listed))
    own = {key for key, claim in claims.items() if claim["player"] == player_id}
    return [
        Linked(codes.derived_id(*key_of(entry)), entry["issuer"], entry)
        for entry in sorted(listed, key=lambda entry: entry["issuer"])
        if claim_of(entry) in own
    ]


def link(backend: Backend, player_id: str, identity: Identity) -> None:
    listed = list(map(key_of, _listed(backend, player_id)))
    if len(listed) >= MAX_IDENTITIES and _listing(player_id, identity) not in listed:
        detail = f"You have linked {MAX_IDENTITIES} identities, the most there can be."
        raise Refused(Code.TOO_MANY_IDENTITIES, detail)
    _list(backend, player_id, identity)
    if _claim(backend, identity, player_id) != player_id:
        backend.database.delete(_listing(player_id, identity))
        detail = "This identity belongs to another player. Sign in with it, or delete that player first."
        raise Refused(Code.IDENTITY_IN_USE, detail)
    # Again, since a deletion would not find the claim if an `unlink` had come between.
    _list(backend, player_id, identity)
    endings.withdraw(backend, "identity", player_id, identity.key.id)


def unlink(backend: Backend, player_id: str, linked_id: str) -> None:
    if not codes.is_id(linked_id):
        raise Refused(Code.NOT_FOUND, "This is no identity's id. GET /v1/me/identities lists yours.")
    for _ in backend.database.attempts():
        listing = next((one.listing for one in linked_to(backend, player_id) if one.id == linked_id), None)
        if listing is None or backend.database.transact(
            [
                Write(claim_of(listing), None, {"player": player_id}),
                Write(key_of(listing), None),
                endings.writing(backend, "identity", player_id, key_of(listing).name),
            ]
        ):
            return


def sign_in(
    backend: Backend, identity: Identity, new_name: Callable[[], str], device_name: str | None = None
) -> SignedIn:
    """A session for the identity's player. A first visit makes one, whom `new_name` names or refuses."""
    claim = backend.database.get(identity.key)
    player = players.settled(backend, claim["player"]).get(claim["player"]) if claim else None
    if player:
        player_id = player.id
    else:
        name = new_name()
        # The claim comes first, so that two first visits at once, or one sent again, make one player.
        player_id = _claim(backend, identity, codes.new_id())
        _list(backend, player_id, identity)
        backend.database.claim(PLAYER.key(player_id), players.new_profile(backend, name))
    arrival = Arrival("id_token", device_name, codes.derived_id(*_listing(player_id, identity)))
    signed_in = sessions.sign_in_by_claim(backend, identity.key, player_id, arrival)
    if signed_in is None:
        raise TryAgain("the player was deleted, or the identity unlinked, during the sign-in")
    return signed_in


def _listed(backend: Backend, player_id: str) -> list[Item]:
    return backend.database.query(IDENTITY.key(player_id), 5 * MAX_IDENTITIES)


def _list(backend: Backend, player_id: str, identity: Identity) -> None:
    backend.database.put(_listing(player_id, identity), {"issuer": identity.issuer})


def _claim(backend: Backend, identity: Identity, player_id: str) -> str:
    """Whose the identity is after this player has asked for it. A deleted player's is free."""
    for _ in backend.database.attempts():
        owner: str = backend.database.claim(identity.key, {"player": player_id})["player"]
        profile = None if owner == player_id else backend.database.get(PLAYER.key(owner))
        if profile is None or players.settled_profile(profile):
            break
        backend.database.delete(identity.key, {"player": owner})
    return owner


def _listing(player_id: str, identity: Identity) -> Key:
    return IDENTITY.key(player_id, identity.key.id)
