"""Seating a finished game's people in its one rematch."""

from collections.abc import Callable

from sixto_core.accounts.players import Players, unknown_token
from sixto_core.errors import Code, Refused
from sixto_core.games import rematch
from sixto_core.games.game import Game, Player
from sixto_core.games.news import Shown
from sixto_core.play.game_lists import GameLists
from sixto_core.play.games import Games, Stored
from sixto_core.play.seating import Seating
from sixto_core.store import codes
from sixto_core.times import DAY

from .blocks import Blocks
from .invitations import Invitations
from .public_names import PublicNames

FREE_REMATCH_SECONDS = 7 * DAY


class Rematches:
    def __init__(
        self,
        players: Players,
        games: Games,
        game_lists: GameLists,
        seating: Seating,
        invitations: Invitations,
        blocks: Blocks,
        names: PublicNames,
        now: Callable[[], float],
        new_seed: Callable[[], bytes],
    ) -> None:
        self._players = players
        self._games = games
        self._game_lists = game_lists
        self._seating = seating
        self._invitations = invitations
        self._blocks = blocks
        self._names = names
        self._now = now
        self._new_seed = new_seed

    def open(self, stored: Stored, player_id: str) -> Game:
        seat = stored.game.seat_of(player_id)
        game = self._games.catch_up(stored)
        rematch.require_finished(game)
        rematch_id = codes.derived_id("rematch", game.id)
        following = self._games.find(rematch_id)
        if following is None:
            people = self._people(game, seat, player_id)
            fresh = rematch.rematch_with(game, people, rematch_id, self._new_seed(), self._now())
            self._game_lists.require_room(player_id)
            if self._now() > (game.ended_at or 0) + FREE_REMATCH_SECONDS:
                self._invitations.spend(player_id, fresh.people[1:], rematch_id)
            following = self._seating.store(fresh, player_id)
        self._games.apply(stored, lambda game, now: rematch.note_seats(game, following.game))
        if following.game.find_seat(player_id) is None:
            raise Refused(Code.ALREADY_STARTED, "The rematch has started without you. Set up a new game.")
        return self._games.catch_up(following, Shown(player_id))

    def _people(self, game: Game, seat: int, caller: str) -> list[Player]:
        """From their profiles, since a seat keeps an old name, and a deleted player until the sweep."""
        living = self._players.living(*game.people)
        if caller not in living:
            raise unknown_token()
        without = {game.seats[number].player_id for number in rematch.left_out(game, seat)}
        seated = [caller]
        for other in living:
            if other != caller and other not in without and self._blocks.may_sit(other, *seated):
                seated.append(other)
        people = [living[player_id] for player_id in seated]
        return list(map(self._names.of, people)) if game.has_public_names else people
