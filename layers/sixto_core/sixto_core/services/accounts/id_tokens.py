"""An ID token signs in once, so that a copy from a log or an old phone opens nothing."""

from collections.abc import Callable
from typing import NamedTuple

from sixto_core.errors import Code, Refused
from sixto_core.services.backend import Backend
from sixto_core.store.items import ItemKind
from sixto_core.times import DAY

from . import identities
from .identities import Identity
from .players import SignedIn

RESEND_SECONDS = 120

USED_TOKEN = ItemKind("idtoken")
"""An ID token's first sign-in, `at` that time. The key is a hash of the token without its signature, and
the item is kept until a day after the token expires."""


class VerifiedToken(NamedTuple):
    identity: Identity
    hash: str
    seconds_left: int
    """After these it is refused anyway."""


def sign_in(
    backend: Backend, token: VerifiedToken, new_name: Callable[[], str], device_name: str | None
) -> SignedIn:
    key, now = USED_TOKEN.key(token.hash), int(backend.now())
    used = backend.database.get(key)
    if used and now > used["at"] + RESEND_SECONDS:
        detail = "The ID token is refused: it has signed in already. Sign in with the provider again."
        raise Refused(Code.UNAUTHENTICATED, detail)
    signed_in = identities.sign_in(backend, token.identity, new_name, device_name)
    # Last, so that neither a refusal nor a fault uses it up. Until then nobody knows the session's token.
    backend.database.claim(key, {"at": now, "expiresAt": now + token.seconds_left + DAY})
    return signed_in
