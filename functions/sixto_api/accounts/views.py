from sixto_core.accounts import identities, recovery
from sixto_core.accounts.booking import Booking
from sixto_core.accounts.players import Profile, SignedIn
from sixto_core.people.public_names import in_public
from sixto_core.play.holiday_seats import booking_of

from ..http.call import Call
from ..http.responses import timestamp
from . import responses


def session_view(call: Call, signed_in: SignedIn) -> responses.Session:
    call.facts["player_id"] = signed_in.player.id
    player, token, is_banned = signed_in
    session: responses.Session = {"player": {"id": player.id, "name": player.name}, "token": token}
    if is_banned:
        session["banned"] = True
    return session


def own_player(call: Call, profile: Profile) -> responses.Player:
    backend = call.backend
    return {
        "id": profile.id,
        "name": profile.name,
        "publicName": in_public(backend, profile.player).name,
        "listed": profile.is_listed,
        "identities": [{"issuer": issuer} for issuer in identities.issuers_of(backend, profile.id)],
        "hasRecoveryKey": recovery.has_key(backend, profile.id),
        "holiday": _holiday(booking_of(backend, profile.id), backend.now()),
    }


def _holiday(booking: Booking, now: float) -> responses.Holiday:
    holiday: responses.Holiday = {"daysLeft": booking.days_left(now)}
    if booking.is_on(now):
        holiday["since"], holiday["until"] = timestamp(booking.start), timestamp(booking.until)
    return holiday
