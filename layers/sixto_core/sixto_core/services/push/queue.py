"""Notices that no write of a game brings: a group's calls, those about no game, and second tries.

Each is an item under its player. The stream takes it to the notifier once it has `owed`, and until then it
waits in the wake-up index. It holds no names: those are read from the game when it is sent.
"""

from sixto_core.services.accounts.merges import dropped
from sixto_core.services.backend import Backend
from sixto_core.store import codes
from sixto_core.store.database import Write, is_due, key_of, waking_at
from sixto_core.store.items import Item, ItemKind, Key
from sixto_core.times import DAY

from .notices import Notice

NOTICE = ItemKind("player/notice", wake=lambda backend, key, has_time: _release(backend, key), merge=dropped)
"""A queued push: its `kind`, `game`, `device` and `tries`. A random `stamp` tells it from a newer one."""

_LIFE_SECONDS = DAY


def add(backend: Backend, notice: Notice, wait: int = 0) -> None:
    """Queue a notice. It replaces one that waits for the same device and topic."""
    backend.database.write(adding(backend, notice, wait))


def adding(backend: Backend, notice: Notice, wait: int = 0) -> Write:
    now, name = int(backend.now()), codes.derived_id(notice.device_id, notice.topic)
    item: Item = {
        "kind": notice.kind,
        "game": notice.game_id,
        "device": notice.device_id,
        "tries": notice.tries,
        "stamp": codes.new_stamp(),
        "expiresAt": now + wait + _LIFE_SECONDS,
    }
    when = waking_at(now + wait) if wait else {"owed": notice.kind}
    return Write(NOTICE.key(notice.player_id, name), item | when)


def _release(backend: Backend, key: Key) -> None:
    item = backend.database.get(key)
    if item and is_due(item, backend.now()):
        owed = {name: value for name, value in item.items() if name not in ("wake", "wakeAt")}
        still_waiting = {"stamp": item["stamp"], "wakeAt": item["wakeAt"]}
        backend.database.put(key, owed | {"owed": item["kind"]}, still_waiting)


def waiting(backend: Backend, item: Item) -> Notice | None:
    """The item's notice, unless it has been sent or replaced."""
    key = key_of(item)
    if (backend.database.get(key) or {}).get("stamp") != item["stamp"]:
        return None
    return Notice(key.id, item["kind"], item["game"], device_id=item["device"], tries=item["tries"])


def remove(backend: Backend, item: Item) -> None:
    backend.database.delete(key_of(item), {"stamp": item["stamp"]})
