"""How often something may happen in any 24 hours. The items hold only hashes, and expire."""

from collections.abc import Sequence
from typing import NamedTuple

from sixto_core.backend import Backend
from sixto_core.store import codes
from sixto_core.store.database import Write
from sixto_core.store.items import Item, ItemKind, Key
from sixto_core.times import DAY

ALLOWANCE = ItemKind("allowance")


class Allowance(NamedTuple):
    what: str
    a_day: int

    def spend(self, backend: Backend, occasion: str, *accounts: Sequence[str]) -> bool:
        """One from each account, or none if one is used up. An account is a list of ids."""
        for _ in backend.database.attempts():
            writes = [write for write in self.spendings(backend, occasion, *accounts) if write]
            if len(writes) < len(accounts):
                return False
            if not writes or backend.database.transact(writes):
                break
        return True

    def spendings(self, backend: Backend, occasion: str, *accounts: Sequence[str]) -> list[Write | None]:
        """For each account, the write that spends one of it, or None if it is used up."""
        wanted = [ALLOWANCE.key(codes.digest(self.what, *account)[:32]) for account in accounts]
        items = backend.database.get_many(*wanted)
        return [
            self._spending(key, item, occasion, int(backend.now()))
            for key, item in zip(wanted, items, strict=True)
        ]

    def _spending(self, key: Key, item: Item | None, occasion: str, now: int) -> Write | None:
        """An occasion that it has paid for already is free."""
        before = item["spent"] if item else None
        entries = (entry.split(":") for entry in (before or "").split())
        spent = {mark: int(time) for mark, time in entries if int(time) > now - DAY}
        spent.setdefault(codes.digest(key.pk, occasion)[:8], now)
        if len(spent) > self.a_day:
            return None
        text = " ".join(f"{mark}:{time}" for mark, time in spent.items())
        return Write(key, {"spent": text, "expiresAt": now + DAY}, {"spent": before})
