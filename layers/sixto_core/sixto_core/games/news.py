"""Who must be told of a change to a game, and whether it is still worth telling."""

from typing import Literal, NamedTuple, get_args

from .game import Game, Seat

Kind = Literal["your_turn", "reminder", "timed_out", "game_over", "cancelled", "started", "invited", "badge"]
KINDS: tuple[Kind, ...] = get_args(Kind)


class Shown(NamedTuple):
    """What a request's answer tells its caller."""

    player_id: str | None = None
    kinds: tuple[Kind, ...] = ("your_turn", "reminder", "timed_out", "game_over", "cancelled")
    session: str = ""
    """The session that acts, if its player has a device elsewhere."""

    def shows(self, player_id: str, kind: Kind) -> bool:
        """Whether the answer makes this push needless. Showing whose turn it is also shows the start."""
        return player_id == self.player_id and ("your_turn" if kind == "started" else kind) in self.kinds


def owed(before: Game | None, after: Game, shown: Shown) -> dict[int, Kind]:
    """At most one push for each seat, and none for what a player's own request shows them.

    The invitees of a new game are numbered on from its last seat.
    """
    if not after.kind.sends_pushes or (before is not None and before.ended_at is not None):
        return {}
    earlier = {seat.player_id: seat for seat in before.seats} if before else {}
    has_started = before is not None and before.table is None and after.table is not None
    invitees = range(len(after.seats), len(after.seats) + len(after.invited))
    kinds: dict[int, Kind] = {} if before else dict.fromkeys(invitees, "invited")
    for number, seat in enumerate(after.seats):
        if seat.player_id is None or after.has_resigned(number):
            continue
        kind = _kind(after, earlier.get(seat.player_id), seat) or ("started" if has_started else None)
        if kind and not shown.shows(seat.player_id, kind):
            kinds[number] = kind
    if (
        shown.session
        and shown.player_id
        and before
        and before.awaits(shown.player_id) > after.awaits(shown.player_id)
    ):
        kinds[after.seat_of(shown.player_id)] = "badge"
    return kinds


def is_still_news(kind: Kind, seat: int, then: Game, now: Game) -> bool:
    if kind in ("your_turn", "reminder") and _open_decision(now, seat) != _open_decision(then, seat):
        return False
    return is_true(kind, seat, now)


def is_true(kind: str, number: int, game: Game) -> bool:
    """Whether a push of this kind holds for the seat now. A late one would replace newer news on a phone."""
    seat = game.seats[number]
    match kind:
        case "your_turn":
            return seat.deadline is not None
        case "badge":
            return seat.deadline is None
        case "reminder":
            return seat.reminded
        case "timed_out":
            return game.over_for(number) is None
        case "started":
            is_untouched = (
                not any(map(game.require_table().decided, game.party(number))) and not seat.deadline
            )
            return is_untouched and game.over_for(number) is None
    return not seat.is_deleted


def _kind(game: Game, was: Seat | None, seat: Seat) -> Kind | None:
    was = was or Seat()
    if game.ended_at is not None:
        return "game_over" if game.table else "cancelled"
    if seat.timeouts > was.timeouts:
        return "timed_out"
    if seat.reminded and not was.reminded:
        return "reminder"
    return "your_turn" if seat.deadline is not None and was.deadline is None else None


def _open_decision(game: Game, seat: int) -> tuple[int, int] | None:
    table = game.require_table()
    turn = max(filter(None, map(table.open_turn, game.party(seat))), default=None)
    return None if turn is None else (turn, table.roll(turn))
