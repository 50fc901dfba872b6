"""Counting each finished game once, towards all that is kept of its people.

One transaction holds a marker for the game and every count, so a repeat finds the marker and does nothing.
"""

from collections.abc import Callable, Sequence

from sixto_core.accounts.players import living_player
from sixto_core.games.game import Game
from sixto_core.store import keys
from sixto_core.store.database import ABSENT, Database, HasTime, Item, Write, is_due, key_of, waking_at

from .game_lists import GameLists

Counter = Callable[[Game, Sequence[str]], list[Write]]
"""From a game and its living players' ids to writes that fail if their items have changed."""

_GAMES_IN_A_PIECE = 25


class Tally:
    def __init__(
        self, database: Database, game_lists: GameLists, counters: Sequence[Counter], now: Callable[[], float]
    ) -> None:
        self._database = database
        self._game_lists = game_lists
        self._counters = counters
        self._now = now

    def count(self, game: Game) -> None:
        if game.status != "finished":
            return
        marker = keys.counted(game.id)
        for _ in self._database.attempts():
            found, *items = self._database.get_many(marker, *map(keys.player, game.people))
            if found:
                return
            living = [player.id for player in map(living_player, items) if player]
            writes = [write for counter in self._counters for write in counter(game, living)]
            if self._database.transact([Write(marker, {}, ABSENT), *writes]):
                return

    def fold_in(self, profile: Item, has_time: HasTime) -> bool:
        """Count the games that a player finished under the first release. False if the clock must go on."""
        if "createdAt" in profile:
            return True
        key = keys.under_player(key_of(profile).id, keys.FOLDED, "")
        progress = self._database.get(key) or self._database.claim(key, waking_at(int(self._now())))
        return self._fold(progress, has_time)

    def wake(self, key: keys.Key, has_time: HasTime) -> None:
        progress = self._database.get(key)
        if progress and is_due(progress, self._now()):
            self._fold(progress, has_time)

    def _fold(self, progress: Item, has_time: HasTime) -> bool:
        key = key_of(progress)
        finished = keys.under_player(key.id, keys.FINISHED, "")
        while "wakeAt" in progress:
            after = was = progress.get("foldedTo")
            pointers = self._database.query(finished, _GAMES_IN_A_PIECE, descending=True, after=after)
            is_done = len(pointers) < _GAMES_IN_A_PIECE
            for pointer, stored in self._game_lists.follow(pointers):
                if not has_time():
                    is_done = False
                    break
                if stored:
                    self.count(stored.game)
                after = key_of(pointer).sk
            else:
                after = key_of(pointers[-1]).sk if pointers else after
            if after == was and not is_done:
                return False
            expected = {"foldedTo": was, "wakeAt": progress["wakeAt"]}
            progress = {} if is_done else {"foldedTo": after, **waking_at(int(self._now()))}
            if not self._database.put(key, progress, expected):
                return is_done
        return True
