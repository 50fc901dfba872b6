"""Loading and saving games: the one load, apply, save loop.

Saving a game also notes the pushes that it owes. A caller gets none for what their answer shows.
It then nudges the game's open sockets. The item lists them, so a move needs no further read.
"""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, cast

from sixto_core.errors import Refused
from sixto_core.games import clocks, news
from sixto_core.games.game import Game, no_such_game
from sixto_core.games.news import Shown
from sixto_core.games.stored_form import pack, unpack
from sixto_core.services.accounts import players
from sixto_core.services.backend import Backend
from sixto_core.store.database import ABSENT, Expected, Typed, Value, Write, key_of, read_item, waking_at
from sixto_core.store.faults import TryAgain
from sixto_core.store.items import Item, ItemKind, Key

from .nudging import Socket, Sockets, nudge, still_open
from .pause_log import pauses_since

GAME = ItemKind("game")
"""A game. `state` is as `games/stored_form.py` packs it, and a write is conditional on `version`.

`owed` lists this write's pushes as `<seat>:<kind>`, with invitees numbered after the seats. It is an
attribute because the stream's filter can neither compare two versions nor unpack a game. `actedBy` is the
session whose move owes a `badge`. `sockets` lists the open ones as `<id>:<time>:<mark of the player>`.
"""

Change = Callable[[Game, float], Game]

NOT_SHOWN = Shown()


class Stored(NamedTuple):
    game: Game
    wake_at: int | None
    sockets: Sockets = MappingProxyType({})


def open_game(item: Item) -> Stored:
    game = unpack(key_of(item).id, item["version"], item["state"], item["format"])
    entries = (entry.rsplit(":", 2) for entry in item.get("sockets", "").split())
    return Stored(
        game,
        item.get("wakeAt"),
        {connection: Socket(int(since), listener) for connection, since, listener in entries},
    )


def open_all(
    backend: Backend, game_ids: Sequence[str], found: Mapping[Key, Typed]
) -> dict[str, Stored | None]:
    """The games by id. One that will not open is logged and left out, so that it hides no other."""
    games: dict[str, Stored | None] = {}
    for game_id in game_ids:
        typed = found.get(GAME.key(game_id))
        try:
            games[game_id] = open_game(read_item(typed)) if typed else None
        except Exception:
            backend.logger.exception("A game is left out of a list", game_id=game_id)
    return games


def owed_by(item: Item) -> dict[int, news.Kind]:
    """The pushes that the write of this item owes, by seat."""
    entries = (entry.split(":") for entry in item.get("owed", "").split())
    return {int(seat): cast(news.Kind, kind) for seat, kind in entries}


def find(backend: Backend, game_id: str) -> Stored | None:
    item = backend.database.get(GAME.key(game_id))
    return open_game(item) if item else None


def find_many(backend: Backend, game_ids: Sequence[str]) -> dict[str, Stored | None]:
    return open_all(backend, game_ids, backend.database.get_typed(*map(GAME.key, game_ids)))


def load(backend: Backend, game_id: str) -> Stored:
    stored = find(backend, game_id)
    if stored is None:
        raise no_such_game()
    return stored


def create(backend: Backend, game: Game, caller: str) -> Stored:
    """Store a new game, or return the one that has its id already."""
    write, first = write_of(None, game, caller)
    return (
        Stored(first, clocks.next_due(first))
        if backend.database.write(write)
        else _reload(backend, game, caller)
    )


def write_of(before: Stored | None, game: Game, caller: str | None) -> tuple[Write, Game]:
    """For a transaction: the write of a new or changed game, and the game as it will then be.

    It nudges nobody, so `announce` the game afterwards.
    """
    if before:
        after = Stored(game, _wake_at(before, game, may_wake_later=False), before.sockets)
        return _write(before, after, Shown(caller))
    first = game._replace(version=game.version + 1)
    item = _item(Stored(first, clocks.next_due(first)), news.owed(None, first, Shown(caller)))
    return Write(GAME.key(game.id), item, ABSENT), first


def apply(
    backend: Backend, stored: Stored, change: Change, caller: str | None = None, session: str = ""
) -> Game:
    """Apply the deadlines that have passed and then the change, afresh after each conflict.

    A change that the game already holds writes nothing, which makes every resend harmless.
    With a `session`, the caller's other devices hear if the game stops waiting for them.
    """
    return _update(backend, stored, change, Shown(caller, session=session), may_wake_later=False).game


def catch_up(backend: Backend, stored: Stored, shown: Shown = NOT_SHOWN) -> Game:
    """Apply only the deadlines that have passed."""
    return _update(backend, stored, lambda game, now: game, shown, may_wake_later=False).game


def as_of(backend: Backend, game: Game, now: float) -> Game:
    """The game with its passed deadlines applied, and not saved. Only such a deadline costs a read."""
    since = clocks.overdue_since(game, now)
    pauses = pauses_since(backend, since - game.settings.turn_seconds, now) if since else ()
    return clocks.catch_up(game, now, pauses)


def wake(backend: Backend, stored: Stored) -> Stored:
    """Do what is due and set the next wake-up. A game that has ended stays due until `put_to_rest`."""

    def remind(game: Game, now: float) -> Game:
        if not clocks.is_reminder_due(game, now):
            return game
        return clocks.remind(game, now, pauses_since(backend, int(now) - game.settings.turn_seconds, now))

    return _update(backend, stored, remind, NOT_SHOWN, may_wake_later=True)


def amend(backend: Backend, stored: Stored, change: Change) -> bool:
    """An operator's change, before which no deadline is applied. False if the game already held it."""
    for _ in backend.database.attempts():
        game = change(stored.game, backend.now())
        if game is stored.game:
            return False
        if _save(backend, stored, game, _wake_at(stored, game, may_wake_later=True), NOT_SHOWN):
            break
        stored = load(backend, game.id)
    return True


def put_to_rest(backend: Backend, game_id: str) -> bool:
    """Take an ended game out of the wake-up index. False if somebody else came first."""
    stored = load(backend, game_id)
    return stored.wake_at is not None and _save(backend, stored, stored.game, None, NOT_SHOWN) is not None


def announce(backend: Backend, game_id: str) -> None:
    if backend.config.socket_url:
        stored = load(backend, game_id)
        nudge(backend, stored.game, stored.sockets)


def change_sockets(backend: Backend, game_id: str, change: Callable[[Stored], Sockets]) -> None:
    """Change the list of sockets, but not the version. A move in flight retries, and nudges these too."""
    for _ in backend.database.attempts():
        stored = find(backend, game_id)
        if stored is None or (sockets := change(stored)) == stored.sockets:
            return
        item = _item(stored._replace(sockets=sockets), owed={})
        if backend.database.put(GAME.key(game_id), item, _unchanged(stored)):
            return


def _update(backend: Backend, stored: Stored, change: Change, shown: Shown, may_wake_later: bool) -> Stored:
    attempts = backend.database.attempts()
    next(attempts)
    while True:
        now, refusal = backend.now(), None
        game = as_of(backend, stored.game, now)
        try:
            game = change(game, now)
        except Refused as error:
            refusal = error
        wake_at = _wake_at(stored, game, may_wake_later)
        if saved := _save(backend, stored, game, wake_at, NOT_SHOWN if refusal else shown):
            if refusal:
                raise refusal
            return saved
        next(attempts)
        stored = _reload(backend, game, shown.player_id)


def _reload(backend: Backend, unsaved: Game, caller: str | None) -> Stored:
    stored = load(backend, unsaved.id)
    if caller in set(unsaved.people) - set(stored.game.people) and not players.find(backend, caller or ""):
        raise TryAgain("the caller was deleted or merged, so nothing shows whether their write has landed")
    return stored


def _save(backend: Backend, before: Stored, game: Game, wake_at: int | None, shown: Shown) -> Stored | None:
    if game is before.game and wake_at == before.wake_at:
        return before
    sockets = still_open(before.sockets, game, backend.now())
    write, game = _write(before, Stored(game, wake_at, sockets), shown)
    if not backend.database.write(write):
        return None
    if game is not before.game:
        # Whoever has just lost their seat hears of that.
        nudge(backend, game, still_open(before.sockets, before.game, backend.now()))
    return Stored(game, wake_at, sockets)


def _write(before: Stored, after: Stored, shown: Shown) -> tuple[Write, Game]:
    game, owed = after.game, {}
    if game is not before.game:
        game = game._replace(version=max(game.version, before.game.version + 1))
        owed = news.owed(before.game, game, shown)
    item = _item(after._replace(game=game), owed)
    if "badge" in owed.values():
        item["actedBy"] = shown.session
    return Write(GAME.key(game.id), item, _unchanged(before)), game


def _unchanged(stored: Stored) -> Expected:
    """The condition of a write. It has the wake-up and the sockets, which change without the version."""
    return {
        "version": stored.game.version,
        "wakeAt": stored.wake_at,
        "sockets": _listed(stored.sockets) or None,
    }


def _listed(sockets: Sockets) -> str:
    return " ".join(f"{connection}:{since}:{listener}" for connection, (since, listener) in sockets.items())


def _wake_at(before: Stored, game: Game, may_wake_later: bool) -> int | None:
    """When to wake the game. Moving that costs two more writes, so a player's request never puts it off."""
    if before.game.ended_at is not None:
        return before.wake_at
    due = clocks.next_due(game) if game.ended_at is None else int(game.ended_at)
    if may_wake_later or due is None or before.wake_at is None:
        return due
    return min(due, before.wake_at)


def _item(stored: Stored, owed: dict[int, news.Kind]) -> dict[str, Value]:
    item = {"version": stored.game.version, "state": pack(stored.game), **waking_at(stored.wake_at)}
    if stored.sockets:
        item["sockets"] = _listed(stored.sockets)
    if owed:
        item["owed"] = " ".join(f"{seat}:{kind}" for seat, kind in owed.items())
    return item
