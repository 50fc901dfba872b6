"""Founding, joining and leaving a group, and its end. Each member with an account has a pointer to it."""

from contextlib import suppress

from sixto_core import spelling
from sixto_core.errors import Code, Refused
from sixto_core.games.game_kinds import IN_A_GROUP
from sixto_core.services.accounts import players
from sixto_core.services.accounts.merges import Merge, Writes, dropped, moved
from sixto_core.services.accounts.players import PLAYER
from sixto_core.services.backend import Backend
from sixto_core.services.seating.admission import may_sit
from sixto_core.services.seating.lobbies import KEY_SECONDS, key_reused
from sixto_core.store import codes
from sixto_core.store.database import Write, is_due, key_of, waking_at
from sixto_core.store.items import HasTime, ItemKind, Key

from . import clearing, games, merging, results, saving
from .group import Group, Member, group_full, no_such_group
from .saving import GROUP, GROUP_INVITE, Change

MAX_GROUPS = 20

MEMBERSHIP = ItemKind(
    "player/group",
    erase=lambda backend, item: _erase(backend, key_of(item).name, key_of(item).id),
    merge=lambda backend, item, merge: _hand_over(backend, key_of(item).name, merge),
)
"""A pointer to a group that the player is in."""
PARTING = ItemKind(
    "player/parting", merge=moved, wake=lambda backend, key, has_time: _part(backend, key, has_time)
)
"""A group that the player has just left. It tells a resend from an outsider's request. A round may have
been dealing them in at that moment, so the clock takes them out of the group's games once more."""
FOUNDED = ItemKind("player/founded", merge=dropped)
"""Says that an `Idempotency-Key` has founded its group, so that a resend does not undo its deletion."""

# Longer than a request or a run of the clock lasts: by then every game that was being dealt exists.
_SECOND_PASS_SECONDS = 60


def found(backend: Backend, player_id: str, name: str, key: str | None) -> Group:
    group_id = codes.derived_id("group", player_id, key) if key else codes.new_id()
    request = codes.derived_id(group_id, name)
    note = Write(
        FOUNDED.key(player_id, codes.derived_id(group_id)), {"expiresAt": int(backend.now()) + KEY_SECONDS}
    )
    writes = [Write(MEMBERSHIP.key(player_id, group_id), {}), *([note] if key else [])]
    for _ in backend.database.attempts():
        if any(backend.database.get_many(GROUP.key(group_id), clearing.CLOSING.key(group_id), note.key)):
            break
        _require_room(backend, player_id)
        new = Group(group_id, name, player_id, saving.new_code(), request).with_member(player_id)
        if saving.save(backend, None, Change(new, writes)):
            break
    group = saving.load(backend, group_id, player_id)
    if group.request != request:
        raise key_reused()
    return group


def groups_of(backend: Backend, player_id: str) -> list[Group]:
    pointers = backend.database.query(MEMBERSHIP.key(player_id), 2 * MAX_GROUPS)
    items = backend.database.get_readable(*(GROUP.key(key_of(pointer).name) for pointer in pointers))
    return sorted(map(saving.open_group, items.values()), key=lambda group: (group.name.casefold(), group.id))


def fellows_of(backend: Backend, player_id: str) -> set[str]:
    return {other for group in groups_of(backend, player_id) for other in group.accounts}


def invited_to(backend: Backend, typed_code: str) -> Group:
    code = spelling.read_code(typed_code, codes.GROUP_INVITE_LENGTH)
    invite = backend.database.get(GROUP_INVITE.key(code)) if code else None
    group = saving.find(backend, invite["group"]) if invite else None
    if group is None or group.invite_code != code:
        raise _no_such_code()
    return group


def join(backend: Backend, invited: Group, player_id: str, has_time: HasTime) -> Group:
    def joined(group: Group) -> Change | None:
        if group.find(player_id):
            return None
        if group.invite_code != invited.invite_code:
            raise _no_such_code()
        if not may_sit(backend, IN_A_GROUP, player_id, [group.owner_id]):
            raise group_full()
        _require_room(backend, player_id)
        pointers = [
            Write(MEMBERSHIP.key(player_id, group.id), {}),
            *games.taking_back(backend, group, player_id),
        ]
        return Change(group.with_member(player_id), pointers)

    results.settle_first(backend, invited, has_time)
    return saving.change(backend, invited, joined)


def remove(backend: Backend, group_id: str, caller: str, member_id: str, has_time: HasTime) -> None:
    """The caller leaves, or as the owner removes somebody."""

    def removed(group: Group) -> Change | None:
        if member_id != caller:
            group.require_owner(caller)
        member = group.find(member_id)
        if member is None:
            return None
        if member_id != caller and member.has_account:
            group = group.noting_removal_of(member_id)._replace(invite_code=saving.new_code())
        return _without(backend, group, member, [_parting(backend, group, member_id)] * member.has_account)

    if not (codes.is_id(group_id) and codes.is_id(member_id)):
        raise no_such_group()
    group = saving.find(backend, group_id)
    if group and group.find(caller):
        results.settle_first(backend, group, has_time)
        saving.change(backend, group, removed)
    elif member_id != caller or backend.database.get(PARTING.key(caller, group_id)) is None:
        raise no_such_group()
    games.withdraw(backend, group_id, member_id, has_time)


def delete(backend: Backend, group: Group, has_time: HasTime, caller: str | None) -> None:
    """Delete the group, for its owner or, with no caller, for the operator."""

    def deleted(group: Group) -> Change:
        if caller:
            group.require_owner(caller)
        return _deletion(backend, group)

    saving.change(backend, group, deleted)
    clearing.sweep(backend, group.id, has_time)


def replace_banned_owners(backend: Backend, player_id: str) -> None:
    """After a ban or its end: hand on each of the player's groups whose owner is banned."""

    def looked_after(group: Group) -> Change:
        # It writes in any case, so that a hand-over to this player at the same moment must try again.
        return Change(group._replace(owner_id=_heir(backend, group) or group.owner_id))

    for group in groups_of(backend, player_id):
        with suppress(Refused):
            saving.change(backend, group, looked_after)


def _without(backend: Backend, group: Group, member: Member, writes: list[Write]) -> Change:
    left = group.without(member)
    change = _handed_on(backend, left) if member.id == group.owner_id else Change(left)
    pointer = [Write(MEMBERSHIP.key(member.id, group.id), None)] * member.has_account
    return change._replace(writes=[*change.writes, *pointer, *writes])


def _handed_on(backend: Backend, group: Group) -> Change:
    heir = _heir(backend, group)
    return Change(group._replace(owner_id=heir)) if heir else _deletion(backend, group)


def _heir(backend: Backend, group: Group) -> str | None:
    """Who should own the group: its owner, or else the longest-standing. The banned come last, and wait."""
    items = backend.database.get_many(*map(PLAYER.key, group.accounts))
    # Whoever is being merged still counts, and will hand the group on with their place.
    is_banned = {key_of(item).id: "banned" in item for item in items if item and players.lives_on_in(item)}
    return min(is_banned, key=lambda one: (is_banned[one], one != group.owner_id), default=None)


def _deletion(backend: Backend, group: Group) -> Change:
    pointers = [Write(MEMBERSHIP.key(player_id, group.id), None) for player_id in group.accounts]
    closing = Write(clearing.CLOSING.key(group.id), waking_at(int(backend.now())))
    return Change(group, [*pointers, closing], is_deletion=True)


def _erase(backend: Backend, group_id: str, player_id: str) -> None:
    def erased(group: Group) -> Change | None:
        member = group.find(player_id)
        return _without(backend, group, member, []) if member else None

    if group := saving.find(backend, group_id):
        results.settle(backend, group, has_time=lambda: True)
        with suppress(Refused):
            saving.change(backend, group, erased)


def _hand_over(backend: Backend, group_id: str, merge: Merge) -> Writes:
    def handed(group: Group) -> Change | None:
        member = group.find(merge.other_id)
        if member and merging.is_shut_out(backend, group, member, merge.heir_id):
            return _without(backend, group, member, [_parting(backend, group, merge.heir_id)])
        pointers = [
            Write(MEMBERSHIP.key(merge.heir_id, group.id), {}),
            Write(MEMBERSHIP.key(merge.other_id, group.id), None),
        ]
        return member and merging.handed_over(backend, group, member, merge.heir_id, pointers)

    if group := saving.find(backend, group_id):
        # The seats come first, or a game that ends now would not know its player for a member.
        for stored in games.uncounted(backend, group_id):
            if stored.game.names(merge.other_id):
                merge.take_seat(stored)
        results.settle(backend, group, has_time=lambda: True)
        with suppress(Refused):
            if not saving.change(backend, group, handed).find(merge.heir_id):
                games.withdraw(backend, group_id, merge.heir_id, has_time=lambda: True)
    return []


def _parting(backend: Backend, group: Group, player_id: str) -> Write:
    return Write(PARTING.key(player_id, group.id), waking_at(int(backend.now()) + _SECOND_PASS_SECONDS))


def _part(backend: Backend, key: Key, has_time: HasTime) -> None:
    item, group = backend.database.get(key), saving.find(backend, key.name)
    if item and is_due(item, backend.now()):
        has_rejoined = group and group.find(key.id)
        if has_rejoined or games.withdraw(backend, key.name, key.id, has_time):
            backend.database.delete(key, {"wakeAt": item["wakeAt"]})


def _require_room(backend: Backend, player_id: str) -> None:
    if len(backend.database.query(MEMBERSHIP.key(player_id), MAX_GROUPS)) >= MAX_GROUPS:
        raise Refused(Code.TOO_MANY_GROUPS, f"You are in {MAX_GROUPS} groups. Leave one first.")


def _no_such_code() -> Refused:
    return Refused(
        Code.NOT_FOUND, "No group has this invite code. It may have been renewed: ask for the link."
    )
