"""A claim is an item that says whose an identity or a code is. Its player lists it under the same name."""

from sixto_core.services.backend import Backend
from sixto_core.store.database import Write, key_of
from sixto_core.store.items import Item, Key

from . import endings
from .merges import Merge, Writes, moved


def claim_of(listing: Item) -> Key:
    return Key(key_of(listing).sk)


def release(backend: Backend, listing: Item) -> None:
    if not backend.database.delete(claim_of(listing), {"player": key_of(listing).id}):
        # It is gone or another's, unless this raises `NewerFormat`.
        backend.database.get(claim_of(listing))


def pass_on(backend: Backend, listing: Item, merge: Merge) -> Writes:
    claim = backend.database.get(claim_of(listing))
    if claim is None or claim["player"] != merge.other_id:
        return merge.unconfirmed
    # The heir may once have unlinked it, which a restore would do again.
    endings.withdraw(backend, "identity", merge.heir_id, key_of(listing).name)
    return [Write(key_of(claim), claim | {"player": merge.heir_id}, claim), *moved(backend, listing, merge)]
