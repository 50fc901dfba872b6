"""Posting to push services, each push in a thread of its own, so that none waits for another."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple

import urllib3

from ..channel import PushLater

PATIENCE_SECONDS = 2.0

_SECONDS_WITHOUT_SILENT_HOST = 30


class Reply(NamedTuple):
    status: int
    retry_after: str = ""


Post = Callable[[str, dict[str, str], bytes], Callable[[], Reply]]
"""Starts a request, and gives the function that waits for its reply."""


class Poster:
    def __init__(self, patience: float = PATIENCE_SECONDS) -> None:
        self._patience = patience
        self._pool = urllib3.PoolManager(maxsize=10, retries=False, timeout=patience)
        self._silent_until: dict[str | None, float] = {}

    def __call__(self, url: str, headers: dict[str, str], body: bytes) -> Callable[[], Reply]:
        host, now = urllib3.util.parse_url(url).host, time.monotonic()
        self._silent_until = {name: until for name, until in self._silent_until.items() if until > now}
        # Or each batch of the stream would wait for it anew.
        if host in self._silent_until:
            raise PushLater("the push service was silent a moment ago")
        reply: Future[Reply] = Future()
        threading.Thread(target=self._post, args=(url, headers, body, reply), daemon=True).start()

        def wait() -> Reply:
            try:
                return reply.result(max(now + self._patience - time.monotonic(), 0))
            except (TimeoutError, urllib3.exceptions.HTTPError) as error:
                if time.monotonic() >= now + self._patience:
                    self._silent_until[host] = time.monotonic() + _SECONDS_WITHOUT_SILENT_HOST
                raise PushLater(f"the push service gave no answer: {type(error).__name__}") from None

        return wait

    def _post(self, url: str, headers: dict[str, str], body: bytes, reply: Future[Reply]) -> None:
        try:
            response = self._pool.request(
                "POST", url, body=body, headers=headers, redirect=False, preload_content=False
            )
        except Exception as error:
            reply.set_exception(error)
        else:
            reply.set_result(Reply(response.status, response.headers.get("Retry-After", "")))
            response.drain_conn()
