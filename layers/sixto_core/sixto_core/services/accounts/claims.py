"""A claim is an item that says whose an identity or a code is. Its player lists it under the same name."""

from sixto_core.services.backend import Backend
from sixto_core.store.database import key_of
from sixto_core.store.items import Item, Key


def claim_of(listing: Item) -> Key:
    return Key(key_of(listing).sk)


def release(backend: Backend, listing: Item) -> None:
    if not backend.database.delete(claim_of(listing), {"player": key_of(listing).id}):
        # It is gone or another's, unless this raises `NewerFormat`.
        backend.database.get(claim_of(listing))
