"""A count of calls for each source address and minute."""

import ipaddress

from sixto_core.rules import Refused
from sixto_core.store import keys
from sixto_core.store.database import Database


def count_call(database: Database, address: str, per_minute: int, now: float) -> None:
    minute, second = divmod(int(now), 60)
    if database.count_up(keys.rate(_network(address), minute), expires_at=(minute + 2) * 60) > per_minute:
        detail = f"This address may make {per_minute} such calls a minute. Wait {60 - second} seconds."
        raise Refused("rate_limited", detail, retryAfter=60 - second)


def _network(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to change addresses in."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
