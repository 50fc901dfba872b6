"""Deleting a player, in sweeps that may be cut off anywhere.

The profile becomes a tombstone in the wake-up index, and the tokens are revoked. Nothing is added for a
player with a tombstone, so once the requests in flight are over, the clock can sweep their whole partition.
"""

import logging
from collections.abc import Callable, Mapping, Sequence

from sixto_core.accounts.players import Session, living_player, revoke_sessions
from sixto_core.store import keys
from sixto_core.store.database import Database, HasTime, Item, key_of, key_of_typed, read_item, waking_at
from sixto_core.store.errors import is_transient
from sixto_core.store.keys import Key

# Longer than the API function's timeout: by then every request that passed its token check is over.
GRACE_SECONDS = 30

Eraser = Callable[[Item], bool | None]
"""Undoes elsewhere what an item under the player stands for, and is safe to run again.

True if a function in flight may still act on what was there, so that another sweep must follow.
"""

_log = logging.getLogger("sixto")


class UnknownKind(Exception):
    """The wiring has no part for an item."""


class Erasure:
    def __init__(
        self,
        database: Database,
        erasers: Mapping[str, Eraser],
        visible: Sequence[str],
        now: Callable[[], float],
    ) -> None:
        """`erasers` are by sort key prefix. `visible` are the prefixes of what other players can see."""
        self._database = database
        self._erasers = erasers
        self._visible = visible
        self._now = now

    def begin(self, player_id: str, has_time: HasTime, caller: Session | None = None) -> None:
        """After this none of the player's tokens works, and the clock sees to the rest."""
        self._database.put(keys.player(player_id), waking_at(int(self._now()) + GRACE_SECONDS))
        revoke_sessions(self._database, player_id, has_time, but=caller)
        # The caller's own goes last, so that they can send a request again that was cut off before.
        if caller:
            self._database.delete(caller.key)

    def take_out_of_sight(self, player_id: str, has_time: HasTime) -> None:
        """Ahead of the clock. The items stay, since a request in flight may still add what they point to."""
        for prefix in self._visible:
            for typed in self._database.walk(keys.under_player(player_id, prefix, "")):
                if not has_time():
                    return
                try:
                    self._erasers[prefix](read_item(typed))
                except Exception:
                    _log.exception("An item is left to the clock", extra={"item": key_of_typed(typed).sk})

    def wake(self, player_id: str, has_time: HasTime) -> None:
        """One sweep. An item that fails holds up no other: the failure is raised at the end."""
        key = keys.player(player_id)
        tombstone = self._database.get(key)
        if tombstone is None or living_player(tombstone) or tombstone["wakeAt"] > self._now():
            return
        # Putting off the next wake-up first keeps a second clock from finishing what this one has only begun.
        lease, after = int(self._now()) + GRACE_SECONDS, tombstone.get("sweptTo")
        if not self._put_off(key, tombstone["wakeAt"], lease, after):
            return
        is_last, failures = after is None, []
        for typed in self._database.walk(Key(key.pk, ""), after=after or key.sk):
            if not has_time():
                is_last = False
                break
            try:
                is_last &= not self._erase(read_item(typed))
            except Exception as error:
                failures.append(error)
            after = key_of_typed(typed).sk
        else:
            after = None
        if is_last and not failures:
            self._database.delete(key, {"wakeAt": lease})
        else:
            self._put_off(key, lease, int(self._now()) + GRACE_SECONDS, after)
        if failures:
            raise min(failures, key=is_transient)

    def _put_off(self, key: Key, was: int, until: int, swept_to: str | None) -> bool:
        place = {"sweptTo": swept_to} if swept_to else {}
        return self._database.put(key, waking_at(until) | place, {"wakeAt": was})

    def _erase(self, item: Item) -> bool:
        key = key_of(item)
        eraser = self._erasers.get(key.prefix)
        try:
            sweep_again = bool(eraser and eraser(item))
        except Exception as error:
            error.add_note(f"while erasing {key.sk}")
            raise
        self._database.delete(key)
        if eraser is None:
            raise UnknownKind(f"{key.kind} has no eraser: it is deleted, but what it points to may be left")
        return sweep_again
