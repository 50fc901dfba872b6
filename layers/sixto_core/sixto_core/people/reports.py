"""Players' reports for the operator, in one partition. A link under both players lets a deletion find one."""

from collections.abc import Iterator

from sixto_core.accounts import players
from sixto_core.backend import Backend
from sixto_core.errors import Code, Refused
from sixto_core.store import codes
from sixto_core.store.database import ABSENT, Write, key_of, read_item
from sixto_core.store.items import Item, ItemKind
from sixto_core.times import DAY, day_of

from .allowance import Allowance

REPORT = ItemKind("reports/report")
LINK: ItemKind = ItemKind(
    "player/report", format=2, erase=lambda backend, link: _erase(backend, link), is_exported=False
)

REPORTS_A_DAY = 20
KEPT_SECONDS = 90 * DAY


def add(backend: Backend, reporter: str, player_id: str, details: dict[str, str]) -> bool:
    """False if the reporter has reported this player today already."""
    player, now = players.require_other(backend, reporter, player_id), int(backend.now())
    name = f"{day_of(now):06d}-{codes.derived_id(reporter, player_id)}"
    expiry: Item = {"expiresAt": now + KEPT_SECONDS}
    report: Item = {"reporter": reporter, "player": player_id, "name": player.name, "at": now, **details}
    writes = [Write(REPORT.key(name=name), report | expiry, ABSENT)] + [
        Write(LINK.key(one, name), expiry | {"other": other})
        for one, other in ((reporter, player_id), (player_id, reporter))
    ]
    if backend.database.get(REPORT.key(name=name)):
        return False
    if not Allowance("report", REPORTS_A_DAY).spend(backend, name, [reporter]):
        detail = f"You may report {REPORTS_A_DAY} players in 24 hours. You can still block this one."
        raise Refused(Code.RATE_LIMITED, detail, retryAfter=3600)
    for _ in backend.database.attempts():
        if backend.database.transact(writes) or backend.database.get(REPORT.key(name=name)):
            break
    return True


def latest(backend: Backend) -> Iterator[Item]:
    """By day, the latest first."""
    return map(read_item, backend.database.walk(REPORT.key(), descending=True))


def _erase(backend: Backend, link: Item) -> None:
    name = key_of(link).name
    backend.database.delete(REPORT.key(name=name))
    backend.database.delete(LINK.key(link["other"], name))
