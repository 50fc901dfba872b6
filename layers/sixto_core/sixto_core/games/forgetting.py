"""Taking a deleted player out of a game."""

from .game import Game
from .invitations import decline
from .lobby import leave
from .play import resign


def forget(game: Game, player_id: str, now: float) -> Game:
    """They decline, leave or resign, and a seat that stays keeps neither their name nor their id."""
    seat = game.find_seat(player_id)
    if seat is None:
        return (
            decline(game, player_id, now) if game.invites(player_id) else game.without_decline_of(player_id)
        )
    if game.status == "lobby":
        game = leave(game, seat, now)
        if game.find_seat(player_id) is None:
            return game
    elif game.status == "playing":
        game = resign(game, seat, now)
    return game.with_seat(seat, game.seats[seat]._replace(player_id=None, name=None, activity=0))
