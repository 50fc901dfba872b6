"""Inviting people whom one has played. The lobby holds their seats, and each has a pointer to it.

An invitation across a block gets a pointer that no list reads, so it looks as if it went unanswered.
"""

from collections.abc import Callable, Sequence

from sixto_core.accounts.players import Players, unknown_token
from sixto_core.errors import Code, Refused
from sixto_core.games import invitations
from sixto_core.games.clocks import catch_up
from sixto_core.games.game import HOST, Game, Player, Settings
from sixto_core.games.lobby import game_full
from sixto_core.play.game_lists import GameLists
from sixto_core.play.pages import newest_first
from sixto_core.play.seating import Seating
from sixto_core.play.tally import Tally
from sixto_core.store import codes, keys
from sixto_core.store.database import Database, HasTime, Item
from sixto_core.store.errors import TryAgain
from sixto_core.times import DAY

from .allowance import Allowance
from .blocks import Blocks
from .opponents import Opponents
from .public_names import PublicNames

INVITATIONS_A_DAY = 3
MOST_SHOWN = 20

# Far longer than a lobby lasts, since a deletion finds the lobby through the pointer.
_POINTER_SECONDS = 365 * DAY


class Invitations:
    def __init__(
        self,
        database: Database,
        players: Players,
        game_lists: GameLists,
        seating: Seating,
        tally: Tally,
        opponents: Opponents,
        blocks: Blocks,
        names: PublicNames,
        now: Callable[[], float],
    ) -> None:
        self._database = database
        self._players = players
        self._game_lists = game_lists
        self._seating = seating
        self._tally = tally
        self._opponents = opponents
        self._blocks = blocks
        self._names = names
        self._allowance = Allowance(database, "invitation", INVITATIONS_A_DAY, now)
        self._now = now

    def create_game(
        self, host: Player, settings: Settings, invited: Sequence[str], key: str | None, has_time: HasTime
    ) -> Game:
        def invite(game: Game) -> Game:
            invitees = self._acquaintances(host.id, invited, has_time)
            self.spend(host.id, invited, game.id)
            for player_id in invited:
                self._point_to(game, player_id)
            return invitations.invite(game, list(map(self._names.of, invitees)))

        rules = settings.rules
        terms = (*settings[:5], rules.marks_before_target, rules.points, rules.max_turns)
        request = codes.derived_id(repr(terms), *sorted(invited))
        return self._seating.create(self._names.of(host), settings, key, request, invite)

    def spend(self, host_id: str, invited: Sequence[str], game_id: str) -> None:
        if not self._allowance.spend(game_id, *((host_id, player_id) for player_id in invited)):
            detail = f"You may invite one player {INVITATIONS_A_DAY} times in 24 hours. Try again later."
            raise Refused(Code.TOO_MANY_INVITATIONS, detail)

    def admit(self, game: Game, player: Player) -> Player:
        if not self._blocks.may_sit(player.id, game.people[HOST]):
            raise game_full()
        return self._names.of(player) if game.has_public_names else player

    def is_news(self, game: Game, player_id: str) -> bool:
        return game.invites(player_id) and self._blocks.may_sit(player_id, game.people[HOST])

    def open_to(self, player_id: str, pointers: Sequence[Item]) -> list[Game]:
        """The newest first. Pointers to invitations that have closed are tidied away."""
        lobbies = {}
        for pointer, stored in self._game_lists.follow(pointers):
            if stored and catch_up(stored.game, self._now()).invites(player_id):
                lobbies[stored.game.id] = stored.game
            elif stored is None or not stored.game.invites(player_id):
                self._game_lists.drop_if_stray(pointer)
        blocked = self._blocks.blocked_among(player_id, *(game.people[HOST] for game in lobbies.values()))
        return [game for game in lobbies.values() if game.people[HOST] not in blocked][:MOST_SHOWN]

    def _acquaintances(self, host_id: str, invited: Sequence[str], has_time: HasTime) -> list[Player]:
        strangers = self._opponents.strangers_among(host_id, invited)
        if strangers:
            profile = self._database.get(keys.player(host_id))
            if profile is None:
                raise unknown_token()
            is_complete = self._tally.fold_in(profile, has_time)
            strangers = self._opponents.strangers_among(host_id, strangers)
            if strangers and not is_complete:
                raise TryAgain("older games are still being counted")
        living = self._players.living(*invited)
        for player_id in invited:
            if player_id in strangers or player_id not in living:
                detail = f"You have not played with {player_id}. Share the invite link with them instead."
                raise Refused(Code.STRANGER, detail)
        return [living[player_id] for player_id in invited]

    def _point_to(self, game: Game, player_id: str) -> None:
        prefix = keys.INVITED if self._blocks.may_sit(player_id, game.people[HOST]) else keys.UNSEEN
        now = int(self._now())
        pointer: Item = {"format": 2, "stamp": now, "expiresAt": now + _POINTER_SECONDS}
        place = f"{newest_first(game.created_at)}#{game.id}"
        self._database.put(keys.under_player(player_id, prefix, place), pointer)
