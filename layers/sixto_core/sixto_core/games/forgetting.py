"""Taking a deleted player out of a game."""

from .game import Game
from .invitations import decline
from .lobby import leave
from .play import resign_party


def forget(game: Game, player_id: str, now: float) -> Game:
    """Decline, leave or resign for the player. The seats that stay keep no name and no id."""
    seat = game.find_seat(player_id)
    if seat is None:
        return (
            decline(game, player_id, now) if game.invites(player_id) else game.without_decline_of(player_id)
        )
    game = game.without_link_of(player_id)
    if game.status == "lobby":
        game = leave(game, seat, now)
        if game.find_seat(player_id) is None:
            return game
    elif game.status == "playing":
        game = resign_party(game, seat, now)
    for number in game.party(seat):
        nobody = game.seats[number]._replace(player_id=None, name=None, has_account=False)
        game = game.with_seat(number, nobody._replace(activity=0, reactions=()))
    return game
