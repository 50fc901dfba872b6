"""Lifting a restored game's version past any that an app may hold.

A restore loses all record of those versions and of earlier lifts, so the new version comes from the time:
the seconds since 2025. They outrun a game's changes, and fit a signed 32-bit integer until 2093.
Without that, an app would drop the restored views as stale, and a version used twice would give a wrong 304.
"""

from .game import Game

_START_OF_2025 = 1_735_689_600
_LOWEST_LIFTED = 1_000_000


def lifted_version(now: float) -> int:
    return max(int(now) - _START_OF_2025, _LOWEST_LIFTED)


def lift(game: Game, version: int) -> Game:
    return game._replace(version=version) if game.version < version else game


def is_lifted(game: Game) -> bool:
    return game.version >= _LOWEST_LIFTED
