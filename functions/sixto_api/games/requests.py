from typing import Annotated

from pydantic import Field

from ..http.requests import Query

ActingSeat = Annotated[
    int | None,
    Field(description="One of `you.companions`, to see and act as them. By default your own."),
]


class SeatQuery(Query):
    seat: ActingSeat = None


class ViewQuery(Query):
    after: Annotated[int, Field(ge=0)] | None = None
    """Adds `turns` to the view: those after this one. Send the last `complete` turn that you hold, or 0."""
    seat: ActingSeat = None


class ResignQuery(ViewQuery):
    party: bool = False
    """True stops all who still play on your phone, at one stroke."""
