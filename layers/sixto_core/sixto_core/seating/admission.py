"""Who may be newly seated, and under which name. Every way of seating asks here."""

from collections.abc import Sequence

from sixto_core.backend import Backend
from sixto_core.games.game import Player
from sixto_core.games.game_kinds import GameKind
from sixto_core.people import blocks
from sixto_core.people.public_names import in_public


def may_sit(backend: Backend, kind: GameKind, player_id: str, seated: Sequence[str]) -> bool:
    """`seated` begins with the host."""
    return not blocks.parted_from(
        backend, player_id, *(seated if kind.blocks_reach_everybody else seated[:1])
    )


def as_seated(backend: Backend, kind: GameKind, player: Player) -> Player:
    return in_public(backend, player) if kind.has_public_names else player
