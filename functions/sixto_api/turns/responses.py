from typing_extensions import TypedDict

from ..games.responses import Dice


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


class Mark(TypedDict):
    """A marked cell."""

    color: str
    """`red`, `orange`, `yellow`, `green`, `blue` or `purple`."""
    column: int
    """From 0."""


class PastDecision(TypedDict):
    """What a seat did in a turn."""

    seat: int
    """The seat's number, from 0."""
    marks: list[Mark]
    """Empty for a pass."""
    scoreChange: int
    """What these marks together did to its total."""
    decidedBy: str
    """`player`, `bot`, `stand_in` (his time ran out) or `automatic` (he had no choice). More may come."""


class PastTurn(TypedDict):
    """A turn, as far as you may see it."""

    number: int
    """From 1."""
    activeSeat: int
    """The seat that had the dice."""
    rolls: list[Dice]
    """Roll 1, and roll 2 if there was a re-roll."""
    removedDice: list[str]
    """The colours of the dice that leave at the end of this turn."""
    complete: bool
    """True when nothing will be added to this turn."""
    decisions: list[PastDecision]
    """Those made so far. Empty until you have made yours, or the game is finished."""


class History(TypedDict):
    """A game's turns."""

    turns: list[PastTurn]
    """The oldest first."""
