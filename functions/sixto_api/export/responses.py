from typing import Any, NotRequired

from sixto_core.views.game_shapes import GameView
from sixto_core.views.shapes import Timestamp, TypedDict


class ExportedItem(TypedDict):
    """One thing that is stored of you."""

    kind: str
    """Such as player/device, or player for your profile."""
    id: str
    """Which one of its kind."""
    attributes: dict[str, Any]
    """Strings and whole numbers as they are stored, which may change. A secret reads `(withheld)`."""


class ExportedGame(GameView):
    """One of your games as you may see it, with all its `turns`."""

    endedAt: NotRequired[Timestamp]
    """When it was over for you."""
    timeouts: int
    """How many deadlines in a row you have missed."""
    daysMoved: list[str]
    """The dates in UTC on which you moved, within 30 days of your last move."""


class Export(TypedDict):
    """A page of your data. Join each list with those of the other pages."""

    id: str
    """Your player id."""
    exportedAt: Timestamp
    """When this page was made."""
    items: list[ExportedItem]
    """Your profile, sessions, devices, records and so on."""
    reportsMade: list[ExportedItem]
    """Your reports of other players."""
    games: list[ExportedGame]
    """A game that ends while you read the pages may come twice."""
    nextCursor: NotRequired[str]
    """Left out on the last page."""
