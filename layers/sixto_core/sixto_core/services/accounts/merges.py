"""What a kind of item needs to say how it goes from a merged player to their heir.

A kind's `merge` returns writes, which are made in one transaction with the deletion of its item. So what
adds up is added once. It may also act by itself, in ways that are safe to run again. None keeps the item.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from sixto_core.services.backend import Backend
from sixto_core.store.database import Write, attributes_of, key_of
from sixto_core.store.items import Item

Writes = Sequence[Write] | None


class Merge(NamedTuple):
    other_id: str
    """The player who goes."""
    heir_id: str
    take_seat: Callable[[Any], None]
    """Gives the heir the other's seat or invitation in a stored game."""
    is_early: bool = False
    """Whether a request of the other's may still be in flight."""

    @property
    def unconfirmed(self) -> Writes:
        """For an item that points to nothing of the other's. A request in flight may yet change that."""
        return None if self.is_early else []


def dropped(backend: Backend, item: Item, merge: Merge) -> Writes:
    """The item goes as in a deletion."""
    if kind := key_of(item).kind:
        kind.erase(backend, item)
    return []


def moved(backend: Backend, item: Item, merge: Merge) -> list[Write]:
    """The heir gets the item as it is."""
    key = key_of(item)
    return [Write(key._replace(pk=key.pk.replace(merge.other_id, merge.heir_id)), attributes_of(item))]
