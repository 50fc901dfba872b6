from typing import Annotated

from pydantic import Field

from ..http.requests import Query


class ViewQuery(Query):
    after: Annotated[int, Field(ge=0)] | None = None
    """Adds `turns` to the view: those after this one. Send the last `complete` turn that you hold, or 0."""
