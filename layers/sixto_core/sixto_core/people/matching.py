"""Quick match. A queue for each size and speed lists the few lobbies that wait.

One transaction takes a seat and moves the player's ticket to that game, so no two requests seat them twice.
"""

from collections.abc import Callable
from functools import cache
from typing import Literal, NamedTuple

from sixto_core.accounts.holidays import Booking
from sixto_core.errors import Code, Refused
from sixto_core.games import lobby
from sixto_core.games.game import Game, Player, Settings
from sixto_core.games.holidays import take_holiday
from sixto_core.games.news import Shown
from sixto_core.play.game_lists import GameLists
from sixto_core.play.games import Games, Stored
from sixto_core.play.seating import key_reused
from sixto_core.store import codes, keys
from sixto_core.store.database import Database, Item, Write
from sixto_core.store.errors import TryAgain
from sixto_core.times import DAY

from .blocks import Blocks

Speed = Literal["live", "daily"]

MOST_LOBBIES = 10
"""A second lobby opens only for somebody who may not sit in the first."""

_TURN_SECONDS = {"live": 60, "daily": 2 * DAY}
_WAIT_SECONDS = {"live": 30, "daily": DAY // 2}
_KEY_SECONDS = 30 * DAY


class Wish(NamedTuple):
    seats: int
    speed: Speed

    @property
    def name(self) -> str:
        return f"{self.speed}-{self.seats}"


class Matching:
    def __init__(
        self,
        database: Database,
        games: Games,
        game_lists: GameLists,
        blocks: Blocks,
        now: Callable[[], float],
        new_seed: Callable[[], bytes],
    ) -> None:
        self._database = database
        self._games = games
        self._game_lists = game_lists
        self._blocks = blocks
        self._now = now
        self._new_seed = new_seed

    def find(self, player: Player, wish: Wish, idempotency_key: str | None) -> Game:
        ticket_key = keys.under_player(player.id, keys.MATCH, wish.name)
        note_key = keys.under_player(
            player.id, keys.MATCH, codes.derived_id(idempotency_key or codes.new_id())
        )
        queue_key, first_ticket = keys.match_queue(wish.name), None
        require_room = cache(self._game_lists.require_room)
        for _ in self._database.attempts():
            ticket, note, queue, holiday = self._database.get_many(
                ticket_key, note_key, queue_key, keys.holiday(player.id)
            )
            if note and note["wish"] != wish.name:
                raise key_reused()
            if game := self._seating(note, player.id):
                return game
            first_ticket = (ticket or {}) if first_ticket is None else first_ticket
            game, booking = self._seating(ticket, player.id), Booking.of(holiday)
            # A ticket that has changed is from a request at the same moment, or from this one's lost answer.
            if game and (game.status == "lobby" or ticket != first_ticket):
                writes: list[Write] = []
            else:
                if booking.is_on(self._now()):
                    raise Refused(
                        Code.ON_HOLIDAY, "Strangers would have to wait for you. End your holiday first."
                    )
                require_room(player.id)
                game, writes = self._take_seat(player, wish, booking, queue)
                stamp = {"game": game.id, "stamp": codes.new_id()[:8]}
                writes.append(Write(ticket_key, stamp, {"stamp": ticket["stamp"] if ticket else None}))
            if idempotency_key:
                noted: Item = {
                    "game": game.id,
                    "wish": wish.name,
                    "expiresAt": int(self._now()) + _KEY_SECONDS,
                }
                writes.append(Write(note_key, noted, {"game": note["game"] if note else None}))
            if not writes or self._database.transact(writes):
                return game
        raise TryAgain("the queue stayed busy")

    def _seating(self, item: Item | None, player_id: str) -> Game | None:
        """The game that a ticket or a key's note names, if the player still has their seat there."""
        stored = self._games.find(item["game"]) if item else None
        if stored is None or player_id not in stored.game.people:
            return None
        game = self._games.catch_up(stored, Shown(player_id))
        return game if player_id in game.people else None

    def _take_seat(
        self, player: Player, wish: Wish, booking: Booking, queue: Item | None
    ) -> tuple[Game, list[Write]]:
        listed = queue["lobbies"] if queue else None
        waiting, writes = self._waiting((listed or "").split()), []
        before = next((one for one in waiting if self._blocks.may_sit(player.id, *one.game.people)), None)
        now = self._now()
        if before:
            game = lobby.join(before.game, player, now)
        else:
            settings = Settings(wish.seats, turn_seconds=_TURN_SECONDS[wish.speed], hints=False)
            game = lobby.set_up(codes.new_id(), [player], settings, self._new_seed(), now)._replace(
                is_matched=True, has_public_names=True, expires_at=int(now) + _WAIT_SECONDS[wish.speed]
            )
            lobbies = [*(one.game.id for one in waiting), game.id][-MOST_LOBBIES:]
            writes.append(
                Write(keys.match_queue(wish.name), {"lobbies": " ".join(lobbies)}, {"lobbies": listed})
            )
        write, game = self._games.write_of(
            before, take_holiday(game, player.id, booking.holiday, now), player.id
        )
        return game, [*writes, write, self._game_lists.pointing(player.id, game.id)]

    def _waiting(self, game_ids: list[str]) -> list[Stored]:
        games = filter(None, self._games.find_many(game_ids).values())
        return [
            one for one in games if one.game.status == "lobby" and self._now() < one.game.lobby_expires_at
        ]
