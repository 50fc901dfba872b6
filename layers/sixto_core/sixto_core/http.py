"""ETags and gzip, for the API and the web function alike."""

import base64
import gzip
import hashlib
import re
from collections.abc import Mapping
from typing import Any

# Below this, gzip's own header eats the saving.
_SMALLEST_COMPRESSED = 256
_TAKES_GZIP = re.compile(r"(^|,)\s*gzip\s*(,|$|;(?!\s*q\s*=\s*0(\.0*)?\s*(,|$)))", re.IGNORECASE)


def tag_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def is_held(tag: str, asked: Mapping[str, str]) -> bool:
    """Whether a request with these headers has what the tag stands for."""
    held = {one.strip().removeprefix("W/") for one in asked.get("if-none-match", "").split(",")}
    return bool({f'"{tag}"', "*"} & held)


def takes_gzip(asked: Mapping[str, str]) -> bool:
    return bool(_TAKES_GZIP.search(asked.get("accept-encoding", "")))


def for_gateway(
    status: int, headers: Mapping[str, str], body: bytes, method: str, asked: Mapping[str, str]
) -> dict[str, Any]:
    """An answer as API Gateway takes it: compressed if the request allows, and for a HEAD with no body."""
    headers = dict(headers)
    if len(body) >= _SMALLEST_COMPRESSED:
        headers["Vary"] = ", ".join(filter(None, (headers.get("Vary"), "Accept-Encoding")))
        if takes_gzip(asked) and "Content-Encoding" not in headers:
            headers["Content-Encoding"], body = "gzip", gzip.compress(body, mtime=0)
    if method == "HEAD" and body:
        headers["Content-Length"], body = str(len(body)), b""
    is_binary = "Content-Encoding" in headers or "charset=" not in headers.get("Content-Type", "")
    return {
        "statusCode": status,
        "headers": headers,
        "body": (base64.b64encode(body) if is_binary else body).decode(),
        "isBase64Encoded": is_binary and bool(body),
    }
