"""Errors, as RFC 9457 problems."""

from typing import Any

from sixto_core.rules import Refused

STATUS_OF = {
    "malformed_json": 400,
    "unauthenticated": 401,
    "host_only": 403,
    "banned": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "game_full": 409,
    "already_started": 409,
    "too_few_players": 409,
    "too_many_games": 409,
    "game_not_over": 409,
    "identity_in_use": 409,
    "too_many_identities": 409,
    "no_holiday_left": 409,
    "on_holiday": 409,
    "stranger": 409,
    "too_many_invitations": 409,
    "too_many_blocks": 409,
    "not_started": 409,
    "game_over": 409,
    "turn_not_open": 409,
    "dice_changed": 409,
    "already_decided": 409,
    "dice_not_final": 409,
    "not_active_player": 409,
    "nothing_to_decide": 409,
    "hints_off": 409,
    "body_too_large": 413,
    "invalid_request": 422,
    "illegal_mark": 422,
    "idempotency_key_reused": 422,
    "rate_limited": 429,
    "internal_error": 500,
    "try_again": 503,
    "maintenance": 503,
}

CONTENT_TYPE = "application/problem+json"

_MOST_ERRORS = 20
_LONGEST_FIELD = 80


def invalid(*errors: tuple[str, str]) -> Refused:
    """Each error is a field and the reason why it is refused."""
    listed = [{"field": field[:_LONGEST_FIELD], "reason": reason} for field, reason in errors[:_MOST_ERRORS]]
    detail = " ".join(f"{error['field']}: {error['reason'].rstrip('.')}." for error in listed)
    return Refused("invalid_request", detail, errors=listed)


def try_again() -> Refused:
    return Refused("try_again", "The server is busy. Send the same request again in a moment.", retryAfter=1)


def maintenance() -> Refused:
    return Refused("maintenance", "The game is closed for maintenance. Try again later.", retryAfter=60)


def internal_error() -> Refused:
    return Refused("internal_error", "The server has a fault, and has logged it. Try again later.")


def body_of(refusal: Refused) -> dict[str, Any]:
    status = STATUS_OF[refusal.code]
    title = refusal.code.replace("_", " ").capitalize()
    return {"status": status, "title": title, "detail": refusal.detail, "code": refusal.code, **refusal.facts}


def headers_of(refusal: Refused) -> dict[str, str]:
    if "retryAfter" in refusal.facts:
        return {"Retry-After": str(refusal.facts["retryAfter"])}
    if "allow" in refusal.facts:
        return {"Allow": str(refusal.facts["allow"])}
    return {"WWW-Authenticate": "Bearer"} if refusal.code == "unauthenticated" else {}
