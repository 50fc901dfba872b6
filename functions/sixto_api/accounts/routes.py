"""A player's own account."""

from sixto_core.errors import invalid
from sixto_core.services import own_account
from sixto_core.services.accounts import players
from sixto_core.services.groups import newcomers
from sixto_core.services.holidays import seats as holiday_seats

from ..http.call import Call
from ..http.routing import Routes
from . import responses
from .requests import Named, NewHoliday, OtherAccount
from .views import own_player, session_view

routes = Routes(tag="accounts")


@routes(
    "POST",
    "/v1/players",
    status=201,
    needs_body=True,
    is_open=True,
    is_limited=True,
    refusals="invitation_needed",
)
def create_player(call: Call, body: Named) -> responses.Session:
    """Create a guest

    A name is all that it takes. Keep the token: it is shown once and does not expire. One address can make
    only so many players in a day, so `retryAfter` may be hours.

    Where the config's `signUp` is `invited`, it also takes an `inviteCode`: that of a lobby with a free seat,
    of a group, even a full one, or the operator's. The code of a banned or deleted host or owner is no good.
    Signing up joins nothing. If the answer is lost, the same code and name work for 15 minutes more, even if
    the lobby has started or the code was replaced.
    """
    if body.name is None:
        raise invalid(("name", "This field is required"))
    newcomers.admit(call.backend, call.address, body.name, body.invite_code)
    guest = players.create_guest(call.backend, body.name, body.listed is not False, body.device_name)
    return session_view(call, guest)


@routes("GET", "/v1/me")
def get_me(call: Call) -> responses.Player:
    """Read your player"""
    return own_player(call, call.profile())


@routes("PATCH", "/v1/me", refusals="name_locked")
def rename(call: Call, body: Named) -> responses.Player:
    """Change your name, or stay off the leaderboard

    A game keeps the name that you joined it with.
    """
    profile = call.profile()
    if body.device_name is not None:
        raise invalid(("deviceName", "A phone is named when it signs up or signs in"))
    if body.invite_code is not None:
        raise invalid(("inviteCode", "Only a new player sends this. To use a code, join its game or group"))
    return own_player(call, own_account.change(call.backend, profile, body.name, body.listed))


@routes("DELETE", "/v1/me", status=204)
def delete_me(call: Call) -> None:
    """Delete your account

    Your tokens stop at once. Within two minutes your games are resigned, your seats read `deleted`, and
    the rest is erased.
    """
    own_account.delete(call.backend, call.session(even_if_banned=True), call.has_time)


@routes("POST", "/v1/me/merge", status=202, refusals="not_found other_banned too_much_to_merge")
def merge_account(call: Call, body: OtherAccount) -> None:
    """Merge another account of yours into this one

    Its tokens stop at once. Its games, groups and records become yours, most before the answer and all within
    two minutes, and then it is deleted. Your own token, or one that you have merged, changes nothing. You may
    merge five accounts in 24 hours, and get `try_again` while either account is still in another merge.
    """
    own_account.merge(call.backend, call.session().player_id, body.token, call.has_time)


@routes("PUT", "/v1/me/holiday", creates=True, refusals="no_holiday_left")
def take_holiday(call: Call, body: NewHoliday) -> responses.Player:
    """Start a holiday, or change its length

    In games with at least eight hours for a decision, none of your deadlines falls before 24 hours after its
    end, but no decision is put off by more than 31 days. You may still move. You leave the quick matches that
    are waiting. You have 30 days a year, and each counts in the year in which it begins.
    """
    profile = call.profile()
    own_account.take_holiday(call.backend, profile.id, body.days, call.has_time)
    return own_player(call, profile)


@routes("DELETE", "/v1/me/holiday")
def end_holiday(call: Call) -> responses.Player:
    """End your holiday now

    You get its unused whole days back, but it costs at least one.
    """
    profile = call.profile()
    holiday_seats.book(call.backend, profile.id, 0, call.has_time)
    return own_player(call, profile)
