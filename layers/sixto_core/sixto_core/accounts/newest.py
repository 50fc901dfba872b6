"""Keeping only a player's newest items of a kind."""

from collections.abc import Callable

from sixto_core.store import keys
from sixto_core.store.database import Database, Item, key_of

# An account from before the limits may have thousands. Each call then takes this many away.
_MOST_DROPPED = 25


def make_room(
    database: Database, player_id: str, prefix: str, limit: int, undo: Callable[[Item], object] | None = None
) -> int:
    """Delete the oldest until one more fits, and give the `order` for that one."""
    items = database.query(keys.under_player(player_id, prefix, ""), limit - 1 + _MOST_DROPPED)
    items.sort(key=_age, reverse=True)
    for item in items[limit - 1 :]:
        if undo:
            undo(item)
        database.delete(key_of(item))
    return 1 + max((item.get("order", 0) for item in items), default=0)


def _age(item: Item) -> tuple[int, int]:
    return item.get("order", 0), item.get("expiresAt", 0)
