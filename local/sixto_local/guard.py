"""Who may call the local server. Any web page can make its visitor's browser call this computer.

The test routes need no token, so they answer only a request from this computer to a loopback name, with no
foreign Origin and no proxy's header. A proxy may add no header, so SIXTO_PUBLIC_URL closes them altogether.
"""

import json
from collections.abc import Mapping
from http import HTTPStatus
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any, NamedTuple
from urllib.parse import SplitResult, urlsplit

from sixto_api.http import problems
from sixto_api.http.answers import allowed_origin
from sixto_api.http.responses import CHARSET
from sixto_core.config import Config

LOOPBACK_ORIGINS = ",".join(
    f"{scheme}://{host}:*" for scheme in ("http", "https") for host in ("localhost", "127.0.0.1", "[::1]")
)

_HARMLESS_METHODS = ("GET", "HEAD", "OPTIONS")
_FORWARDING_NAMES = ("via", "cdn-loop")
_FORWARDING_PARTS = ("forwarded", "real-ip", "client-ip", "connecting-ip")


class Guard(NamedTuple):
    config: Config
    open_test_routes: bool = False

    def refusal(self, event: dict[str, Any]) -> dict[str, Any] | None:
        """The answer to a request that must go no further. Its headers must be as the caller sent them."""
        http, headers = event["requestContext"]["http"], event["headers"]
        if event["rawPath"].startswith("/_local/"):
            if not self.open_test_routes and (cause := self._why_closed(http["sourceIp"], headers)):
                return _forbidden(f"The test routes are closed {cause}. --open-test-routes opens them.")
        # CORS would only hide the answer: a plain POST needs no preflight.
        elif http["method"] not in _HARMLESS_METHODS and not self._is_welcome(headers):
            return _forbidden(
                f"Pages at {headers['origin']} may not call this server. Set SIXTO_PUBLIC_URL if that is "
                "its own address, or list it in SIXTO_CORS_ORIGINS."
            )
        return None

    def _why_closed(self, caller: str, headers: Mapping[str, str]) -> str | None:
        if self.config.public_url:
            return "while SIXTO_PUBLIC_URL is set, since a proxy's calls look like this computer's"
        if not is_loopback(caller):
            return "to other computers"
        if forwarding := next(filter(_is_forwarding, headers), None):
            return f"to a forwarded request, and this one has the header {forwarding}"
        # A foreign page whose name has been pointed at this computer sends no Origin with a GET.
        if not is_loopback(_split(f"//{headers.get('host', '')}").hostname):
            return "unless they are called at localhost, 127.0.0.1 or [::1]"
        if "origin" in headers and not is_loopback(_split(headers["origin"]).hostname):
            return f"to pages at {headers['origin']}"
        return None

    def _is_welcome(self, headers: Mapping[str, str]) -> bool:
        """Whether the call is from no page, from one that is listed, or from the server's own."""
        origin = headers.get("origin")
        if origin is None or allowed_origin(origin, self.config.cors_origins):
            return True
        page, public = _split(origin), _split(self.config.public_url)
        if not page.hostname:
            return False
        is_own = page.netloc == headers.get("host") and not _could_be_anybodys(page.hostname)
        return is_own or page.hostname == public.hostname


def is_loopback(host: str | None) -> bool:
    address = _address(host or "")
    return address.is_loopback if address else host == "localhost"


def _could_be_anybodys(host: str) -> bool:
    """Whether it is a name on the internet, whose owner can point it at this computer."""
    return "." in host and not (_address(host) or host.endswith((".local", ".localhost", ".internal")))


def _address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _split(url: str) -> SplitResult:
    try:
        return urlsplit(url)
    except ValueError:
        return urlsplit("")


def _is_forwarding(header: str) -> bool:
    return header in _FORWARDING_NAMES or any(part in header for part in _FORWARDING_PARTS)


def _forbidden(detail: str) -> dict[str, Any]:
    """A problem like the API's. Its code is no part of the contract, as no stack sends it."""
    status = HTTPStatus.FORBIDDEN.value
    return {
        "statusCode": status,
        "headers": {"Content-Type": problems.CONTENT_TYPE + CHARSET, "Cache-Control": "no-store"},
        "body": json.dumps({"status": status, "title": "Forbidden", "detail": detail, "code": "forbidden"}),
    }
