"""Notices that no write of a game brings: those about no game, and those that must be tried again.

Each is an item under its player. The stream takes it to the notifier once it has `owed`, and until then it
waits in the wake-up index. It holds no names: those are read from the game when it is sent.
"""

from collections.abc import Callable

from sixto_core.store import codes, keys
from sixto_core.store.database import Database, Item, is_due, key_of, waking_at
from sixto_core.store.keys import Key
from sixto_core.times import DAY

from .notices import Notice

_LIFE_SECONDS = DAY


class NoticeQueue:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now

    def add(self, notice: Notice, wait: int = 0) -> None:
        """It replaces one that waits for the same device and topic."""
        now, name = int(self._now()), codes.derived_id(notice.device_id, notice.topic)
        item: Item = {
            "kind": notice.kind,
            "game": notice.game_id,
            "device": notice.device_id,
            "tries": notice.tries,
            "stamp": codes.new_id()[:8],
            "expiresAt": now + wait + _LIFE_SECONDS,
        }
        when = waking_at(now + wait) if wait else {"owed": notice.kind}
        self._database.put(keys.under_player(notice.player_id, keys.NOTICE, name), item | when)

    def wake(self, key: Key) -> None:
        item = self._database.get(key)
        if item and is_due(item, self._now()):
            owed = {name: value for name, value in item.items() if name not in ("wake", "wakeAt")}
            still_waiting = {"stamp": item["stamp"], "wakeAt": item["wakeAt"]}
            self._database.put(key, owed | {"owed": item["kind"]}, still_waiting)

    def waiting(self, item: Item) -> Notice | None:
        """The item's notice, unless it has been sent or replaced."""
        key = key_of(item)
        if (self._database.get(key) or {}).get("stamp") != item["stamp"]:
            return None
        return Notice(key.id, item["kind"], item["game"], device_id=item["device"], tries=item["tries"])

    def remove(self, item: Item) -> None:
        self._database.delete(key_of(item), {"stamp": item["stamp"]})
