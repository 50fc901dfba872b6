"""Each kind of item has its own format number, so that a rollback loses sight of as little as possible.

An item is written in the lowest format that holds it. A release neither reads nor replaces a later one.
"""

from .keys import Key

FIRST = 1

# The first release would delete these with their player, and leave what they point to.
_POINTING_ELSEWHERE = (
    *("player/asked", "player/unseen", "player/opponent", "player/standing"),
    *("player/hasblocked", "player/isblockedby", "player/report"),
)

LATEST: dict[str, int] = {
    "game": 2,
    "player": 2,
    "player/device": 2,
    "player/session": 2,
    **dict.fromkeys(_POINTING_ELSEWHERE, 2),
}
"""By `Key.kind`, for the kinds that have more than one."""


def latest(key: Key) -> int:
    return LATEST.get(key.kind, FIRST)
