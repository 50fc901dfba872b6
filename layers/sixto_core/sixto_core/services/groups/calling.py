"""A group's lobby calls its members: each gets a pointer to it, and a push.

The request that sets it up does that, some members at a time, and the clock finishes what it leaves. One
transaction calls them and notes how far it has got, so nobody is called twice.
"""

from collections.abc import Sequence
from contextlib import suppress

from sixto_core.games.game import HOST, LOBBY_SECONDS, Game
from sixto_core.services.backend import Backend
from sixto_core.services.games import lists
from sixto_core.services.games import saving as game_saving
from sixto_core.services.holidays.booking import Booking
from sixto_core.services.holidays.seats import HOLIDAY
from sixto_core.services.people.allowance import Allowance
from sixto_core.services.push import queue
from sixto_core.services.push.notices import Notice
from sixto_core.services.seating.admission import in_the_way
from sixto_core.store.database import Write, waking_at
from sixto_core.store.faults import TryAgain
from sixto_core.store.items import HasTime, Item, ItemKind
from sixto_core.times import DAY

from . import saving
from .group import Member

CALLING = ItemKind("calling", wake=lambda backend, key, has_time: _go_on(backend, key.id, has_time))
"""A lobby's progress: it has called the members up to the number `called`. It expires once it has all."""

PUSHES_A_DAY = 3

# A transaction holds 100 writes, and a member takes three.
_AT_ONCE = 25
# Longer than a request lasts.
_CLOCK_SECONDS = 30
# A pause or the operator can make a lobby last longer.
_POINTER_SECONDS = 2 * LOBBY_SECONDS


def prepare(backend: Backend, game: Game) -> None:
    """Before the lobby is stored, so that it is never left with nobody to call for it."""
    if game.calls_members and game.status == "lobby":
        backend.database.put(CALLING.key(game.id), _progress(backend, is_done=False), {"called": None})


def call_members(backend: Backend, game: Game, has_time: HasTime) -> None:
    if game.calls_members and game.status == "lobby":
        # The lobby stands, and the clock will go on.
        with suppress(TryAgain):
            _go_on(backend, game.id, has_time)


def _go_on(backend: Backend, game_id: str, has_time: HasTime) -> None:
    while has_time() and _call_next(backend, game_id):
        pass


def _call_next(backend: Backend, game_id: str) -> bool:
    """True if there are more to call."""
    key, waiting = CALLING.key(game_id), list[Member]()
    for _ in backend.database.attempts():
        item, stored = backend.database.get(key), game_saving.find(backend, game_id)
        waiting = _uncalled(backend, stored.game, item.get("called", 0)) if item and stored else []
        if item is None or not (waiting or "wakeAt" in item):
            break
        batch, called = waiting[:_AT_ONCE], item.get("called")
        reached = batch[-1].number if batch else called
        progress = _progress(backend, is_done=batch == waiting) | ({"called": reached} if reached else {})
        writes = _calls(backend, stored.game, [one.id for one in batch]) if stored and batch else []
        if backend.database.transact([Write(key, progress, {"called": called}), *writes]):
            break
    return len(waiting) > _AT_ONCE


def _progress(backend: Backend, is_done: bool) -> Item:
    now = int(backend.now())
    return {"expiresAt": now + DAY} if is_done else waking_at(now + _CLOCK_SECONDS)


def _uncalled(backend: Backend, game: Game, called: int) -> list[Member]:
    group = saving.find(backend, game.group_id or "") if game.status == "lobby" else None
    members = sorted(group.members) if group else []
    return [one for one in members if one.has_account and one.number > called and one.id not in game.people]


def _calls(backend: Backend, game: Game, members: Sequence[str]) -> list[Write]:
    now, unfit = int(backend.now()), in_the_way(backend, game.kind, game.people[HOST], members)
    called = [one for one in members if one not in unfit]
    holidays = backend.database.get_readable(*map(HOLIDAY.key, called))
    at_home = [one for one in called if not Booking.of(holidays.get(HOLIDAY.key(one))).is_on(now)]
    accounts = [(game.group_id or "", one) for one in at_home]
    spendings = Allowance("call", PUSHES_A_DAY).spendings(backend, game.id, *accounts)
    pointer = {"expiresAt": now + _POINTER_SECONDS}
    writes = [Write(lists.lobby_key(lists.CALLED, game, one), pointer) for one in called]
    for player_id, spending in zip(at_home, spendings, strict=True):
        if spending:
            writes += [spending, queue.adding(backend, Notice(player_id, "invited", game.id))]
    return writes
