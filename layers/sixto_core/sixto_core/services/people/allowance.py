"""How often something may happen in any 24 hours. The items hold only hashes, and expire."""

from collections.abc import Sequence
from typing import NamedTuple

from sixto_core.services.backend import Backend
from sixto_core.store import codes
from sixto_core.store.database import Write
from sixto_core.store.items import Item, ItemKind, Key
from sixto_core.times import DAY

ALLOWANCE = ItemKind("allowance")


class Allowance(NamedTuple):
    what: str
    a_day: int

    def spend(self, backend: Backend, occasion: str, *accounts: Sequence[str]) -> bool:
        """Spend one from each account, or none and False if one is used up. An account is a list of ids."""
        for _ in backend.database.attempts():
            writes = [write for write in self.spendings(backend, occasion, *accounts) if write]
            if len(writes) < len(accounts):
                return False
            if not writes or backend.database.transact(writes):
                break
        return True

    def spendings(self, backend: Backend, occasion: str, *accounts: Sequence[str]) -> list[Write | None]:
        """For each account, the write that spends one of it, or None if it is used up."""
        now, writes = int(backend.now()), list[Write | None]()
        for key, item in self._read(backend, accounts):
            # An occasion that it has paid for already is free.
            spent = {_mark(key, occasion): now} | _spent(item, now)
            writes.append(_write(key, item, spent, now) if len(spent) <= self.a_day else None)
        return writes

    def give_back(self, backend: Backend, occasion: str, *accounts: Sequence[str]) -> None:
        """Undo what this occasion has spent. Safe to run again."""
        for _ in backend.database.attempts():
            now, writes = int(backend.now()), []
            for key, item in self._read(backend, accounts):
                spent = _spent(item, now)
                if spent.pop(_mark(key, occasion), None):
                    writes.append(_write(key, item, spent, now))
            if all(map(backend.database.write, writes)):
                return

    def _read(self, backend: Backend, accounts: Sequence[Sequence[str]]) -> list[tuple[Key, Item | None]]:
        keys = [ALLOWANCE.key(codes.digest(self.what, *account)[:32]) for account in accounts]
        return list(zip(keys, backend.database.get_many(*keys), strict=True))


def _mark(key: Key, occasion: str) -> str:
    return codes.digest(key.pk, occasion)[:8]


def _spent(item: Item | None, now: int) -> dict[str, int]:
    entries = (entry.split(":") for entry in (item["spent"].split() if item else ()))
    return {mark: int(time) for mark, time in entries if int(time) > now - DAY}


def _write(key: Key, before: Item | None, spent: dict[str, int], now: int) -> Write:
    text = " ".join(f"{mark}:{time}" for mark, time in spent.items())
    return Write(key, {"spent": text, "expiresAt": now + DAY}, {"spent": before["spent"] if before else None})
