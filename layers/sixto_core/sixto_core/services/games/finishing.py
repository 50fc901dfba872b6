"""What follows the end of a game.

The move that ends a game only makes it due. The clock then runs the steps, and takes the game out of the
wake-up index last. A run may be cut off or doubled, so each step must be safe to run again.
"""

from collections.abc import Callable, Sequence

from sixto_core.games.game import Game
from sixto_core.services.backend import Backend

from . import saving

Step = Callable[[Backend, Game], None]


def wake(backend: Backend, game_id: str, steps: Sequence[Step]) -> bool:
    """Do what is due in a game, and finish it if it has ended. True for the one call that finishes it."""
    stored = saving.find(backend, game_id)
    if stored is None or stored.wake_at is None or stored.wake_at > backend.now():
        return False
    game = saving.wake(backend, stored).game
    if game.ended_at is None:
        return False
    for step in steps:
        step(backend, game)
    return saving.put_to_rest(backend, game_id)
