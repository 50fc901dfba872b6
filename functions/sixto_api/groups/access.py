"""Reading and showing a group for the caller."""

from sixto_core.services.groups import saving
from sixto_core.services.groups.group import Group
from sixto_core.services.groups.overview import overview

from ..http.call import Call
from .responses import GroupView
from .views import group_view


def read(call: Call, group_id: str) -> tuple[Group, str]:
    """A group that the caller is in, and the caller's id."""
    player_id = call.session().player_id
    return saving.load(call.backend, group_id, player_id), player_id


def show(call: Call, group: Group, season: int | None = None, running: int | None = None) -> GroupView:
    player_id = call.session().player_id
    seen = overview(call.backend, group, player_id, season or group.season, call.has_time, running)
    return group_view(seen, player_id, call.public_url())
