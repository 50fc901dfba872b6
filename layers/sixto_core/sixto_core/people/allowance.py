"""How often something may happen in any 24 hours. The items hold only hashes, and expire."""

from collections.abc import Callable, Sequence

from sixto_core.store import keys
from sixto_core.store.database import Database, Item, Write
from sixto_core.store.keys import Key
from sixto_core.times import DAY


class Allowance:
    def __init__(self, database: Database, what: str, a_day: int, now: Callable[[], float]) -> None:
        self._database = database
        self._what = what
        self._a_day = a_day
        self._now = now

    def spend(self, occasion: str, *accounts: Sequence[str]) -> bool:
        """One from each account, or none if one is used up. An account is a list of ids."""
        for _ in self._database.attempts():
            writes = [write for write in self.spendings(occasion, *accounts) if write]
            if len(writes) < len(accounts):
                return False
            if not writes or self._database.transact(writes):
                break
        return True

    def spendings(self, occasion: str, *accounts: Sequence[str]) -> list[Write | None]:
        """For each account, the write that spends one of it, or None if it is used up."""
        wanted = [keys.allowance(self._what, *account) for account in accounts]
        items = self._database.get_many(*wanted)
        return [self._spending(key, item, occasion) for key, item in zip(wanted, items, strict=True)]

    def _spending(self, key: Key, item: Item | None, occasion: str) -> Write | None:
        """An occasion that it has paid for already is free."""
        now, before = int(self._now()), item["spent"] if item else None
        entries = (entry.split(":") for entry in (before or "").split())
        spent = {mark: int(time) for mark, time in entries if int(time) > now - DAY}
        spent.setdefault(keys.digest(key.pk, occasion)[:8], now)
        if len(spent) > self._a_day:
            return None
        text = " ".join(f"{mark}:{time}" for mark, time in spent.items())
        return Write(key, {"spent": text, "expiresAt": now + DAY}, {"spent": before})
