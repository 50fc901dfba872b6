from bisect import bisect_left, bisect_right, insort
from operator import itemgetter

ItemKey = tuple[str, str]


class Timetable:
    """Items' keys in the order of a time, so that finding the due ones costs nothing for the others."""

    def __init__(self) -> None:
        self._times: dict[ItemKey, int] = {}
        self._ordered: list[tuple[int, ItemKey]] = []

    def note(self, key: ItemKey, time: int | None) -> None:
        """None takes the key out."""
        if key in self._times:
            del self._ordered[bisect_left(self._ordered, (self._times.pop(key), key))]
        if time is not None:
            self._times[key] = time
            insort(self._ordered, (time, key))

    def until(self, time: float) -> list[ItemKey]:
        return [key for _, key in self._ordered[: bisect_right(self._ordered, time, key=itemgetter(0))]]
