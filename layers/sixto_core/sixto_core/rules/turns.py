"""What players do. Each action returns a new table, or the same one if the record already holds it."""

from collections.abc import Iterable, Set
from typing import get_args

from sixto_core.errors import Code, Refused

from .designs import DESIGNS
from .dice import COLORS, SEED_BYTES, Color, draw
from .ending import reason_after, too_many_resigned
from .pace import may_roll_next
from .reasons import blocking_rule
from .record import DecidedBy, Reason, Record, decider_of, pack_decision, rows_for, rows_of
from .settings import MAX_SEATS, Pace, Rules, default_rules
from .table import Table

_AUTOMATIC_PASS = pack_decision((), "automatic")
_DECIDED = {
    "player": "You have already decided turn {}.",
    "bot": "The bot has already decided turn {}.",
    "stand_in": "Your time ran out, and the stand-in decided turn {}.",
    "automatic": "Turn {} was passed for you.",
}


def begin(
    seed: bytes, seats: int, rules: Rules | None = None, pace: Pace = "run_ahead", bots: Iterable[int] = ()
) -> Table:
    """Deal the sheets, draw the seat that begins and roll turn 1. `bots` are the seats that no person has."""
    if len(seed) != SEED_BYTES:
        raise ValueError(f"the seed must have {SEED_BYTES} bytes")
    if not 1 <= seats <= MAX_SEATS:
        raise ValueError(f"a game has 1 to {MAX_SEATS} seats")
    if pace not in get_args(Pace):
        raise ValueError(f"the pace must be one of {', '.join(get_args(Pace))}")
    pile = list(DESIGNS)
    designs = "".join(pile.pop(draw(seed, f"design:{seat}", len(pile))) for seat in range(seats))
    first_seat = draw(seed, "first seat", seats)
    rules = rules or default_rules(seats)
    return Table.of(Record(seed, rules, pace, designs, first_seat, frozenset(bots), (b"",) * seats))


def reroll(table: Table, seat: int, turn: int, decided_by: DecidedBy = "player") -> Table:
    _require_seat(table, seat)
    if turn in table.record.rerolled and table.active_seat(turn) == seat:
        return table
    _require_reached(table, seat, turn)
    _require_undecided(table, seat, turn)
    if table.active_seat(turn) != seat:
        raise Refused(
            Code.NOT_ACTIVE_PLAYER, f"Only seat {table.active_seat(turn)} may re-roll in turn {turn}."
        )
    record = table.record._replace(rerolled=table.record.rerolled | {turn})
    if decided_by == "stand_in" and record.stand_in_rerolls is not None:
        record = record._replace(stand_in_rerolls=record.stand_in_rerolls | {turn})
    return _play_on(table.with_record(record), table.completed)


def mark(
    table: Table, seat: int, turn: int, roll: int, colors: Iterable[Color], decided_by: DecidedBy = "player"
) -> Table:
    _require_seat(table, seat)
    rows = rows_for(colors)
    on_record = table.record.decisions[seat][turn - 1] if 1 <= turn <= table.decided(seat) else None
    if on_record is not None and rows_of(on_record) == rows and roll == table.roll(turn):
        return table
    _require_reached(table, seat, turn)
    if roll != table.roll(turn):
        detail = f"These marks are for roll {roll}, but turn {turn} is at roll {table.roll(turn)}."
        facts = {} if on_record is None else {"decidedBy": decider_of(on_record)}
        raise Refused(Code.DICE_CHANGED, f"{detail} Load the game again.", **facts)
    _require_undecided(table, seat, turn)
    if table.open_turn(seat) is None:
        detail = f"Seat {table.active_seat(turn)} may still re-roll. Wait until the dice are final."
        raise Refused(Code.DICE_NOT_FINAL, detail)
    markable = table.markable(seat)
    for row in rows:
        if row not in markable:
            raise _illegal_mark(table, seat, turn, row)
    return _play_on(table.with_decision(seat, pack_decision(rows, decided_by)), table.completed)


def resign(table: Table, seat: int) -> Table:
    return resign_together(table, {seat})


def resign_together(table: Table, seats: Set[int]) -> Table:
    """Resign several seats in one step, so that none of them outlasts another."""
    for seat in seats:
        _require_seat(table, seat)
    if seats <= table.record.resigned:
        return table
    require_in_play(table)
    after = table.with_record(table.record._replace(resigned=table.record.resigned | seats))
    return _end(after, "resigned") if too_many_resigned(after) else _play_on(after, table.completed)


def stop(table: Table) -> Table:
    """End a game whose last players agree to. Nobody has left, so their totals decide."""
    require_in_play(table)
    return _end(table, "resigned")


def abandon(table: Table) -> Table:
    """End a game whose people are all away."""
    require_in_play(table)
    return _end(table, "abandoned")


def require_in_play(table: Table) -> None:
    if table.is_over:
        raise Refused(Code.GAME_OVER, "The game is over. Load it to see the result.")


def _play_on(table: Table, completed: int) -> Table:
    """Do all that needs nobody's choice: pass for those who have none, end the game, roll the next turn."""
    while True:
        for seat in table.seats:
            if _has_no_choice(table, seat):
                table = table.with_decision(seat, _AUTOMATIC_PASS)
                break
        else:
            if table.completed > completed:
                completed = table.completed
                if reason := reason_after(table, completed):
                    return _end(table, reason)
            if not may_roll_next(table):
                return table
            table = table.with_record(table.record._replace(rolled=table.record.rolled + 1))


def _has_no_choice(table: Table, seat: int) -> bool:
    turn = table.open_turn(seat)
    if turn is None:
        return False
    return seat in table.record.resigned or (table.is_final(turn) and not table.markable(seat))


def _end(table: Table, reason: Reason) -> Table:
    return table.with_record(table.record._replace(reason=reason))


def _require_seat(table: Table, seat: int) -> None:
    if seat not in table.seats:
        raise ValueError(f"this game has no seat {seat}")


def _require_reached(table: Table, seat: int, turn: int) -> None:
    require_in_play(table)
    reached = min(table.decided(seat) + 1, table.record.rolled)
    if not 1 <= turn <= reached:
        raise Refused(Code.TURN_NOT_OPEN, f"Turn {turn} is not open to you: you are at turn {reached}.")


def _require_undecided(table: Table, seat: int, turn: int) -> None:
    if turn <= table.decided(seat):
        decided_by = decider_of(table.record.decisions[seat][turn - 1])
        detail = f"{_DECIDED[decided_by].format(turn)} Load the game again."
        raise Refused(Code.ALREADY_DECIDED, detail, decidedBy=decided_by)


def _illegal_mark(table: Table, seat: int, turn: int, row: int) -> Refused:
    color, sheet = COLORS[row], table.sheet(seat)
    number = table.dice.number(turn, table.roll(turn), row)
    if row not in table.rows_in_play(turn):
        rule, cause = "die_removed", f"The {color} die has left the game"
    elif blocking_rule(sheet, row, number) == "no_matching_cell":
        rule, cause = "no_matching_cell", f"The {color} row has no {number} to the right of its last mark"
    else:
        needed = table.record.rules.marks_before_target
        rule, cause = (
            "target_locked",
            f"The {color} {number} is in the target area, which needs {needed} earlier marks",
        )
    return Refused(Code.ILLEGAL_MARK, f"{cause}. Send the marks without {color}.", color=color, rule=rule)
