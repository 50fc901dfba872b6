"""Players and their sessions.

A token is `<player id>.<secret>`, so its session lives under its player, where deletion finds it.
"""

import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from sixto_core.errors import Code, Refused
from sixto_core.games.game import Player
from sixto_core.store import codes, keys
from sixto_core.store.database import Database, Expected, HasTime, Item, key_of, key_of_typed
from sixto_core.store.errors import NewerFormat, TryAgain
from sixto_core.store.keys import Key

from .newest import make_room

MAX_SESSIONS = 50

_SECOND_FORMAT = ("banned", "unlisted")


class Session(NamedTuple):
    player_id: str
    id: str
    """The token's hash."""

    @classmethod
    def of(cls, token: str) -> "Session":
        player_id = token.partition(".")[0]
        if not codes.is_id(player_id):
            raise unknown_token()
        return cls(player_id, keys.digest(token))

    @property
    def key(self) -> Key:
        return keys.under_player(self.player_id, keys.SESSION, self.id)


class SignedIn(NamedTuple):
    player: Player
    token: str


def unknown_token() -> Refused:
    return Refused(
        Code.UNAUTHENTICATED, "This token is unknown or was revoked. Sign in again, or create a player."
    )


def banned() -> Refused:
    return Refused(Code.BANNED, "The operator has banned this account. You may still delete it.")


def living_player(profile: Item | None) -> Player | None:
    """A profile without a name is the tombstone of a deleted player."""
    return Player(key_of(profile).id, profile["name"]) if profile and "name" in profile else None


def revoke_sessions(database: Database, player_id: str, has_time: HasTime, but: Session | None) -> None:
    for key in map(key_of_typed, database.walk(keys.under_player(player_id, keys.SESSION, ""))):
        if not has_time():
            raise TryAgain("there are more sessions to revoke")
        if but is None or key != but.key:
            # This release takes no such token anyway.
            with suppress(NewerFormat):
                database.delete(key)


class Players:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now

    def new_profile(self, name: str) -> Item:
        return {"name": name, "createdAt": int(self._now())}

    def create_guest(self, name: str) -> SignedIn:
        player = Player(codes.new_id(), name)
        # The session first, so that a request cut off half-way leaves no name that nobody could delete.
        token = self._new_token(player.id, order=1)
        self._database.put(keys.player(player.id), self.new_profile(name))
        return SignedIn(player, token)

    def sign_in(self, player_id: str) -> SignedIn | None:
        """A new session, unless the player is deleted.

        This writes and then looks for the tombstone, and deletion writes that and then looks for sessions,
        so one of the two sees the other.
        """
        order = make_room(self._database, player_id, keys.SESSION, MAX_SESSIONS)
        token = self._new_token(player_id, order)
        profile = self._database.get(keys.player(player_id)) or {}
        if (player := living_player(profile)) and "banned" not in profile:
            return SignedIn(player, token)
        self.sign_out(Session.of(token))
        if player:
            raise banned()
        return None

    def resume(self, token: str) -> SignedIn:
        session = Session.of(token)
        player = living_player(self.authenticate(session, keys.player(session.player_id))[0])
        if player is None:
            raise unknown_token()
        return SignedIn(player, token)

    def living(self, *player_ids: str) -> dict[str, Player]:
        """Those of them who are not deleted, by id."""
        players = map(living_player, self._database.get_many(*map(keys.player, player_ids)))
        return {player.id: player for player in players if player}

    def require_other(self, caller: str, player_id: str) -> Player:
        player = self.living(player_id).get(player_id) if codes.is_id(player_id) else None
        if player is None or player_id == caller:
            raise Refused(Code.NOT_FOUND, "No other player has this id. They may have deleted their account.")
        return player

    def authenticate(self, session: Session, *also: Key, even_if_banned: bool = False) -> list[Item | None]:
        """Check the session, and fetch other items in the same call."""
        known, *items = self._database.get_many(session.key, *also)
        if known is None:
            raise unknown_token()
        if "banned" in known and not even_if_banned:
            raise banned()
        return items

    def rename(self, player: Player, name: str) -> Player:
        self.change_profile(player.id, {"name": name})
        return Player(player.id, name)

    def change_profile(self, player_id: str, changes: Expected) -> Item:
        """None takes an attribute away."""
        profile = self._change(keys.player(player_id), changes, living_player)
        if profile is None:
            raise unknown_token()
        return profile

    def set_banned(self, player_id: str, is_banned: bool) -> None:
        """Each session gets the mark too, since a move reads no profile. Safe to run again."""
        mark = {"banned": 1 if is_banned else None}
        self.change_profile(player_id, mark)
        for typed in self._database.walk(keys.under_player(player_id, keys.SESSION, "")):
            self._change(key_of_typed(typed), mark, bool)

    def _change(self, key: Key, changes: Expected, is_there: Callable[[Item], object]) -> Item | None:
        for _ in self._database.attempts():
            item = self._database.get(key)
            if item is None or not is_there(item):
                return None
            changed = {name: value for name, value in {**item, **changes}.items() if value is not None}
            changed["format"] = 2 if changed.keys() & _SECOND_FORMAT else 1
            if changed == item or self._database.put(key, changed, dict.fromkeys(_SECOND_FORMAT) | item):
                break
        return changed

    def sign_out(self, session: Session) -> None:
        self._database.delete(session.key)

    def sign_out_others(self, session: Session, has_time: HasTime) -> None:
        revoke_sessions(self._database, session.player_id, has_time, but=session)

    def _new_token(self, player_id: str, order: int) -> str:
        token = f"{player_id}.{secrets.token_urlsafe(32)}"
        self._database.put(Session.of(token).key, {"order": order})
        return token
