"""Counts of calls: by source address on open routes, and by player for what they write."""

import ipaddress

from sixto_core.errors import Code, Refused
from sixto_core.services.backend import Backend
from sixto_core.store.codes import digest
from sixto_core.store.items import ItemKind
from sixto_core.times import DAY

RATE = ItemKind("rate")
"""The number of `calls` by an address or a player in one minute, or of an address's sign-ups on one day."""

SIGN_UPS_A_DAY = 1000
"""Enough for a school behind one address."""

_FEWEST_WRITES = 10


def count_call(backend: Backend, address: str) -> None:
    most = backend.config.rate_limit
    _count(backend, _network(address), most, 60, f"This address may make {most} such calls a minute.")


def count_sign_up(backend: Backend, address: str) -> None:
    most = max(backend.config.rate_limit, SIGN_UPS_A_DAY)
    _count(
        backend, f"{_network(address)} sign-ups", most, DAY, f"This address may make {most} players a day."
    )


def count_write(backend: Backend, player_id: str, counter: str) -> None:
    """Count a player's call. They get a tenth of an address's limit, which may be a whole school's."""
    most = max(backend.config.rate_limit // 10, _FEWEST_WRITES)
    _count(backend, f"{player_id} {counter}", most, 60, f"A player may make {most} such calls a minute.")


def _count(backend: Backend, caller: str, most: int, seconds: int, rule: str) -> None:
    period, passed = divmod(int(backend.now()), seconds)
    key, wait = RATE.key(digest(caller, str(period))[:32]), seconds - passed
    if backend.config.rate_limit and backend.database.count_up(key, (period + 1) * seconds + 60) > most:
        in_words = f"{wait} seconds" if wait <= 60 else "until midnight UTC"
        raise Refused(Code.RATE_LIMITED, f"{rule} Wait {in_words}.", retryAfter=wait)


def _network(address: str) -> str:
    """What counts as one address. An IPv6 subscriber has a whole /64 to change addresses in."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
