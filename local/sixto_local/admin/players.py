"""Looking a player up, and changing their account."""

from collections import Counter
from typing import Any

from sixto_core.games.game import Game
from sixto_core.services.accounts import bans, erasure, identities, transfers
from sixto_core.services.accounts.passkeys import PASSKEY
from sixto_core.services.accounts.players import PLAYER, SESSION
from sixto_core.services.accounts.recovery import RECOVERY
from sixto_core.services.games.lists import ACTIVE, FINISHED
from sixto_core.services.groups.membership import groups_of
from sixto_core.services.holidays.seats import booking_of
from sixto_core.services.push.registration import DEVICE
from sixto_core.store.database import key_of

from .context import Admin
from .games import name_in
from .terminal import Report
from .times import moment


def player(admin: Admin, player_id: str) -> Report:
    profile, items = admin.player(player_id), admin.items_under(player_id)
    counts = Counter(key_of(item).kind for item in items)
    games = [stored.game for stored in admin.games_of(player_id, ACTIVE)]
    unfinished = [game for game in games if game.over_for(game.seat_of(player_id)) is None]
    holiday, now = booking_of(admin.backend, player_id), admin.backend.now()
    ban = bans.terms_of(admin.backend, player_id)
    return Report(
        {
            "id": player_id,
            "name": profile.name,
            "createdAt": moment(profile.created_at),
            "nameLocked": profile.is_name_locked,
            "banned": profile.is_banned,
            "banReason": ban.reason,
            "bannedUntil": moment(ban.until),
            "sessions": counts[SESSION],
            "passkeys": counts[PASSKEY],
            "identities": [one.issuer for one in identities.linked_to(admin.backend, player_id)],
            "hasRecoveryKey": RECOVERY in counts,
            "holidayUntil": moment(holiday.until if holiday.is_on(now) else None),
            "holidayDaysLeft": holiday.days_left(now),
            "devices": [item["platform"] for item in items if key_of(item).kind is DEVICE],
            "finishedGames": counts[FINISHED] + len(games) - len(unfinished),
            "groups": [
                {"id": one.id, "name": one.name, "calledThere": one.member(player_id).nickname}
                for one in groups_of(admin.backend, player_id)
            ],
            "unfinishedGames": [_listed(game, game.seat_of(player_id)) for game in unfinished],
        }
    )


def delete(admin: Admin, player_id: str) -> Report:
    # A deletion that was cut off has left a profile without a name.
    name = admin.item(PLAYER.key(player_id)).get("name", player_id)
    admin.confirm(f'delete "{name}" for good, and resign their games')
    # The games are left to the clock: resigning applies passed deadlines, which may yet be extended.
    erasure.begin(admin.backend, player_id, has_time=lambda: True)
    note = "They are signed out. The clock erases the rest within minutes, while the server runs."
    return Report({"id": player_id, "deleted": True, "note": note})


def transfer_code(admin: Admin, player_id: str) -> Report:
    name = admin.player(player_id).name
    admin.confirm(f'make a code with which anybody can sign in as "{name}"')
    code, expires_at = transfers.issue(admin.backend, player_id)
    return Report({"id": player_id, "name": name, "code": code, "expiresAt": moment(expires_at)})


def _listed(game: Game, seat: int) -> dict[str, Any]:
    return {
        "id": game.id,
        "status": game.status,
        "with": [name_in(other) for number, other in enumerate(game.seats) if number != seat],
        "deadline": moment(game.seats[seat].deadline),
    }
