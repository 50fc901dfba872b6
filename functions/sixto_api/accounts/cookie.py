"""The cookie from which a browser gets its session back when its storage is gone.

It holds the session's token, so it dies with the session. It is encoded only so that it is no bearer token.
"""

from aws_lambda_powertools.shared.cookies import Cookie, SameSite

from sixto_core.errors import Code, Refused
from sixto_core.times import DAY

from ..http.call import Call

_NAME = "sixto_session"
_LONGEST_THAT_BROWSERS_ALLOW = 400 * DAY


def keep(call: Call, token: str) -> None:
    _set(call, token.encode().hex(), _LONGEST_THAT_BROWSERS_ALLOW)


def clear(call: Call) -> None:
    """A browser may sign out one account while its cookie holds another."""
    if _value(call) == call.claimed_token().encode().hex():
        _set(call, "", 0)


def token_in(call: Call) -> str:
    if not _is_from_own_page(call):
        raise Refused(Code.UNAUTHENTICATED, "Only this server's own pages may sign in with the cookie.")
    try:
        token = bytes.fromhex(_value(call)).decode()
    except ValueError:
        token = ""
    if not token:
        raise Refused(Code.UNAUTHENTICATED, "This browser has no session cookie. Sign in another way.")
    return token


def _is_from_own_page(call: Call) -> bool:
    """Whether a page of this origin asks. `SameSite` would let in another port or a neighbouring host."""
    site, origin = call.headers.get("sec-fetch-site", "same-origin"), call.headers.get("origin")
    return site == "same-origin" and origin in (None, call.origin(), call.public_url())


def _value(call: Call) -> str:
    pairs = (cookie.strip().partition("=") for cookie in call.event.get("cookies") or ())
    return next((value for name, _, value in pairs if name == _NAME), "")


def _set(call: Call, value: str, seconds: int) -> None:
    is_https = call.origin().startswith("https:")
    call.response_headers["Set-Cookie"] = str(
        Cookie(
            _NAME,
            value,
            path="/v1/sessions",
            secure=is_https,
            http_only=True,
            max_age=seconds,
            same_site=SameSite.STRICT_MODE,
        )
    )
