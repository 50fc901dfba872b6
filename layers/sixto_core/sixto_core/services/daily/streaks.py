"""The dates whose daily game a player has played to its end."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from sixto_core.games import dates
from sixto_core.games.pauses import Pause, lost_days
from sixto_core.services.accounts.merges import Merge
from sixto_core.services.backend import Backend
from sixto_core.store.database import Write
from sixto_core.store.items import Item, ItemKind
from sixto_core.times import DAY, day_number, day_of

CALENDAR = ItemKind("player/streaks", merge=lambda backend, item, merge: _add_up(backend, item, merge))
"""The daily games that were played to the end, as a `Calendar`'s `first` and `days`."""


class Calendar(NamedTuple):
    first: str | None = None
    days: str = ""
    """From the first date on: `x` for one that was played, and `.` for one that was not."""

    @classmethod
    def of(cls, item: Item | None) -> "Calendar":
        return cls(item["first"], item["days"]) if item else cls()

    def with_date(self, date: str) -> "Calendar":
        first = min(date, self.first or date)
        start = day_number(first)
        days = "." * (day_number(self.first or date) - start) + self.days
        at = day_number(date) - start
        return Calendar(first, days[:at].ljust(at, ".") + "x" + days[at + 1 :])

    def plus(self, other: "Calendar") -> "Calendar":
        first = min(filter(None, (self.first, other.first)))
        both = (
            "." * (day_number(one.first or first) - day_number(first)) + one.days for one in (self, other)
        )
        return Calendar(first, "".join(map(max, zip_longest(*both, fillvalue="."))))

    def bridged(self, pauses: Sequence[Pause], now: float) -> "Calendar":
        """The calendar for counting streaks, with a `-` for each missed date that the pauses took."""
        if not (self.first and (lost := lost_days(pauses))):
            return self
        start = day_number(self.first)
        days = enumerate(self.days.ljust(day_of(now) + 1 - start, "."), start)
        letters = ("-" if was == "." and day in lost else was for day, was in days)
        return self._replace(days="".join(letters))

    @property
    def best_streak(self) -> int:
        return max(run.count("x") for run in self.days.split("."))

    def streak(self, now: float) -> int:
        """The longest run of dates that can still go on, because the date after it has not closed."""
        closing = dates.closes_at(self.first) if self.first else 0
        runs = re.finditer("[^.]+", self.days)
        return max((run[0].count("x") for run in runs if now < closing + run.end() * DAY), default=0)

    def streak_through(self, date: str) -> int:
        days = self.days[: day_number(date) - day_number(self.first or date) + 1]
        return days.rpartition(".")[2].count("x")

    def write(self, player_id: str, before: "Calendar") -> Write:
        return Write(
            CALENDAR.key(player_id), self._asdict(), {"first": before.first, "days": before.days or None}
        )


def _add_up(backend: Backend, item: Item, merge: Merge) -> list[Write]:
    own = Calendar.of(backend.database.get(CALENDAR.key(merge.heir_id)))
    return [own.plus(Calendar.of(item)).write(merge.heir_id, own)]
