"""Processor time and memory of the built API function, against the floor.

Requests are recorded with DynamoDB's answers, and replayed with those in place of the network. The function
and the floor take turns in one run, and nothing of a game is cached. A warm figure is the mean of over 3,000
moves, and a cold one the median of 21 starts. Peak memory is over 4,500 requests, with five hard bots under
20 different rules and PyJWT loaded, and includes the recording.
"""

from collections.abc import Iterator, Sequence
from statistics import fmean, median

from .figures import Figure
from .recorder import Invocation
from .sandbox import API, FLOOR, PAUSED_FLOOR, Sandbox

_WARM_UP = 50
_WARM_MOVES = 3000
_COLD_STARTS = 21


def warm(sandbox: Sandbox, what: str, moves: Sequence[Invocation], most: float) -> Figure:
    repeated = list(moves) * (_WARM_MOVES // len(moves) + 1)
    seconds = sandbox.replay([API, FLOOR], repeated[:_WARM_UP] + repeated)["seconds"][_WARM_UP:]
    api, floor = (fmean(column) for column in zip(*seconds, strict=True))
    return Figure(f"{what} / floor", api / floor, most, f"{api * 1000:.2f} / {floor * 1000:.2f} ms")


def cold(built: Sandbox, without_bytecode: Sandbox, move: Invocation) -> Iterator[Figure]:
    starts = [(built, API), (built, FLOOR), (built, PAUSED_FLOOR), (without_bytecode, API)]
    reports = [[sandbox.replay([module], [move]) for sandbox, module in starts] for _ in range(_COLD_STARTS)]
    api, floor, paused, bare = (
        median(report["import"] + report["seconds"][0][0] for report in column) * 1000
        for column in zip(*reports, strict=True)
    )
    yield Figure("cold start / floor", api / floor, 1.2, f"{api:.0f} / {floor:.0f} ms")
    yield Figure("cold start / floor, its collector paused", api / paused, None, f"{paused:.0f} ms")
    yield Figure("cold start / without bytecode", api / bare, 0.5, f"{api:.0f} / {bare:.0f} ms")


def memory(sandbox: Sandbox, invocations: Sequence[Invocation]) -> Figure:
    report = sandbox.replay([API], invocations, also_import="sixto_api.accounts.oidc")
    detail = f"{len(invocations):,} requests, hard bots and PyJWT among them"
    return Figure("peak memory, MB", report["megabytes"], 128, detail)
