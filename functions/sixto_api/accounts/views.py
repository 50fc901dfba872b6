from sixto_core.services import own_account
from sixto_core.services.accounts.identities import Linked
from sixto_core.services.accounts.players import Profile, Session, SignedIn
from sixto_core.services.accounts.sessions import Phone
from sixto_core.services.holidays.booking import Booking
from sixto_core.services.people.public_names import in_public
from sixto_core.times import timestamp

from ..http.call import Call
from . import responses


def session_view(call: Call, signed_in: SignedIn) -> responses.Session:
    call.facts["player_id"] = signed_in.player.id
    player, token, is_banned = signed_in
    session: responses.Session = {"player": {"id": player.id, "name": player.name}, "token": token}
    if is_banned:
        session["banned"] = True
    return session


def listed_session(phone: Phone, own: Session) -> responses.ListedSession:
    listed: responses.ListedSession = {"id": phone.id, "current": phone.session == own}
    if phone.created_at:
        listed["createdAt"] = timestamp(phone.created_at)
    if phone.way:
        listed["signedInWith"] = phone.way
    if phone.device_name:
        listed["deviceName"] = phone.device_name
    return listed


def own_player(call: Call, profile: Profile) -> responses.Player:
    backend, account = call.backend, own_account.read(call.backend, profile.id)
    player: responses.Player = {
        "id": profile.id,
        "name": profile.name,
        "publicName": in_public(backend, profile.player).name,
        "listed": profile.is_listed,
        "identities": identities_view(account.identities),
        "hasRecoveryKey": account.has_recovery_key,
        "hasPasskey": account.has_passkey,
        "holiday": _holiday(account.booking, backend.now()),
    }
    if profile.is_name_locked:
        player["nameLocked"] = True
    return player


def identities_view(linked: list[Linked]) -> list[responses.Identity]:
    return [{"id": one.id, "issuer": one.issuer} for one in linked]


def _holiday(booking: Booking, now: float) -> responses.Holiday:
    holiday: responses.Holiday = {"daysLeft": booking.days_left(now), "longest": booking.longest(now)}
    if booking.is_on(now):
        holiday["since"], holiday["until"] = timestamp(booking.start), timestamp(booking.until)
    return holiday
