from sixto_core.games.game import HOST, Game
from sixto_core.times import timestamp
from sixto_core.views.game import rules_view

from . import responses


def invite_view(game: Game, visitor: str | None, may_join: bool) -> responses.Invite:
    invite: responses.Invite = {
        "status": game.status,
        "seatCount": game.seat_count,
        "seatsTaken": len(game.seats),
        "pace": game.settings.pace,
        "turnSeconds": game.settings.turn_seconds,
        "hints": game.settings.hints,
        "rules": rules_view(game.settings.rules),
        "expiresAt": timestamp(game.lobby_expires_at),
    }
    if host_name := game.seats[HOST].name:
        invite["hostName"] = host_name
    if game.invited:
        invite["seatsHeld"] = len(game.invited)
    if visitor and game.find_seat(visitor) is not None:
        invite["gameId"] = game.id
    elif not may_join:
        invite["noSeat"] = True
    return invite
