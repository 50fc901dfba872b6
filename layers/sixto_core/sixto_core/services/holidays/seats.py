"""Booking holidays, and copying them into seats.

The request copies a change into the player's games. The clock does so once more, which completes a request
that was cut off, and reaches a game that was being set up at that moment.
"""

from sixto_core.games.clocks import move_deadline
from sixto_core.games.game import Game
from sixto_core.games.holiday import Holiday
from sixto_core.services.accounts.merges import Merge
from sixto_core.services.backend import Backend
from sixto_core.services.games import lists, saving
from sixto_core.services.push import queue
from sixto_core.services.push.notices import Notice
from sixto_core.store.database import Write, is_due, waking_at
from sixto_core.store.faults import TryAgain
from sixto_core.store.items import HasTime, Item, ItemKind
from sixto_core.times import HOUR

from .booking import Booking

HOLIDAY = ItemKind(
    "player/holiday",
    merge=lambda backend, item, merge: _add_up(backend, item, merge),
    wake=lambda backend, key, has_time: _wake(backend, key.id, has_time),
)
"""The latest holiday, from `start` to `until`. Its attributes are the fields of a booking in `booking.py`."""

SHORTEST_TURN_WITH_HOLIDAYS = 8 * HOUR

# Longer than a request lasts: by then every seat that was being taken at the change exists.
_SECOND_PASS_SECONDS = 30


def booking_of(backend: Backend, player_id: str) -> Booking:
    return Booking.of(backend.database.get(HOLIDAY.key(player_id)))


def book(backend: Backend, player_id: str, days: int, has_time: HasTime) -> None:
    """Start or change the holiday. 0 days end it."""
    if not _copy(backend, player_id, _book(backend, player_id, days), has_time):
        raise TryAgain("the holiday has yet to reach some games")


def cut_short(backend: Backend, player_id: str) -> None:
    """End the holiday, and leave it to the clock to tell the games."""
    _book(backend, player_id, 0)


def allows_holidays(game: Game) -> bool:
    return game.ended_at is None and game.settings.turn_seconds >= SHORTEST_TURN_WITH_HOLIDAYS


def take_holiday(game: Game, player_id: str, holiday: Holiday, now: float) -> Game:
    """Copy the holiday into the player's seat. Call `catch_up` first, so that passed deadlines bind."""
    number = game.find_seat(player_id)
    if number is None or game.has_resigned(number) or not allows_holidays(game):
        return game
    seat = game.seats[number]
    if seat.holiday.revision >= holiday.revision if seat.holiday else holiday.earliest_deadline <= now:
        return game
    seat = seat._replace(holiday=holiday.as_of(now))
    game = move_deadline(game, number, seat.with_deadline(seat.ordinary_deadline or seat.deadline), now)
    return game._replace(updated_at=max(now, game.updated_at))


def bring_into(backend: Backend, game: Game, *player_ids: str) -> Game:
    """The game with the holidays of the people who are being seated."""
    if allows_holidays(game):
        items = backend.database.get_many(*map(HOLIDAY.key, player_ids))
        for player_id, item in zip(player_ids, items, strict=True):
            game = take_holiday(game, player_id, Booking.of(item).holiday, backend.now())
    return game


def swap(backend: Backend, game: Game, other_id: str, heir_id: str) -> Game:
    """The game with the heir's holiday in a merged player's seat. Their own ends now."""
    number, now = game.find_seat(other_id), backend.now()
    if number is None or not allows_holidays(game):
        return game
    seat, holiday = game.seats[number], booking_of(backend, heir_id).holiday
    if holiday.until <= now:
        holiday = holiday._replace(until=min(seat.holiday.until, int(now)) if seat.holiday else 0)
    if seat.holiday:
        game = game.with_seat(number, seat._replace(holiday=seat.holiday._replace(revision=-1)))
    return take_holiday(game, other_id, holiday, now)


def _add_up(backend: Backend, item: Item, merge: Merge) -> list[Write]:
    key = HOLIDAY.key(merge.heir_id)
    own = backend.database.get(key) or {}
    booking = Booking.of(own).inheriting(Booking.of(item), int(backend.now()))
    is_cut = booking.until != Booking.of(own).until
    copied = waking_at(int(backend.now())) if is_cut else {}
    return [
        Write(key, own | booking._asdict() | copied, {name: own.get(name) for name in ("revision", "wakeAt")})
    ]


def _book(backend: Backend, player_id: str, days: int) -> Booking:
    for _ in backend.database.attempts():
        before, now = booking_of(backend, player_id), int(backend.now())
        booking = before.with_days(days, now)
        if booking is before or _save(backend, player_id, before, booking, now + _SECOND_PASS_SECONDS):
            break
    return booking


def _wake(backend: Backend, player_id: str, has_time: HasTime) -> None:
    item = backend.database.get(HOLIDAY.key(player_id))
    booking = Booking.of(item)
    if not (item and is_due(item, backend.now()) and _copy(backend, player_id, booking, has_time)):
        return
    is_on = booking.is_on(backend.now())
    if not is_on and booking.ends_by_itself:
        queue.add(backend, Notice(player_id, "holiday_over"))
    _save(backend, player_id, booking, booking, booking.until if is_on else None)


def _save(backend: Backend, player_id: str, before: Booking, booking: Booking, wake_at: int | None) -> bool:
    item = booking._asdict() | waking_at(wake_at)
    return backend.database.put(HOLIDAY.key(player_id), item, {"revision": before.revision or None})


def _copy(backend: Backend, player_id: str, booking: Booking, has_time: HasTime) -> bool:
    """Copy the holiday into each game that lacks it. False if time ran out: the next try gets further."""

    def take(game: Game, now: float) -> Game:
        return take_holiday(game, player_id, booking.holiday, now)

    def urgency(stored: saving.Stored) -> tuple[bool, int]:
        return not stored.game.awaits(player_id), stored.wake_at or 0

    for stored in sorted(lists.pointed_to(backend, player_id), key=urgency):
        if take(stored.game, backend.now()) is not stored.game:
            if not has_time():
                return False
            saving.apply(backend, stored, take)
    return True
