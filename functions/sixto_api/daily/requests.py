from typing import Annotated

from pydantic import Field

from ..http.requests import Query


class DayQuery(Query):
    language: Annotated[str, Field(max_length=1000)] = "en"
    """The language of `shareText`, as a device registers it. The server writes English, German, French, Dutch
    and Italian. A model translated all but English."""
