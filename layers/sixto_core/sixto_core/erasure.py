"""Deleting a player, in sweeps that may be cut off anywhere.

His profile becomes a tombstone in the wake-up index. Each sweep revokes and erases what his partition
lists. The lists stay until his requests in flight are over, since those may still add what they point to.
His game_lists stay until a sweep finds nothing left to do, since another's rematch may still copy his seat.
"""

from collections.abc import Callable

from sixto_core.accounts.players import Session, living_player
from sixto_core.games.forgetting import forget
from sixto_core.play.game_lists import game_id_of
from sixto_core.play.games import Games, open_game
from sixto_core.push.phones import Phones
from sixto_core.store import keys
from sixto_core.store.database import Database, Item, key_of, waking_at
from sixto_core.store.keys import Key

# Longer than the API function's timeout: by then every request that passed its token check is over.
GRACE_SECONDS = 30

_CLAIMS = (keys.IDENTITY, keys.TRANSFER)
_SHELVES = (keys.ACTIVE, keys.FINISHED)


class Erasure:
    def __init__(self, database: Database, games: Games, phones: Phones, now: Callable[[], float]) -> None:
        self._database = database
        self._games = games
        self._phones = phones
        self._now = now

    def begin(self, session: Session) -> None:
        """After this no token of his works, and the clock will see to the rest."""
        self._set_tombstone(session.player_id)
        self._revoke(session.player_id, last=session.key)

    def sweep(self, player_id: str, has_time: Callable[[], bool]) -> bool:
        """Erase what can go now. True if there was nothing, so that nothing in flight can have copied it."""
        revoked = self._revoke(player_id)
        for entry in self._listed(player_id, _CLAIMS):
            self._database.delete(Key(key_of(entry).sk), {"player": player_id})
        was_clean = self._leave_games(player_id, has_time) and not revoked
        if not was_clean:
            self._set_tombstone(player_id)
        return was_clean

    def wake(self, player_id: str, has_time: Callable[[], bool]) -> None:
        key = keys.player(player_id)
        tombstone = self._database.get(key)
        if tombstone is None or living_player(tombstone) or tombstone["wakeAt"] > self._now():
            return
        # Putting off the next wake-up first keeps a second clock from finishing what this one has only begun.
        lease = int(self._now()) + GRACE_SECONDS
        if not self._database.put(key, waking_at(lease), {"wakeAt": tombstone["wakeAt"]}):
            return
        # Devices went silent with their sessions. Only now can no registration be half-way.
        self._phones.unregister(player_id, lambda device: True)
        was_clean = self.sweep(player_id, has_time)
        for entry in self._listed(player_id, (*_CLAIMS, keys.LEFT, *(_SHELVES if was_clean else ()))):
            if not has_time():
                return
            self._database.delete(key_of(entry))
        if was_clean:
            self._database.delete(key, {"wakeAt": lease})

    def _set_tombstone(self, player_id: str) -> None:
        self._database.put(keys.player(player_id), waking_at(int(self._now()) + GRACE_SECONDS))

    def _revoke(self, player_id: str, last: Key | None = None) -> bool:
        sessions = [key_of(item) for item in self._listed(player_id, (keys.SESSION,))]
        # The caller's own goes last, so that he can send a request again that was cut off here.
        for session in sorted(sessions, key=lambda key: key == last):
            self._database.delete(session)
        return bool(sessions)

    def _leave_games(self, player_id: str, has_time: Callable[[], bool]) -> bool:
        """True if no game knew him."""
        game_keys = [keys.game(game_id_of(pointer)) for pointer in self._listed(player_id, _SHELVES)]
        games = (open_game(item) for item in self._database.get_many(*game_keys) if item)
        unknown = True
        for stored in games:
            if stored.game.find_seat(player_id) is not None:
                unknown = False
                if not has_time():
                    break
                self._games.update(stored, lambda game, now: forget(game, player_id, now), player_id)
        return unknown

    def _listed(self, player_id: str, prefixes: tuple[str, ...]) -> list[Item]:
        return [
            item
            for prefix in prefixes
            for item in self._database.query(keys.under_player(player_id, prefix, ""))
        ]
