"""Dice that anybody can check once the seed is revealed."""

import hashlib
import hmac
from typing import Literal, get_args

Color = Literal["red", "orange", "yellow", "green", "blue", "purple"]
COLORS: tuple[Color, ...] = get_args(Color)
ROWS = range(len(COLORS))
SEED_BYTES = 32

_BLOCK_BYTES = 64
_PADS = [bytes([byte ^ pad for byte in range(256)]) for pad in (0x36, 0x5C)]


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def draw(seed: bytes, label: str, choices: int) -> int:
    """A number below `choices` that only the holder of the seed can foresee."""
    return int.from_bytes(hmac.digest(seed, label.encode(), "sha256")) % choices


class Dice:
    """All dice of one game, each worked out when first asked for.

    This is `draw`, with the part of the HMAC that depends only on the seed done once: a load needs dozens.
    """

    def __init__(self, seed: bytes) -> None:
        key = (seed if len(seed) <= _BLOCK_BYTES else hashlib.sha256(seed).digest()).ljust(
            _BLOCK_BYTES, b"\0"
        )
        self._inner, self._outer = (hashlib.sha256(key.translate(pad)) for pad in _PADS)
        self._seed = seed
        self._known: dict[tuple[int, int, int], int] = {}

    def __reduce__(self) -> tuple[type["Dice"], tuple[bytes]]:
        return Dice, (self._seed,)

    def number(self, turn: int, roll: int, row: int) -> int:
        number = self._known.get((turn, roll, row))
        if number is None:
            inner, outer = self._inner.copy(), self._outer.copy()
            inner.update(f"{turn}:{roll}:{COLORS[row]}".encode())
            outer.update(inner.digest())
            number = self._known[turn, roll, row] = 1 + int.from_bytes(outer.digest()) % 6
        return number
