"""Taking a banned player out of a game."""

from .game import Game
from .invitations import decline
from .lobby import leave
from .play import make_away
from .stakes import account_seats


def shut_out(game: Game, player_id: str, now: float) -> Game:
    """Decline or leave for the player, or make them away at once if anybody could wait for them."""
    number = game.find_seat(player_id)
    if number is None:
        return decline(game, player_id, now) if game.invites(player_id) else game
    if game.status == "lobby":
        return leave(game, number, now)
    is_awaited = any(seat != number and not game.has_resigned(seat) for seat in account_seats(game))
    if game.over_for(number) is not None or game.seats[number].is_away or not is_awaited:
        return game
    return make_away(game, number, now)
