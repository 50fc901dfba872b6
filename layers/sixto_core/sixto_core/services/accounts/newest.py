"""Keeping only a player's newest items of a kind."""

from sixto_core.services.backend import Backend
from sixto_core.store.database import key_of
from sixto_core.store.items import Item, ItemKind

from . import endings

# An account from before the limits may have thousands. Each call then takes this many away.
_MOST_DROPPED = 25


def make_room(
    backend: Backend, player_id: str, kind: ItemKind, limit: int, noted_as: endings.What | None = None
) -> int:
    """Erase the oldest until one more fits, and give the `order` for that one."""
    items = backend.database.query(kind.key(player_id), limit - 1 + _MOST_DROPPED)
    items.sort(key=_age, reverse=True)
    for item in items[limit - 1 :]:
        if noted_as:
            endings.note(backend, noted_as, player_id, key_of(item).name)
        kind.erase(backend, item)
        backend.database.delete(key_of(item))
    return 1 + max((item.get("order", 0) for item in items), default=0)


def _age(item: Item) -> tuple[int, int]:
    return item.get("order", 0), item.get("expiresAt", 0)
