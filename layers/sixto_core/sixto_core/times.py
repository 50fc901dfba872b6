"""Lengths of time, in seconds."""

HOUR = 3600
DAY = 24 * HOUR


def day_of(time: float) -> int:
    """Days since 1970, in UTC."""
    return int(time // DAY)
