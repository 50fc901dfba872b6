"""Each player's pointers to his games, on an active shelf and a finished one.

A pointer is written before the seat that it points to, and counts only if the game confirms it.
"""

import logging
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from sixto_core.games.game import Game
from sixto_core.store import keys
from sixto_core.store.database import Database, Item, key_of, read_item

from .games import Games, Stored, open_game

# An unconfirmed pointer that is younger may belong to a join in flight.
_STRAY_SECONDS = 300

_log = logging.getLogger("sixto")


def finished_place(game: Game, seat: int) -> str | None:
    """Where the game stands on the seat's finished shelf, which sorts by time."""
    over_at = game.over_for(seat)
    return None if over_at is None else f"{round(over_at * 1000):014d}#{game.id}"


def game_id_of(pointer: Item) -> str:
    return key_of(pointer).sk.rpartition("#")[2]


class GameLists:
    def __init__(self, database: Database, games: Games, now: Callable[[], float]) -> None:
        self._database = database
        self._games = games
        self._now = now

    def point_to(self, player_id: str, game_id: str) -> None:
        self._database.put(keys.under_player(player_id, keys.ACTIVE, game_id), {"stamp": int(self._now())})

    def move_aside(self, game: Game, seat: int) -> None:
        player_id, place = game.seats[seat].player_id, finished_place(game, seat)
        if player_id and place:
            self._database.put(keys.under_player(player_id, keys.FINISHED, place), {})
            self._database.delete(keys.under_player(player_id, keys.ACTIVE, game.id))

    def has_at_least(self, player_id: str, count: int) -> bool:
        # Pointers overcount, so the games are read only when it matters.
        return len(self._pointers(player_id)) >= count and len(self.active(player_id)) >= count

    def active(self, player_id: str, *, shown: bool = False) -> list[Game]:
        """His unfinished games, with passed deadlines applied. Pointers that no longer belong are tidied."""
        active, shown_to = [], player_id if shown else None
        for pointer, stored in self._follow(self._pointers(player_id)):
            # A list shows that it is his turn, but no timeout and no ending, so those still need their push.
            game = stored and self._games.update(stored, shown_to=shown_to, shows=("your_turn",))
            seat = game and game.find_seat(player_id)
            if game is None or seat is None:
                if pointer["stamp"] <= self._now() - _STRAY_SECONDS:
                    self._database.delete(key_of(pointer), {"stamp": pointer["stamp"]})
            elif game.over_for(seat) is None:
                active.append(game)
            else:
                self.move_aside(game, seat)
        return active

    def count_awaiting(self, player_id: str) -> int:
        """How many games wait for him, without writing anything."""
        followed = self._follow(self._pointers(player_id))
        return sum(stored.game.awaits(player_id) for _, stored in followed if stored)

    def finished(self, player_id: str, limit: int, after: str | None) -> tuple[list[Game], str | None]:
        """A page of the finished shelf, newest first, and the place after which the next begins.

        Call `active` first: it moves here what has ended since.
        """
        shelf = keys.under_player(player_id, keys.FINISHED, "")
        start = after and keys.FINISHED + after
        pointers = list(
            islice(self._database.query(shelf, descending=True, after=start, page=limit + 1), limit + 1)
        )
        games = [self._games.update(stored) for _, stored in self._follow(pointers[:limit]) if stored]
        last = key_of(pointers[limit - 1]).sk.removeprefix(keys.FINISHED) if len(pointers) > limit else None
        return [game for game in games if game.find_seat(player_id) is not None], last

    def _pointers(self, player_id: str) -> list[Item]:
        return list(self._database.query(keys.under_player(player_id, keys.ACTIVE, "")))

    def _follow(self, pointers: Sequence[Item]) -> Iterator[tuple[Item, Stored | None]]:
        game_keys = [keys.game(game_id_of(pointer)) for pointer in pointers]
        found = self._database.get_typed(*game_keys)
        for pointer, key in zip(pointers, game_keys, strict=True):
            try:
                stored = open_game(read_item(found[key])) if key in found else None
            except Exception:
                # One game that will not open must not lock a player out of the others.
                _log.exception("A game is left out of a list", extra={"game_id": key.id})
            else:
                yield pointer, stored
