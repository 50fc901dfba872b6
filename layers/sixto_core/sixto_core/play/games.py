"""Loading and saving games: the one load, apply, save loop."""

from collections.abc import Callable
from typing import NamedTuple, cast

from sixto_core.games import clocks, news
from sixto_core.games.game import Game, no_such_game
from sixto_core.games.news import Shown
from sixto_core.rules import Refused
from sixto_core.store import keys
from sixto_core.store.database import ABSENT, Database, Item, Value, key_of, waking_at
from sixto_core.store.errors import TryAgain
from sixto_core.store.game_format import format_of, pack, unpack

Change = Callable[[Game, float], Game]

NOT_SHOWN = Shown()


class Stored(NamedTuple):
    game: Game
    wake_at: int | None


def open_game(item: Item) -> Stored:
    return Stored(unpack(key_of(item).id, item["version"], item["state"]), item.get("wakeAt"))


def owed_by(item: Item) -> dict[int, news.Kind]:
    """The pushes that the write of this item owes, by seat."""
    entries = (entry.split(":") for entry in item.get("owed", "").split())
    return {int(seat): cast(news.Kind, kind) for seat, kind in entries}


class Games:
    """Saving a game also notes the pushes that it owes. A caller gets none for what his answer shows."""

    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now

    def find(self, game_id: str) -> Stored | None:
        item = self._database.get(keys.game(game_id))
        return open_game(item) if item else None

    def load(self, game_id: str) -> Stored:
        stored = self.find(game_id)
        if stored is None:
            raise no_such_game()
        return stored

    def create(self, game: Game, caller: str) -> Stored:
        """Store a new game, or return the one that has its id already."""
        first, wake_at = game._replace(version=game.version + 1), clocks.next_due(game)
        item = _item(first, wake_at, news.owed(None, first, Shown(caller)))
        if self._database.put(keys.game(game.id), item, ABSENT):
            return Stored(first, wake_at)
        return self._reload(game, caller)

    def apply(self, stored: Stored, change: Change, caller: str | None = None) -> Game:
        """Apply the deadlines that have passed and then the change, afresh after each conflict.

        A change that the game already holds writes nothing, which makes every resend harmless.
        """
        return self._update(stored, change, Shown(caller), may_wake_later=False).game

    def catch_up(self, stored: Stored, shown: Shown = NOT_SHOWN) -> Game:
        """Apply only the deadlines that have passed."""
        return self._update(stored, lambda game, now: game, shown, may_wake_later=False).game

    def wake(self, stored: Stored) -> Stored:
        """Do what is due and set the next wake-up. A game that has ended stays due until `put_to_rest`."""
        return self._update(stored, clocks.remind, NOT_SHOWN, may_wake_later=True)

    def amend(self, stored: Stored, change: Change) -> bool:
        """An operator's change, before which no deadline is applied. False if the game already held it."""
        for _ in self._database.attempts():
            game = change(stored.game, self._now())
            if game is stored.game:
                return False
            if self._save(stored, game, _wake_at(stored, game, may_wake_later=True), NOT_SHOWN):
                break
            stored = self.load(game.id)
        return True

    def put_to_rest(self, stored: Stored) -> bool:
        """False if somebody else came first."""
        return stored.wake_at is not None and self._save(stored, stored.game, None, NOT_SHOWN) is not None

    def _update(self, stored: Stored, change: Change, shown: Shown, may_wake_later: bool) -> Stored:
        attempts = self._database.attempts()
        next(attempts)
        while True:
            now, refusal = self._now(), None
            game = clocks.catch_up(stored.game, now)
            try:
                game = change(game, now)
            except Refused as error:
                refusal = error
            wake_at = _wake_at(stored, game, may_wake_later)
            if saved := self._save(stored, game, wake_at, NOT_SHOWN if refusal else shown):
                if refusal:
                    raise refusal
                return saved
            next(attempts)
            stored = self._reload(game, shown.player_id)

    def _reload(self, unsaved: Game, caller: str | None) -> Stored:
        stored, seat = self.load(unsaved.id), unsaved.find_seat(caller) if caller else None
        if seat is not None and seat < len(stored.game.seats) and stored.game.seats[seat].is_deleted:
            raise TryAgain("the caller was deleted, so nothing shows whether his write has landed")
        return stored

    def _save(self, before: Stored, game: Game, wake_at: int | None, shown: Shown) -> Stored | None:
        owed = {}
        if game is not before.game:
            game = game._replace(version=max(game.version, before.game.version + 1))
            owed = news.owed(before.game, game, shown)
        elif wake_at == before.wake_at:
            return before
        # The clock moves a wake-up without raising the version, and no write may undo that.
        expected = {"version": before.game.version, "wakeAt": before.wake_at}
        saved = self._database.put(keys.game(game.id), _item(game, wake_at, owed), expected)
        return Stored(game, wake_at) if saved else None


def _wake_at(before: Stored, game: Game, may_wake_later: bool) -> int | None:
    """Moving the index key costs two more writes, so only the clock ever makes it later."""
    if before.game.ended_at is not None:
        return before.wake_at
    due = clocks.next_due(game) if game.ended_at is None else int(game.ended_at)
    if may_wake_later or due is None or before.wake_at is None:
        return due
    return min(due, before.wake_at)


def _item(game: Game, wake_at: int | None, owed: dict[int, news.Kind]) -> dict[str, Value]:
    item = {"format": format_of(game), "version": game.version, "state": pack(game), **waking_at(wake_at)}
    if owed:
        item["owed"] = " ".join(f"{seat}:{kind}" for seat, kind in owed.items())
    return item
