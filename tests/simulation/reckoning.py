"""What a stored game means, worked out afresh from the rules, without the product's table or views."""

import hmac
import math
from functools import lru_cache

from sixto_core.rules import DESIGNS

COLORS = ("red", "orange", "yellow", "green", "blue", "purple")
_DECIDERS = ("player", "bot", "stand_in", "automatic")


def seat_of(game, player_id):
    players = [seat.player_id for seat in game.seats] if game else []
    return players.index(player_id) if player_id in players else None


def party(game, seat):
    """The seats that are played on the same phone as this one, the account's own first."""
    phones = [n if one.companion_of is None else one.companion_of for n, one in enumerate(game.seats)]
    return [number for number, phone in enumerate(phones) if phone == phones[seat]]


def account(game, seat):
    return game.seats[party(game, seat)[0]]


def still_playing(game, seats):
    return [seat for seat in seats if not game.seats[seat].resigned_at]


def decisions(game, seat):
    """The seat's (turn, roll, colours, who decided), for each turn that it has decided."""
    if game is None or game.table is None:
        return []
    record = game.table.record
    return [
        (turn, 2 if turn in record.rerolled else 1, *_unpacked(packed))
        for turn, packed in enumerate(record.decisions[seat], 1)
    ]


def active_seat(game, turn):
    return (game.table.record.first_seat + turn - 1) % len(game.seats)


def open_decision(game, seat):
    """The turn and roll that the seat could decide now."""
    if game is None or game.table is None or game.ended_at is not None:
        return None
    record = game.table.record
    turn = len(record.decisions[seat]) + 1
    active = active_seat(game, turn)
    is_final = turn in record.rerolled or len(record.decisions[active]) >= turn
    if turn <= record.rolled and (is_final or active == seat):
        return turn, 2 if turn in record.rerolled else 1
    return None


def open_decisions(game, seat):
    """Those of the seat's party, by seat."""
    seats = party(game, seat) if game and game.table else ()
    return {one: decision for one in seats if (decision := open_decision(game, one))}


def awaits(game, player_id):
    seat = seat_of(game, player_id)
    return seat is not None and not game.daily and bool(open_decisions(game, seat))


def resigned_at(game, seat):
    """When the last of the seat's party did, if they all have."""
    times = [game.seats[one].resigned_at for one in party(game, seat)]
    return max(times) if all(times) else None


def over_at(game, seat):
    return resigned_at(game, seat) or game.ended_at


def total(game, seat, through=None):
    record = game.table.record
    rows = [[] for _ in COLORS]
    for turn, roll, colors, _ in decisions(game, seat)[:through]:
        for color in colors:
            row = COLORS.index(color)
            after = rows[row][-1] + 1 if rows[row] else 0
            rows[row].append(
                DESIGNS[record.designs[seat]][row].index(_die(game.seed, turn, roll, color), after)
            )
    counts = [len(row) for row in rows] + [sum(column in row for row in rows) for column in range(12)]
    return sum(record.rules.points[count] for count in counts)


def left_as(game, seat):
    is_away = account(game, seat).timeouts >= 2
    return "resigned" if game.seats[seat].resigned_at else "away" if is_away else None


def ranks(game):
    """By seat. Those who stayed rank by their totals, and below them the last to leave comes first."""
    merits = [_merit(game, seat) for seat in range(len(game.seats))]
    return [1 + sum(other > merit for other in merits) for merit in merits]


def _merit(game, seat):
    at = game.seats[seat].resigned_at
    is_joint = at and sum(game.seats[one].resigned_at == at for one in party(game, seat)) > 1
    by_total = not left_as(game, seat) or (is_joint and not game.seats[seat].has_declined)
    return _left_at(game, seat), total(game, seat) if by_total else -math.inf


def has_result(game, one, other):
    """In an abandoned game, only if one of the two resigned while the other was there."""
    return game.table.record.reason != "abandoned" or any(
        (game.seats[quitter].resigned_at or math.inf) < _left_at(game, stayer)
        for quitter, stayer in ((one, other), (other, one))
    )


def winners(game):
    if game.table.record.reason == "abandoned":
        return []
    return [seat for seat, rank in enumerate(ranks(game)) if rank == 1 and not left_as(game, seat)]


def people(game):
    """The seats that are not bots."""
    return [number for number, seat in enumerate(game.seats) if seat.bot is None]


def counts_for(game):
    """The seats for which a finished game counts."""
    if game.is_matched:
        return people(game)
    movers = [seat for seat in people(game) if _has_moved(game, seat)]
    return movers if len(movers) > 1 or len(people(game)) == 1 else []


def seen_through(game, seat, other):
    """The last turn of which a seat may see the other's marks. A watcher's seat is `None`."""
    if game.ended_at:
        return game.table.record.rolled
    if seat is None:
        return min(len(decisions(game, one)) for one in still_playing(game, people(game)))
    apart = people(game) if game.is_matched and len(game.seats) > 2 else party(game, seat)
    awaited = people(game) if game.seats[seat].resigned_at else apart if other != seat else ()
    return min(len(decisions(game, one)) for one in [seat, *still_playing(game, awaited)])


def _left_at(game, seat):
    return min(at for at in (game.seats[seat].resigned_at, account(game, seat).away_at, math.inf) if at)


def _has_moved(game, seat):
    record = game.table.record
    return any(made[-1] == "player" for made in decisions(game, seat)) or any(
        active_seat(game, turn) == seat for turn in record.rerolled - record.stand_in_rerolls
    )


@lru_cache
def _unpacked(packed):
    return tuple(color for row, color in enumerate(COLORS) if packed >> row & 1), _DECIDERS[packed >> 6]


@lru_cache(maxsize=4096)
def _die(seed, turn, roll, color):
    return 1 + int.from_bytes(hmac.digest(seed, f"{turn}:{roll}:{color}".encode(), "sha256")) % 6
