"""Loading and changing a group.

Whatever changes a group, or adds to its partition, also writes the group's item in the same transaction. So
all of that happens in one order, and nothing is added to a group that has been deleted.
"""

import json
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sixto_core.games.game import Player
from sixto_core.services.accounts import players
from sixto_core.services.backend import Backend
from sixto_core.store import codes
from sixto_core.store.database import Write, key_of
from sixto_core.store.items import Item, ItemKind

from .group import Group, Join, Member, Removal, no_such_group
from .names import told_apart

GROUP = ItemKind("group")
"""A group. `revision` counts its changes, and `details` has the other fields of `Group` in JSON, with each
`Member`, `Join` and `Removal` as a list.

No other item of the group holds a player's id or name, so a deletion has one place to change.
"""
GROUP_INVITE = ItemKind("groupinvite")
"""An invite code, and the `group` that it leads to."""


class Change(NamedTuple):
    group: Group
    writes: Sequence[Write] = ()
    is_deletion: bool = False


def open_group(item: Item) -> Group:
    details = json.loads(item["details"])
    members = tuple(Member(*member) for member in details.pop("members"))
    if item["format"] < 4:
        del details["entered"]
        details |= {"unfixed_before": details["season"], "unfixed_members": [one.number for one in members]}
    details["joins"] = [Join(*join) for join in details.get("joins", ())]
    details["removals"] = [Removal(*removal) for removal in details.get("removals", ())]
    rest: Item = {name: tuple(value) if isinstance(value, list) else value for name, value in details.items()}
    return Group(id=key_of(item).id, revision=item["revision"], members=members, **rest)


def find(backend: Backend, group_id: str) -> Group | None:
    item = backend.database.get(GROUP.key(group_id)) if codes.is_id(group_id) else None
    return open_group(item) if item else None


def load(backend: Backend, group_id: str, player_id: str) -> Group:
    """The group, if the player is one of its members."""
    group = find(backend, group_id)
    if group is None or group.find(player_id) is None:
        raise no_such_group()
    return group


def change(backend: Backend, group: Group, action: Callable[[Group], Change | None]) -> Group:
    """Apply an action and save, afresh after each conflict. An action that gives None writes nothing."""
    for _ in backend.database.attempts():
        wanted = action(group)
        if wanted is None:
            break
        if saved := save(backend, group, wanted):
            return saved
        again = find(backend, group.id)
        if again is None:
            raise no_such_group()
        group = again
    return group


def save(backend: Backend, before: Group | None, wanted: Change) -> Group | None:
    """Write the change. None if the group, or anything else in it, was not as expected."""
    group = wanted.group._replace(revision=wanted.group.revision + 1)
    details = {name: value for name, value in group._asdict().items() if name not in ("id", "revision")}
    item: Item = {"revision": group.revision, "details": as_json(details)}
    unchanged = {"revision": before.revision if before else None}
    writes = [Write(GROUP.key(group.id), None if wanted.is_deletion else item, unchanged)]
    old, new = before.invite_code if before else None, None if wanted.is_deletion else group.invite_code
    if old and old != new:
        writes.append(Write(GROUP_INVITE.key(old), None))
    if new and new != old:
        writes.append(Write(GROUP_INVITE.key(new), {"group": group.id}, {"group": None}))
    return group if backend.database.transact([*writes, *wanted.writes]) else None


def named(backend: Backend, group: Group) -> dict[int, Player]:
    """The members by their numbers, under their names in the group. A deleted player is left out at once."""
    living, wanted = players.living(backend, *group.accounts), dict[int, str]()
    for one in group.members:
        if profile := living.get(one.id):
            wanted[one.number] = profile.name if profile.is_name_locked else one.nickname or profile.name
        elif one.name:
            wanted[one.number] = one.name
    shown = told_apart(wanted)
    return {one.number: Player(one.id, shown[one.number]) for one in group.members if one.number in shown}


def new_code() -> str:
    return codes.new_code(codes.GROUP_INVITE_LENGTH)


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
