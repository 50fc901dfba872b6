"""What a player may know beforehand of whom their rematch would be without."""

from sixto_core.games.game import Game
from sixto_core.services.backend import Backend
from sixto_core.services.groups import companions
from sixto_core.services.groups import saving as groups
from sixto_core.services.people import blocks


def seats_without(backend: Backend, game: Game, player_id: str) -> list[int]:
    """Former members, and those whom the player has blocked. Others' blocks and bans are never foretold."""
    if game.rematch_id or not game.kind.has_rematch:
        return []
    group = groups.find(backend, game.group_id or "")
    people = {game.seat_of(one): one for one in game.people if one != player_id}
    without = set(companions.misplaced(group, game))
    if group:
        people |= companions.with_accounts(group, game)
        without.update(group.former_seats(game))
    blocked = blocks.blocked_among(backend, player_id, *people.values())
    return sorted(without | {seat for seat, one in people.items() if one in blocked})
