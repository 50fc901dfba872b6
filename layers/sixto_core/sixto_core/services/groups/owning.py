"""What a group's owner may change."""

from collections.abc import Callable, Mapping
from typing import Any

from sixto_core.games.game import Player
from sixto_core.services.backend import Backend
from sixto_core.services.seating.lobbies import KEY_SECONDS, key_reused
from sixto_core.store import codes
from sixto_core.store.database import Write
from sixto_core.store.items import HasTime, ItemKind

from . import results, saving, seasons
from .group import Group
from .saving import Change

ADDED = ItemKind("group/added")
"""Says that an `Idempotency-Key` has added its member, so that a resend does not undo their removal."""

MAX_SEASONS = 1000


def amend(
    backend: Backend,
    group: Group,
    caller: str,
    name: str | None,
    owner_id: str | None,
    rules: Mapping[str, Any] | None,
) -> Group:
    def amended(group: Group) -> Group:
        heir = group.member(owner_id).id if owner_id else group.owner_id
        return group._replace(
            name=name or group.name, owner_id=heir, rules=group.rules if rules is None else rules
        )

    is_resent_hand_over = owner_id == group.owner_id and amended(group) == group
    return group if is_resent_hand_over else _as_owner(backend, group, caller, amended)


def renew_code(backend: Backend, group: Group, caller: str) -> Group:
    return _as_owner(backend, group, caller, lambda group: group._replace(invite_code=saving.new_code()))


def start_season(backend: Backend, group: Group, caller: str, number: int, has_time: HasTime) -> Group:
    def started(group: Group) -> Change | None:
        group.require_owner(caller)
        if number <= group.season:
            return None
        return Change(group._replace(season=number), [seasons.closing(backend, group)])

    results.settle_first(backend, group, has_time)
    return saving.change(backend, group, started)


def add_member(backend: Backend, group: Group, caller: str, name: str, key: str | None) -> Player:
    """Add a member who has no account, once for each key."""
    member_id = codes.derived_id("member", group.id, caller, key) if key else codes.new_id()
    request = codes.derived_id(member_id, name)
    note = Write(
        ADDED.key(group.id, member_id), {"request": request, "expiresAt": int(backend.now()) + KEY_SECONDS}
    )

    def added(group: Group) -> Change | None:
        group.require_owner(caller)
        noted = backend.database.get(note.key)
        if noted and noted.get("request", request) != request:
            raise key_reused()
        if noted or group.find(member_id):
            return None
        return Change(group.with_member(member_id, name), [note] if key else [])

    shown = saving.named(backend, saving.change(backend, group, added)).values()
    return next((one for one in shown if one.id == member_id), Player(member_id, name))


def _as_owner(backend: Backend, group: Group, caller: str, action: Callable[[Group], Group]) -> Group:
    def change(group: Group) -> Change | None:
        group.require_owner(caller)
        changed = action(group)
        return None if changed == group else Change(changed)

    return saving.change(backend, group, change)
