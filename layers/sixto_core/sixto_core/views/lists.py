"""A game, and an invitation, as a line of a player's list."""

from typing import cast

from sixto_core import rules
from sixto_core.games.game import HOST, Game
from sixto_core.games.game_kinds import QUICK_MATCH
from sixto_core.games.play import next_seat
from sixto_core.games.stakes import rivals_of
from sixto_core.times import timestamp

from . import list_shapes as shapes
from .game import game_view, invitees, occupant, result_view, rules_view, status_of, timeouts_left
from .game_shapes import GameView
from .history import past_turns


def listed_game(game: Game, seat: int) -> shapes.ListedGame:
    deadline = game.seats[seat].deadline
    seats = [cast(shapes.ListedSeat, occupant(game, number)) for number in range(len(game.seats))]
    listed: shapes.ListedGame = {
        "id": game.id,
        "status": "finished" if game.has_resigned(seat) else game.status,
        "version": game.version,
        "updatedAt": timestamp(game.updated_at),
        "seatCount": game.seat_count,
        "yourSeat": seat,
        "yourStatus": _party_status(game, seat),
        "yourTurn": deadline is not None,
        "seats": seats,
    }
    if deadline is not None:
        listed["deadline"] = timestamp(deadline)
    if left := timeouts_left(game, seat):
        listed["timeoutsLeft"] = left
    if game.status == "lobby":
        listed["expiresAt"] = timestamp(game.lobby_expires_at)
    if (over_at := game.over_for(seat)) is not None:
        listed["endedAt"] = timestamp(over_at)
    if reason := game.cancel_reason:
        listed["cancelReason"] = reason
    if game.invited:
        listed["invited"] = invitees(game.invited)
    if game.kind is QUICK_MATCH:
        listed["matched"] = True
    if game.group_id:
        listed["groupId"] = game.group_id
    if game.group_name:
        listed["groupName"] = game.group_name
    if game.rematch_of:
        listed["rematchOf"] = game.rematch_of
    if game.table:
        if game.kind.is_rated:
            listed["rated"] = bool(rivals_of(game, seat))
        # With companions, as the one who is to decide: the list must not tell them what the last one marked.
        seen = rules.sight(game.table, _holder(game, seat))
        for entry, sheet in zip(seats, seen.sheets, strict=True):
            entry["total"] = rules.score(sheet, seen.rules).total
        if result := result_view(game, seat):
            listed["result"] = result
        else:
            listed["turn"] = seen.turn
    return listed


def _party_status(game: Game, seat: int) -> str:
    playing = (number for number in game.party(seat) if not game.seats[number].has_resigned)
    return status_of(game, next(playing, seat))


def waiting_view(game: Game, seat: int, public_url: str) -> GameView:
    """The view of whoever is to decide at the seat's phone, with what has happened since their last move."""
    seat = _holder(game, seat)
    view = game_view(game, seat, public_url)
    view["turns"] = past_turns(game, seat, after=game.require_table().last_own_turn(seat) - 1)
    return view


def _holder(game: Game, seat: int) -> int:
    """Who has the seat's phone in hand: whoever of its party is to decide, or else the seat itself."""
    following = next_seat(game, seat)
    return seat if following is None else following


def invitation(game: Game, player_id: str) -> shapes.Invitation:
    names = [seat.name for seat in game.seats] + [one.name for one in game.invited if one.id != player_id]
    view: shapes.Invitation = {
        "gameId": game.id,
        "seatKept": game.invites(player_id),
        "hostId": game.people[HOST],
        "hostName": game.seats[HOST].name or "",
        "players": [{"name": name} for name in names if name],
        "seatCount": game.seat_count,
        "pace": game.settings.pace,
        "turnSeconds": game.settings.turn_seconds,
        "hints": game.settings.hints,
        "rules": rules_view(game.settings.rules),
        "expiresAt": timestamp(game.lobby_expires_at),
    }
    if game.group_id:
        view["groupId"] = game.group_id
    if game.group_name:
        view["groupName"] = game.group_name
    return view
