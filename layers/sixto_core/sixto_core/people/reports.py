"""Players' reports for the operator, in one partition. A link under both players lets a deletion find one."""

from collections.abc import Callable, Iterator

from sixto_core.accounts.players import Players
from sixto_core.errors import Code, Refused
from sixto_core.store import codes, keys
from sixto_core.store.database import ABSENT, Database, Item, Write, key_of, read_item
from sixto_core.times import DAY, day_of

from .allowance import Allowance

REPORTS_A_DAY = 20
KEPT_SECONDS = 90 * DAY


class Reports:
    def __init__(self, database: Database, players: Players, now: Callable[[], float]) -> None:
        self._database = database
        self._players = players
        self._allowance = Allowance(database, "report", REPORTS_A_DAY, now)
        self._now = now

    def add(self, reporter: str, player_id: str, details: dict[str, str]) -> bool:
        """False if the reporter has reported this player today already."""
        player, now = self._players.require_other(reporter, player_id), int(self._now())
        name = f"{day_of(now):06d}-{codes.derived_id(reporter, player_id)}"
        expiry: Item = {"expiresAt": now + KEPT_SECONDS}
        report: Item = {"reporter": reporter, "player": player_id, "name": player.name, "at": now, **details}
        writes = [Write(keys.report(name), report | expiry, ABSENT)] + [
            Write(keys.under_player(one, keys.REPORT, name), expiry | {"format": 2, "other": other})
            for one, other in ((reporter, player_id), (player_id, reporter))
        ]
        if self._database.get(keys.report(name)):
            return False
        if not self._allowance.spend(name, [reporter]):
            detail = f"You may report {REPORTS_A_DAY} players in 24 hours. You can still block this one."
            raise Refused(Code.RATE_LIMITED, detail, retryAfter=3600)
        for _ in self._database.attempts():
            if self._database.transact(writes) or self._database.get(keys.report(name)):
                break
        return True

    def latest(self) -> Iterator[Item]:
        """By day, the latest first."""
        return map(read_item, self._database.walk(keys.report(""), descending=True))

    def erase(self, link: Item) -> None:
        name = key_of(link).name
        self._database.delete(keys.report(name))
        self._database.delete(keys.under_player(link["other"], keys.REPORT, name))
