"""Errors, as RFC 9457 problems."""

from typing import Any

from sixto_core.errors import Code, Refused

CONTENT_TYPE = "application/problem+json"

_MOST_ERRORS = 20
_LONGEST_FIELD = 80


def invalid(*errors: tuple[str, str]) -> Refused:
    """Each error is a field and the reason why it is refused."""
    listed = [{"field": field[:_LONGEST_FIELD], "reason": reason} for field, reason in errors[:_MOST_ERRORS]]
    detail = " ".join(f"{error['field']}: {error['reason'].rstrip('.')}." for error in listed)
    return Refused(Code.INVALID_REQUEST, detail, errors=listed)


def try_again() -> Refused:
    return Refused(
        Code.TRY_AGAIN, "The server is busy. Send the same request again in a moment.", retryAfter=1
    )


def maintenance() -> Refused:
    return Refused(Code.MAINTENANCE, "The game is closed for maintenance. Try again later.", retryAfter=60)


def internal_error() -> Refused:
    return Refused(Code.INTERNAL_ERROR, "The server has a fault, and has logged it. Try again later.")


def body_of(refusal: Refused) -> dict[str, Any]:
    status = Code[refusal.code.upper()].status
    title = refusal.code.replace("_", " ").capitalize()
    return {"status": status, "title": title, "detail": refusal.detail, "code": refusal.code, **refusal.facts}


def headers_of(refusal: Refused) -> dict[str, str]:
    if "retryAfter" in refusal.facts:
        return {"Retry-After": str(refusal.facts["retryAfter"])}
    if "allow" in refusal.facts:
        return {"Allow": str(refusal.facts["allow"])}
    return {"WWW-Authenticate": "Bearer"} if refusal.code == "unauthenticated" else {}
