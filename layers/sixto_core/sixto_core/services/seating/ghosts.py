"""Taking a player out of the games in which others would wait for them in vain."""

from contextlib import suppress

from sixto_core.errors import Refused
from sixto_core.games.banning import shut_out
from sixto_core.services.backend import Backend
from sixto_core.services.games import lists, saving
from sixto_core.store.database import readable

from . import lobbies
from .admission import may_sit


def leave_unfit_matches(backend: Backend, player_id: str) -> None:
    """Leave each waiting quick match in which the player could not take a seat now."""
    for stored in lists.pointed_to(backend, player_id):
        game = stored.game
        is_waiting = game.status == "lobby" and not game.kind.has_host and player_id in game.people
        if is_waiting and not may_sit(backend, game.kind, player_id, game.people):
            _leave_match(backend, stored, player_id)


def shut_out_of_games(backend: Backend, player_id: str) -> None:
    """Take a banned player out of their games. No deadline is applied: the operator may yet extend it."""
    for kind in (lists.ACTIVE, lists.INVITED, lists.UNSEEN):
        pointers = list(readable(backend.database.walk(kind.key(player_id))))
        for _, stored in lists.follow(backend, pointers):
            if stored and stored.game.status == "lobby" and not stored.game.kind.has_host:
                _leave_match(backend, stored, player_id)
                stored = saving.load(backend, stored.game.id)
            if stored:
                saving.amend(backend, stored, lambda game, now: shut_out(game, player_id, now))


def _leave_match(backend: Backend, stored: saving.Stored, player_id: str) -> None:
    # It may have started meanwhile.
    with suppress(Refused):
        lobbies.leave(backend, stored, player_id)
