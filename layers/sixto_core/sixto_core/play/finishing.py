"""What follows the end of a game.

The move that ends a game only makes it due. The clock then runs the steps, and takes the game out of the
wake-up index last. A run may be cut off or doubled, so each step must be safe to run again.
"""

from collections.abc import Callable, Sequence

from sixto_core.games.game import Game

from .games import Games

Step = Callable[[Game], None]


class Finishing:
    def __init__(self, games: Games, steps: Sequence[Step], now: Callable[[], float]) -> None:
        self._games = games
        self._steps = steps
        self._now = now

    def wake(self, game_id: str) -> bool:
        """Do what is due in a game, and finish it if it has ended. True for the one call that finishes it."""
        stored = self._games.find(game_id)
        if stored is None or stored.wake_at is None or stored.wake_at > self._now():
            return False
        stored = self._games.wake(stored)
        if stored.game.ended_at is None:
            return False
        for step in self._steps:
            step(stored.game)
        # A step may have written to the game, as a rating does.
        return self._games.put_to_rest(stored) or self._games.put_to_rest(self._games.load(game_id))
