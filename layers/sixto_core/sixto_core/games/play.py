"""A person's actions in play, and what bots, stand-ins and clocks do after each."""

from collections.abc import Collection, Iterable

from sixto_core import rules
from sixto_core.bots import BOTS, medium, take_action
from sixto_core.errors import Code, Refused
from sixto_core.rules import Color, Table
from sixto_core.rules.turns import require_in_play, resign_together, stop

from .activity import note_move
from .game import TIMEOUTS_UNTIL_AWAY, Game, Resignation
from .stakes import counted_seats, may_decline

STAND_IN = medium


def mark(game: Game, seat: int, turn: int, roll: int, colors: Iterable[Color], now: float) -> Game:
    return _after_action(game, seat, rules.mark(game.require_table(), seat, turn, roll, colors), now)


def reroll(game: Game, seat: int, turn: int, now: float) -> Game:
    return _after_action(game, seat, rules.reroll(game.require_table(), seat, turn), now)


def resign(game: Game, seat: int, now: float) -> Game:
    """Resign the seat. Whoever may still decline the game does so for their companions too."""
    return resign_party(game, seat, now) if may_decline(game, seat) else _resign(game, [seat], now)


def resign_party(game: Game, seat: int, now: float) -> Game:
    """Stop all who play on the seat's phone at one stroke. If they were the last, their totals decide."""
    table = game.require_table()
    playing = set(table.seats) - table.record.resigned
    stopping = [number for number in game.party(seat) if number in playing]
    if may_decline(game, game.account_seat(seat)):
        return _resign(game, stopping, now, "declined")
    if len(stopping) < 2:
        return _resign(game, stopping, now)
    if len(stopping) < len(playing):
        return _resign(game, stopping, now, "party")
    return game if table.record.reason == "resigned" else carry_on(game, stop(table), now)


def _resign(game: Game, seats: list[int], now: float, resigned_as: Resignation | None = None) -> Game:
    before = game.require_table()
    table, at = resign_together(before, set(seats)), game.leaving_time(now)
    if table is before:
        return game
    for seat in seats:
        game = game.with_seat(seat, game.seats[seat]._replace(resigned_at=at, resigned_as=resigned_as))
    # Whoever gets the phone next must not inherit a clock that this seat has run down.
    handed_on = [game.account_seat(seat) for seat in seats if before.open_turn(seat)]
    return carry_on(game, table, now, restart_clocks=handed_on)


def next_seat(game: Game, seat: int) -> int | None:
    """Which of the seat's party decides next: from the active seat round the table."""
    table = game.require_table()
    ready = [number for number in game.party(seat) if table.open_turn(number)]
    active = table.active_seat(table.record.rolled)
    return min(ready, key=lambda number: (number - active) % len(game.seats), default=None)


def resume(game: Game, seat: int, now: float) -> Game:
    table, seat = game.require_table(), game.account_seat(seat)
    if game.has_resigned(seat):
        raise Refused(Code.GAME_OVER, "You have resigned from this game. You may still watch it.")
    if not game.seats[seat].is_away:
        return game
    require_in_play(table)
    return carry_on(_as_present(game, seat), table, now, restart_clocks={seat})


def sight_for_hint(game: Game, seat: int) -> rules.Sight:
    table = game.require_table()
    require_in_play(table)
    seen = rules.sight(table, seat)
    if seen.decision is None:
        raise Refused(
            Code.NOTHING_TO_DECIDE, "You have nothing to decide now. Ask when the view has a decision."
        )
    if not game.settings.hints:
        raise Refused(Code.HINTS_OFF, "This game was set up without hints.")
    return seen


def make_away(game: Game, seat: int, now: float) -> Game:
    """Hand the seat to the stand-in at once, without the timeouts that usually lead there."""
    away = game.seats[seat]._replace(
        timeouts=TIMEOUTS_UNTIL_AWAY, away_at=game.leaving_time(now), holiday=None
    )
    return carry_on(game.with_seat(seat, away), game.require_table(), now)


def carry_on(game: Game, table: Table, now: float, restart_clocks: Collection[int] = ()) -> Game:
    """Play for the bots and for those who are away, until only people are awaited; then set their clocks."""
    people = [number for number, seat in enumerate(game.seats) if not (seat.bot or seat.has_resigned)]
    if not table.is_over and all(game.account(number).is_away for number in people):
        table = rules.abandon(table)
    table = _play_unattended(game, table)
    deadline = game.closes_at or int(now) + game.settings.turn_seconds
    awaited, seats = {game.account_seat(number) for number in people if table.open_turn(number)}, []
    for number, seat in enumerate(game.seats):
        if seat.holiday and (
            table.is_over or game.has_resigned(number) or seat.holiday.earliest_deadline < now
        ):
            seat = seat._replace(holiday=None)
        if number not in awaited:
            seats.append(seat if seat.deadline is None else seat.with_deadline(None)._replace(reminded=False))
        elif seat.deadline is None or number in restart_clocks:
            seats.append(seat.with_deadline(deadline)._replace(reminded=False))
        else:
            seats.append(seat)
    game = game._replace(table=table, seats=tuple(seats), updated_at=max(now, game.updated_at))
    return game._replace(ended_at=now, counted=counted_seats(game)) if table.is_over else game


def _after_action(game: Game, seat: int, table: Table, now: float) -> Game:
    if table is game.table:
        return game
    if not game.seats[seat].has_moved:
        game = game.with_seat(seat, game.seats[seat]._replace(has_moved=True))
    seat = game.account_seat(seat)
    return carry_on(note_move(_as_present(game, seat), seat, now), table, now, restart_clocks={seat})


def _as_present(game: Game, seat: int) -> Game:
    own = game.seats[seat]
    return game.with_seat(seat, own._replace(timeouts=0, away_at=None)) if own.timeouts else game


def _play_unattended(game: Game, table: Table) -> Table:
    unattended = [
        number for number, seat in enumerate(game.seats) if seat.bot or game.account(number).is_away
    ]
    while ready := [number for number in unattended if table.open_turn(number)]:
        # Earliest turn first, so that each bot sees as much of the others' sheets as it may.
        number = min(ready, key=table.decided)
        if bot := game.seats[number].bot:
            table = take_action(table, number, BOTS[bot])
        else:
            table = take_action(table, number, STAND_IN, "stand_in")
    return table
