"""Clearing away what a deleted group has stored. A sweep may be cut off anywhere, and the clock goes on."""

from sixto_core.services.backend import Backend
from sixto_core.store.database import key_of_typed
from sixto_core.store.items import HasTime, ItemKind

from . import games

CLOSING = ItemKind("group/closing", wake=lambda backend, key, has_time: sweep(backend, key.id, has_time))
"""The marker of a deleted group, whose other items the clock must delete."""


def sweep(backend: Backend, group_id: str, has_time: HasTime) -> None:
    closing = CLOSING.key(group_id)
    if backend.database.get(closing) is None or not games.cancel_lobbies(backend, group_id, has_time):
        return
    for key in map(key_of_typed, backend.database.walk(CLOSING.partition(group_id))):
        if not has_time():
            return
        if key != closing:
            backend.database.delete(key)
    backend.database.delete(closing)
