"""Players and their sessions.

A token is `<player id>.<secret>`, so its session lives under its player, where deletion finds it.
"""

import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple

from sixto_core.errors import Code, Refused
from sixto_core.games.game import Player
from sixto_core.services.backend import Backend
from sixto_core.store import codes
from sixto_core.store.database import Expected, key_of, key_of_typed, readable
from sixto_core.store.faults import NewerFormat, TryAgain
from sixto_core.store.items import HasTime, Item, ItemKind, Key

from . import bans
from .merges import dropped
from .newest import make_room

MAX_SESSIONS = 50

PLAYER = ItemKind("player")
"""A profile: `name`, `createdAt`, and the marks `banned`, `unlisted` and `nameLocked`. `formerly` lists the
last ten players who were merged into this one, as `<id>:<time>`.

During a deletion it is a tombstone, with only `wakeAt` and `sweptTo`, the sort key up to which the items
are erased. During a merge that also has `mergedInto`, and `passesRating` if its matches stay rated.
"""
# A token that worked until now may have a request in flight, so another sweep must follow.
SESSION = ItemKind("player/session", erase=lambda backend, session: True, merge=dropped)
"""A token, stored as its hash. Deleting the item revokes it, so there is no signing secret.

`order` counts up, so that the oldest can be dropped at the limit. `createdAt`, `signedInWith`, `deviceName`
and `via` say how it began. `banned` repeats the profile's mark, and `elsewhere` says that the player has a
device besides this session's.
"""

# A change must also fail if one of these has appeared since its read, or a rename would erase a ban.
_UNMARKED = dict.fromkeys(("banned", "unlisted", "nameLocked", "formerly", "elsewhere"))


class Profile(NamedTuple):
    id: str
    name: str
    created_at: int | None
    """None for a player who signed up before format 2."""
    is_banned: bool
    is_listed: bool
    is_name_locked: bool
    """Whether the operator has forced the name."""
    item: Item
    """As it was read."""

    @classmethod
    def of(cls, item: Item | None) -> "Profile | None":
        """The profile in an item, or None for a deleted player, whose tombstone has no name."""
        if item is None or "name" not in item:
            return None
        return cls(
            key_of(item).id,
            item["name"],
            item.get("createdAt"),
            is_banned="banned" in item,
            is_listed="unlisted" not in item,
            is_name_locked="nameLocked" in item,
            item=item,
        )

    @property
    def player(self) -> Player:
        return Player(self.id, self.name)

    @property
    def merged(self) -> dict[str, int]:
        """The latest players who were merged into this one, and when. The last is this one's own doing."""
        entries = (entry.split(":") for entry in self.item.get("formerly", "").split())
        return {player_id: int(time) for player_id, time in entries}


class Session(NamedTuple):
    player_id: str
    id: str
    """The token's hash."""

    @classmethod
    def of(cls, token: str) -> "Session":
        player_id = token.partition(".")[0]
        if not codes.is_id(player_id):
            raise unknown_token()
        return cls(player_id, codes.digest(token))

    @property
    def key(self) -> Key:
        return SESSION.key(self.player_id, self.id)


class Arrival(NamedTuple):
    """How a session began."""

    way: Literal["sign_up", "transfer_code", "recovery_key", "id_token", "passkey"]
    device_name: str | None = None
    via: str | None = None
    """The id of the passkey or the linked identity, whose removal ends the session."""


class SignedIn(NamedTuple):
    player: Player
    token: str
    is_banned: bool = False


def unknown_token() -> Refused:
    return Refused(
        Code.UNAUTHENTICATED, "This token is unknown or was revoked. Sign in again, or create a player."
    )


def revoke_sessions(backend: Backend, player_id: str, has_time: HasTime, but: Session | None) -> None:
    for key in map(key_of_typed, backend.database.walk(SESSION.key(player_id))):
        if not has_time():
            raise TryAgain("there are more sessions to revoke")
        if but is None or key != but.key:
            # This release takes no such token anyway.
            with suppress(NewerFormat):
                backend.database.delete(key)


def new_profile(backend: Backend, name: str, is_listed: bool = True) -> Item:
    return {"name": name, "createdAt": int(backend.now())} | ({} if is_listed else {"unlisted": 1})


def create_guest(
    backend: Backend, name: str, is_listed: bool = True, device_name: str | None = None
) -> SignedIn:
    player = Player(codes.new_id(), name)
    # The session first, so that a request cut off half-way leaves no name that nobody could delete.
    token = _new_token(backend, player.id, 1, Arrival("sign_up", device_name))
    backend.database.put(PLAYER.key(player.id), new_profile(backend, name, is_listed))
    return SignedIn(player, token)


def sign_in(backend: Backend, player_id: str, arrival: Arrival) -> SignedIn | None:
    """A new session, unless the player is deleted. A banned player's can only delete the account.

    This writes and then looks for the tombstone, and deletion writes that and then looks for sessions,
    so one of the two sees the other.
    """
    order = make_room(backend, player_id, SESSION, MAX_SESSIONS, noted_as="session")
    token = _new_token(backend, player_id, order, arrival)
    profile = find(backend, player_id)
    if profile is None:
        sign_out(backend, Session.of(token))
        return None
    if profile.is_banned:
        _change(backend, Session.of(token).key, {"banned": 1})
    return SignedIn(profile.player, token, profile.is_banned)


def resume(backend: Backend, token: str) -> SignedIn:
    session = Session.of(token)
    _, item = authenticate(backend, session, PLAYER.key(session.player_id), even_if_banned=True)
    profile = own_profile(item)
    return SignedIn(profile.player, token, profile.is_banned)


def own_profile(item: Item | None) -> Profile:
    profile = Profile.of(item)
    if profile is None:
        raise unknown_token()
    return profile


def living(backend: Backend, *player_ids: str) -> dict[str, Profile]:
    """Those of them who are not deleted, by id."""
    profiles = map(Profile.of, backend.database.get_many(*map(PLAYER.key, filter(codes.is_id, player_ids))))
    return {profile.id: profile for profile in profiles if profile}


def settled(backend: Backend, *player_ids: str) -> dict[str, Profile]:
    """As `living`, for a caller that would do harm by taking a player in a merge for a deleted one."""
    profiles = map(settled_profile, backend.database.get_many(*map(PLAYER.key, player_ids)))
    return {profile.id: profile for profile in profiles if profile}


def settled_profile(item: Item | None) -> Profile | None:
    if heir_in(item):
        raise TryAgain("a player is being merged into another")
    return Profile.of(item)


def heir_in(item: Item | None) -> str | None:
    """Into whom a player is being merged, if the item is the tombstone of that."""
    return item.get("mergedInto") if item else None


def lives_on(backend: Backend, player_id: str) -> bool:
    """Whether what is stored under the player will be kept, for them or for their heir."""
    return lives_on_in(backend.database.get(PLAYER.key(player_id)))


def lives_on_in(item: Item | None) -> bool:
    return bool(Profile.of(item) or heir_in(item))


def unchanged(profile: Profile) -> Expected:
    return _UNMARKED | profile.item


def find(backend: Backend, player_id: str) -> Profile | None:
    return living(backend, player_id).get(player_id)


def require_other(backend: Backend, caller: str, player_id: str) -> Profile:
    profile = find(backend, player_id)
    if profile is None or player_id == caller:
        raise Refused(Code.NOT_FOUND, "No other player has this id. They may have deleted their account.")
    return profile


def authenticate(
    backend: Backend, session: Session, *also: Key, even_if_banned: bool = False
) -> list[Item | None]:
    """Check the session, and fetch other items in the same call. The session's own comes first."""
    known, *items = backend.database.get_many(session.key, *also)
    if known is None:
        raise unknown_token()
    if "banned" in known and not even_if_banned:
        raise bans.refusal(backend, session.player_id)
    return [known, *items]


def change_profile(backend: Backend, player_id: str, changes: Expected, known: Item | None = None) -> Profile:
    """Set the profile's attributes. None takes one away. `known` is the item, if it has been read."""
    return own_profile(_change(backend, PLAYER.key(player_id), changes, known))


def set_banned(backend: Backend, player_id: str, is_banned: bool) -> None:
    """Mark the profile, and each session too, since a move reads no profile. Safe to run again."""
    _change(backend, PLAYER.key(player_id), {"banned": 1 if is_banned else None})
    mark_sessions(backend, player_id, "banned", lambda session_id: is_banned)


def mark_sessions(backend: Backend, player_id: str, mark: str, holds: Callable[[str], bool]) -> None:
    """Set the mark on the sessions for whose id it holds, and take it off the others."""
    for session in readable(backend.database.walk(SESSION.key(player_id))):
        key = key_of(session)
        _change(backend, key, {mark: 1 if holds(key.name) else None}, session)


def _change(backend: Backend, key: Key, changes: Expected, known: Item | None = None) -> Item | None:
    for _ in backend.database.attempts():
        item, known = known or backend.database.get(key), None
        if item is None or (key.kind is PLAYER and not Profile.of(item)):
            return None
        changed = {name: value for name, value in {**item, **changes}.items() if value is not None}
        if "nameLocked" in item and "nameLocked" not in changes and changed["name"] != item["name"]:
            raise Refused(Code.NAME_LOCKED, "The operator has set your name, and only they can free it.")
        if changed == item or backend.database.put(key, changed, _UNMARKED | item):
            break
    return changed


def sign_out(backend: Backend, session: Session) -> None:
    backend.database.delete(session.key)


def _new_token(backend: Backend, player_id: str, order: int, arrival: Arrival) -> str:
    token = f"{player_id}.{secrets.token_urlsafe(32)}"
    item: Item = {"order": order, "createdAt": int(backend.now()), "signedInWith": arrival.way}
    item |= {"deviceName": arrival.device_name, "via": arrival.via}
    backend.database.put(Session.of(token).key, {name: value for name, value in item.items() if value})
    return token
