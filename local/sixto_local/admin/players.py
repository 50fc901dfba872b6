"""Looking a player up, and changing their account."""

from collections import Counter
from typing import Any

from pydantic import TypeAdapter, ValidationError

from sixto_api.accounts.names import Name
from sixto_core.accounts.holidays import Booking
from sixto_core.games.game import Game
from sixto_core.store import keys
from sixto_core.store.database import key_of

from ..trouble import Trouble
from .context import Admin
from .terminal import Report
from .times import moment


def player(admin: Admin, player_id: str) -> Report:
    name, items = admin.player(player_id).name, admin.items_under(player_id)
    counts = Counter(key_of(item).prefix for item in items)
    games = [stored.game for stored in admin.games_of(player_id, keys.ACTIVE)]
    unfinished = [game for game in games if game.over_for(game.seat_of(player_id)) is None]
    holiday, now = admin.backend.holidays.of(player_id).get(player_id, Booking()), admin.backend.now()
    return Report(
        {
            "id": player_id,
            "name": name,
            "createdAt": moment(admin.item(keys.player(player_id)).get("createdAt")),
            "banned": "banned" in admin.item(keys.player(player_id)),
            "sessions": counts[keys.SESSION],
            "identities": admin.backend.sign_ins.identities.issuers_of(player_id),
            "hasRecoveryKey": keys.RECOVERY in counts,
            "holidayUntil": moment(holiday.until if holiday.is_on(now) else None),
            "holidayDaysLeft": holiday.days_left(now),
            "devices": [item["platform"] for item in items if key_of(item).prefix == keys.DEVICE],
            "finishedGames": counts[keys.FINISHED] + len(games) - len(unfinished),
            "unfinishedGames": [_listed(game, game.seat_of(player_id)) for game in unfinished],
        }
    )


def rename(admin: Admin, player_id: str, typed_name: str) -> Report:
    try:
        name = TypeAdapter(Name).validate_python(typed_name)
    except ValidationError as error:
        raise Trouble(f"that cannot be a name: {error.errors()[0]['msg']}") from None
    before = admin.player(player_id)
    admin.confirm(f'rename "{before.name}" to "{name}", in their games too')
    admin.backend.players.rename(before, name)
    admin.backend.standings.leaderboard.refresh(player_id)

    def rename_seat(game: Game, now: float) -> Game:
        if game.invites(player_id):
            invited = tuple(one._replace(name=name) if one.id == player_id else one for one in game.invited)
            return game if invited == game.invited else game._replace(invited=invited)
        seat = game.find_seat(player_id)
        if seat is None or game.seats[seat].name == name:
            return game
        return game.with_seat(seat, game.seats[seat]._replace(name=name))

    changed = 0
    for stored in admin.games_of(player_id, keys.ACTIVE, keys.FINISHED, keys.INVITED, keys.UNSEEN):
        with admin.going_past(keys.game(stored.game.id)):
            changed += admin.backend.games.amend(stored, rename_seat)
    return Report({"id": player_id, "name": name, "gamesChanged": changed})


def delete(admin: Admin, player_id: str) -> Report:
    # A deletion that was cut off has left a profile without a name.
    name = admin.item(keys.player(player_id)).get("name", player_id)
    admin.confirm(f'delete "{name}" for good, and resign their games')
    # The games are left to the clock: resigning applies passed deadlines, which may yet be extended.
    admin.backend.erasure.begin(player_id, has_time=lambda: True)
    note = "They are signed out. The clock erases the rest within minutes, while the server runs."
    return Report({"id": player_id, "deleted": True, "note": note})


def transfer_code(admin: Admin, player_id: str) -> Report:
    name = admin.player(player_id).name
    admin.confirm(f'make a code with which anybody can sign in as "{name}"')
    code, expires_at = admin.backend.sign_ins.transfers.issue(player_id)
    return Report({"id": player_id, "name": name, "code": code, "expiresAt": moment(expires_at)})


def _listed(game: Game, seat: int) -> dict[str, Any]:
    return {
        "id": game.id,
        "status": game.status,
        "with": [other.name or "(deleted)" for number, other in enumerate(game.seats) if number != seat],
        "deadline": moment(game.seats[seat].deadline),
    }
