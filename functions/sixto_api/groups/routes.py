from sixto_core.errors import invalid
from sixto_core.services.accounts import players
from sixto_core.services.groups import members, membership, owning

from ..http.call import Call
from ..http.routing import Routes
from ..lobbies.requests import named_rules
from .access import read, show
from .requests import GroupChanges, GroupQuery, MemberChanges, NewGroup, NewMember, NewSeason, SameMember
from .responses import GroupInvite, GroupList, GroupMember, GroupView

routes = Routes(tag="groups")


@routes(
    "POST",
    "/v1/groups",
    status=201,
    creates=True,
    refusals="not_found too_many_groups idempotency_key_reused",
    reads="Idempotency-Key",
)
def create_group(call: Call, body: NewGroup) -> GroupView:
    """Found a group

    You are its owner. You can be in 20 groups. A resend after the group was deleted gets `not_found`.
    """
    return show(call, membership.found(call.backend, call.profile().id, body.name, call.idempotency_key()))


@routes("GET", "/v1/groups")
def list_groups(call: Call) -> GroupList:
    """List your groups"""
    groups = membership.groups_of(call.backend, call.session().player_id)
    return {"groups": [{"id": one.id, "name": one.name, "memberCount": len(one.members)} for one in groups]}


@routes("GET", "/v1/groups/<group_id>", reads="If-None-Match", sets="ETag")
def get_group(call: Call, group_id: str, query: GroupQuery) -> GroupView:
    """Read a group, its table and its games

    To anybody who is not a member, the group does not exist. A game that has just ended is in the table
    already, so read the group before its results.

    When you poll, send `running`, such as 8. Wait 10 seconds, and 1.3 times as long after each answer with no
    change, up to a minute. Read the members' daily totals once a minute.
    """
    group, _ = read(call, group_id)
    if query.season and query.season > group.season:
        raise invalid(("season", f"The group is in season {group.season}"))
    view = show(call, group, query.season, query.running)
    call.tag_content(view)
    return view


@routes("PATCH", "/v1/groups/<group_id>", refusals="owner_only")
def change_group(call: Call, group_id: str, body: GroupChanges) -> GroupView:
    """Rename a group, set its house rules, or hand it over

    For the owner.
    """
    group, caller = read(call, group_id)
    if body.owner_id:
        heir = players.find(call.backend, body.owner_id)
        if body.owner_id not in group.accounts or heir is None or heir.is_banned:
            raise invalid(("ownerId", "The owner must be a member whose account is open"))
    rules = named_rules(body.rules) if body.rules else None
    return show(call, owning.amend(call.backend, group, caller, body.name, body.owner_id, rules))


@routes("DELETE", "/v1/groups/<group_id>", status=204, refusals="owner_only")
def delete_group(call: Call, group_id: str) -> None:
    """Delete a group with its table and results

    For the owner. Its lobbies are cancelled, and its running games go on. A repeat gets `not_found`. Its
    members, table and results are erased. Its other games stay with their players.
    """
    group, caller = read(call, group_id)
    membership.delete(call.backend, group, call.has_time, caller)


@routes("POST", "/v1/groups/<group_id>/invite-code", refusals="owner_only")
def renew_group_code(call: Call, group_id: str) -> GroupView:
    """Renew a group's link

    For the owner. The old one stops working. Each call makes another link, so never resend it unasked.
    """
    return show(call, owning.renew_code(call.backend, *read(call, group_id)))


@routes("PUT", "/v1/groups/<group_id>/season", refusals="owner_only")
def start_season(call: Call, group_id: str, body: NewSeason) -> GroupView:
    """Start the next season

    For the owner. The table starts afresh, and whoever was first is the champion. A game counts in the season
    in which it ends. A group can have 1,000 seasons.

    A closed season stays readable, and its ranks are fixed among those who were members at its close. Only
    the owner can change its results.
    """
    group, caller = read(call, group_id)
    if body.number > group.season + 1:
        raise invalid(("number", f"The next season is number {group.season + 1}"))
    return show(call, owning.start_season(call.backend, group, caller, body.number, call.has_time))


@routes("GET", "/v1/group-invites/<code>", is_open=True, is_limited=True)
def get_group_invite(call: Call, code: str) -> GroupInvite:
    """Read a group's invitation

    A token is optional, and a bad one is ignored.
    """
    group = membership.invited_to(call.backend, code)
    invite: GroupInvite = {"name": group.name, "memberCount": len(group.members)}
    if group.find(call.visitor()):
        invite["groupId"] = group.id
    return invite


@routes(
    "POST",
    "/v1/group-invites/<code>/join",
    is_limited=True,
    creates=True,
    refusals="group_full too_many_groups",
)
def join_group(call: Call, code: str) -> GroupView:
    """Join a group

    Whoever is a member already gets the group. A group has at most 50 members, counting those with no
    account. If you have a block with the owner, you get `group_full` too.
    """
    player_id = call.profile().id
    invited = membership.invited_to(call.backend, code)
    return show(call, membership.join(call.backend, invited, player_id, call.has_time))


@routes(
    "POST",
    "/v1/groups/<group_id>/members",
    status=201,
    refusals="owner_only group_full idempotency_key_reused",
    reads="Idempotency-Key",
)
def add_member(call: Call, group_id: str, body: NewMember) -> GroupMember:
    """Add a member who has no account

    For the owner. They can play on paper, and as anybody's companion.
    """
    group, caller = read(call, group_id)
    member = owning.add_member(call.backend, group, caller, body.name, call.idempotency_key())
    return {"id": member.id, "name": member.name, "hasAccount": False}


@routes("PATCH", "/v1/groups/<group_id>/members/<member_id>", refusals="owner_only name_taken name_locked")
def rename_member(call: Call, group_id: str, member_id: str, body: MemberChanges) -> GroupView:
    """Set a member's name in this group

    For that member, and for the owner. Games that have been set up keep the name that they have. A name that
    looks like another member's gets `name_taken`. A name that the operator has set holds in every group.
    """
    group, caller = read(call, group_id)
    return show(call, members.rename(call.backend, group, caller, member_id, body.name))


@routes(
    "POST",
    "/v1/groups/<group_id>/members/<member_id>/merge",
    refusals="owner_only has_account played_each_other too_much_to_merge",
)
def merge_member(call: Call, group_id: str, member_id: str, body: SameMember) -> GroupView:
    """Join a member who has no account with another

    For the owner, when somebody has got a phone and has joined by the link. Their results and their seats in
    running games become those of `into`, also in closed seasons, where that can change the champion. It
    cannot be undone, and is refused if one result or running game has both. A group takes 500 of these,
    counting its members' merges of accounts.
    """
    group, caller = read(call, group_id)
    return show(call, members.merge(call.backend, group, caller, member_id, body.into, call.has_time))


@routes("DELETE", "/v1/groups/<group_id>/members/<member_id>", status=204, refusals="owner_only")
def remove_member(call: Call, group_id: str, member_id: str) -> None:
    """Leave a group, or as its owner remove somebody

    To leave, send your own id. Removing somebody who has an account renews the link. A repeat of leaving
    succeeds for a minute, and then gets `not_found`.

    Whoever leaves, is removed or deletes their account loses their row, and their name in the group's results
    and games. The others keep their points, and in a closed season their ranks. The former member also leaves
    the group's lobbies, and declines its games in which they have not moved. A game with no member's phone
    left in it does not count for the group.

    If they come back, they start from nothing. They do take part in the result of a game that has not ended
    by then, unless they sat as a companion.

    When the owner leaves or is banned, the longest-standing member whose account is open takes over. If all
    are banned, the group waits, and goes to whoever is let in first. When its last account leaves or is
    deleted, the group is deleted.
    """
    membership.remove(call.backend, group_id, call.session().player_id, member_id, call.has_time)
