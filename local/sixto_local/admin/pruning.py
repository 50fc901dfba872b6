"""Deleting guests who never played."""

from sixto_core.games.game import Game
from sixto_core.games.stakes import has_moved
from sixto_core.services import features
from sixto_core.services.accounts import erasure
from sixto_core.services.accounts.identities import IDENTITY
from sixto_core.services.accounts.passkeys import PASSKEY
from sixto_core.services.accounts.players import PLAYER, Profile
from sixto_core.services.accounts.recovery import RECOVERY
from sixto_core.services.games import saving
from sixto_core.services.groups.membership import MEMBERSHIP
from sixto_core.services.people import reports
from sixto_core.store.database import key_of_typed
from sixto_core.store.items import Item
from sixto_core.times import DAY

from ..trouble import Trouble
from .context import Admin
from .search import listed
from .terminal import Report

# A report would go with either of its players.
_KEEPS_A_PLAYER = (IDENTITY, PASSKEY, RECOVERY, MEMBERSHIP, reports.LINK)


def prune(admin: Admin, days: int, is_dry_run: bool) -> Report:
    if days < 1:
        raise Trouble("--older-than must be at least 1")
    latest = admin.backend.now() - days * DAY

    def if_unused(item: Item) -> Profile | None:
        guest = Profile.of(item)
        is_old = guest and guest.created_at and guest.created_at < latest
        return guest if guest and is_old and _is_unused(admin, guest.id) else None

    guests = list(filter(None, admin.scan([PLAYER], if_unused)))
    if is_dry_run or not guests:
        return Report({"deleted": 0, "unused": len(guests), "players": list(map(listed, guests))})
    admin.confirm(f"delete {len(guests):,} guests for good, who are over {days} days old and never played")
    deleted = 0
    for guest in guests:
        with admin.going_past(PLAYER.key(guest.id)):
            # Again, because the question may have waited for a long time.
            if _is_unused(admin, guest.id):
                erasure.begin(admin.backend, guest.id, has_time=lambda: True)
                deleted += 1
    return Report({"deleted": deleted, "unused": len(guests)})


def _is_unused(admin: Admin, player_id: str) -> bool:
    """Whether the guest has nothing worth keeping. A game that does not open raises, so they are kept."""
    for key in map(key_of_typed, admin.backend.database.walk(PLAYER.partition(player_id))):
        if key.kind in _KEEPS_A_PLAYER:
            return False
        stored = saving.find(admin.backend, key.name) if key.kind in features.SEATED_IN else None
        if stored and _is_played_or_open(stored.game, player_id):
            return False
    return True


def _is_played_or_open(game: Game, player_id: str) -> bool:
    seat = game.find_seat(player_id)
    return seat is not None and (game.over_for(seat) is None or bool(game.table and has_moved(game, seat)))
