"""`sixto admin after-restore`: moving a restored table's deadlines, and applying later bans to it."""

from collections import Counter
from typing import Any, NamedTuple

from sixto_core.games.clocks import extend
from sixto_core.games.versions import lift, lifted_version
from sixto_core.services.accounts import endings
from sixto_core.services.backend import wall_clock
from sixto_core.services.games import lists, saving
from sixto_core.store.database import key_of
from sixto_core.store.items import Item

from ..stack import RESTORING
from ..trouble import Trouble
from . import ended
from .context import Admin
from .deadlines import game_counts
from .terminal import Report, say
from .times import future_time, moment


class Plan(NamedTuple):
    until: int
    undoes_deletions: bool

    @classmethod
    def of(cls, admin: Admin, typed_time: str | None, undoes_deletions: bool) -> "Plan":
        return cls(future_time(typed_time or "+2d", admin.backend.now()), undoes_deletions)

    def __str__(self) -> str:
        deleted = ", and bring back every deleted account" if self.undoes_deletions else ""
        return f"and move every earlier deadline to {moment(self.until)}{deleted}"


def after_restore(admin: Admin, until: str | None, notes_from: str | None, undoes_deletions: bool) -> Report:
    plan = Plan.of(admin, until, undoes_deletions)
    if admin.backend.database.get(RESTORING):
        raise Trouble("a restore has not finished here; run that again, which does all of this too")
    name = notes_from or admin.target.table_set_aside()
    old_table = ended.old_table(admin, name) if name else None
    if admin.target.is_serving:
        say("Maintenance is off, so passed deadlines bind in each game until this command reaches it.")
    admin.confirm(f"apply the bans and notes of {name or 'this table'}, {plan}")
    is_checked = bool(old_table and ended.keep(admin, old_table))
    return Report(carry_out(admin, plan) | {"notChecked": ended.unchecked(admin, is_checked, None)})


def carry_out(admin: Admin, plan: Plan) -> dict[str, Any]:
    # Not the backend's time: a restore takes a local server's moved clock back too.
    backend, version = admin.backend, lifted_version(wall_clock())

    def mend(item: Item) -> bool | None:
        if key_of(item).kind is lists.FINISHED:
            lists.drop_if_unfinished(backend, item)
            return None
        stored = saving.open_game(item)
        changed = saving.amend(
            backend, stored, lambda game, now: lift(extend(game, plan.until, now), version)
        )
        for player_id in lists.relist(backend, stored.game):
            # The backup's scan met the game before their deletion, and their own items after it.
            if endings.is_deleted(backend, player_id):
                lists.take_out_of_game(backend, lists.ACTIVE.key(player_id, stored.game.id)._asdict())
        return changed

    changed = Counter(admin.scan([saving.GAME, lists.FINISHED], mend, "Moved deadlines among"))
    games = game_counts(admin, changed)
    # After the deadlines, since a ban or a deletion applies those that have passed.
    return {
        "until": moment(plan.until),
        "version": version,
        **games,
        **ended.apply(admin, plan.undoes_deletions),
    }
