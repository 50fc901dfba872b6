"""Notes of what people ended, so that restoring a backup does not bring it back.

They hold ids and no names, in a partition beside the player's own, which a deletion does not sweep.
"""

from typing import Literal, NamedTuple

from sixto_core.services.backend import Backend
from sixto_core.store.database import Write, key_of
from sixto_core.store.items import Item, ItemKind, Key
from sixto_core.times import DAY

KEPT_SECONDS = 400 * DAY
MAX_NOTES = 200
"""For each player, of each sort. So no number of sign-outs pushes out the note of a passkey."""

ENDING = ItemKind("ended/note")
"""A note of `What` a player ended, and `at` which time. A missing item alone would not say why it is gone."""

What = Literal["deletion", "merge", "session", "key", "passkey", "identity"]

_ONCE_FOR_A_PLAYER = ("deletion", "merge")


class Note(NamedTuple):
    what: str
    player_id: str
    other_id: str
    at: int
    key: Key

    @classmethod
    def of(cls, item: Item) -> "Note":
        key = key_of(item)
        return cls(key.sk.split("#")[1], key.id, key.name, item["at"], key)


def note(backend: Backend, what: What, player_id: str, other_id: str = "") -> None:
    """Call this before the thing ends. `other_id` is its hash, or in a merge the account that stays."""
    backend.database.write(writing(backend, what, player_id, other_id))


def writing(backend: Backend, what: What, player_id: str, other_id: str = "") -> Write:
    """The note, for the transaction that ends the thing. Room for it is made at once."""
    if what not in _ONCE_FOR_A_PLAYER:
        _make_room(backend, what, player_id)
    now = int(backend.now())
    return Write(_key(what, player_id, other_id), {"at": now, "expiresAt": now + KEPT_SECONDS})


def withdraw(backend: Backend, what: What, player_id: str, other_id: str) -> None:
    """For a thing that the player has taken up again."""
    backend.database.delete(_key(what, player_id, other_id))


def heir_of(backend: Backend, player_id: str) -> str | None:
    """Into whom the player was merged."""
    merge = merge_of(backend, player_id)
    return merge.other_id if merge else None


def merge_of(backend: Backend, player_id: str) -> Note | None:
    return next(map(Note.of, backend.database.query(_key("merge", player_id, ""), 1)), None)


def is_deleted(backend: Backend, player_id: str) -> bool:
    return backend.database.get(_key("deletion", player_id, "")) is not None


def _make_room(backend: Backend, what: What, player_id: str) -> None:
    notes = backend.database.query(_key(what, player_id, ""), 2 * MAX_NOTES)
    for old in sorted(notes, key=lambda item: -item["at"])[MAX_NOTES - 1 :]:
        backend.database.delete(key_of(old))


def _key(what: What, player_id: str, other_id: str) -> Key:
    return ENDING.key(player_id, f"{what}#{other_id}")
