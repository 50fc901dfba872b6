"""Banning a player, and letting them in again."""

from sixto_core.services import features
from sixto_core.times import DAY

from ..trouble import Trouble
from .context import Admin
from .reports import close_all_of
from .terminal import Report, typed_text
from .times import moment

_MOST_DAYS = 3650


def ban(admin: Admin, player_id: str, reason: str | None, days: int | None) -> Report:
    if days is not None and not 1 <= days <= _MOST_DAYS:
        raise Trouble(f"--days must be 1 to {_MOST_DAYS}; leave it out for a ban with no end")
    reason, name = reason and typed_text("--reason", reason), admin.player(player_id).name
    until = int(admin.backend.now()) + days * DAY if days else None
    how_long = f"until {moment(until)}" if until else "with no end"
    admin.confirm(f'ban "{name}" {how_long}' + (f', and tell them "{reason}"' if reason else ""))
    # They may have deleted their account while the question waited.
    admin.player(player_id)
    features.ban(admin.backend, player_id, reason, until)
    facts = {"id": player_id, "name": name, "banned": True, "banReason": reason, "bannedUntil": moment(until)}
    return Report(facts | {"reportsClosed": close_all_of(admin, player_id, f"banned {how_long}")})


def unban(admin: Admin, player_id: str) -> Report:
    name = admin.player(player_id).name
    admin.confirm(f'unban "{name}"')
    features.unban(admin.backend, player_id)
    return Report({"id": player_id, "name": name, "banned": False})
