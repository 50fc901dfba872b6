"""A pause is a time in which the server was away or closed. It costs nobody a turn."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sixto_core.times import HOUR, date_of, day_of

from . import dates

PAUSED_SECONDS_OF_A_LOST_DATE = 40 * HOUR


class Pause(NamedTuple):
    start: int
    end: int


def after_pauses(deadline: int, pauses: Sequence[Pause], turn_seconds: int) -> int:
    """Where the pauses, the earliest first, move a deadline to.

    One that falls in a pause, or in the grace after it, moves to the end of that grace. It gets no second
    grace: a later pause only suspends what is left.
    """
    has_grace = False
    for start, end in pauses:
        grace_ends = end + min(end - start, turn_seconds)
        if has_grace and start < deadline:
            deadline += end - start
        elif start < deadline <= grace_ends:
            deadline, has_grace = grace_ends, True
    return deadline


def lost_days(pauses: Sequence[Pause]) -> set[int]:
    """The days of the daily game of which so little was left that missing them breaks no streak."""
    paused: Counter[int] = Counter()
    for start, end in pauses:
        for day in range(day_of(start) - 1, day_of(end) + 2):
            closes = dates.closes_at(date_of(day))
            paused[day] += max(min(end, closes) - max(start, closes - dates.OPEN_SECONDS), 0)
    return {day for day, seconds in paused.items() if seconds >= PAUSED_SECONDS_OF_A_LOST_DATE}
