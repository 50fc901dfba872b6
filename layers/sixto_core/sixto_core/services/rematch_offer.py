"""What a player may know beforehand of whom their rematch would be without."""

from sixto_core.games.game import Game
from sixto_core.services.backend import Backend
from sixto_core.services.groups import saving as groups
from sixto_core.services.people import blocks


def seats_without(backend: Backend, game: Game, player_id: str) -> list[int]:
    """Former members, and those whom the player has blocked. Others' blocks and bans are never foretold."""
    if game.rematch_id or not game.kind.has_rematch:
        return []
    group = groups.find(backend, game.group_id or "")
    blocked = blocks.blocked_among(backend, player_id, *(one for one in game.people if one != player_id))
    return sorted({*(group.former_seats(game) if group else ()), *map(game.seat_of, blocked)})
