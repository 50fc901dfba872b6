"""Deleting a player, in sweeps that may be cut off anywhere.

The profile becomes a tombstone in the wake-up index, and the tokens are revoked. Nothing is added for a
player with a tombstone, so once the requests in flight are over, the clock can sweep their whole partition.
A merge ends a player in the same way, and clears each item differently.
"""

from collections.abc import Callable, Sequence

from sixto_core.services.backend import Backend
from sixto_core.store.database import Write, key_of, key_of_typed, read_item, waking_at
from sixto_core.store.faults import is_transient
from sixto_core.store.items import HasTime, Item, ItemKind, UnknownKind

from . import endings
from .players import PLAYER, Profile, Session, heir_in, revoke_sessions, unknown_token

# Longer than the API function's timeout: by then every request that passed its token check is over.
GRACE_SECONDS = 30


def begin(backend: Backend, player_id: str, has_time: HasTime, caller: Session | None = None) -> None:
    """Write the tombstone and revoke the tokens. The clock sees to the rest."""
    key, note = PLAYER.key(player_id), endings.writing(backend, "deletion", player_id)
    tombstone = Write(key, waking_at(int(backend.now()) + GRACE_SECONDS), {"mergedInto": None})
    for _ in backend.database.attempts():
        if backend.database.transact([tombstone, note]):
            break
        if heir_in(backend.database.get(key)):
            raise unknown_token()
    revoke_sessions(backend, player_id, has_time, but=caller)
    # The caller's own goes last, so that they can send a request again that was cut off before.
    if caller:
        backend.database.delete(caller.key)


def erase_at_once(backend: Backend, player_id: str, kinds: Sequence[ItemKind], has_time: HasTime) -> None:
    """Undo what these items point to, ahead of the clock. They stay, for what a request may yet add."""
    for kind in kinds:
        for typed in backend.database.walk(kind.key(player_id)):
            if not has_time():
                return
            try:
                kind.erase(backend, read_item(typed))
            except Exception:
                backend.logger.exception(
                    "An item is left to the clock", extra={"item": key_of_typed(typed).sk}
                )


def due_tombstone(backend: Backend, player_id: str) -> Item | None:
    item = backend.database.get(PLAYER.key(player_id))
    return None if item is None or Profile.of(item) or item["wakeAt"] > backend.now() else item


def sweep(backend: Backend, tombstone: Item, clear: Callable[[Item], bool], has_time: HasTime) -> None:
    """One sweep. `clear` takes an item away, and is true if another sweep must follow.

    An item that fails holds up no other: the failure is raised at the end.
    """
    key = key_of(tombstone)
    # Putting off the next wake-up first keeps a second clock from finishing what this one has only begun.
    lease, after = int(backend.now()) + GRACE_SECONDS, tombstone.get("sweptTo")
    if not _put_off(backend, tombstone, tombstone["wakeAt"], lease, after):
        return
    is_last, failures = after is None, []
    for typed in backend.database.walk(PLAYER.partition(key.id), after=after or key.sk):
        if not has_time():
            is_last = False
            break
        try:
            is_last &= not clear(read_item(typed))
        except Exception as error:
            failures.append(error)
        after = key_of_typed(typed).sk
    else:
        after = None
    if is_last and not failures:
        backend.database.delete(key, {"wakeAt": lease})
    else:
        _put_off(backend, tombstone, lease, int(backend.now()) + GRACE_SECONDS, after)
    if failures:
        raise min(failures, key=is_transient)


def _put_off(backend: Backend, tombstone: Item, was: int, until: int, swept_to: str | None) -> bool:
    item = tombstone | waking_at(until) | {"sweptTo": swept_to}
    kept = {name: value for name, value in item.items() if value is not None}
    return backend.database.put(key_of(tombstone), kept, {"wakeAt": was, "mergedInto": heir_in(tombstone)})


def erase(backend: Backend, item: Item) -> bool:
    key = key_of(item)
    try:
        sweep_again = bool(key.kind and key.kind.erase(backend, item))
    except Exception as error:
        error.add_note(f"while erasing {key.sk}")
        raise
    backend.database.delete(key)
    if key.kind is None:
        raise UnknownKind(f"{key.kind_name} has no eraser: it is deleted, but what it points to may be left")
    return sweep_again
