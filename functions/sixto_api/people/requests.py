from typing import Annotated, Literal

from pydantic import Field

from ..http.requests import AnyCase, Id, Query, Request, Trimmed

ReportReason = Literal["name", "stalling", "harassment", "other"]


class OpponentsQuery(Query):
    limit: Annotated[int, Field(ge=1, le=100)] = 50
    """The most opponents on a page."""
    cursor: str | None = None
    """The `nextCursor` of the page before."""


class NewReport(Request):
    """A complaint about a player, for the operator."""

    player_id: Id
    """Whom it is about."""
    reason: Annotated[ReportReason, AnyCase]
    """`name`, `stalling`, `harassment` or `other`."""
    game_id: Annotated[str, AnyCase] | None = None
    """The game in which it happened. It is dropped unless you were both in it."""
    note: Annotated[str, Field(max_length=500), Trimmed] | None = None
    """In the player's own words."""
