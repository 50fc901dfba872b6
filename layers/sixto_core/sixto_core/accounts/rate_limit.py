"""Counts of calls for each minute: by source address on open routes, and by player for what they create."""

import ipaddress

from sixto_core.errors import Code, Refused
from sixto_core.store import keys
from sixto_core.store.database import Database

_FEWEST_CREATIONS = 10


def count_call(database: Database, address: str, rate_limit: int, now: float) -> None:
    _count(database, _network(address), "This address", rate_limit, now)


def count_creation(database: Database, player_id: str, rate_limit: int, now: float) -> None:
    """An address may be a whole school's, so one player gets a tenth of its limit."""
    _count(database, player_id, "A player", max(rate_limit // 10, _FEWEST_CREATIONS), now)


def _count(database: Database, caller: str, who: str, per_minute: int, now: float) -> None:
    minute, second = divmod(int(now), 60)
    if database.count_up(keys.rate(caller, minute), expires_at=(minute + 2) * 60) > per_minute:
        detail = f"{who} may make {per_minute} such calls a minute. Wait {60 - second} seconds."
        raise Refused(Code.RATE_LIMITED, detail, retryAfter=60 - second)


def _network(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to change addresses in."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
