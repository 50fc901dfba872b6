"""An answer as API Gateway takes it, with its CORS headers."""

import re
from typing import Any, NamedTuple

from sixto_core import http

from .call import Call
from .responses import CHARSET

_CORS_HEADERS = {
    "Access-Control-Allow-Headers": "Authorization,Content-Encoding,Content-Type,Idempotency-Key,"
    "If-None-Match,X-Amz-Date,X-Amz-Security-Token,X-Api-Key",
    "Access-Control-Expose-Headers": "Date,ETag,Location,Retry-After",
    "Access-Control-Max-Age": "7200",
}


class Answer(NamedTuple):
    status: int
    body: bytes
    headers: dict[str, str]
    content_type: str = "application/json"


def for_gateway(call: Call, answer: Answer) -> dict[str, Any]:
    headers = dict(answer.headers)
    if origin := allowed_origin(call.headers.get("origin"), call.backend.config.cors_origins):
        headers |= {"Access-Control-Allow-Origin": origin, **_CORS_HEADERS}
        headers |= {} if origin == "*" else {"Vary": "Origin"}
    if answer.body:
        headers["Content-Type"] = answer.content_type + CHARSET
    cookies = [headers.pop("Set-Cookie")] if "Set-Cookie" in headers else []
    return http.for_gateway(answer.status, headers, answer.body, call.method, call.headers) | {
        "cookies": cookies
    }


def allowed_origin(origin: str | None, allowed: tuple[str, ...]) -> str | None:
    """The value of `Access-Control-Allow-Origin`, if any. An entry that ends in `:*` fits any port."""
    if origin is None or origin in allowed or re.sub(r":\d+$", "", origin) + ":*" in allowed:
        return origin
    return "*" if "*" in allowed else None
