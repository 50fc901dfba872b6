"""Posting to push services, each push in a thread of its own, so that none waits for another."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

import urllib3
from urllib3.exceptions import HTTPError, ProtocolError, SSLError

from ..channel import PushLater

PATIENCE_SECONDS = 2.0

_SECONDS_WITHOUT_SILENT_HOST = 30
_LONGEST_REASON = 200


class Reply(NamedTuple):
    status: int
    retry_after: str = ""
    reason: str = ""
    """Why the service did not take the push, in its own words, as one short line."""


Post = Callable[[str, dict[str, str], bytes], Callable[[], Reply]]
"""Starts a request, and gives the function that waits for its reply."""


class Poster:
    def __init__(self, patience: float = PATIENCE_SECONDS) -> None:
        self._patience = patience
        self._silent_until: dict[str | None, float] = {}

    @cached_property
    def _pool(self) -> urllib3.PoolManager:
        """The open connections. Made at the first push, since loading the certificates is slow."""
        # Without a context, urllib3 loads them again for each connection.
        context = urllib3.util.create_urllib3_context()
        context.load_default_certs()
        return urllib3.PoolManager(maxsize=10, retries=False, timeout=self._patience, ssl_context=context)

    def __call__(self, url: str, headers: dict[str, str], body: bytes) -> Callable[[], Reply]:
        pool, host, now = self._pool, urllib3.util.parse_url(url).host, time.monotonic()
        self._silent_until = {name: until for name, until in self._silent_until.items() if until > now}
        # A silent host is skipped for a while, or each batch of the stream would wait for it anew.
        if host in self._silent_until:
            raise PushLater("the push service was silent a moment ago")
        reply: Future[Reply] = Future()
        threading.Thread(target=_post, args=(pool, url, headers, body, reply), daemon=True).start()

        def wait() -> Reply:
            try:
                return reply.result(max(now + self._patience - time.monotonic(), 0))
            except (TimeoutError, HTTPError) as error:
                if time.monotonic() >= now + self._patience:
                    self._silent_until[host] = time.monotonic() + _SECONDS_WITHOUT_SILENT_HOST
                raise PushLater(f"the push service gave no answer: {type(error).__name__}") from None

        return wait


def _post(
    pool: urllib3.PoolManager, url: str, headers: dict[str, str], body: bytes, reply: Future[Reply]
) -> None:
    def request() -> urllib3.BaseHTTPResponse:
        return pool.request("POST", url, body=body, headers=headers, redirect=False, preload_content=False)

    try:
        try:
            response = request()
        except (ProtocolError, SSLError):
            # Lambda drops idle connections, so the other open ones are likely dead too.
            pool.clear()
            response = request()
    except Exception as error:
        reply.set_exception(error)
    else:
        reason = _reason(response) if response.status >= 300 else ""
        reply.set_result(Reply(response.status, response.headers.get("Retry-After", ""), reason))
        response.drain_conn()


def _reason(response: urllib3.BaseHTTPResponse) -> str:
    """Why a push was not taken. Edge's service says so in a header, and the others in the body."""
    text = response.headers.get("X-WNS-Error-Description", "")
    with suppress(HTTPError):
        text = text or response.read(_LONGEST_REASON).decode(errors="replace")
    printable = "".join(letter if letter.isprintable() else " " for letter in text[:_LONGEST_REASON])
    return " ".join(printable.split())
