"""Renaming a member, and joining one who has got a phone with their new membership."""

from sixto_core.errors import Code, Refused, invalid
from sixto_core.services.accounts import players
from sixto_core.services.backend import Backend
from sixto_core.services.seating.lobbies import KEY_SECONDS
from sixto_core.store.database import Write
from sixto_core.store.items import HasTime, ItemKind

from . import calls, games, merging, results, saving, seasons
from .group import MAX_JOINS, Group, Member
from .names import looks
from .saving import Change

JOINED = ItemKind("group/joined")
"""The member whom another was joined `into`, so that a resend succeeds."""


def rename(backend: Backend, group: Group, caller: str | None, member_id: str, name: str) -> Group:
    """For the member or the owner, or with no caller for the operator."""

    def renamed(group: Group) -> Change | None:
        if caller not in (None, member_id):
            group.require_owner(caller or "")
        member, shown = _require(group, member_id), saving.named(backend, group)
        profile = players.find(backend, member_id) if member.has_account else None
        if profile and profile.is_name_locked and name != profile.name:
            raise Refused(Code.NAME_LOCKED, "The operator has set this name, and only they can free it.")
        if any(looks(one.name) == looks(name) for one in shown.values() if one.id != member_id):
            raise Refused(Code.NAME_TAKEN, "Another member has this name. Choose one that tells them apart.")
        if member.has_account:
            changed = member._replace(nickname=None if profile and profile.name == name else name)
        else:
            changed = member._replace(name=name)
        return None if changed == member else Change(group.with_changed(changed))

    return saving.change(backend, group, renamed)


def forget_nickname(backend: Backend, group: Group, player_id: str) -> None:
    def forgotten(group: Group) -> Change | None:
        member = group.find(player_id)
        return (
            Change(group.with_changed(member._replace(nickname=None))) if member and member.nickname else None
        )

    saving.change(backend, group, forgotten)


def merge(backend: Backend, group: Group, caller: str, member_id: str, into: str, has_time: HasTime) -> Group:
    note = Write(
        JOINED.key(group.id, member_id), {"into": into, "expiresAt": int(backend.now()) + KEY_SECONDS}
    )

    def merged(group: Group) -> Change | None:
        group.require_owner(caller)
        if (backend.database.get(note.key) or {}).get("into") == into:
            return None
        member, kept = _require(group, member_id), group.find(into)
        if member.has_account:
            raise Refused(Code.HAS_ACCOUNT, "This member has an account. They can merge it themselves.")
        if kept is None or kept == member:
            raise invalid(("into", "This must be another member of the group"))
        if _have_met(backend, group, {member.number, kept.number}):
            detail = "A result or a running game has both members. Take that back first, if it is wrong."
            raise Refused(Code.PLAYED_EACH_OTHER, detail)
        if len(group.joins) >= MAX_JOINS:
            raise Refused(Code.TOO_MUCH_TO_MERGE, f"The group has had {MAX_JOINS} merges.", limit="groups")
        return merging.as_one(backend, group, member, kept, [note])

    results.settle_first(backend, group, has_time)
    group = saving.change(backend, group, merged)
    for game, *_ in games.uncounted(backend, group.id):
        if game.status == "lobby" and group.seats_as_companion(game, into):
            calls.answered(backend, game, into)
    return group


def _have_met(backend: Backend, group: Group, pair: set[int]) -> bool:
    meetings = (
        met for one in seasons.read(backend, group, *range(1, group.season + 1)) for met in one.meetings
    )
    tables = (
        {group.number_in(game, seat) for seat in range(len(game.seats))}
        for game, *_ in games.uncounted(backend, group.id)
    )
    return any(set(map(group.number_now, met)) == pair for met in meetings) or any(
        pair <= one for one in tables
    )


def _require(group: Group, member_id: str) -> Member:
    member = group.find(member_id)
    if member is None:
        raise Refused(Code.NOT_FOUND, "No member of this group has that id.")
    return member
