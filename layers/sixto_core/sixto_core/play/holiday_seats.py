"""Copying holidays into seats.

The request copies a change into the player's games. The clock does so once more, which completes a request
that was cut off, and reaches a game that was being set up at that moment.
"""

from collections.abc import Callable

from sixto_core.accounts.holidays import Booking, Holidays
from sixto_core.games.game import Game
from sixto_core.games.holidays import allows_holidays, take_holiday
from sixto_core.push.notices import Notice
from sixto_core.push.queue import NoticeQueue
from sixto_core.store.database import HasTime
from sixto_core.store.errors import TryAgain

from .game_lists import GameLists
from .games import Games, Stored


class HolidaySeats:
    def __init__(
        self,
        holidays: Holidays,
        games: Games,
        game_lists: GameLists,
        queue: NoticeQueue,
        now: Callable[[], float],
    ) -> None:
        self._holidays = holidays
        self._games = games
        self._game_lists = game_lists
        self._queue = queue
        self._now = now

    def book(self, player_id: str, days: int, has_time: HasTime) -> None:
        if not self._copy(player_id, self._holidays.book(player_id, days), has_time):
            raise TryAgain("the holiday has yet to reach some games")

    def bring_into(self, game: Game, *player_ids: str) -> Game:
        """For people who are being seated."""
        if allows_holidays(game):
            for player_id, booking in self._holidays.of(*player_ids).items():
                game = take_holiday(game, player_id, booking.holiday, self._now())
        return game

    def wake(self, player_id: str, has_time: HasTime) -> None:
        booking = self._holidays.due(player_id)
        if booking is None or not self._copy(player_id, booking, has_time):
            return
        is_on = booking.is_on(self._now())
        if not is_on and booking.ends_by_itself:
            self._queue.add(Notice(player_id, "holiday_over"))
        self._holidays.wake_next_at(player_id, booking, booking.until if is_on else None)

    def _copy(self, player_id: str, booking: Booking, has_time: HasTime) -> bool:
        """False if time ran out. A game that has the holiday costs no call, so the next try gets further."""

        def take(game: Game, now: float) -> Game:
            return take_holiday(game, player_id, booking.holiday, now)

        def urgency(stored: Stored) -> tuple[bool, int]:
            return not stored.game.awaits(player_id), stored.wake_at or 0

        for stored in sorted(self._game_lists.pointed_to(player_id), key=urgency):
            if take(stored.game, self._now()) is not stored.game:
                if not has_time():
                    return False
                self._games.apply(stored, take)
        return True
