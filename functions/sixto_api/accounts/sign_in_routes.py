"""The ways into an account, and out of it."""

from sixto_core.errors import invalid
from sixto_core.services import own_account
from sixto_core.services.accounts import identities, players, recovery, transfers
from sixto_core.services.accounts.identities import Identity
from sixto_core.services.accounts.players import SignedIn
from sixto_core.services.accounts.rate_limit import count_sign_up
from sixto_core.times import timestamp

from ..http.call import Call
from ..http.routing import Routes
from . import cookie, responses
from .requests import NewIdentity, SignIn
from .views import identities_view, own_player, session_view

routes = Routes(tag="accounts")


@routes(
    "POST",
    "/v1/sessions",
    status=201,
    is_open=True,
    is_limited=True,
    refusals="unauthenticated",
    sets="Set-Cookie",
)
def sign_in(call: Call, body: SignIn) -> responses.Session:
    """Sign in on another phone

    Send a `transferCode`, a `recoveryKey`, or an `idToken` and, for an identity's first visit, a `name`. A
    player has at most 50 sessions, and the oldest gives way. `cookie` gives a browser its own session back.
    """
    signed_in = _signed_in(call, body)
    own_account.welcome(call.backend, signed_in.player.id)
    return session_view(call, signed_in)


@routes("DELETE", "/v1/sessions/current", status=204, sets="Set-Cookie")
def sign_out(call: Call) -> None:
    """Sign out

    The token, its cookie, and the devices and sockets that came with it stop working at once.
    """
    own_account.sign_out(call.backend, call.session())
    cookie.clear(call)


@routes("DELETE", "/v1/sessions/others", status=204)
def sign_out_others(call: Call) -> None:
    """Sign out every other phone

    If somebody else had your account, also withdraw your transfer codes and make a new recovery key.
    """
    own_account.sign_out_others(call.backend, call.session(), call.has_time)


@routes("PUT", "/v1/sessions/current/cookie", status=204, sets="Set-Cookie")
def set_cookie(call: Call) -> None:
    """Keep this session in a cookie

    For a page on this server's own origin. When the browser has wiped its storage, sign in with `cookie`.
    No other route takes the cookie. It lasts 400 days from its last use, and dies with its session.
    """
    call.session()
    cookie.keep(call, call.claimed_token())


@routes("POST", "/v1/me/transfer-codes", status=201, creates=True)
def create_transfer_code(call: Call) -> responses.TransferCode:
    """Make a code that signs in one more phone

    It works once, within ten minutes. Only your five newest codes work.
    """
    code, expires_at = transfers.issue(call.backend, call.profile().id)
    return {"code": code, "expiresAt": timestamp(expires_at)}


@routes("DELETE", "/v1/me/transfer-codes", status=204)
def withdraw_transfer_codes(call: Call) -> None:
    """Withdraw every open transfer code"""
    transfers.withdraw_all(call.backend, call.session().player_id, call.has_time)


@routes("POST", "/v1/me/recovery-key", status=201, creates=True)
def create_recovery_key(call: Call) -> responses.RecoveryKey:
    """Make a key that signs you in when your phone is lost

    It is shown once, and does not expire. Each call replaces the key before, so never resend it unasked.
    """
    return {"recoveryKey": recovery.issue(call.backend, call.profile().id)}


@routes("POST", "/v1/me/identities", creates=True, refusals="identity_in_use too_many_identities")
def link_identity(call: Call, body: NewIdentity) -> responses.Player:
    """Link an OpenID Connect identity

    After that, its ID tokens sign in as you.
    """
    profile = call.profile()
    identities.link(call.backend, profile.id, _verified(call, body.id_token, body.nonce))
    return own_player(call, profile)


@routes("GET", "/v1/me/identities")
def list_identities(call: Call) -> responses.IdentityList:
    """List your linked identities"""
    return {"identities": identities_view(identities.linked_to(call.backend, call.session().player_id))}


@routes("DELETE", "/v1/me/identities/<identity_id>", status=204)
def unlink_identity(call: Call, identity_id: str) -> None:
    """Unlink an identity

    Its ID tokens no longer sign in as you. Phones that signed in with it stay signed in. One that is
    unlinked already gives 204 too.
    """
    identities.unlink(call.backend, call.session().player_id, identity_id)


def _signed_in(call: Call, body: SignIn) -> SignedIn:
    if body.cookie:
        token = cookie.token_in(call)
        cookie.keep(call, token)
        return players.resume(call.backend, token)
    if body.recovery_key is not None:
        return recovery.redeem(call.backend, body.recovery_key)
    if body.id_token is None:
        return transfers.redeem(call.backend, body.transfer_code or "")

    def new_name() -> str:
        if body.name is None:
            raise invalid(("name", "This identity has no player yet. Send the same token with a name"))
        count_sign_up(call.backend, call.address)
        return body.name

    return identities.sign_in(call.backend, _verified(call, body.id_token, body.nonce), new_name)


def _verified(call: Call, id_token: str, nonce: str | None) -> Identity:
    from . import oidc

    return oidc.verify(id_token, call.backend.config, nonce)
