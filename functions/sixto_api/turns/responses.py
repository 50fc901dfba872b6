from typing_extensions import TypedDict

from ..games.responses import PastTurn


class Hint(TypedDict):
    """What the hard bot would do in your place."""

    turn: int
    """The turn that it is for."""
    roll: int
    """The roll that it is for."""
    reroll: bool
    """True if it would re-roll."""
    colors: list[str]
    """The dice that it would mark. Empty for a pass and for a re-roll."""


class History(TypedDict):
    """A game's turns."""

    turns: list[PastTurn]
    """The oldest first."""
