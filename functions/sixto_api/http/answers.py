"""An answer as API Gateway takes it: encoded, compressed, and with its CORS headers."""

import base64
import re
import zlib
from typing import Any, NamedTuple

from .bodies import GZIP_FORMAT
from .call import Call
from .responses import CHARSET

# Below this, gzip's own header eats the saving.
_SMALLEST_COMPRESSED = 256
_TAKES_GZIP = re.compile(r"(^|,)\s*gzip\s*(,|$|;(?!\s*q\s*=\s*0(\.0*)?\s*(,|$)))", re.IGNORECASE)
_CORS_HEADERS = {
    "Access-Control-Allow-Headers": "Authorization,Content-Encoding,Content-Type,Idempotency-Key,"
    "If-None-Match,X-Amz-Date,X-Amz-Security-Token,X-Api-Key",
    "Access-Control-Expose-Headers": "ETag,Location,Retry-After",
    "Access-Control-Max-Age": "7200",
}


class Answer(NamedTuple):
    status: int
    body: bytes
    headers: dict[str, str]
    content_type: str = "application/json"


def for_gateway(call: Call, answer: Answer) -> dict[str, Any]:
    headers, varies, body = dict(answer.headers), [], answer.body
    if origin := _allowed_origin(call):
        headers |= {"Access-Control-Allow-Origin": origin, **_CORS_HEADERS}
        varies += [] if origin == "*" else ["Origin"]
    if body:
        headers["Content-Type"] = answer.content_type + CHARSET
    if len(body) >= _SMALLEST_COMPRESSED:
        varies.append("Accept-Encoding")
        if _TAKES_GZIP.search(call.headers.get("accept-encoding", "")):
            headers["Content-Encoding"], body = "gzip", zlib.compress(body, 9, GZIP_FORMAT)
    if varies:
        headers["Vary"] = ", ".join(varies)
    if call.method == "HEAD" and body:
        headers["Content-Length"], body = str(len(body)), b""
    is_binary, cookie = bool(body) and "Content-Encoding" in headers, headers.pop("Set-Cookie", None)
    return {
        "statusCode": answer.status,
        "headers": headers,
        "cookies": [cookie] if cookie else [],
        "body": (base64.b64encode(body) if is_binary else body).decode(),
        "isBase64Encoded": is_binary,
    }


def _allowed_origin(call: Call) -> str | None:
    origin, allowed = call.headers.get("origin"), call.backend.config.cors_origins
    if origin is None or origin in allowed:
        return origin
    return "*" if "*" in allowed else None
