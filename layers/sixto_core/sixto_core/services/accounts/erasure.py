"""Deleting a player, in sweeps that may be cut off anywhere.

The profile becomes a tombstone in the wake-up index, and the tokens are revoked. Nothing is added for a
player with a tombstone, so once the requests in flight are over, the clock can sweep their whole partition.
"""

from collections.abc import Sequence

from sixto_core.services.backend import Backend
from sixto_core.store.database import Write, key_of, key_of_typed, read_item, waking_at
from sixto_core.store.faults import is_transient
from sixto_core.store.items import HasTime, Item, ItemKind, Key, UnknownKind

from . import endings
from .players import PLAYER, Profile, Session, revoke_sessions

# Longer than the API function's timeout: by then every request that passed its token check is over.
GRACE_SECONDS = 30


def begin(backend: Backend, player_id: str, has_time: HasTime, caller: Session | None = None) -> None:
    """Write the tombstone and revoke the tokens. The clock sees to the rest."""
    tombstone = Write(PLAYER.key(player_id), waking_at(int(backend.now()) + GRACE_SECONDS))
    # Together, or a restore would delete an account whose deletion never began.
    for _ in backend.database.attempts():
        if backend.database.transact([tombstone, endings.writing(backend, "deletion", player_id)]):
            break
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


def sweep(backend: Backend, player_id: str, has_time: HasTime) -> None:
    """One sweep. An item that fails holds up no other: the failure is raised at the end."""
    key = PLAYER.key(player_id)
    tombstone = backend.database.get(key)
    if tombstone is None or Profile.of(tombstone) or tombstone["wakeAt"] > backend.now():
        return
    # Putting off the next wake-up first keeps a second clock from finishing what this one has only begun.
    lease, after = int(backend.now()) + GRACE_SECONDS, tombstone.get("sweptTo")
    if not _put_off(backend, key, tombstone["wakeAt"], lease, after):
        return
    is_last, failures = after is None, []
    for typed in backend.database.walk(PLAYER.partition(player_id), after=after or key.sk):
        if not has_time():
            is_last = False
            break
        try:
            is_last &= not _erase(backend, read_item(typed))
        except Exception as error:
            failures.append(error)
        after = key_of_typed(typed).sk
    else:
        after = None
    if is_last and not failures:
        backend.database.delete(key, {"wakeAt": lease})
    else:
        _put_off(backend, key, lease, int(backend.now()) + GRACE_SECONDS, after)
    if failures:
        raise min(failures, key=is_transient)


def _put_off(backend: Backend, key: Key, was: int, until: int, swept_to: str | None) -> bool:
    place = {"sweptTo": swept_to} if swept_to else {}
    return backend.database.put(key, waking_at(until) | place, {"wakeAt": was})


def _erase(backend: Backend, item: Item) -> bool:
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
