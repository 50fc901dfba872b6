from typing import NotRequired

from sixto_core.views.game_shapes import Rules
from sixto_core.views.shapes import Timestamp, TypedDict


class Invite(TypedDict):
    """What anybody with the code may know of a game."""

    status: str
    """`lobby` while it can be joined, then `playing`, `finished` or `cancelled`. More may come."""
    hostName: NotRequired[str]
    """Left out if the host has deleted their account."""
    seatCount: int
    """All seats, with the bots' and, in the lobby, the empty ones."""
    seatsTaken: int
    """By people and bots."""
    seatsHeld: NotRequired[int]
    """For invited players. The code gives only the other seats. Left out if there are none."""
    pace: str
    """`run_ahead` or `lockstep`. More may come."""
    turnSeconds: int
    """How long a player has for each decision."""
    hints: NotRequired[bool]
    """Whether players may ask for a hint."""
    noSeat: NotRequired[bool]
    """True if joining would be refused, so do not offer it. Send a token, since a seat may be held for you.
    Otherwise left out."""
    gameId: NotRequired[str]
    """Only if you sent a token, and have a seat in the game."""
    rules: Rules
    """The game's rules."""
    expiresAt: Timestamp
    """When the lobby is cancelled unless the game has started."""


class WaitingMatch(TypedDict):
    """A quick match that waits for people."""

    speed: str
    """`live` or `daily`. More may come."""
    seats: int
    """All of its seats."""
    people: int
    """How many are seated."""


class WaitingMatches(TypedDict):
    """The quick matches that you could join now."""

    waiting: list[WaitingMatch]
    """At most one for each speed and size. Send its `speed` and `seats` to join it."""
