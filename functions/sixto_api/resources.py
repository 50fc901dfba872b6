"""Every resource's routes, loaded as far as a request needs them. So a move loads only the first."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module

from .http.routing import Route

_MOST_USED_FIRST = (
    *("turns.routes", "games.routes", "lists.routes", "lobbies.routes", "accounts.routes"),
    *("devices.routes", "service.routes", "people.routes", "standings.routes", "accounts.sign_in_routes"),
    *("daily.routes", "coach.routes", "groups.routes", "groups.playing_routes", "live.routes"),
    *("accounts.passkey_routes", "export.routes"),
)


def each_route() -> Iterator[Route]:
    for module in _MOST_USED_FIRST:
        yield from _routes_in(module)


@cache
def _routes_in(module: str) -> list[Route]:
    return list(import_module(f"{__package__}.{module}").routes)
