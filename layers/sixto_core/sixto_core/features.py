"""The one place where the features meet. A move does not load it."""

from sixto_core.accounts import erasure, identities, players, rate_limit, recovery, transfers
from sixto_core.backend import Backend
from sixto_core.people import blocks, opponents, reports
from sixto_core.play import audience, finishing, holiday_seats, lists, saving
from sixto_core.push import queue, registration
from sixto_core.push.web import vapid
from sixto_core.seating import by_quick_match, lobbies
from sixto_core.standings import standing, tally
from sixto_core.store.items import HasTime, Key, UnknownKind

FEATURES = (
    *(
        players,
        identities,
        transfers,
        recovery,
        rate_limit,
        registration,
        queue,
        vapid,
        saving,
        lists,
        audience,
    ),
    *(holiday_seats, blocks, opponents, reports, standing, tally, lobbies, by_quick_match),
)
"""Importing a feature declares its kinds of item, which the clock, a deletion and an export go by."""

AFTER_A_GAME: tuple[finishing.Step, ...] = (lists.move_to_finished, tally.count)

SEEN_BY_OTHERS = (standing.STANDING, lists.ACTIVE, lists.INVITED, lists.UNSEEN, lists.FINISHED)
"""What a deletion undoes at once, without waiting for the clock."""


def wake(backend: Backend, key: Key, has_time: HasTime) -> bool:
    """Do what is due for an item of the wake-up index. True if that finished a game."""
    if key.kind is saving.GAME:
        return finishing.wake(backend, key.id, AFTER_A_GAME)
    if key.kind is players.PLAYER:
        erasure.sweep(backend, key.id, has_time)
    elif key.kind and key.kind.wake:
        key.kind.wake(backend, key, has_time)
    else:
        raise UnknownKind(f"nothing wakes an item of the kind {key.kind_name}")
    return False
