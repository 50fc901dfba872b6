from typing import NotRequired

from sixto_core.views.shapes import Timestamp, TypedDict


class DayTotal(TypedDict):
    """A total that somebody reached."""

    total: int
    """The points."""
    count: int
    """How many players reached exactly this."""


class Day(TypedDict):
    """One date of the daily game, and your part in it."""

    date: str
    """Such as `2027-01-05`."""
    closesAt: Timestamp
    """When it stops being that day anywhere on Earth. An unfinished game then ends as abandoned."""
    played: int
    """How many have played it to its end."""
    streak: int
    """Your run of consecutive dates now, whichever date you ask for. It lasts until the next has closed.
    Missing a date on which the server was away for 40 hours does not break it."""
    bestStreak: int
    """Your longest run."""
    progress: str
    """Of your game: `not_begun`, `playing`, `done` (played to its end) or `given_up`. More may come."""
    gameId: NotRequired[str]
    """Once you have begun."""
    seed: NotRequired[str]
    """In hex, once the date has closed, if anybody began it. It is that of the game's `fairness`."""
    total: NotRequired[int]
    """Once you are done: your points."""
    botTotal: NotRequired[int]
    """Once you are done: the hard bot's points on the same sheet and dice."""
    beaten: NotRequired[float]
    """Once you are done: the share of the others' totals that are lower, 0 to 1. With no others it is 0."""
    totals: NotRequired[list[DayTotal]]
    """Once you are done: everybody's totals with yours, from the lowest up."""
    shareText: NotRequired[str]
    """Once you are done: a few lines for a chat, in your `language`. They give away no die."""
