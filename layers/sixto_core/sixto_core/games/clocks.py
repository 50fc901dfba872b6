"""What the passing of time does to a game."""

from collections.abc import Sequence
from math import inf

from sixto_core.bots import take_action
from sixto_core.rules import Table

from .game import HOST, Game, Seat
from .lobby import expire
from .pauses import Pause, after_pauses
from .play import STAND_IN, carry_on, make_away

SHORTEST_TURN_WITH_REMINDER = 600


def overdue_since(game: Game, now: float) -> int | None:
    """The earliest of the deadlines that have passed, as it was before any pause."""
    if game.status == "lobby":
        return (game.unpaused_expiry or game.lobby_expires_at) if game.lobby_expires_at <= now else None
    if not _passed(game, now):
        return None
    return min(seat.unpaused_deadline or seat.deadline for seat in game.seats if seat.deadline)


def catch_up(game: Game, now: float, pauses: Sequence[Pause] = ()) -> Game:
    """Apply every deadline that has passed, each dated at its own second, so lateness changes no outcome."""
    if game.status == "lobby" and now >= game.lobby_expires_at:
        game = _with_expiry_after(game, pauses)
        game = expire(game) if now >= game.lobby_expires_at else game
    while _passed(game, now):
        game = _with_deadlines_after(game, pauses, now)
        if due := _passed(game, now):
            game = make_away(game, HOST, min(due)) if game.closes_at else _time_out(game, min(due))
    for number, seat in enumerate(game.seats):
        if seat.holiday and (holiday := seat.holiday.as_of(now)) is not seat.holiday:
            game = game.with_seat(number, seat._replace(holiday=holiday))
    return game


def is_reminder_due(game: Game, now: float) -> bool:
    return any((_reminder_at(game, seat) or inf) <= now for seat in game.seats)


def remind(game: Game, now: float, pauses: Sequence[Pause] = ()) -> Game:
    """Note the reminders that are due, but for deadlines that a pause's grace will move."""
    game = _with_deadlines_after(game, pauses, now)
    for number, seat in enumerate(game.seats):
        reminder_at = _reminder_at(game, seat)
        if reminder_at is not None and reminder_at <= now:
            game = game.with_seat(number, seat._replace(reminded=True))
    return game


def extend(game: Game, until: int, now: float) -> Game:
    """Move each earlier deadline, or a hosted lobby's expiry, to `until`, even if it has passed."""
    if game.closes_at:
        return game
    if game.status == "lobby" and not game.kind.has_host and game.lobby_expires_at <= now:
        game = expire(game)
    if game.status == "lobby":
        return (
            game._replace(expires_at=until, unpaused_expiry=None)
            if game.kind.has_host and game.lobby_expires_at < until
            else game
        )
    for number, seat in enumerate(game.seats):
        if seat.deadline is not None and (seat.ordinary_deadline or seat.deadline) < until:
            game = move_deadline(game, number, seat.with_deadline(until), now)
    return game


def move_deadline(game: Game, number: int, moved: Seat, now: float) -> Game:
    """Put in a seat whose deadline has moved. It gets a second reminder only if that is still to come."""
    is_to_come = (_reminder_at(game, moved._replace(reminded=False)) or 0) > now
    return game.with_seat(number, moved._replace(reminded=moved.reminded and not is_to_come))


def next_due(game: Game) -> int | None:
    """When time next does something to the game, if nobody acts."""
    if game.status == "lobby":
        return game.lobby_expires_at
    times = [_reminder_at(game, seat) or seat.deadline for seat in game.seats if seat.deadline is not None]
    return min(times, default=None)


def _passed(game: Game, now: float) -> list[int]:
    return [seat.deadline for seat in game.seats if seat.deadline is not None and seat.deadline <= now]


def _with_expiry_after(game: Game, pauses: Sequence[Pause]) -> Game:
    """The lobby with its expiry moved. Nobody wants a quick match to wait longer."""
    unpaused = game.unpaused_expiry or game.lobby_expires_at
    moved = after_pauses(unpaused, pauses, game.settings.turn_seconds)
    is_moved = game.kind.has_host and moved > game.lobby_expires_at
    return game._replace(expires_at=moved, unpaused_expiry=unpaused) if is_moved else game


def _with_deadlines_after(game: Game, pauses: Sequence[Pause], now: float) -> Game:
    """The game with its deadlines moved. Each starts from where it first was, as a pause may have grown."""
    for number, seat in enumerate(game.seats):
        if seat.deadline and not game.closes_at:
            unpaused = seat.unpaused_deadline or seat.deadline
            moved = after_pauses(unpaused, pauses, game.settings.turn_seconds)
            if moved > seat.deadline:
                game = move_deadline(
                    game, number, seat._replace(deadline=moved, unpaused_deadline=unpaused), now
                )
    return game


def _reminder_at(game: Game, seat: Seat) -> int | None:
    seconds = game.settings.turn_seconds
    is_worth_it = game.kind.sends_pushes and seconds >= SHORTEST_TURN_WITH_REMINDER
    if seat.deadline is None or seat.reminded or not is_worth_it:
        return None
    back_at = seat.holiday.until if seat.holiday and seat.holiday.until < seat.deadline else 0
    return max(seat.deadline - seconds // 5, back_at)


def _time_out(game: Game, deadline: int) -> Game:
    table = game.require_table()
    # Fixed before anybody is stood in for: a turn that opens only through that gets a clock of its own.
    late = {
        number: max(_last_open_turn(table, one) for one in game.party(number))
        for number, seat in enumerate(game.seats)
        if seat.deadline == deadline
    }
    for number, last_turn in late.items():
        while ready := [one for one in game.party(number) if 0 < (table.open_turn(one) or 0) <= last_turn]:
            table = take_action(table, ready[0], STAND_IN, "stand_in")
        seat = game.seats[number]._replace(timeouts=game.seats[number].timeouts + 1)
        game = game.with_seat(number, seat._replace(away_at=deadline) if seat.is_away else seat)
    return carry_on(game, table, deadline, restart_clocks=late)


def _last_open_turn(table: Table, seat: int) -> int:
    latest = table.record.rolled
    return latest if table.is_final(latest) or table.active_seat(latest) == seat else latest - 1
