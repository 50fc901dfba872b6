"""Making, listing and removing passkeys, and the challenge for signing in with one."""

from sixto_core.errors import invalid
from sixto_core.services import signing_out
from sixto_core.services.accounts import challenges, passkeys

from ..http.call import Call
from ..http.relying_parties import origins, rp_ids
from ..http.routing import Routes
from . import passkey_responses as responses
from .passkey_requests import NewPasskey, PasskeyWish
from .passkey_views import creation_options, passkey_view, request_options

routes = Routes(tag="accounts")


@routes("POST", "/v1/me/passkeys/options", refusals="too_many_passkeys")
def begin_passkey(call: Call) -> responses.PasskeyCreationOptions:
    """Get the options for making a passkey

    Hand them to the platform, and send what it makes to `POST /v1/me/passkeys`. The passkey belongs to the
    host that you called. Only your five newest challenges work.
    """
    profile, rp_id = call.profile(), rp_ids(call)[0]
    passkeys.require_room(known := passkeys.oldest_first(call.backend, profile.id))
    challenge = challenges.for_registration(call.backend, profile.id, rp_id)
    return creation_options(profile, known, rp_id, challenge)


@routes("POST", "/v1/me/passkeys", status=201, creates=True, refusals="passkey_refused too_many_passkeys")
def add_passkey(call: Call, body: NewPasskey) -> responses.Passkey:
    """Add a passkey

    A player has at most 20. Sending the same credential again gives the same answer.

    The server checks the challenge, the relying party, and that the platform verified the user. The request
    must come from one of the server's own addresses or apps, and not from a frame in another site: the
    operator's `CorsOrigins` gives no site the use of passkeys. If a check fails, you get `passkey_refused`,
    and `detail` says which.

    A sign-in passes the same checks, and its signature is checked too. The server asks for no
    attestation, and ignores the signature counter, which synced passkeys keep at 0.
    """
    player_id = call.profile().id
    from . import webauthn

    credential, challenge = webauthn.registered(body.credential, rp_ids(call)[0], origins(call))
    return passkey_view(passkeys.add(call.backend, player_id, credential, challenge, body.name or "Passkey"))


@routes("GET", "/v1/me/passkeys")
def list_passkeys(call: Call) -> responses.PasskeyList:
    """List your passkeys"""
    known = passkeys.oldest_first(call.backend, call.session().player_id)
    return {"passkeys": list(map(passkey_view, known))}


@routes("DELETE", "/v1/me/passkeys/<passkey_id>", status=204)
def remove_passkey(call: Call, passkey_id: str) -> None:
    """Remove a passkey

    The other phones that signed in with it are signed out. One that is removed already gives 204 too. The
    player's password manager still offers the passkey until they delete it there, and signing in with it gets
    401.
    """
    signing_out.remove_passkey(call.backend, call.session(), passkey_id, call.has_time)


@routes("POST", "/v1/sessions/passkey-options", is_open=True, is_limited=True)
def begin_passkey_sign_in(call: Call, body: PasskeyWish) -> responses.PasskeyRequestOptions:
    """Get the options for signing in with a passkey

    Hand them to the platform, and send what it signs as `passkey` to `POST /v1/sessions`.

    A passkey belongs to the host at which it was made, its relying party. When the operator adds a domain,
    the passkeys of the gateway's address keep working at both addresses, and the config's `rpIds` lists both
    hosts. A platform asks for the passkeys of one host at a time, so if the player finds none of theirs, send
    the next as `rpId`. Browsers allow that because of `/.well-known/webauthn`. One that does not read this
    file can still sign in at the gateway's address. If the operator changes or drops the domain later, its
    passkeys stop working.
    """
    known = rp_ids(call)
    rp_id = known[0] if body.rp_id is None else body.rp_id
    if rp_id not in known:
        raise invalid(("rpId", "This must be one of the rpIds in GET /v1/config"))
    return request_options(rp_id, challenges.for_sign_in(call.backend, rp_id))
