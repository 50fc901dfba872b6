"""The actions that give or free a seat. Each writes its pointers before the game."""

from collections.abc import Callable

from sixto_core.accounts.players import Players, unknown_token
from sixto_core.games import lobby, rematch
from sixto_core.games.forgetting import forget
from sixto_core.games.game import LOBBY_SECONDS, Game, Player, Settings, no_such_game
from sixto_core.games.news import Shown
from sixto_core.rules import Refused
from sixto_core.store import codes, keys
from sixto_core.store.database import Database, Item, key_of

from .game_lists import MAX_UNFINISHED_GAMES, GameLists
from .games import Games, Stored
from .holiday_seats import HolidaySeats


class Seating:
    def __init__(
        self,
        database: Database,
        players: Players,
        games: Games,
        game_lists: GameLists,
        holidays: HolidaySeats,
        now: Callable[[], float],
        new_seed: Callable[[], bytes],
    ) -> None:
        self._database = database
        self._players = players
        self._games = games
        self._game_lists = game_lists
        self._holidays = holidays
        self._now = now
        self._new_seed = new_seed

    def create(self, host: Player, settings: Settings, idempotency_key: str | None) -> Game:
        game_id = (
            codes.new_id() if idempotency_key is None else codes.derived_id("game", host.id, idempotency_key)
        )
        stored = None if idempotency_key is None else self._games.find(game_id)
        if stored is None:
            self._require_room(host.id)
            game = lobby.set_up(game_id, [host], settings, self._new_seed(), self._now())
            if game.status == "lobby":
                game = game._replace(invite_code=self._new_invite(game_id))
            stored = self._store(game, host.id)
        if stored.game.settings != settings:
            detail = (
                "This Idempotency-Key has made a game with other settings. Send a new key for a new game."
            )
            raise Refused("idempotency_key_reused", detail)
        return self._games.catch_up(stored, Shown(host.id))

    def invited_to(self, typed_code: str) -> Stored:
        code = codes.read_code(typed_code, codes.INVITE_LENGTH)
        invite = self._database.get(keys.invite(code)) if code else None
        stored = self._games.find(invite["game"]) if invite else None
        if stored is None or stored.game.invite_code != code:
            raise Refused("not_found", "No game has this invite code. Check it, or ask for the link.")
        return stored

    def join(self, stored: Stored, player: Player) -> Game:
        def take_seat(game: Game, now: float) -> Game:
            joined = lobby.join(game, player, now)
            if joined is not game:
                self._require_room(player.id)
                self._game_lists.point_to(player.id, game.id)
                joined = self._holidays.bring_into(joined, player.id)
            return joined

        return self._games.apply(stored, take_seat, player.id)

    def leave(self, stored: Stored, player_id: str) -> None:
        # The game forgets who left it, so this note is what tells his resend from a stranger's request.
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
                # Read while he is still seated, so that it is not the pointer of a later join.
                pointer = self._game_lists.pointer(player_id, game.id)
            return left

        self._games.apply(stored, free_seat, player_id)
        if pointer:
            self._game_lists.drop(pointer)

    def forget(self, pointer: Item) -> bool:
        """Take a deleted player out of the game that he points to. False if it did not know him."""
        player_id, stored = key_of(pointer).id, self._games.find(key_of(pointer).name)
        if stored is None or stored.game.find_seat(player_id) is None:
            return False
        self._games.apply(stored, lambda game, now: forget(game, player_id, now), player_id)
        return True

    def rematch(self, stored: Stored, player_id: str) -> Game:
        seat = stored.game.seat_of(player_id)
        game = self._games.catch_up(stored)
        rematch.require_finished(game)
        rematch_id = codes.derived_id("rematch", game.id)
        following = self._games.find(rematch_id)
        if following is None:
            game = self._without_deleted(game, player_id)
            fresh = rematch.set_up_rematch(game, seat, rematch_id, self._new_seed(), self._now())
            self._require_room(player_id)
            following = self._store(fresh, player_id)
        self._games.apply(stored, lambda game, now: rematch.note_seats(game, following.game))
        if following.game.find_seat(player_id) is None:
            raise Refused("already_started", "The rematch has started without you. Set up a new game.")
        return self._games.catch_up(following, Shown(player_id))

    def _without_deleted(self, game: Game, caller: str) -> Game:
        """A seat keeps a deleted player until the sweep comes by, so only his profile can tell."""
        seated = [seat.player_id for seat in game.seats if seat.player_id]
        living = self._players.living(*seated)
        if caller not in living:
            raise unknown_token()
        for player_id in seated:
            if player_id not in living:
                game = forget(game, player_id, self._now())
        return game

    def _store(self, game: Game, caller: str) -> Stored:
        people = [seat.player_id for seat in game.seats if seat.player_id]
        for player_id in people:
            self._game_lists.point_to(player_id, game.id)
        return self._games.create(self._holidays.bring_into(game, *people), caller)

    def _new_invite(self, game_id: str) -> str:
        while True:
            code = codes.new_code(codes.INVITE_LENGTH)
            if self._database.claim(keys.invite(code), {"game": game_id})["game"] == game_id:
                return code

    def _require_room(self, player_id: str) -> None:
        if self._game_lists.is_full(player_id):
            detail = f"You have {MAX_UNFINISHED_GAMES} unfinished games. Finish, leave or resign one first."
            raise Refused("too_many_games", detail)
