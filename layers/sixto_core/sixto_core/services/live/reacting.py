"""Sending a reaction, which those who have a block with the sender never see."""

from sixto_core.games import reactions
from sixto_core.games.game import Game
from sixto_core.services.backend import Backend
from sixto_core.services.people import blocks


def react(backend: Backend, game: Game, seat: int, name: str, turn: int | None, now: float) -> Game:
    sender = game.account(seat).player_id or ""
    between = {other: blocks.keys_between(sender, other) for other in game.people if other != sender}
    found = backend.database.get_typed(*sorted(key for keys in between.values() for key in keys))
    blocked = [other for other, keys in between.items() if keys & found.keys()]
    return reactions.react(game, seat, name, turn, blocked, now)
