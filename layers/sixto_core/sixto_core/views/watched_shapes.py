"""The shapes of a watched game."""

from typing import NotRequired

from .game_shapes import PastTurn, Result, Rules, Score, Sheet, Turn
from .shapes import TypedDict


class WatchedSeat(TypedDict):
    """A seat, as a watcher may see it."""

    seat: int
    """From 0."""
    name: NotRequired[str]
    """By link, the public one. Left out for a deleted player."""
    bot: NotRequired[str]
    """For a bot only: `easy`, `medium` or `hard`. More may come."""
    status: str
    """`playing`, `away` or `resigned`. More may come."""
    declined: NotRequired[bool]
    """As in the game's view."""
    formerMember: NotRequired[bool]
    """When you watch as a member of the game's group: true for somebody who has left it, and has no name."""
    sheet: NotRequired[Sheet]
    """Left out before play starts."""
    score: NotRequired[Score]
    """The points of `sheet`."""


class WatchedGame(TypedDict):
    """A game as a watcher may see it: no further than the slowest person who is still playing."""

    status: str
    """`lobby`, `playing`, `finished` or `cancelled`. More may come."""
    version: int
    """Only grows."""
    rules: Rules
    """This game's rules."""
    turn: NotRequired[Turn]
    """While playing: the turn that the slowest person is at."""
    turns: list[PastTurn]
    """Those since `after`."""
    removedDice: list[str]
    """The colours of the dice that have left the game."""
    seats: list[WatchedSeat]
    """The seats that are taken."""
    result: NotRequired[Result]
    """Once the game is finished."""
