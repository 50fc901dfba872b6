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

    A guest needs only a name. Keep the token: it is shown once and does not expire. The operator may delete a
    guest who never played, whose token then gets 401. If you send the request again, you make another guest,
    so keep the token that arrives. One address can make only so many players in a day, so `retryAfter` may be
    hours.

    Where the config's `signUp` is `invited`, you also need an `inviteCode`. A lobby's code works while the
    lobby has a free seat. A group's works until it is renewed, even if the group is full. A banned member
    still knows that code, so the owner should remove them, which renews it. The operator's works for seven
    days, unless they choose another time or make a new one. The code of a banned or deleted host or owner
    does not work. Wrong codes count towards the rate limit.

    Signing up joins nothing: join the lobby or the group next, with the same code. If the answer is lost, the
    same code and name work for 15 minutes more, even if the lobby has started or the code was replaced.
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

    A game keeps the name that you joined it with. While your player has `nameLocked`, another name gets
    `name_locked`.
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

    Your tokens stop at once, so a repeat gets 401. Within two minutes you have left your lobbies and resigned
    your games, your seats show `deleted` with no name or id, and the rest of your data is erased. The other
    players keep their results.

    If the request was cut off, or you were joining a game at that moment, the last items can take a minute
    longer. They hold no name. An account with thousands of games takes a few minutes more. The table's backup
    keeps the old items for up to 35 days.

    For 400 days, the server keeps a note that the account with this id was deleted, for an operator who
    restores a backup. It does the same when you merge an account, or end a session, a recovery key, a passkey
    or a linked identity, and keeps your 200 newest notes of each sort. A note holds ids and a time, and no
    name.
    """
    own_account.delete(call.backend, call.session(even_if_banned=True), call.has_time)


@routes("POST", "/v1/me/merge", status=202, refusals="not_found other_banned too_much_to_merge")
def merge_account(call: Call, body: OtherAccount) -> None:
    """Merge another account of yours into this one

    Sign in to the account that stays, and send a token of the other. Its tokens stop at once, and you cannot
    undo this. Most is in place when you get the answer, and all within two minutes, or a few more for
    thousands of games. The other account is then deleted. Your own token, or one that you have merged,
    changes nothing.

    **Games.** Its seats, with their companions, and its invitations become yours, under your name. Results
    stay as they are. If both accounts sit in one game, you keep the host's seat of a lobby, or else the seat
    that still plays and moved on the later day or turn. The other seat leaves as on a deletion, and the game
    is not rated for you.

    **Groups.** Its memberships, rows, results and ownerships become yours. If both accounts are members, they
    get one row in the current season, and of two lines in one result the worse becomes a former member's. A
    closed season keeps its ranks, and the better row is yours. A group takes 500 such merges.

    **Added to yours** are its statistics, head-to-head records, blocks, reports, passkeys, linked identities,
    a locked name, its used days of holiday, and what counts towards a day's limits. Records, blocks and
    reports between the two accounts are dropped. A game that both had finished counts twice.

    **Holidays.** Its running holiday ends, and its seats take yours. Yours is cut short if the days no longer
    suffice.

    **Daily games.** You cannot begin a date that either account began. If both began it, yours shows and the
    other is given up. Your streak counts the dates of both.

    **Rating.** You get its rating only if you were never rated. The unfinished matches of just one account
    stay rated: the one whose rating you keep, or yours if neither has one. The others have `unratedBecause:
    merged`.

    **Dropped** are its name, recovery key and devices, so register this phone for pushes again. So is any
    membership, lobby seat or invitation that a block or a removal keeps from you.

    A bad token gets `not_found` and not a 401, which would sign your app out. You get `rate_limited` once the
    two accounts have had five merges between them in 24 hours, and `try_again` while either is still in
    another merge.
    """
    own_account.merge(call.backend, call.session().player_id, body.token, call.has_time)


@routes("PUT", "/v1/me/holiday", creates=True, refusals="no_holiday_left")
def take_holiday(call: Call, body: NewHoliday) -> responses.Player:
    """Start a holiday, or change its length

    None of your deadlines then falls earlier than 24 hours after the holiday's end. That holds in every game,
    old or new, whose `turnSeconds` is at least 28,800 (eight hours). You can still move. A holiday does not
    undo a deadline that has passed, and all holidays together put one decision off by at most 31 days. You
    leave the quick matches that are waiting, and cannot ask for one until it is over.

    You have 30 days a year. Each counts in the year in which it begins, in UTC, so both years pay for a
    holiday over New Year. During a holiday, `days` counts from its start, so asking for fewer days than have
    passed ends it.

    A repeat changes nothing while that holiday lasts. Drop a stored request when the player ends the holiday,
    or it may start a new one. If the request is cut off, the server brings the rest of your games up to date
    within about 90 seconds.
    """
    profile = call.profile()
    own_account.take_holiday(call.backend, profile.id, body.days, call.has_time)
    return own_player(call, profile)


@routes("DELETE", "/v1/me/holiday")
def end_holiday(call: Call) -> responses.Player:
    """End your holiday now

    You get the unused days back. Each day that you have begun counts in full, and a holiday uses at least
    one. For example, if you take ten of your 30 days and come back after 25 hours, you have 28 left.
    """
    profile = call.profile()
    holiday_seats.book(call.backend, profile.id, 0, call.has_time)
    return own_player(call, profile)
