"""What a player does to their own account, with all that follows from it in other rooms."""

from typing import NamedTuple

from sixto_core.services import features, merging
from sixto_core.services.accounts import erasure, identities, passkeys, players, recovery
from sixto_core.services.accounts.identities import Linked
from sixto_core.services.accounts.players import Profile, Session
from sixto_core.services.backend import Backend
from sixto_core.services.holidays import seats as holiday_seats
from sixto_core.services.holidays.booking import Booking
from sixto_core.services.holidays.seats import HOLIDAY
from sixto_core.services.people import blocks
from sixto_core.services.push import registration
from sixto_core.services.seating import ghosts
from sixto_core.services.standings.standing import refresh_place
from sixto_core.store.faults import TryAgain
from sixto_core.store.items import HasTime


class Account(NamedTuple):
    identities: list[Linked]
    has_recovery_key: bool
    has_passkey: bool
    booking: Booking


def read(backend: Backend, player_id: str) -> Account:
    key, holiday = backend.database.get_many(recovery.RECOVERY.key(player_id), HOLIDAY.key(player_id))
    has_passkey = bool(passkeys.oldest_first(backend, player_id))
    return Account(
        identities.linked_to(backend, player_id), key is not None, has_passkey, Booking.of(holiday)
    )


def change(backend: Backend, before: Profile, name: str | None, is_listed: bool | None) -> Profile:
    changes: dict[str, str | int | None] = {} if name is None else {"name": name}
    if is_listed is not None:
        changes["unlisted"] = None if is_listed else 1
    profile = players.change_profile(backend, before.id, changes, before.item)
    refresh_place(backend, before.id, has_changed=profile != before)
    return profile


def take_holiday(backend: Backend, player_id: str, days: int, has_time: HasTime) -> None:
    holiday_seats.book(backend, player_id, days, has_time)
    ghosts.leave_unfit_matches(backend, player_id)


def block(backend: Backend, player_id: str, other: str) -> None:
    blocks.add(backend, player_id, other)
    ghosts.leave_unfit_matches(backend, player_id)


def welcome(backend: Backend, player_id: str) -> None:
    """After a sign-in: tell the new session of the player's devices."""
    try:
        registration.announce(backend, player_id)
    except TryAgain:
        # A transfer code works once, so the answer matters more than a badge.
        backend.logger.warning("A new session does not know of the player's devices", exc_info=True)


def merge(backend: Backend, player_id: str, token: str, has_time: HasTime) -> None:
    """Take over the account that the token belongs to."""
    if tombstone := merging.begin(backend, player_id, token, has_time):
        merging.pour_at_once(backend, tombstone, has_time)
        features.after_a_merge(backend, player_id)


def delete(backend: Backend, session: Session, has_time: HasTime) -> None:
    erasure.begin(backend, session.player_id, has_time, session)
    try:
        erasure.erase_at_once(backend, session.player_id, features.SEEN_BY_OTHERS, has_time)
    except Exception:
        # The app has no token to send it again with, and need not: the clock sweeps until all is gone.
        backend.logger.exception("The first sweep of a deletion was cut short")
