"""Counts of calls for each minute: by source address on open routes, and by player for what they write."""

import ipaddress

from sixto_core.backend import Backend
from sixto_core.errors import Code, Refused
from sixto_core.store.codes import digest
from sixto_core.store.items import ItemKind

RATE = ItemKind("rate")

_FEWEST_WRITES = 10


def count_call(backend: Backend, address: str) -> None:
    _count(backend, _network(address), "This address", backend.config.rate_limit)


def count_write(backend: Backend, player_id: str, counter: str) -> None:
    """An address may be a whole school's, so one player gets a tenth of its limit."""
    _count(
        backend, f"{player_id} {counter}", "A player", max(backend.config.rate_limit // 10, _FEWEST_WRITES)
    )


def _count(backend: Backend, caller: str, who: str, per_minute: int) -> None:
    minute, second = divmod(int(backend.now()), 60)
    key = RATE.key(digest(caller, str(minute))[:32])
    if backend.config.rate_limit and backend.database.count_up(key, (minute + 2) * 60) > per_minute:
        detail = f"{who} may make {per_minute} such calls a minute. Wait {60 - second} seconds."
        raise Refused(Code.RATE_LIMITED, detail, retryAfter=60 - second)


def _network(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to change addresses in."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
