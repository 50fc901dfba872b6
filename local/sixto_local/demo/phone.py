import gzip
import json
import re
import urllib.error
import urllib.request
from http.client import HTTPException
from typing import Any

from ..trouble import Trouble

_TIMEOUT_SECONDS = 30


class Phone:
    """A client that takes every error for a fault, since a smoke test must not paper over one."""

    def __init__(self, url: str, token: str | None = None) -> None:
        if not re.match("https?://", url, re.IGNORECASE):
            raise Trouble(f"the URL must begin with http:// or https://, and {url!r} does not")
        self.url = url.rstrip("/").removesuffix("/v1")
        self._headers = {"Accept-Encoding": "gzip", "Content-Type": "application/json"}
        if token:
            self._headers["Authorization"] = f"Bearer {token}"

    def call(self, method: str, path: str, body: object = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, data, self._headers, method=method)
        try:
            with urllib.request.urlopen(request, timeout=_TIMEOUT_SECONDS) as answer:
                return json.loads(_content(answer) or b"null")
        except urllib.error.HTTPError as error:
            text = _content(error)[:300].decode(errors="replace")
            raise Trouble(f"{method} {path} answered {error.code}: {text!r}") from None
        except (OSError, HTTPException) as error:
            raise Trouble(f"cannot reach {self.url}: {getattr(error, 'reason', error)}") from None


def _content(answer: Any) -> bytes:
    content: bytes = answer.read()
    return gzip.decompress(content) if answer.headers.get("Content-Encoding") == "gzip" else content
