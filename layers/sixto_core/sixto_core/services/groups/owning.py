"""What a group's owner may change."""

from collections.abc import Callable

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


def amend(backend: Backend, group: Group, caller: str, name: str | None, owner_id: str | None) -> Group:
    def amended(group: Group) -> Group:
        heir = group.member(owner_id).id if owner_id else group.owner_id
        return group._replace(name=name or group.name, owner_id=heir)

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


def add_member(backend: Backend, group: Group, caller: str, name: str, key: str | None) -> str:
    """Add a member who has no account, once for each key, and return their id."""
    member_id = codes.derived_id("member", group.id, caller, key) if key else codes.new_id()
    note = Write(ADDED.key(group.id, member_id), {"expiresAt": int(backend.now()) + KEY_SECONDS})

    def added(group: Group) -> Change | None:
        group.require_owner(caller)
        member = group.find(member_id)
        if member and member.name != name:
            raise key_reused()
        if member or backend.database.get(note.key):
            return None
        return Change(group.with_member(member_id, name), [note] if key else [])

    saving.change(backend, group, added)
    return member_id


def _as_owner(backend: Backend, group: Group, caller: str, action: Callable[[Group], Group]) -> Group:
    def change(group: Group) -> Change | None:
        group.require_owner(caller)
        changed = action(group)
        return None if changed == group else Change(changed)

    return saving.change(backend, group, change)
