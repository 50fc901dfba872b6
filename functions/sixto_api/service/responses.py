from typing_extensions import TypedDict

from ..games.responses import Rules, Sheet


class Defaults(TypedDict):
    """The settings of a game that is set up with none."""

    seats: int
    """The number of seats."""
    bots: list[str]
    """The bots' levels."""
    pace: str
    """`run_ahead` or `lockstep`. More may come."""
    turnSeconds: int
    """How long a player has for each decision."""
    hints: bool
    """Whether players may ask for a hint."""
    rules: Rules
    """The rules for two or more seats."""


class Rulebook(TypedDict):
    """What is the same for every game."""

    defaults: Defaults
    """For the form that sets up a game."""
    sheets: list[Sheet]
    """Every design, without marks."""


class Health(TypedDict):
    """A sign of life."""

    status: str
    """`ok`. More may come."""
