"""Dice that anybody can check once the seed is revealed."""

import hashlib
import hmac
from typing import Literal, get_args

Color = Literal["red", "orange", "yellow", "green", "blue", "purple"]
COLORS: tuple[Color, ...] = get_args(Color)
ROWS = range(len(COLORS))
SEED_BYTES = 32


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def draw(seed: bytes, label: str, choices: int) -> int:
    """A number below `choices` that only the holder of the seed can foresee."""
    return int.from_bytes(hmac.digest(seed, label.encode(), "sha256")) % choices


class Dice:
    """All dice of one game, each worked out when first asked for."""

    def __init__(self, seed: bytes) -> None:
        self._seed = seed
        self._known: dict[tuple[int, int, int], int] = {}

    def number(self, turn: int, roll: int, row: int) -> int:
        if (turn, roll, row) not in self._known:
            self._known[turn, roll, row] = 1 + draw(self._seed, f"{turn}:{roll}:{COLORS[row]}", 6)
        return self._known[turn, roll, row]
