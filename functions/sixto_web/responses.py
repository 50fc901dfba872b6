"""From a document to HTTP: validators, compression and security headers."""

import base64
import gzip
import hashlib
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

REVALIDATE = "no-cache"
FOR_AN_HOUR = "public, max-age=3600"
FOR_EVER = "public, max-age=31536000, immutable"

NOTHING_ALLOWED = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

_SECURITY_HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    # The address of an invitation is its secret.
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
# Over plain HTTP, as from a phone to the local server, browsers ignore these and log an error.
_HTTPS_HEADERS = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Strict-Transport-Security": "max-age=31536000",
}
_SMALLEST_COMPRESSED = 512


class Document(NamedTuple):
    body: bytes
    content_type: str
    caching: str = REVALIDATE
    policy: str = NOTHING_ALLOWED
    headers: Mapping[str, str] = {}


def respond(document: Document, asked: Mapping[str, str]) -> dict[str, Any]:
    tag = f'"{hashlib.sha256(document.body).hexdigest()[:16]}"'
    headers = {
        **_SECURITY_HEADERS,
        **({} if asked.get("x-forwarded-proto") == "http" else _HTTPS_HEADERS),
        **document.headers,
        "Cache-Control": document.caching,
        "Content-Security-Policy": document.policy,
        "ETag": f"W/{tag}",
        "Vary": "Accept-Encoding",
    }
    if {tag, "*"} & {held.strip().removeprefix("W/") for held in asked.get("if-none-match", "").split(",")}:
        return {"statusCode": 304, "headers": headers}
    body = document.body
    headers["Content-Type"] = document.content_type
    if len(body) >= _SMALLEST_COMPRESSED and _takes_gzip(asked.get("accept-encoding", "")):
        body = gzip.compress(body, mtime=0)
        headers["Content-Encoding"] = "gzip"
    encoded = base64.b64encode(body).decode()
    return {"statusCode": 200, "headers": headers, "body": encoded, "isBase64Encoded": True}


def plain(status: int, text: str, **more: str) -> dict[str, Any]:
    headers = {
        **_SECURITY_HEADERS,
        **more,
        "Cache-Control": "no-store",
        "Content-Security-Policy": NOTHING_ALLOWED,
        "Content-Type": "text/plain; charset=utf-8",
    }
    return {"statusCode": status, "headers": headers, "body": f"{text}\n"}


def without_body(response: dict[str, Any]) -> dict[str, Any]:
    """The response to a HEAD, which tells the length of what GET would send."""
    text = response.get("body") or ""
    size = len(base64.b64decode(text) if response.get("isBase64Encoded") else text.encode())
    headers = response["headers"] | ({"Content-Length": str(size)} if size else {})
    return response | {"headers": headers, "body": "", "isBase64Encoded": False}


def _takes_gzip(accepted: str) -> bool:
    codings = accepted.lower().replace(" ", "").split(",")
    return any(re.fullmatch(r"gzip(;q=(1[.0]*|0\.0*[1-9]\d*))?", coding) for coding in codings)
