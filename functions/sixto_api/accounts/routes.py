"""A player's own account."""

from sixto_core.store.database import Item, key_of

from ..http.call import Call
from ..http.problems import invalid
from ..http.routing import Routes
from . import responses
from .requests import Named, NewHoliday
from .views import own_player, session_view

routes = Routes(tag="accounts")


@routes("POST", "/v1/players", status=201, needs_body=True, is_open=True, is_limited=True)
def create_player(call: Call, body: Named) -> responses.Session:
    """Create a guest

    There is no sign-up. Keep the token: it is shown once and does not expire.
    """
    if body.name is None:
        raise invalid(("name", "This field is required"))
    signed_in = call.backend.players.create_guest(body.name)
    if body.listed is False:
        call.backend.players.change_profile(signed_in.player.id, {"unlisted": 1})
    return session_view(call, signed_in)


@routes("GET", "/v1/me")
def get_me(call: Call) -> responses.Player:
    """Read your player"""
    return own_player(call, call.profile())


@routes("PATCH", "/v1/me")
def rename(call: Call, body: Named) -> responses.Player:
    """Change your name, or stay off the leaderboard

    A game keeps the name that you joined it with.
    """
    player_id = call.session().player_id
    changes: Item = {} if body.name is None else {"name": body.name}
    if body.listed is not None:
        changes["unlisted"] = None if body.listed else 1
    profile = call.backend.players.change_profile(player_id, changes)
    call.backend.standings.leaderboard.refresh(player_id)
    return own_player(call, profile)


@routes("DELETE", "/v1/me", status=204)
def delete_me(call: Call) -> None:
    """Delete your account

    Your tokens stop at once. Within two minutes your games are resigned, your seats read `deleted`, and
    the rest is erased.
    """
    session, _ = call.authenticate(even_if_banned=True)
    call.backend.erasure.begin(session.player_id, call.has_time, session)
    try:
        call.backend.erasure.take_out_of_sight(session.player_id, call.has_time)
    except Exception:
        # The app has no token to send it again with, and need not: the clock sweeps until all is gone.
        call.backend.logger.exception("The first sweep of a deletion was cut short")


@routes("PUT", "/v1/me/holiday", creates=True, refusals="no_holiday_left")
def take_holiday(call: Call, body: NewHoliday) -> responses.Player:
    """Start a holiday, or change its length

    In games with at least eight hours for a decision, none of your deadlines falls before 24 hours after its
    end. You may still move. You have 30 days for the holidays that start in one year.
    """
    profile = call.profile()
    call.backend.holiday_seats.book(key_of(profile).id, body.days, call.has_time)
    return own_player(call, profile)


@routes("DELETE", "/v1/me/holiday")
def end_holiday(call: Call) -> responses.Player:
    """End your holiday now

    You get its unused whole days back, but it costs at least one.
    """
    profile = call.profile()
    call.backend.holiday_seats.book(key_of(profile).id, 0, call.has_time)
    return own_player(call, profile)
