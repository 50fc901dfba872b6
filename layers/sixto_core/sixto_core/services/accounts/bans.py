"""The reason and the end of a ban. That a player is banned is marked on their profile and sessions."""

from collections.abc import Callable
from typing import NamedTuple

from sixto_core.errors import Code, Refused
from sixto_core.services.backend import Backend
from sixto_core.store.database import is_due, waking_at
from sixto_core.store.items import ItemKind
from sixto_core.times import timestamp

from .merges import dropped

# Not `ban`, which would sort among the items that a home screen reads in one query.
SUSPENSION = ItemKind("player/suspension", merge=dropped)
"""A ban's `reason`, and its end in `wakeAt`."""


class Terms(NamedTuple):
    reason: str | None = None
    """The player reads it."""
    until: int | None = None


def terms_of(backend: Backend, player_id: str) -> Terms:
    item = backend.database.get(SUSPENSION.key(player_id)) or {}
    return Terms(item.get("reason"), item.get("wakeAt"))


def set_terms(backend: Backend, player_id: str, terms: Terms) -> None:
    reason = {"reason": terms.reason} if terms.reason else {}
    backend.database.put(SUSPENSION.key(player_id), reason | waking_at(terms.until))


def drop_terms(backend: Backend, player_id: str) -> None:
    backend.database.delete(SUSPENSION.key(player_id))


def end_if_due(backend: Backend, player_id: str, set_banned: Callable[[bool], None]) -> None:
    key = SUSPENSION.key(player_id)
    item = backend.database.get(key)
    if item is None or not is_due(item, backend.now()):
        return
    set_banned(False)
    if not backend.database.delete(key, {"wakeAt": item["wakeAt"]}) and backend.database.get(key):
        # The operator has banned them again meanwhile.
        set_banned(True)


def refusal(backend: Backend, player_id: str) -> Refused:
    """What a banned player is told. `detail` has the terms too, for an app that shows only that."""
    reason, until = terms_of(backend, player_id)
    facts = {"banReason": reason, "bannedUntil": until and timestamp(until)}
    detail = (
        f"The operator has banned this account{f' until {timestamp(until)}' if until else ''}. "
        f"You may still delete it.{f' The reason: {reason}' if reason else ''}"
    )
    return Refused(Code.BANNED, detail, **{name: fact for name, fact in facts.items() if fact})
