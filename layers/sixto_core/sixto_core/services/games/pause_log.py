"""When the clock last ran, and the pauses between its runs."""

from sixto_core.games.pauses import Pause
from sixto_core.services.backend import Backend
from sixto_core.store.database import key_of, read_item
from sixto_core.store.items import Item, ItemKind

PAUSE = ItemKind("clock/pause")
"""A pause, from the time in its key to `end`. These are kept, since streaks go by them."""
LAST_RUN = ItemKind("clock/run")
"""The clock's last ordinary run: `at` which time, and whether there has been `maintenance` since. It sorts
after the pauses, so that one query finds it and the latest of them."""

LONGEST_GAP_SECONDS = 180

# A local server's clock runs far more often than it is worth noting.
_SHORTEST_GAP_NOTED = 30


def note_run(backend: Backend) -> None:
    """Note a run of the clock, and the pause that it ends. Under maintenance, note only that.

    On a table that has no last run yet, the clock has not run since its oldest item fell due.
    """
    now, stored = int(backend.now()), backend.database.get(LAST_RUN.key())
    last = stored or {"at": next((item["wakeAt"] - 1 for item in backend.database.due(now, page=1)), now)}
    if backend.config.maintenance:
        if "maintenance" not in last:
            _save(backend, stored, {"at": last["at"], "maintenance": 1})
    elif pause := _since(last, now):
        backend.database.put(PAUSE.key(name=f"{pause.start:011d}"), {"end": pause.end})
        _save(backend, stored, {"at": now})
    elif stored is None or now - last["at"] >= _SHORTEST_GAP_NOTED:
        _save(backend, stored, {"at": now})


def skip_to_now(backend: Backend) -> None:
    """Take the time since the last run for no pause, unless it is under maintenance."""
    now, stored = int(backend.now()), backend.database.get(LAST_RUN.key())
    if stored and "maintenance" not in stored and stored["at"] < now:
        _save(backend, stored, {"at": now})


def pauses_since(backend: Backend, time: int, now: float) -> list[Pause]:
    """The pauses that lasted until that time or longer, the earliest first. The last may last until now."""
    ends: dict[int, int] = {}
    # The last run is written after the pause that it ends, and read before it, so no pause is missed.
    for item in map(read_item, backend.database.walk(PAUSE.partition(""), descending=True, page=20)):
        if key_of(item).kind is LAST_RUN:
            ends.update(filter(None, [_since(item, int(now))]))
        elif item["end"] >= time:
            ends.setdefault(int(key_of(item).name), item["end"])
        else:
            break
    return sorted(map(Pause._make, ends.items()))


def _since(last: Item, now: int) -> Pause | None:
    is_paused = "maintenance" in last or now - last["at"] > LONGEST_GAP_SECONDS
    return Pause(last["at"], now) if is_paused else None


def _save(backend: Backend, before: Item | None, run: Item) -> None:
    backend.database.put(LAST_RUN.key(), run, {"at": before["at"] if before else None})
