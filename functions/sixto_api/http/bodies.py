"""From a request's bytes to its JSON value."""

import base64
import gzip
import zlib
from collections.abc import Mapping
from io import BytesIO
from typing import Any

from pydantic_core import from_json

from sixto_core.errors import Code, Refused

MAX_BODY_BYTES = 16 * 1024


def json_of(event: Mapping[str, Any]) -> Any:
    """The body's value, or None if it is empty."""
    text, is_binary = event.get("body") or "", event.get("isBase64Encoded")
    encoding = (event.get("headers") or {}).get("content-encoding", "").strip().lower()
    if encoding not in ("", "identity", "gzip"):
        raise _malformed("gzip is the only Content-Encoding that is read.")
    if encoding == "gzip" and text and not is_binary:
        raise _malformed(
            "The gateway read the gzip body as text. Send Content-Type: application/octet-stream."
        )
    # The gateway puts this for each byte of a text that is not UTF-8.
    if "\N{REPLACEMENT CHARACTER}" in text:
        raise _malformed("The body is not in UTF-8.")
    raw = _within_limit(base64.b64decode(text) if is_binary else text.encode(errors="surrogatepass"))
    try:
        if encoding == "gzip":
            raw = _within_limit(gzip.GzipFile(fileobj=BytesIO(raw)).read(MAX_BODY_BYTES + 1))
        return from_json(raw.decode("utf-8-sig").strip() or "null", allow_inf_nan=False)
    except (OSError, EOFError, zlib.error) as error:
        raise _malformed(f"The body's gzip data is damaged or cut short: {error}.") from None
    except ValueError as error:
        raise _malformed(f"The body is not JSON in UTF-8: {error}.") from None


def _within_limit(body: bytes) -> bytes:
    if len(body) > MAX_BODY_BYTES:
        raise Refused(Code.BODY_TOO_LARGE, f"Send at most {MAX_BODY_BYTES} bytes, as sent and once unpacked.")
    return body


def _malformed(detail: str) -> Refused:
    return Refused(Code.MALFORMED_JSON, detail)
