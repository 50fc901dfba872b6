"""The actions that give or free a seat. Each writes its pointers before the game."""

from collections.abc import Callable

from sixto_core.games import lobby, rematch
from sixto_core.games.game import Game, Player, Settings, no_such_game
from sixto_core.rules import Refused
from sixto_core.store import codes, keys
from sixto_core.store.database import Database

from .game_lists import GameLists
from .games import Games, Stored

MAX_UNFINISHED_GAMES = 100


class Seating:
    def __init__(
        self,
        database: Database,
        games: Games,
        game_lists: GameLists,
        now: Callable[[], float],
        new_seed: Callable[[], bytes],
    ) -> None:
        self._database = database
        self._games = games
        self._game_lists = game_lists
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
        return self._games.update(stored, shown_to=host.id)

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
            return joined

        return self._games.update(stored, take_seat, player.id)

    def leave(self, stored: Stored, player_id: str) -> None:
        # The game forgets who left it, so this note is what tells his resend from a stranger's request.
        note = keys.under_player(player_id, keys.LEFT, stored.game.id)

        def free_seat(game: Game, now: float) -> Game:
            seat = game.find_seat(player_id)
            if seat is None:
                if self._database.get(note) is None:
                    raise no_such_game()
                return game
            left = lobby.leave(game, seat, now)
            if left.find_seat(player_id) is None:
                self._database.put(note, {})
            return left

        self._games.update(stored, free_seat, player_id)

    def rematch(self, stored: Stored, player_id: str) -> Game:
        seat = stored.game.seat_of(player_id)
        game = self._games.update(stored)
        rematch.require_finished(game)
        rematch_id = codes.derived_id("rematch", game.id)
        following = self._games.find(rematch_id)
        if following is None:
            fresh = rematch.set_up_rematch(game, seat, rematch_id, self._new_seed(), self._now())
            self._require_room(player_id)
            following = self._store(fresh, player_id)
        self._games.update(stored, lambda game, now: rematch.note_rematch(game, rematch_id))
        if following.game.find_seat(player_id) is None:
            raise Refused("already_started", "The rematch has started without you. Set up a new game.")
        return self._games.update(following, shown_to=player_id)

    def _store(self, game: Game, caller: str) -> Stored:
        for seat in game.seats:
            if seat.player_id:
                self._game_lists.point_to(seat.player_id, game.id)
        return self._games.create(game, caller)

    def _new_invite(self, game_id: str) -> str:
        while True:
            code = codes.new_code(codes.INVITE_LENGTH)
            if self._database.claim(keys.invite(code), {"game": game_id})["game"] == game_id:
                return code

    def _require_room(self, player_id: str) -> None:
        if self._game_lists.has_at_least(player_id, MAX_UNFINISHED_GAMES):
            detail = f"You have {MAX_UNFINISHED_GAMES} unfinished games. Finish, leave or resign one first."
            raise Refused("too_many_games", detail)
