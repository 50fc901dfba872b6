"""Giving players back the time that an outage took."""

from collections import Counter
from typing import Any

from sixto_core.games.clocks import extend
from sixto_core.services.games import saving
from sixto_core.store.items import Item

from ..trouble import Trouble
from .context import Admin
from .terminal import Report
from .times import future_time, moment


def extend_deadlines(admin: Admin, typed_time: str | None) -> Report:
    if typed_time is None:
        raise Trouble("say how far with --until, such as --until +36h")
    until = future_time(typed_time, admin.backend.now())
    admin.confirm(f"move every earlier deadline to {moment(until)}")

    def amend(item: Item) -> bool:
        return saving.amend(admin.backend, saving.open_game(item), lambda game, now: extend(game, until, now))

    changed = Counter(admin.scan([saving.GAME], amend))
    return Report({"until": moment(until), **game_counts(admin, changed)})


def game_counts(admin: Admin, changed: Counter[Any]) -> dict[str, int]:
    return {
        "gamesChanged": changed[True],
        "gamesUnchanged": changed[False],
        "gamesSkipped": len(admin.skipped),
    }
