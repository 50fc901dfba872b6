"""Checking OpenID Connect ID tokens. Imported on use: PyJWT would slow every cold start."""

import json
import urllib.request
from collections.abc import Sequence
from functools import cache
from http.client import HTTPException

import jwt

from sixto_core.accounts.identities import Identity
from sixto_core.config import Config
from sixto_core.rules import Refused
from sixto_core.store.errors import TryAgain

KEY_CACHE_SECONDS = 3600
# An unknown key id fetches the keys again, which is how rotation is noticed, but not more often than this.
KEY_REFETCH_SECONDS = 10

_ALGORITHMS = ("RS256", "ES256")
_CLOCK_SKEW_SECONDS = 30
_TIMEOUT_SECONDS = 3


def verify(token: str, config: Config) -> Identity:
    if not (config.oidc_issuers and config.oidc_audiences):
        raise Refused(
            "unauthenticated", "This server is set up for no sign-in provider. Use a transfer code."
        )
    try:
        issuer = _trusted_issuer(
            jwt.decode(token, options={"verify_signature": False}).get("iss"), config.oidc_issuers
        )
        claims = jwt.decode(
            token,
            _keys_of(issuer).get_signing_key_from_jwt(token),
            algorithms=_ALGORITHMS,
            audience=config.oidc_audiences,
            leeway=_CLOCK_SKEW_SECONDS,
            options={"require": ["exp", "aud", "sub"]},
        )
    except (jwt.PyJWKClientConnectionError, jwt.PyJWKSetError, json.JSONDecodeError) as error:
        raise TryAgain("the issuer's keys cannot be fetched") from error
    except jwt.ExpiredSignatureError:
        raise _refused("it has expired") from None
    except jwt.InvalidAudienceError:
        raise _refused("it is meant for another app") from None
    except jwt.PyJWTError:
        raise _refused("it is malformed, or not signed by its issuer") from None
    if not claims["sub"]:
        raise _refused("it names nobody")
    return Identity(issuer, claims["sub"])


def _trusted_issuer(claimed: object, issuers: Sequence[str]) -> str:
    # Google writes its issuer with or without the scheme.
    for issuer in issuers:
        if claimed in (issuer, issuer.removeprefix("https://")):
            return issuer
    raise _refused("this server does not trust its issuer")


@cache
def _keys_of(issuer: str) -> jwt.PyJWKClient:
    discovery = f"{issuer.rstrip('/')}/.well-known/openid-configuration"
    try:
        with urllib.request.urlopen(discovery, timeout=_TIMEOUT_SECONDS) as answer:
            keys_url = json.load(answer)["jwks_uri"]
    except (OSError, HTTPException, ValueError, KeyError) as error:
        raise TryAgain(f"{discovery} cannot be fetched") from error
    return jwt.PyJWKClient(
        keys_url, lifespan=KEY_CACHE_SECONDS, cooldown_duration=KEY_REFETCH_SECONDS, timeout=_TIMEOUT_SECONDS
    )


def _refused(cause: str) -> Refused:
    return Refused("unauthenticated", f"The ID token is refused: {cause}. Sign in with the provider again.")
