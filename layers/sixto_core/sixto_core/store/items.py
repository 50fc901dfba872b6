"""Keys, and the kinds of item. Each kind is declared once, beside the feature that stores it.

A kind's docstring says what its attributes mean. docs/contributors/stored-format.md lists all kinds, and the
attributes that they share.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

Item = dict[str, Any]

HasTime = Callable[[], bool]
"""A loop over items asks this before each, and stops so that it can go on later."""

KINDS: dict[str, "ItemKind"] = {}
"""By name. It is complete once `sixto_core.services.features` is imported."""


class UnknownKind(Exception):
    """No feature has declared what to do with an item."""


class Key(NamedTuple):
    """An item's partition key and sort key. Secrets enter a key only as a hash."""

    pk: str
    sk: str = "-"

    @property
    def kind(self) -> "ItemKind | None":
        return KINDS.get(self.kind_name)

    @property
    def kind_name(self) -> str:
        owner = self.pk.partition("#")[0]
        return owner if self.sk == "-" else f"{owner}/{self.sk.partition('#')[0]}"

    @property
    def id(self) -> str:
        return self.pk.partition("#")[2]

    @property
    def name(self) -> str:
        """What follows the last `#` of the sort key."""
        return self.sk.rpartition("#")[2]


@dataclass(frozen=True, eq=False)
class ItemKind:
    """Where a kind of item lives, and what a deletion, a merge, the clock and an export do with it."""

    name: str
    """Such as `game`, or `player/session` for an item in a player's partition."""
    erase: Callable[[Any, Item], bool | None] = lambda backend, item: None
    """Undoes elsewhere what a deleted player's item stands for, and is safe to run again. True if a function
    in flight may still act on what was there, so that another sweep must follow."""
    merge: Callable[[Any, Item, Any], Any] | None = None
    """Gives a merged player's item to their heir, as `services/accounts/merges.py` says. Every kind in a
    player's partition has one."""
    wake: Callable[[Any, Key, HasTime], None] | None = None
    """Does what is due, and is safe to run again."""
    is_exported: bool = True

    def __post_init__(self) -> None:
        if KINDS.setdefault(self.name, self) is not self:
            raise ValueError(f"{self.name} is declared twice")

    def key(self, owner: str = "", name: str = "") -> Key:
        """An item's key. With no name, it starts a query for all of the owner's items of this kind."""
        partition, _, prefix = self.name.partition("/")
        return Key(f"{partition}#{owner}", f"{prefix}#{name}" if prefix else "-")

    def partition(self, owner: str) -> Key:
        """The start of a query for all of the owner's items, of every kind."""
        return Key(self.key(owner).pk, "")
