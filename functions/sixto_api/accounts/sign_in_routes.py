"""The ways into an account, and out of it."""

from sixto_core.errors import invalid
from sixto_core.services import own_account, signing_out
from sixto_core.services.accounts import (
    id_tokens,
    identities,
    passkeys,
    players,
    recovery,
    sessions,
    transfers,
)
from sixto_core.services.accounts.id_tokens import VerifiedToken
from sixto_core.services.accounts.players import SignedIn
from sixto_core.services.groups import newcomers
from sixto_core.times import timestamp

from ..http.call import Call
from ..http.relying_parties import origins
from ..http.routing import Routes
from . import cookie, responses
from .passkey_requests import PasskeyAssertion
from .requests import NewIdentity, SignIn
from .views import identities_view, listed_session, own_player, session_view

routes = Routes(tag="accounts")


@routes(
    "POST",
    "/v1/sessions",
    status=201,
    is_open=True,
    is_limited=True,
    refusals="unauthenticated invitation_needed",
    sets="Set-Cookie",
)
def sign_in(call: Call, body: SignIn) -> responses.Session:
    """Sign in on another phone

    Send a `transferCode`, a `recoveryKey`, a `passkey`, or an `idToken` and, for an identity's first visit, a
    `name`. A player has at most 50 sessions, and the oldest gives way. `cookie` gives a browser its own
    session back. If the answer to a `passkey` is lost and the resend is refused, ask for new options.

    A transfer code and a passkey's challenge work once, so a repeat gets 401 if the first try worked. An ID
    token makes another session for two minutes from the first, and then gets 401. `cookie` works only from
    the server's own pages.
    """
    signed_in = _signed_in(call, body)
    own_account.welcome(call.backend, signed_in.player.id)
    return session_view(call, signed_in)


@routes("GET", "/v1/sessions")
def list_sessions(call: Call) -> responses.SessionList:
    """List your signed-in phones"""
    own = call.session()
    phones = sessions.newest_first(call.backend, own.player_id)
    return {"sessions": [listed_session(phone, own) for phone in phones]}


@routes("DELETE", "/v1/sessions/current", status=204, sets="Set-Cookie")
def sign_out(call: Call) -> None:
    """Sign out

    The token, its cookie, and the devices and sockets that came with it stop working at once. So a repeat
    gets 401.
    """
    signing_out.sign_out(call.backend, call.session())
    cookie.clear(call)


@routes("DELETE", "/v1/sessions/others", status=204)
def sign_out_others(call: Call) -> None:
    """Sign out every other phone

    If somebody else had your account, also withdraw your transfer codes, make a new recovery key, and look
    through your passkeys and linked identities. Those can still sign in. A repeat also ends the sessions that
    were made in between.
    """
    signing_out.sign_out_others(call.backend, call.session(), call.has_time)


# After `current` and `others`, which this path fits too.
@routes("DELETE", "/v1/sessions/<session_id>", status=204, sets="Set-Cookie")
def end_session(call: Call, session_id: str) -> None:
    """Sign out one phone

    Its token, devices and sockets stop working at once. One that is signed out already gives 204 too.
    """
    if session_id == sessions.shown_id(call.session()):
        sign_out(call)
    else:
        signing_out.sign_out_another(call.backend, call.session(), session_id, call.has_time)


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
    """Withdraw every open transfer code

    A repeat also ends the codes that were made in between.
    """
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

    After that, its ID tokens sign in as you. Linking does not use the ID token up, so treat it like a
    password until it expires. You can link 20 identities. A 401 may be about the ID token, and not about your
    session.
    """
    profile = call.profile()
    identities.link(call.backend, profile.id, _verified(call, body.id_token, body.nonce).identity)
    return own_player(call, profile)


@routes("GET", "/v1/me/identities")
def list_identities(call: Call) -> responses.IdentityList:
    """List your linked identities"""
    return {"identities": identities_view(identities.linked_to(call.backend, call.session().player_id))}


@routes("DELETE", "/v1/me/identities/<identity_id>", status=204)
def unlink_identity(call: Call, identity_id: str) -> None:
    """Unlink an identity

    Its ID tokens no longer sign in as you. The other phones that signed in with it are signed out. One
    that is unlinked already gives 204 too.
    """
    signing_out.unlink_identity(call.backend, call.session(), identity_id, call.has_time)


def _signed_in(call: Call, body: SignIn) -> SignedIn:
    if body.cookie:
        token = cookie.token_in(call)
        cookie.keep(call, token)
        return players.resume(call.backend, token)
    if body.recovery_key is not None:
        return recovery.redeem(call.backend, body.recovery_key, body.device_name)
    if body.passkey is not None:
        return _by_passkey(call, body.passkey, body.device_name)
    if body.id_token is None:
        return transfers.redeem(call.backend, body.transfer_code or "", body.device_name)

    def new_name() -> str:
        if body.name is None:
            raise invalid(("name", "This identity has no player yet. Send the same token with a name"))
        newcomers.admit(call.backend, call.address, body.name, body.invite_code)
        return body.name

    id_token = _verified(call, body.id_token, body.nonce)
    return id_tokens.sign_in(call.backend, id_token, new_name, body.device_name)


def _by_passkey(call: Call, sent: PasskeyAssertion, device_name: str | None) -> SignedIn:
    from . import webauthn

    passkey = passkeys.require(call.backend, webauthn.credential_id(sent))
    challenge = webauthn.signed_challenge(sent, passkey.credential, origins(call))
    return passkeys.sign_in(call.backend, passkey, challenge, device_name)


def _verified(call: Call, id_token: str, nonce: str | None) -> VerifiedToken:
    from . import oidc

    return oidc.verify(id_token, call.backend.config, nonce)
