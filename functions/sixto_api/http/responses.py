"""The shape of an error."""

from typing import NotRequired

from sixto_core.views.shapes import Timestamp, TypedDict

CHARSET = "; charset=utf-8"
"""JSON is always UTF-8, but some clients read it as Latin-1 unless the content type says so."""


class FieldProblem(TypedDict):
    """One thing that is wrong with a request."""

    field: str
    """A parameter, a header, or a place in the body such as `rules.points.3`."""
    reason: str
    """An English sentence."""


class Problem(TypedDict):
    """An error, as in RFC 9457. No part of a refused action is applied."""

    status: int
    """The HTTP status."""
    title: str
    """The code in words."""
    detail: str
    """The cause and the way out, in English. Its wording may change."""
    code: str
    """Stable, so branch on it. Each operation lists its own; a wrong method is `method_not_allowed`. More may
    come."""
    decidedBy: NotRequired[str]
    """With `already_decided`, and with `dice_changed` for a turn that is decided: `player`, `bot`, `stand_in`
    or `automatic`. More may come."""
    color: NotRequired[str]
    """With `illegal_mark`: the die that cannot be marked."""
    rule: NotRequired[str]
    """With `illegal_mark`: `die_removed`, `no_matching_cell` or `target_locked`. More may come."""
    gameId: NotRequired[str]
    """With `idempotency_key_reused` for a new game: the one that the key has made."""
    errors: NotRequired[list[FieldProblem]]
    """With `invalid_request`: what is wrong."""
    retryAfter: NotRequired[int]
    """With `rate_limited`, `try_again` and `maintenance`: the seconds to wait, as in `Retry-After`."""
    allow: NotRequired[str]
    """With `method_not_allowed`: the path's methods, as in `Allow`."""
    banReason: NotRequired[str]
    """With `banned`, if the operator gave one. Show it as text."""
    limit: NotRequired[str]
    """With `too_much_to_merge`: `games`, `groups`, `blocks`, `passkeys` or `identities`. More may come."""
    bannedUntil: NotRequired[Timestamp]
    """With `banned`, if the ban ends by itself. It is lifted within about a minute of this time."""
