"""From a document to HTTP: caching and security headers."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from sixto_core import http

REVALIDATE = "no-cache"
FOR_AN_HOUR = "public, max-age=3600"
FOR_EVER = "public, max-age=31536000, immutable"

SCRIPT = "text/javascript; charset=utf-8"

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


class Document(NamedTuple):
    body: bytes
    content_type: str
    caching: str = REVALIDATE
    policy: str = NOTHING_ALLOWED
    headers: Mapping[str, str] = {}


def headers_for(caching: str, policy: str, asked: Mapping[str, str]) -> dict[str, str]:
    return {
        **_SECURITY_HEADERS,
        **({} if asked.get("x-forwarded-proto") == "http" else _HTTPS_HEADERS),
        "Cache-Control": caching,
        "Content-Security-Policy": policy,
    }


def respond(document: Document, method: str, asked: Mapping[str, str]) -> dict[str, Any]:
    tag = http.tag_of(document.body)
    headers = headers_for(document.caching, document.policy, asked) | {
        **document.headers,
        "ETag": f'W/"{tag}"',
    }
    if http.is_held(tag, asked):
        return http.for_gateway(304, headers | {"Vary": "Accept-Encoding"}, b"", method, asked)
    return http.for_gateway(
        200, headers | {"Content-Type": document.content_type}, document.body, method, asked
    )


def plain(status: int, text: str, method: str, **more: str) -> dict[str, Any]:
    headers = {
        **_SECURITY_HEADERS,
        **more,
        "Cache-Control": "no-store",
        "Content-Security-Policy": NOTHING_ALLOWED,
        "Content-Type": "text/plain; charset=utf-8",
    }
    return http.for_gateway(status, headers, f"{text}\n".encode(), method, {})
