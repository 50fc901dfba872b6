"""What a merge of two accounts does to a group."""

from sixto_core.services.backend import Backend
from sixto_core.services.people import blocks
from sixto_core.store.database import Write

from . import results, seasons
from .group import Group, Join, Member
from .saving import Change


def is_shut_out(backend: Backend, group: Group, member: Member, heir_id: str) -> bool:
    """Whether the heir could not have come in as this member did."""
    if group.find(heir_id) or member.id == group.owner_id:
        return False
    return group.has_removed(heir_id, since=member) or blocks.is_between(backend, heir_id, group.owner_id)


def handed_over(backend: Backend, group: Group, member: Member, heir_id: str, writes: list[Write]) -> Change:
    writes = [*writes, *results.adding_shares(backend, group, member.id, heir_id)]
    if member.id == group.owner_id:
        group = group._replace(owner_id=heir_id)
    if own := group.find(heir_id):
        return as_one(backend, group, member, own, writes)
    return Change(group.with_changed(member._replace(id=heir_id)), writes)


def as_one(backend: Backend, group: Group, gone: Member, kept: Member, writes: list[Write]) -> Change:
    join = Join(gone.number, kept.number, group.season, is_by_owner=not gone.has_account)
    table = seasons.joining(backend, group, join, results.of_this_season(backend, group))
    return Change(group.without(gone)._replace(joins=(*group.joins, join)), [*writes, table])
