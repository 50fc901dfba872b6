"""python -m bench.speed, after `make build` for this machine's architecture."""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory

from rich.console import Console

from sixto_core.times import DAY
from sixto_local.embedded import shut_out_aws

from . import download, live, on_phone, players, price, timing, ways
from .apps import apps
from .figures import Figure, table_of
from .large_table import large_table
from .phones import phones
from .recorder import Invocation, Recorder
from .sandbox import Sandbox
from .serving import serving, ticking

_GAMES = 20
_LAST_MOVES = 30
_PARTS = ("cost", "client", "time", "download", "phone", "serve", "live", "idle")
# Each with its people, its games, and whether sockets are on.
_WAYS = {
    "games of four over days": (ways.over_days, 4, 1, True),
    "live games of two": (ways.live, 2, 2, True),
    "live games of two, polled": (ways.live, 2, 2, False),
    "daily games with their reviews": (ways.daily, 1, 3, True),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.speed", description="Measure time and cost.")
    parser.add_argument("--only", choices=_PARTS, help="run one part")
    parts = [only] if (only := parser.parse_args().only) else _PARTS
    if sys.platform != "linux" and parts not in (["cost"], ["client"]):
        parser.error("the built artifacts run only on Linux; --only cost and --only client run anywhere")
    shut_out_aws()
    console = Console()
    with TemporaryDirectory(prefix="sixto-bench-") as folder:
        if "cost" in parts:
            _print_cost(console)
        if "client" in parts:
            _print_client(console)
        if "time" in parts:
            console.print(table_of(_time(Path(folder))))
        if "download" in parts:
            console.print(*download.tables(Path(folder)))
        if "phone" in parts:
            console.print(table_of(on_phone.figures()))
        if "serve" in parts:
            console.print(
                table_of([*serving(Path(folder)), ticking(Path(folder)), *large_table(Path(folder))])
            )
        if "live" in parts:
            console.print(
                table_of([*live.game(sockets=True), *live.game(sockets=True, turn_seconds=2 * DAY)])
            )
        if "idle" in parts:
            console.print(table_of([*live.game(sockets=False), *live.after_idling()]))


def _four_player_games(names: Sequence[str] = players.NAMES[:4]) -> Recorder:
    recorder, chance = Recorder(), Random(1)
    tokens = players.sign_up(recorder, names)
    recorder.invocations.clear()
    for _ in range(_GAMES):
        players.play_over_days(recorder, tokens, chance)
    return recorder


def _only(kind: str, invocations: Sequence[Invocation]) -> list[Invocation]:
    return [invocation for invocation in invocations if invocation.kind == kind]


def _view_size(what: str, recorder: Recorder) -> Figure:
    sizes = [move.counts["wire_bytes"] for move in _only("move", recorder.invocations)]
    return Figure(what, max(sizes), 1400, f"mean {fmean(sizes):.0f}")


def _print_cost(console: Console) -> None:
    # The library always asks for `turns`, so these come from the plain script.
    sizes = [
        _view_size("largest four-player view, bytes", _four_player_games()),
        _view_size("the same with names of 30 bytes", _four_player_games(players.LONG_NAMES)),
    ]
    with apps(Random(1)) as some:
        recorder = some.recorder
        some.sign_up(players.NAMES[:4])
        recorder.invocations.clear()
        for _ in range(_GAMES):
            some.play_over_days()
    played = list(recorder.invocations)
    moves, clock = _only("move", played), price.total_of(_only("clock", played))
    units, notifier = price.total_of(moves), price.total_of(_only("notifier", played))
    each_game = f"{len(moves) / _GAMES:.0f} moves a game"
    bill = price.games_bill(played, recorder.meter.lasting_bytes(), 1000 / _GAMES, some.socket_minutes)
    figures = [
        *sizes,
        Figure("read units a move", units["half_reads"] / 2 / len(moves), 2, each_game),
        Figure("write units a move", round(units["writes"] / len(moves), 2), 1.03, each_game),
        Figure("the clock's write units a move", clock["writes"] / len(moves), None, each_game),
        Figure("the clock's calls a game", clock["calls"] / _GAMES),
        Figure("the notifier's calls a game", notifier["calls"] / _GAMES, 130),
        *(Figure(f"{what}, a game", n / _GAMES) for what, n in Counter(map(_route, played)).most_common()),
        Figure("cents for 1,000 games", 100 * price.dollars(bill), 55),
    ]
    console.print(table_of(figures))
    console.print(price.table_of_bill("1,000 games", bill))
    console.print(price.table_of_bill("An idle month", price.idle_bill(recorder.idle_minute())))


def _route(invocation: Invocation) -> str:
    if not (http := invocation.event.get("requestContext", {}).get("http")):
        return invocation.kind
    return re.sub(r"(games|turns|invites|devices)/[^/]+", r"\1/*", "{method} {path}".format_map(http))


def _print_client(console: Console) -> None:
    for title, (play, people, games, sockets) in _WAYS.items():
        with phones(sockets=sockets) as some:
            recorder, chance = some.recorder, Random(1)
            tokens = [some.add(name) for name in players.NAMES[:people]]
            files, stored = _only("web", recorder.invocations), recorder.meter.lasting_bytes()
            recorder.invocations.clear()
            for _ in range(games):
                play(some, tokens, chance)
        played, stored = recorder.invocations, recorder.meter.lasting_bytes() - stored
        console.print(table_of(_each_game(played, games)))
        bill = price.games_bill(played, stored, 1000 / games, some.socket_minutes)
        console.print(price.table_of_bill(f"1,000 {title}", bill))
    console.print(price.table_of_bill("1,000 first visits' files", price.games_bill(files, 0, 1000 / people)))


def _each_game(played: Sequence[Invocation], games: int) -> Iterator[Figure]:
    kinds = Counter(one.kind for one in played)
    kinds["moves"] = sum(one.event.get("rawPath", "").endswith("/marks") for one in played)
    kinds["web pushes"] = price.total_of(played)["web_pushes"]
    yield from (Figure(f"{kind}, a game", number / games) for kind, number in sorted(kinds.items()))
    for one in played:
        if one.thinking_seconds:
            yield Figure("processor seconds", one.thinking_seconds, None, one.event["rawPath"])


def _time(folder: Path) -> Iterator[Figure]:
    built, bare = Sandbox(folder / "built", bytecode=True), Sandbox(folder / "bare", bytecode=False)
    played = _four_player_games().invocations
    moves = _only("move", played)
    recorder = Recorder()
    tokens = players.sign_up(recorder, players.NAMES)
    players.play_longest_game(recorder, tokens)
    yield timing.warm(built, "warm move, four players", moves, 1.7)
    yield timing.warm(
        built, "warm move, turns 96 to 100 of six", _only("move", recorder.invocations)[-_LAST_MOVES:], 4
    )
    yield from timing.cold(built, bare, next(move for move in moves if move.event.get("body")))
    players.play_hard_bots(recorder, tokens[0], Random(1), _GAMES)
    everything = played + recorder.invocations
    yield timing.memory(built, _only("move", everything) + _only("read", everything))


if __name__ == "__main__":
    main()
