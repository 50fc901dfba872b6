"""The days on which a person moved, for the statistics. They are saved by the write that saves the move.

One integer of bounded size holds the day of the last move, counted from the game's first day, and below
that a bit for each of the `DAYS_KEPT` days up to it.
"""

from sixto_core.times import day_of

from .game import Game, Seat

DAYS_KEPT = 30

_WINDOW = 1 << DAYS_KEPT


def note_move(game: Game, number: int, now: float) -> Game:
    seat = game.seats[number]
    last, days = divmod(seat.activity, _WINDOW)
    today = max(day_of(now) - day_of(game.created_at), last)
    activity = today * _WINDOW + (days << today - last | 1) % _WINDOW
    return game if activity == seat.activity else game.with_seat(number, seat._replace(activity=activity))


def days_moved(game: Game, seat: Seat) -> list[int]:
    last, days = divmod(seat.activity, _WINDOW)
    return [day_of(game.created_at) + last - ago for ago in reversed(range(DAYS_KEPT)) if days >> ago & 1]
