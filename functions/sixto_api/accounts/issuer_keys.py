"""An issuer's signing keys. Whatever goes wrong with getting them is `TryAgain`, never the token's fault."""

import json
import math
import threading
import time
from concurrent.futures import Future
from functools import cache
from typing import Any
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, OpenerDirector, build_opener

import jwt

from sixto_core.store.errors import TryAgain
from sixto_core.times import HOUR

CACHE_SECONDS = HOUR
# An unknown key id fetches the keys again, which is how rotation is noticed, but not more often than this.
REFETCH_SECONDS = 10
# For the discovery document and the keys together.
FETCH_SECONDS = 4.0
MAX_ANSWER_BYTES = 256 * 1024

# By key id. `None` stands for a key that the issuer lists but that cannot be read.
_Keys = dict[str, jwt.PyJWK | None]


class IssuerKeys:
    def __init__(self, issuer: str) -> None:
        self._issuer = issuer
        self._keys: _Keys = {}
        self._fetched_at = self._tried_at = -math.inf

    def find(self, key_id: str) -> jwt.PyJWK | None:
        """`None` if the issuer has no such key."""
        now = time.monotonic()
        is_stale = now - self._fetched_at >= CACHE_SECONDS
        if is_stale or (not self._keys.get(key_id) and now - self._tried_at >= REFETCH_SECONDS):
            self._tried_at = now
            self._keys = _fetch_in_time(self._issuer)
            self._fetched_at = now
        if key := self._keys.get(key_id):
            return key
        if key_id in self._keys or self._tried_at > self._fetched_at:
            raise TryAgain(f"a key of {self._issuer} could not be read a moment ago")
        return None


keys_of = cache(IssuerKeys)


def _fetch_in_time(issuer: str) -> _Keys:
    """In a thread, because a socket's timeout starts again with each byte, and does not cover DNS."""
    outcome: Future[_Keys] = Future()

    def fetch() -> None:
        try:
            outcome.set_result(_fetch(issuer, time.monotonic() + FETCH_SECONDS))
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=fetch, daemon=True).start()
    try:
        return outcome.result(FETCH_SECONDS)
    except Exception as error:
        cause = f"{type(error).__name__} {error}"[:200]
        raise TryAgain(f"the keys of {issuer} cannot be fetched: {cause}") from error


def _fetch(issuer: str, deadline: float) -> _Keys:
    # Discovery is read each time, so that a wrong or outdated `jwks_uri` does not last.
    discovery = f"{issuer.rstrip('/')}/.well-known/openid-configuration"
    url = _get_json(build_opener(), discovery, deadline)["jwks_uri"]
    if urlsplit(url).scheme not in ("https", urlsplit(issuer).scheme):
        raise ValueError("jwks_uri is no https address")
    keys = {
        jwk["kid"]: _public_key(jwk)
        for jwk in _get_json(build_opener(_NoRedirects), url, deadline)["keys"]
        if isinstance(jwk, dict) and isinstance(jwk.get("kid"), str) and jwk.get("use") in ("sig", None)
    }
    if not any(keys.values()):
        raise ValueError("no signing key is listed")
    return keys


def _get_json(opener: OpenerDirector, url: str, deadline: float) -> Any:
    body = b""
    with opener.open(url, timeout=FETCH_SECONDS) as answer:
        while part := answer.read1(MAX_ANSWER_BYTES):
            body += part
            if len(body) > MAX_ANSWER_BYTES:
                raise ValueError(f"the answer has over {MAX_ANSWER_BYTES} bytes")
            if time.monotonic() > deadline:
                raise TimeoutError
    return json.loads(body)


def _public_key(jwk: dict[str, Any]) -> jwt.PyJWK | None:
    is_secret = "d" in jwk or "k" in jwk
    try:
        return None if is_secret else jwt.PyJWK(jwk)
    except Exception:  # PyJWT lets several built-in errors through.
        return None


class _NoRedirects(HTTPRedirectHandler):
    """One could lead away from https."""

    def redirect_request(self, *_: object, **__: object) -> None:
        return None
