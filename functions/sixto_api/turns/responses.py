from sixto_core.views.game_shapes import PastTurn
from sixto_core.views.shapes import TypedDict


class History(TypedDict):
    """A game's turns."""

    turns: list[PastTurn]
    """The oldest first."""
