from typing import Annotated, Literal

from pydantic import Field

from ..http.requests import AnyCase, Query


class ListQuery(Query):
    status: Annotated[Literal["active", "finished"], AnyCase] = "active"
    """Which list. Lobbies are `active`."""
    limit: Annotated[int, Field(ge=1, le=100)] = 50
    """The most games on a page."""
    views: bool = False
    """True adds `view` to the first 20 games in which it is your turn, so that they open with no call."""
    cursor: str | None = None
    """The `nextCursor` of the page before."""
