"""How often something may happen in any 24 hours. The items hold only hashes, and expire."""

from collections.abc import Mapping, Sequence
from itertools import chain, product
from typing import NamedTuple

from sixto_core.services.accounts.players import PLAYER, Profile
from sixto_core.services.backend import Backend
from sixto_core.store import codes
from sixto_core.store.database import Write
from sixto_core.store.items import Item, ItemKind, Key
from sixto_core.times import DAY

ALLOWANCE = ItemKind("allowance")
"""The uses of one limit in the last 24 hours. `spent` lists each as `<short hash>:<time>`."""


class Allowance(NamedTuple):
    what: str
    a_day: int
    is_mutual: bool = False
    """Whether the order of an account's ids makes no difference."""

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
        keys = list(map(self._key, accounts))
        found = backend.database.get_many(*keys, *map(PLAYER.key, chain(*accounts)))
        profiles = {profile.id: profile for profile in map(Profile.of, found[len(keys) :]) if profile}
        for account, key, item in zip(accounts, keys, found, strict=False):
            # An occasion that it has paid for already is free.
            spent, before = {_mark(key, occasion): now} | _spent(item, now), _spent(item, now)
            is_left = len(spent) + self._inherited(backend, account, profiles) <= self.a_day
            writes.append(_write(key, item, spent, now) if is_left or spent == before else None)
        return writes

    def give_back(self, backend: Backend, occasion: str, *accounts: Sequence[str]) -> None:
        """Undo what this occasion has spent. Safe to run again."""
        for _ in backend.database.attempts():
            now, writes = int(backend.now()), []
            keys = list(map(self._key, accounts))
            for key, item in zip(keys, backend.database.get_many(*keys), strict=True):
                spent = _spent(item, now)
                if spent.pop(_mark(key, occasion), None):
                    writes.append(_write(key, item, spent, now))
            if all(map(backend.database.write, writes)):
                return

    def _inherited(self, backend: Backend, account: Sequence[str], profiles: Mapping[str, Profile]) -> int:
        """What was spent under the ids of players who have been merged into these since."""
        now = int(backend.now())

        def ids_of(player_id: str) -> list[str]:
            merged = profiles[player_id].merged if player_id in profiles else {}
            return [player_id, *(one for one, time in merged.items() if time > now - DAY)]

        _, *earlier = map(self._key, product(*map(ids_of, account)))
        return sum(len(_spent(item, now)) for item in backend.database.get_many(*earlier))

    def _key(self, account: Sequence[str]) -> Key:
        return ALLOWANCE.key(codes.digest(self.what, *(sorted(account) if self.is_mutual else account))[:32])


def _mark(key: Key, occasion: str) -> str:
    return codes.digest(key.pk, occasion)[:8]


def _spent(item: Item | None, now: int) -> dict[str, int]:
    entries = (entry.split(":") for entry in (item["spent"].split() if item else ()))
    return {mark: int(time) for mark, time in entries if int(time) > now - DAY}


def _write(key: Key, before: Item | None, spent: dict[str, int], now: int) -> Write:
    text = " ".join(f"{mark}:{time}" for mark, time in spent.items())
    return Write(key, {"spent": text, "expiresAt": now + DAY}, {"spent": before["spent"] if before else None})
