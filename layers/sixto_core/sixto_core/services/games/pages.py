"""A player's lists of games, a page at a time.

A cursor is the place of a page's last game in its list's order. It grants nothing, so it is not signed.
"""

import base64
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from sixto_core.errors import invalid
from sixto_core.games.game import Game
from sixto_core.games.news import Shown
from sixto_core.services.backend import Backend
from sixto_core.store.codes import ID_PATTERN
from sixto_core.store.database import key_of
from sixto_core.store.items import Item

from . import lists

_NO_DEADLINE = 10**11 - 1
TIME_AND_ID = "[0-9]{14}#" + ID_PATTERN
_ACTIVE_PLACE = "[0-9]{11}#" + TIME_AND_ID


class Page(NamedTuple):
    games: list[Game]
    your_turn_count: int
    next_cursor: str | None
    invitation_pointers: Sequence[Item] = ()
    call_pointers: Sequence[Item] = ()


def active(backend: Backend, player_id: str, limit: int, cursor: str | None, *, is_shown: bool) -> Page:
    after = place_in(cursor, _ACTIVE_PLACE, "the active list") or ""
    # The list shows whose turn it is, but no timeout and no ending, so those still need a push.
    shown = Shown(player_id, ("your_turn",) if is_shown else ())
    active, invitations, calls = lists.home(backend, player_id, shown)
    by_place = {_active_place(game, game.seat_of(player_id)): game for game in active}
    places = sorted(place for place in by_place if place > after)
    games = [by_place[place] for place in places[:limit]]
    return Page(games, _count_awaiting(player_id, active), next_cursor(places, limit), invitations, calls)


def finished(backend: Backend, player_id: str, limit: int, cursor: str | None) -> Page:
    after = place_in(cursor, TIME_AND_ID, "the finished list")
    # First, because it moves what has ended since into the finished list.
    active = lists.active(backend, player_id)
    pointers = lists.last_finished(backend, player_id, limit + 1, after and lists.FINISHED.key(name=after).sk)
    places = [key_of(pointer).sk.partition("#")[2] for pointer in pointers]
    games = lists.games_at(backend, pointers[:limit])
    return Page(games, _count_awaiting(player_id, active), next_cursor(places, limit))


def _active_place(game: Game, seat: int) -> str:
    """Sorts the games that wait for the seat first, by deadline, and the others by their last change."""
    deadline = game.seats[seat].deadline
    age = "0" * 14 if deadline else lists.newest_first(game.updated_at)
    return f"{deadline or _NO_DEADLINE:011d}#{age}#{game.id}"


def _count_awaiting(player_id: str, games: list[Game]) -> int:
    return sum(game.awaits(player_id) for game in games)


def next_cursor(places: list[str], limit: int) -> str | None:
    return cursor_at(places[limit - 1]) if len(places) > limit else None


def cursor_at(place: str) -> str:
    return base64.urlsafe_b64encode(place.encode()).decode().rstrip("=")


def place_in(cursor: str | None, pattern: str, source: str = "this list") -> str | None:
    """The place that a cursor holds. One whose place does not fit the pattern is refused."""
    if not cursor:
        return None
    with suppress(ValueError):
        place = base64.urlsafe_b64decode(cursor + "==").decode()
        if re.fullmatch(pattern, place):
            return place
    raise invalid(("cursor", f"This is no nextCursor of {source}. Leave it out to begin again"))
