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
    """Your run of consecutive dates now, whichever date you ask for. Only a game that you play to its end
    counts, and you may play the dates in any order. A streak lasts until the next date has closed, so travel
    and summer time do not break it. Nor does missing a date on which the server was down for 40 of its 50
    hours."""
    bestStreak: int
    """Your longest run."""
    progress: str
    """Of your game: `not_begun`, `playing`, `done` (played to its end) or `given_up`. More may come."""
    gameId: NotRequired[str]
    """Once you have begun. For an earlier date, it leads to your result and review."""
    seed: NotRequired[str]
    """In hex, once the date has closed, if anybody began it. It is that of the game's `fairness`."""
    total: NotRequired[int]
    """Once you are done: your points."""
    botTotal: NotRequired[int]
    """Once you are done: the hard bot's points on the same sheet and dice."""
    beaten: NotRequired[float]
    """Once you are done: the share of the others' totals that are lower, 0 to 1. With no others it is 0."""
    totals: NotRequired[list[DayTotal]]
    """Once you are done: everybody's totals with yours, from the lowest up. They have no names, because
    anybody could scout the dice with a second guest account. A deleted account's totals stay, as numbers."""
    shareText: NotRequired[str]
    """Once you are done: a few lines for a chat, in your `language`. They tell your total and how many marks
    each row has, but not where or when. They end with a link to `/#/daily`, where the web client shows
    today's game and lets a newcomer start it with a name and one tap."""
