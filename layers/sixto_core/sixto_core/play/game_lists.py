"""Each player's two lists of pointers: to their active games, and to their finished ones.

A pointer is written before the seat that it points to, and counts only if the game confirms it.
"""

from collections.abc import Callable, Sequence

from sixto_core.errors import Code, Refused
from sixto_core.games.game import Game
from sixto_core.games.news import Shown
from sixto_core.store import codes, keys
from sixto_core.store.database import Database, Item, Write, key_of

from .games import NOT_SHOWN, Games, Stored

MAX_UNFINISHED_GAMES = 100
MOST_POINTERS = 200
"""What one request reads. The room above the limit is for others' rematches and for joins that failed."""

# An unconfirmed pointer that is younger may belong to a join in flight.
_STRAY_SECONDS = 300
MOST_INVITATIONS = 100


class GameLists:
    def __init__(self, database: Database, games: Games, now: Callable[[], float]) -> None:
        self._database = database
        self._games = games
        self._now = now

    def point_to(self, player_id: str, game_id: str) -> None:
        self._database.write(self.pointing(player_id, game_id))

    def pointing(self, player_id: str, game_id: str) -> Write:
        pointer: Item = {"stamp": int(self._now()), "attempt": codes.new_id()[:8]}
        return Write(keys.under_player(player_id, keys.ACTIVE, game_id), pointer)

    def pointer(self, player_id: str, game_id: str) -> Item | None:
        return self._database.get(keys.under_player(player_id, keys.ACTIVE, game_id))

    def drop(self, pointer: Item) -> None:
        """Unless another join has written it again."""
        self._database.delete(key_of(pointer), {name: pointer.get(name) for name in ("stamp", "attempt")})

    def drop_if_stray(self, unconfirmed: Item) -> None:
        if unconfirmed.get("stamp", 0) <= self._now() - _STRAY_SECONDS:
            self.drop(unconfirmed)

    def move_to_finished(self, game: Game) -> None:
        for seat in range(len(game.seats)):
            self._move_to_finished(game, seat)

    def require_room(self, player_id: str) -> None:
        if self._is_full(player_id):
            detail = f"You have {MAX_UNFINISHED_GAMES} unfinished games. Finish, leave or resign one first."
            raise Refused(Code.TOO_MANY_GAMES, detail)

    def _is_full(self, player_id: str) -> bool:
        # Pointers overcount, so the games are read only when it matters.
        if len(self._pointers(player_id)) < MAX_UNFINISHED_GAMES:
            return False
        return (
            len(self.active(player_id)) >= MAX_UNFINISHED_GAMES
            or len(self._pointers(player_id)) >= MOST_POINTERS
        )

    def active(self, player_id: str) -> list[Game]:
        """Their unfinished games, with passed deadlines applied. Outdated pointers are tidied."""
        return self._active(player_id, self._pointers(player_id), NOT_SHOWN)

    def home(self, player_id: str, shown: Shown) -> tuple[list[Game], list[Item]]:
        """The same, and from the same query the pointers to the player's newest invitations."""
        first = keys.under_player(player_id, keys.ACTIVE, "")
        items = self._database.query(first, MOST_POINTERS + MOST_INVITATIONS, through=keys.INVITED)
        pointers = [item for item in items if key_of(item).prefix == keys.ACTIVE]
        invitations = items[len(pointers) :][:MOST_INVITATIONS]
        return self._active(player_id, pointers[:MOST_POINTERS], shown), invitations

    def _active(self, player_id: str, pointers: list[Item], shown: Shown) -> list[Game]:
        active = []
        for pointer, stored in self.follow(pointers):
            game = stored and self._games.catch_up(stored, shown)
            seat = game and game.find_seat(player_id)
            if game is None or seat is None:
                self.drop_if_stray(pointer)
            elif game.over_for(seat) is None:
                active.append(game)
            else:
                self._move_to_finished(game, seat)
        return active

    def pointed_to(self, player_id: str) -> list[Stored]:
        """The games of the active list as they are stored, whether or not they confirm their pointers."""
        return [stored for _, stored in self.follow(self._pointers(player_id)) if stored]

    def games_at(self, pointers: Sequence[Item]) -> list[Game]:
        """The games that confirm these pointers, with passed deadlines applied."""
        games = (
            (pointer, self._games.catch_up(stored)) for pointer, stored in self.follow(pointers) if stored
        )
        return [game for pointer, game in games if game.find_seat(key_of(pointer).id) is not None]

    def _move_to_finished(self, game: Game, seat: int) -> None:
        player_id, over_at = game.seats[seat].player_id, game.over_for(seat)
        if player_id and over_at is not None:
            place = f"{round(over_at * 1000):014d}#{game.id}"
            self._database.put(keys.under_player(player_id, keys.FINISHED, place), {})
            self._database.delete(keys.under_player(player_id, keys.ACTIVE, game.id))

    def _pointers(self, player_id: str) -> list[Item]:
        return self._database.query(keys.under_player(player_id, keys.ACTIVE, ""), MOST_POINTERS)

    def follow(self, pointers: Sequence[Item]) -> list[tuple[Item, Stored | None]]:
        games = self._games.find_many([key_of(pointer).name for pointer in pointers])
        return [(pointer, games[name]) for pointer in pointers if (name := key_of(pointer).name) in games]
