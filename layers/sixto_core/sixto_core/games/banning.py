"""Taking a banned player out of a game."""

from .game import TIMEOUTS_UNTIL_AWAY, Game
from .invitations import decline
from .lobby import leave
from .play import carry_on


def shut_out(game: Game, player_id: str, now: float) -> Game:
    """They decline, leave, or are away at once, so that nobody waits for them."""
    number = game.find_seat(player_id)
    if number is None:
        return decline(game, player_id, now) if game.invites(player_id) else game
    if game.status == "lobby":
        return leave(game, number, now)
    if game.over_for(number) is not None or game.seats[number].is_away:
        return game
    away = game.seats[number]._replace(
        timeouts=TIMEOUTS_UNTIL_AWAY, away_at=game.leaving_time(now), holiday=None
    )
    return carry_on(game.with_seat(number, away), game.require_table(), now)
