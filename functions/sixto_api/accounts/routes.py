import time

from sixto_core.accounts.identities import Identity, NameNeeded
from sixto_core.accounts.players import SignedIn
from sixto_core.games.game import Player

from ..http.call import Call
from ..http.problems import invalid
from ..http.responses import timestamp
from ..http.routing import Routes
from . import responses
from .requests import Named, NewIdentity, SignIn

routes = Routes(tag="accounts")

_SWEEP_SECONDS = 3


@routes("POST", "/v1/players", status=201, is_open=True, is_limited=True)
def create_player(call: Call, body: Named) -> responses.Session:
    """Create a guest

    There is no sign-up. Keep the token: it is shown once and does not expire.
    """
    return _session(call, call.backend.players.create_guest(body.name))


@routes("POST", "/v1/sessions", status=201, is_open=True, is_limited=True, refusals="unauthenticated")
def sign_in(call: Call, body: SignIn) -> responses.Session:
    """Sign in on another phone

    Send a `transferCode`, or an `idToken` and, for an identity's first visit, a `name`. A player has at
    most 50 sessions, and the oldest gives way.
    """
    if body.id_token is None:
        return _session(call, call.backend.transfers.redeem(body.transfer_code or ""))
    try:
        return _session(call, call.backend.identities.sign_in(_verified(call, body.id_token), body.name))
    except NameNeeded:
        raise invalid(("name", "This identity has no player yet. Send the same token with a name")) from None


@routes("DELETE", "/v1/sessions/current", status=204)
def sign_out(call: Call) -> None:
    """Sign out

    The token and the devices that were registered with it stop working at once.
    """
    session = call.session()
    call.backend.players.sign_out(session)
    try:
        call.backend.pushes.unregister(session.player_id, lambda device: device.session == session)
    except Exception:
        # He could not send it again without a token, and need not: a device is silent without its session.
        call.backend.logger.exception("A device that was signed out is not tidied away")


@routes("GET", "/v1/me")
def get_me(call: Call) -> responses.Player:
    """Read your player"""
    return _me(call, call.player())


@routes("PATCH", "/v1/me")
def rename(call: Call, body: Named) -> responses.Player:
    """Change your name

    A game keeps the name that you joined it with.
    """
    return _me(call, call.backend.players.rename(call.player(), body.name))


@routes("DELETE", "/v1/me", status=204)
def delete_me(call: Call) -> None:
    """Delete your account

    Your tokens stop at once. Within two minutes your games are resigned, your seats read `deleted`, and
    the rest is erased.
    """
    session, stop_at = call.session(), time.monotonic() + _SWEEP_SECONDS

    def has_time() -> bool:
        return time.monotonic() < stop_at

    call.backend.erasure.begin(session.player_id, has_time, session)
    try:
        call.backend.erasure.take_out_of_sight(session.player_id, has_time)
    except Exception:
        # He could not send it again without a token, and need not: the clock sweeps until all is gone.
        call.backend.logger.exception("The first sweep of a deletion was cut short")


@routes("POST", "/v1/me/transfer-codes", status=201, creates=True)
def create_transfer_code(call: Call) -> responses.TransferCode:
    """Make a code that signs in one more phone

    It works once, within ten minutes. Only your five newest codes work.
    """
    code, expires_at = call.backend.transfers.issue(call.player().id)
    return {"code": code, "expiresAt": timestamp(expires_at)}


@routes("POST", "/v1/me/identities", creates=True, refusals="identity_in_use too_many_identities")
def link_identity(call: Call, body: NewIdentity) -> responses.Player:
    """Link an OpenID Connect identity

    After that, its ID tokens sign in as you.
    """
    player = call.player()
    call.backend.identities.link(player.id, _verified(call, body.id_token))
    return _me(call, player)


def _verified(call: Call, id_token: str) -> Identity:
    from . import oidc

    return oidc.verify(id_token, call.backend.config)


def _session(call: Call, signed_in: SignedIn) -> responses.Session:
    call.facts["player_id"] = signed_in.player.id
    return {"player": {"id": signed_in.player.id, "name": signed_in.player.name}, "token": signed_in.token}


def _me(call: Call, player: Player) -> responses.Player:
    issuers = call.backend.identities.issuers_of(player.id)
    return {"id": player.id, "name": player.name, "identities": [{"issuer": issuer} for issuer in issuers]}
