"""The actions that give or free a seat. Each writes its pointers before the game."""

from collections.abc import Callable

from sixto_core.errors import Code, Refused
from sixto_core.games import lobby
from sixto_core.games.forgetting import forget
from sixto_core.games.game import LOBBY_SECONDS, Game, Player, Settings, no_such_game
from sixto_core.games.news import Shown
from sixto_core.store import codes, keys
from sixto_core.store.database import Database, Item, key_of

from .game_lists import GameLists
from .games import Games, Stored
from .holiday_seats import HolidaySeats

Admit = Callable[[Game, Player], Player]
"""The player under the name that they have in this lobby. Refuses somebody who may not sit there."""


class Seating:
    def __init__(
        self,
        database: Database,
        games: Games,
        game_lists: GameLists,
        holidays: HolidaySeats,
        admit: Admit,
        now: Callable[[], float],
        new_seed: Callable[[], bytes],
    ) -> None:
        self._database = database
        self._games = games
        self._game_lists = game_lists
        self._holidays = holidays
        self._admit = admit
        self._now = now
        self._new_seed = new_seed

    def create(
        self,
        host: Player,
        settings: Settings,
        idempotency_key: str | None,
        request: str | None = None,
        invite: Callable[[Game], Game] = lambda game: game,
    ) -> Game:
        """A game with invitations may lose seats, so its resend is compared with `request`."""
        game_id = (
            codes.new_id() if idempotency_key is None else codes.derived_id("game", host.id, idempotency_key)
        )
        stored = None if idempotency_key is None else self._games.find(game_id)
        if stored is None:
            self._game_lists.require_room(host.id)
            game = lobby.set_up(game_id, [host], settings, self._new_seed(), self._now())
            if game.status == "lobby":
                game = invite(game)._replace(invite_code=self._new_invite(game_id), request=request)
            stored = self.store(game, host.id)
        if (stored.game.request or stored.game.settings) != (request or settings):
            raise key_reused()
        return self._games.catch_up(stored, Shown(host.id))

    def store(self, game: Game, caller: str) -> Stored:
        for player_id in game.people:
            self._game_lists.point_to(player_id, game.id)
        return self._games.create(self._holidays.bring_into(game, *game.people), caller)

    def invited_to(self, typed_code: str) -> Stored:
        code = codes.read_code(typed_code, codes.INVITE_LENGTH)
        invite = self._database.get(keys.invite(code)) if code else None
        stored = self._games.find(invite["game"]) if invite else None
        if stored is None or stored.game.invite_code != code:
            raise Refused(Code.NOT_FOUND, "No game has this invite code. Check it, or ask for the link.")
        return stored

    def join(
        self,
        stored: Stored,
        player: Player,
        require: Callable[[Game, str], None] = lambda game, player_id: None,
    ) -> Game:
        def take_seat(game: Game, now: float) -> Game:
            require(game, player.id)
            if game.find_seat(player.id) is not None:
                return game
            joined = lobby.join(game, self._admit(game, player) if game.status == "lobby" else player, now)
            self._game_lists.require_room(player.id)
            self._game_lists.point_to(player.id, game.id)
            return self._holidays.bring_into(joined, player.id)

        return self._games.apply(stored, take_seat, player.id)

    def leave(self, stored: Stored, player_id: str) -> None:
        # The game forgets who left it, so this note is what tells a resend from a stranger's request.
        note = keys.under_player(player_id, keys.LEFT, stored.game.id)
        pointer = None

        def free_seat(game: Game, now: float) -> Game:
            nonlocal pointer
            pointer = None
            seat = game.find_seat(player_id)
            if seat is None:
                if self._database.get(note) is None:
                    raise no_such_game()
                return game
            left = lobby.leave(game, seat, now)
            if left.find_seat(player_id) is None:
                self._database.put(note, {"expiresAt": int(now) + LOBBY_SECONDS})
                # Read while they are still seated, so that it is not the pointer of a later join.
                pointer = self._game_lists.pointer(player_id, game.id)
            return left

        self._games.apply(stored, free_seat, player_id)
        if pointer:
            self._game_lists.drop(pointer)

    def forget(self, pointer: Item) -> bool:
        """Take a deleted player out of the game that they point to. False if it did not know them."""
        player_id, stored = key_of(pointer).id, self._games.find(key_of(pointer).name)
        if stored is None or not (player_id in stored.game.people or stored.game.invites(player_id)):
            return False
        self._games.apply(stored, lambda game, now: forget(game, player_id, now), player_id)
        return True

    def _new_invite(self, game_id: str) -> str:
        while True:
            code = codes.new_code(codes.INVITE_LENGTH)
            if self._database.claim(keys.invite(code), {"game": game_id})["game"] == game_id:
                return code


def key_reused() -> Refused:
    detail = "This Idempotency-Key has made a game with other settings. Send a new key for a new game."
    return Refused(Code.IDEMPOTENCY_KEY_REUSED, detail)
