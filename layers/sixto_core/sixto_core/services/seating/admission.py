"""Who may be newly seated, and under which name. Every way of seating asks here."""

from collections.abc import Sequence

from sixto_core.games.game import Player
from sixto_core.games.game_kinds import GameKind
from sixto_core.services.accounts.players import PLAYER, Profile
from sixto_core.services.backend import Backend
from sixto_core.services.holidays.booking import Booking
from sixto_core.services.holidays.seats import HOLIDAY
from sixto_core.services.people import blocks
from sixto_core.services.people.public_names import in_public
from sixto_core.store.database import key_of, readable


def may_sit(backend: Backend, kind: GameKind, player_id: str, seated: Sequence[str]) -> bool:
    """Whether the player may join those who are `seated`, of whom the first is the host."""
    return not in_the_way(backend, kind, player_id, seated if kind.blocks_reach_everybody else seated[:1])


def in_the_way(backend: Backend, kind: GameKind, player_id: str, others: Sequence[str]) -> set[str]:
    """Whoever has a block with the player, and whoever of them all could not play, in one read."""
    everybody = [player_id, *others]
    block_keys = {other: blocks.keys_between(player_id, other) for other in others}
    found = backend.database.get_typed(
        *map(PLAYER.key, everybody),
        *map(HOLIDAY.key, () if kind.admits_holidaymakers else everybody),
        *sorted(key for keys in block_keys.values() for key in keys),
    )
    items = {key_of(item): item for item in readable(found.values())}

    def can_play(one: str) -> bool:
        profile, booking = Profile.of(items.get(PLAYER.key(one))), Booking.of(items.get(HOLIDAY.key(one)))
        return profile is not None and not profile.is_banned and not booking.is_on(backend.now())

    return {one for one in everybody if not can_play(one) or found.keys() & block_keys.get(one, ())}


def as_seated(backend: Backend, kind: GameKind, player: Player) -> Player:
    return in_public(backend, player) if kind.has_public_names else player
