"""A player's holiday, as a seat knows it. It is copied there, so that a move needs no other item."""

from typing import NamedTuple

from sixto_core.times import DAY

SECONDS_AFTER_HOLIDAY = DAY
MOST_SECONDS_PUT_OFF = 31 * DAY
"""How far all holidays together may put off one decision."""


class Holiday(NamedTuple):
    revision: int
    """Counts the player's changes, so that a late copy cannot undo a newer one."""
    until: int
    is_over: bool = False

    @property
    def earliest_deadline(self) -> int:
        return self.until + SECONDS_AFTER_HOLIDAY

    def put_off(self, deadline: int) -> int:
        return max(deadline, min(self.earliest_deadline, deadline + MOST_SECONDS_PUT_OFF))

    def as_of(self, now: float) -> "Holiday":
        return self._replace(is_over=True) if self.until <= now and not self.is_over else self
