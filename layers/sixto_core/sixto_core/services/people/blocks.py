"""A block is an item under the blocker. Its twin under the blocked player lets their deletion find it."""

from sixto_core.errors import Code, Refused
from sixto_core.services.accounts import players
from sixto_core.services.accounts.merges import Merge, Writes, dropped, moved
from sixto_core.services.backend import Backend
from sixto_core.store.database import Write, key_of
from sixto_core.store.items import Item, ItemKind, Key

MAX_BLOCKS = 500


def _twin(key: Key) -> Key:
    return (BLOCKED_BY if key.kind is BLOCK else BLOCK).key(key.name, key.id)


def _erase_twin(backend: Backend, item: Item) -> None:
    backend.database.delete(_twin(key_of(item)))


def _hand_over(backend: Backend, item: Item, merge: Merge) -> Writes:
    key = key_of(item)
    if key.name == merge.heir_id or not players.lives_on(backend, key.name):
        return dropped(backend, item, merge)
    [own] = moved(backend, item, merge)
    return [own, Write(_twin(own.key), {}), Write(_twin(key), None)]


BLOCK: ItemKind = ItemKind("player/hasblocked", erase=_erase_twin, merge=_hand_over)
"""A block, under the player who made it."""
BLOCKED_BY: ItemKind = ItemKind("player/isblockedby", erase=_erase_twin, merge=_hand_over, is_exported=False)
"""A block's twin, under the blocked player."""


def keys_between(one: str, other: str) -> set[Key]:
    """The two have a block if either of these items exists."""
    return {BLOCK.key(one, other), BLOCK.key(other, one)}


def is_between(backend: Backend, player_id: str, *others: str) -> bool:
    return bool(backend.database.get_typed(*(key for one in others for key in keys_between(player_id, one))))


def blocked_among(backend: Backend, player_id: str, *others: str) -> set[str]:
    """Those of the others whom the player has blocked. Blocks the other way round are never shown."""
    return {key.name for key in backend.database.get_typed(*(BLOCK.key(player_id, one) for one in others))}


def ids_of(backend: Backend, player_id: str) -> list[str]:
    return [key_of(item).name for item in backend.database.query(BLOCK.key(player_id), 2 * MAX_BLOCKS)]


def add(backend: Backend, player_id: str, other: str) -> None:
    blocked = ids_of(backend, player_id)
    if other in blocked:
        return
    players.require_other(backend, player_id, other)
    if len(blocked) >= MAX_BLOCKS:
        raise Refused(Code.TOO_MANY_BLOCKS, "Your list of blocks is full. Unblock somebody first.")
    _set(backend, player_id, other, {})


def remove(backend: Backend, player_id: str, other: str) -> None:
    _set(backend, player_id, other, None)


def _set(backend: Backend, player_id: str, other: str, item: Item | None) -> None:
    both = (BLOCK.key(player_id, other), BLOCKED_BY.key(other, player_id))
    for _ in backend.database.attempts():
        if backend.database.transact(Write(key, item) for key in both):
            return
