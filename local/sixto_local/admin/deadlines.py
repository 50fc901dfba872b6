"""Giving players back the time that an outage or a restore took."""

from collections import Counter

from sixto_core.games.clocks import extend
from sixto_core.games.versions import lift, lifted_version
from sixto_core.services.backend import wall_clock
from sixto_core.services.games import saving
from sixto_core.services.games.saving import Change, open_game

from ..trouble import Trouble
from .context import Admin
from .terminal import Report, say
from .times import future_time, moment


def extend_deadlines(admin: Admin, typed_time: str | None) -> Report:
    if typed_time is None:
        raise Trouble("say how far with --until, such as --until +36h")
    until = future_time(typed_time, admin.backend.now())
    admin.confirm(f"move every earlier deadline to {moment(until)}")
    counts = _amend_all(admin, lambda game, now: extend(game, until, now))
    return Report({"until": moment(until), **counts})


def after_restore(admin: Admin, typed_time: str | None) -> Report:
    until = future_time(typed_time or "+2d", admin.backend.now())
    # Not the backend's time: a restore takes a local server's moved clock back too.
    version = lifted_version(wall_clock())
    if admin.target.is_serving:
        say("Maintenance is off, so passed deadlines bind in each game until this command reaches it.")
    admin.confirm(f"move every earlier deadline to {moment(until)}, and lift every game's version")
    counts = _amend_all(admin, lambda game, now: lift(extend(game, until, now), version))
    return Report({"until": moment(until), "version": version, **counts})


def _amend_all(admin: Admin, change: Change) -> dict[str, int]:
    changed = Counter(
        admin.scan([saving.GAME], lambda item: saving.amend(admin.backend, open_game(item), change))
    )
    return {
        "gamesChanged": changed[True],
        "gamesUnchanged": changed[False],
        "gamesSkipped": len(admin.skipped),
    }
