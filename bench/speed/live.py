"""A live game of two in the web client, polled and with sockets: its requests and its delays.

Two Chromiums play against `sixto serve` in real time, as in `ways.py`. Requests are the calls to the API from
the set-up to the result, with the sockets' handshakes and pings. A delay ends with the first frame after the
other browser has the new view. The 95th percentile is the second longest of about 20.
"""

from collections.abc import Iterator
from math import ceil

from . import browsers
from .browsers import LIVE_TURN_SECONDS, THINKING_SECONDS
from .figures import Figure

_IDLE_SECONDS = 600


def game(*, sockets: bool, turn_seconds: int = LIVE_TURN_SECONDS) -> Iterator[Figure]:
    played = browsers.play(sockets=sockets, turn_seconds=turn_seconds, thinking=THINKING_SECONDS)
    how, moves = f"{'sockets' if sockets else 'polled'}, {turn_seconds} s a turn", len(played.delays)
    detail = f"{played.requests} for {moves} moves in {played.seconds:.0f} s"
    yield Figure(f"{how}: requests a move", played.requests / moves, 3 if sockets else None, detail)
    yield _delay(f"{how}: seconds to the other screen", played.delays, 0.3 if sockets else None)


def after_idling() -> Iterator[Figure]:
    played = browsers.play(sockets=True, turn_seconds=1800, thinking=(0.5, 1.5), idle_seconds=_IDLE_SECONDS)
    yield Figure("sockets: the first move after ten idle minutes", played.delays[0], 0.3)
    yield _delay("sockets: that game's moves", played.delays, 0.3)


def _delay(what: str, delays: list[float], most: float | None) -> Figure:
    ranked = sorted(delays)
    detail = f"{len(ranked)} moves, median {ranked[len(ranked) // 2]:.2f}, longest {ranked[-1]:.2f}"
    return Figure(f"{what}, 95th percentile", ranked[ceil(0.95 * len(ranked)) - 1], most, detail)
