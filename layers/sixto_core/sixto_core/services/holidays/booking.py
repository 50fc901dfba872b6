"""A player's latest holiday, and the days that their holidays have cost."""

import math
from calendar import timegm
from time import gmtime
from typing import NamedTuple

from sixto_core.errors import Code, Refused
from sixto_core.games.holiday import Holiday
from sixto_core.store.items import Item
from sixto_core.times import DAY

DAYS_A_YEAR = 30

_RESEND_SECONDS = 600


class Booking(NamedTuple):
    start: int = 0
    until: int = 0
    asked: int = 0
    """The days of the latest request, or 0 if that ended the holiday."""
    used: int = 0
    """The days that earlier holidays have cost in the year of its start."""
    revision: int = 0
    carried: int = 0
    """How many of its days the following year pays."""
    inherited: int = 0
    """The days that merged players had used in the year `inherited_in`."""
    inherited_in: int = 0

    @classmethod
    def of(cls, item: Item | None) -> "Booking":
        return cls(**{name: item[name] for name in cls._fields if name in item}) if item else cls()

    @property
    def holiday(self) -> Holiday:
        return Holiday(self.revision, self.until)

    @property
    def cost(self) -> int:
        return max(1, math.ceil((self.until - self.start) / DAY))

    @property
    def ends_by_itself(self) -> bool:
        return self.until == self.start + self.asked * DAY and self.asked > 0

    def is_on(self, now: float) -> bool:
        return now < self.until

    def days_left(self, now: float) -> int:
        """What is left of this year's days. A day of holiday is paid from the year in which it begins."""
        year = gmtime(self.start).tm_year
        spent = {year: self.used + self.cost - self.carried, year + 1: self.carried}
        this_year = gmtime(now).tm_year
        return max(DAYS_A_YEAR - spent.get(this_year, 0) - self._inherited_in(this_year), 0)

    def longest(self, now: float) -> int:
        """The most days that the running holiday can last, or else one that starts now."""
        if not self.is_on(now):
            return DAYS_A_YEAR if _days_to_new_year(now) <= self.days_left(now) else self.days_left(now)
        return max(self._most_days(), self.cost)

    def inheriting(self, other: "Booking", now: int) -> "Booking":
        """With the days that a merged player has used this year, which may cut a running holiday."""
        year, used = gmtime(now).tm_year, DAYS_A_YEAR - other.with_days(0, now).days_left(now)
        inherited = min(self._inherited_in(year) + used, DAYS_A_YEAR)
        booking = self._replace(inherited=inherited, inherited_in=year, revision=self.revision + 1)
        most = max(booking._most_days(), 0)
        return booking.with_days(most, now) if self.is_on(now) and self.cost > most else booking

    def with_days(self, days: int, now: int) -> "Booking":
        if self.is_on(now):
            changed = self._replace(until=max(self.start + days * DAY, now), asked=days)
        elif days == 0 or self._was_just_cut_to(days, now):
            return self
        else:
            changed = Booking(now, now + days * DAY, days, DAYS_A_YEAR - self.days_left(now), self.revision)
        if changed.cost > (longest := self.longest(now)):
            detail = f"You have {DAYS_A_YEAR} days of holiday a year, so this one can last {longest} at most."
            raise Refused(Code.NO_HOLIDAY_LEFT, detail)
        if changed == self:
            return self
        carried = max(changed.cost - _days_to_new_year(changed.start), 0)
        return changed._replace(revision=self.revision + 1, carried=carried)

    def _most_days(self) -> int:
        year, to_new_year = gmtime(self.start).tm_year, _days_to_new_year(self.start)
        left = DAYS_A_YEAR - self.used - self._inherited_in(year)
        if to_new_year > left:
            return left
        return min(DAYS_A_YEAR, to_new_year + DAYS_A_YEAR - self._inherited_in(year + 1))

    def _inherited_in(self, year: int) -> int:
        return self.inherited if year == self.inherited_in else 0

    def _was_just_cut_to(self, days: int, now: int) -> bool:
        """Whether this resends a request that ended the holiday by asking for fewer days than had passed."""
        return days == self.asked and not self.ends_by_itself and now < self.until + _RESEND_SECONDS


def _days_to_new_year(start: float) -> int:
    """How many days of a holiday from then on would begin in the same year."""
    return math.ceil((timegm((gmtime(start).tm_year + 1, 1, 1, 0, 0, 0)) - int(start)) / DAY)
