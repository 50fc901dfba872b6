"""Each kind of item has its own format number, so that a rollback loses sight of as little as possible.

An item is written in the lowest format that holds it. A release neither reads nor replaces a later one.
"""

from .keys import Key

FIRST = 1

LATEST: dict[str, int] = {"game": 2, "player/device": 2}
"""By `Key.kind`, for the kinds that have more than one."""


def latest(key: Key) -> int:
    return LATEST.get(key.kind, FIRST)
