from sixto_core.accounts.holidays import Booking
from sixto_core.accounts.players import SignedIn
from sixto_core.games.game import Player
from sixto_core.store import keys
from sixto_core.store.database import Item, key_of

from ..http.call import Call
from ..http.responses import timestamp
from . import responses


def session_view(call: Call, signed_in: SignedIn) -> responses.Session:
    call.facts["player_id"] = signed_in.player.id
    return {"player": {"id": signed_in.player.id, "name": signed_in.player.name}, "token": signed_in.token}


def own_player(call: Call, profile: Item) -> responses.Player:
    backend, player = call.backend, Player(key_of(profile).id, profile["name"])
    recovery, holiday = backend.database.get_many(keys.recovery(player.id), keys.holiday(player.id))
    return {
        "id": player.id,
        "name": player.name,
        "publicName": backend.people.names.of(player).name,
        "listed": "unlisted" not in profile,
        "identities": [{"issuer": issuer} for issuer in backend.sign_ins.identities.issuers_of(player.id)],
        "hasRecoveryKey": recovery is not None,
        "holiday": _holiday(Booking.of(holiday), backend.now()),
    }


def _holiday(booking: Booking, now: float) -> responses.Holiday:
    holiday: responses.Holiday = {"daysLeft": booking.days_left(now)}
    if booking.is_on(now):
        holiday["since"], holiday["until"] = timestamp(booking.start), timestamp(booking.until)
    return holiday
