"""The list of features, and what each does after a game, a ban or a merge. A move does not load it."""

from functools import partial

from sixto_core.services import merging
from sixto_core.services.accounts import (
    bans,
    challenges,
    endings,
    erasure,
    id_tokens,
    identities,
    passkeys,
    players,
    rate_limit,
    recovery,
    sign_up_codes,
    transfers,
)
from sixto_core.services.backend import Backend
from sixto_core.services.daily import days, streaks, totals
from sixto_core.services.games import audience, finishing, lists, pause_log, saving
from sixto_core.services.groups import calling, members, membership, owning, paper, results, rounds
from sixto_core.services.holidays import seats as holiday_seats
from sixto_core.services.live import sockets
from sixto_core.services.people import blocks, opponents, reports
from sixto_core.services.push import queue, registration
from sixto_core.services.push.web import vapid
from sixto_core.services.seating import by_quick_match, ghosts, lobbies
from sixto_core.services.standings import standing, tally
from sixto_core.store.items import HasTime, Key, UnknownKind

FEATURES = (
    *(players, bans, identities, transfers, recovery, rate_limit),
    *(passkeys, challenges, id_tokens, endings, sign_up_codes),
    *(registration, queue, vapid),
    *(saving, lists, audience, holiday_seats, pause_log),
    *(blocks, opponents, reports),
    *(standing, tally),
    *(lobbies, by_quick_match),
    *(days, streaks, totals),
    *(membership, members, owning, results, paper, rounds, calling),
    sockets,
)
"""Importing a feature declares its kinds of item, which the clock, a deletion and an export go by."""

# What follows an event, in order. Each step must be safe to run again.
AFTER_A_GAME: tuple[finishing.Step, ...] = (lists.move_to_finished, tally.count, totals.count, results.count)
AFTER_A_BAN = (
    standing.refresh_place,
    holiday_seats.cut_short,
    ghosts.shut_out_of_games,
    membership.replace_banned_owners,
    sockets.close_signed_out,
)
AFTER_AN_UNBAN = (standing.refresh_place, membership.replace_banned_owners)

SEATED_IN = (lists.ACTIVE, lists.FINISHED, days.PLAYED)
"""The pointers to all games in which a player has a seat."""

SEEN_BY_OTHERS = (
    sockets.SOCKET,
    standing.STANDING,
    lists.ACTIVE,
    lists.INVITED,
    lists.UNSEEN,
    lists.FINISHED,
    membership.MEMBERSHIP,
)
"""What a deletion undoes at once, without waiting for the clock."""


def ban(backend: Backend, player_id: str, reason: str | None = None, until: int | None = None) -> None:
    # Nothing may be added for a deleted player: their sweep could be over.
    if players.find(backend, player_id):
        bans.set_terms(backend, player_id, bans.Terms(reason, until))
        _set_banned(backend, player_id, True)
    # A merge may have come between, and must be no way round the ban.
    heir = players.find(backend, endings.heir_of(backend, player_id) or "")
    if heir and not heir.is_banned:
        ban(backend, heir.id, reason, until)


def unban(backend: Backend, player_id: str) -> None:
    _set_banned(backend, player_id, False)
    bans.drop_terms(backend, player_id)


def _set_banned(backend: Backend, player_id: str, is_banned: bool) -> None:
    if players.find(backend, player_id):
        players.set_banned(backend, player_id, is_banned)
        for step in AFTER_A_BAN if is_banned else AFTER_AN_UNBAN:
            step(backend, player_id)


def after_a_merge(backend: Backend, heir_id: str) -> None:
    """Apply to what the heir has got what holds for them. Safe to run again."""
    if heir := players.find(backend, heir_id):
        for step in AFTER_A_BAN if heir.is_banned else (standing.refresh_place, ghosts.leave_unfit_matches):
            step(backend, heir_id)


def _sweep(backend: Backend, player_id: str, has_time: HasTime) -> None:
    tombstone = erasure.due_tombstone(backend, player_id)
    if tombstone and (heir_id := players.heir_in(tombstone)):
        # The last sweep of a merge finds nothing, so this also runs after the last item.
        after_a_merge(backend, heir_id)
        erasure.sweep(backend, tombstone, partial(merging.pour, backend, tombstone), has_time)
    elif tombstone:
        erasure.sweep(backend, tombstone, partial(erasure.erase, backend), has_time)


def wake(backend: Backend, key: Key, has_time: HasTime) -> bool:
    """Do what is due for an item of the wake-up index. True if that finished a game."""
    if key.kind is saving.GAME:
        return finishing.wake(backend, key.id, AFTER_A_GAME)
    if key.kind is players.PLAYER:
        _sweep(backend, key.id, has_time)
    elif key.kind is bans.SUSPENSION:
        bans.end_if_due(backend, key.id, partial(_set_banned, backend, key.id))
    elif key.kind and key.kind.wake:
        key.kind.wake(backend, key, has_time)
    else:
        raise UnknownKind(f"nothing wakes an item of the kind {key.kind_name}")
    return False
