"""Checking OpenID Connect ID tokens. Imported on use: PyJWT would slow every cold start."""

import time
from collections.abc import Sequence

import jwt

from sixto_core.config import Config
from sixto_core.errors import Code, Refused
from sixto_core.services.accounts.id_tokens import VerifiedToken
from sixto_core.services.accounts.identities import Identity
from sixto_core.store.codes import digest

from .issuer_keys import keys_of

_ALGORITHMS = ("RS256", "ES256")
_CLOCK_SKEW_SECONDS = 30


def verify(token: str, config: Config, nonce: str | None = None) -> VerifiedToken:
    if not (config.oidc_issuers and config.oidc_audiences):
        raise Refused(
            Code.UNAUTHENTICATED, "This server is set up for no sign-in provider. Use a transfer code."
        )
    try:
        issuer = _trusted_issuer(
            jwt.decode(token, options={"verify_signature": False}).get("iss"), config.oidc_issuers
        )
        claims = jwt.decode(
            token,
            _signing_key(token, issuer),
            algorithms=_ALGORITHMS,
            audience=config.oidc_audiences,
            leeway=_CLOCK_SKEW_SECONDS,
            options={"require": ["exp", "aud", "sub"]},
        )
    except jwt.ExpiredSignatureError:
        raise _refused("it has expired") from None
    except jwt.InvalidAudienceError:
        raise _refused("it is meant for another app") from None
    except jwt.PyJWTError:
        raise _refused("it is malformed, or not signed by its issuer") from None
    if not claims["sub"]:
        raise _refused("it names nobody")
    # Apple's libraries hand the provider a hash of the nonce, and Google's the nonce itself.
    if nonce is not None and claims.get("nonce") not in (nonce, digest(nonce)):
        raise _refused("it was not made for this nonce")
    seconds_left = int(claims["exp"]) + _CLOCK_SKEW_SECONDS - int(time.time())
    # Without the signature, which can be spelled in more ways than one.
    return VerifiedToken(Identity(issuer, claims["sub"]), digest(token.rpartition(".")[0]), seconds_left)


def _trusted_issuer(claimed: object, issuers: Sequence[str]) -> str:
    # Google writes its issuer with or without the scheme.
    for issuer in issuers:
        if claimed in (issuer, issuer.removeprefix("https://")):
            return issuer
    raise _refused("this server does not trust its issuer")


def _signing_key(token: str, issuer: str) -> jwt.PyJWK:
    key = keys_of(issuer).find(jwt.get_unverified_header(token).get("kid", ""))
    if key is None:
        raise _refused("it is not signed by its issuer")
    return key


def _refused(cause: str) -> Refused:
    return Refused(
        Code.UNAUTHENTICATED, f"The ID token is refused: {cause}. Sign in with the provider again."
    )
