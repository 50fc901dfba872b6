"""Looking at a group, and deleting one."""

from sixto_core.services.groups import games, membership, saving, seasons
from sixto_core.services.groups.scoring import Row

from .context import Admin
from .games import name_in
from .terminal import Report


def group(admin: Admin, group_id: str) -> Report:
    found = saving.open_group(admin.item(saving.GROUP.key(group_id)))
    [season], names = seasons.read(admin.backend, found, found.season), saving.named(admin.backend, found)
    return Report(
        {
            "id": found.id,
            "name": found.name,
            "ownerId": found.owner_id,
            "season": found.season,
            "members": [
                {
                    **names[one.number]._asdict(),
                    "hasAccount": one.has_account,
                    **season.rows.get(one.number, Row())._asdict(),
                }
                for one in found.members
                if one.number in names
            ],
            "games": [
                {
                    "id": game.id,
                    "status": game.status,
                    "with": [name_in(seat) for seat in game.seats],
                }
                for game, *_ in games.uncounted(admin.backend, group_id)
            ],
        }
    )


def delete_group(admin: Admin, group_id: str) -> Report:
    found = saving.open_group(admin.item(saving.GROUP.key(group_id)))
    admin.confirm(f'delete the group "{found.name}" with its table and results for good')
    membership.delete(admin.backend, found, has_time=lambda: True, caller=None)
    return Report({"id": group_id, "deleted": True})
