"""`sixto serve` with many stored games against few."""

import json
import re
import time
from collections.abc import Iterator
from contextlib import ExitStack, redirect_stdout
from http.client import HTTPConnection
from io import StringIO
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from sixto_core.games.game import Player, Settings
from sixto_core.games.lobby import set_up
from sixto_core.services.seating import lobbies
from sixto_core.store.codes import new_id
from sixto_local.process import Server, running_server

from .figures import Figure
from .recorder import Recorder

_GAMES_EACH = 50
_MOVES = 300
_TICKS = 200
_WARM_UP_READS = 1000
_READS = 20_000


class _Phone:
    def __init__(self, server: Server, games: list[tuple[str, str]]) -> None:
        self._connection, self._games = HTTPConnection(urlsplit(server.url).netloc), games

    def move(self, number: int) -> float:
        turn = number // len(self._games) + 1
        return self._send(number, "PUT", f"/turns/{turn}/marks", json.dumps({"roll": 1, "colors": []}))

    def read(self, times: int) -> None:
        for number in range(times):
            self._send(number, "GET", "", None)

    def _send(self, number: int, method: str, rest: str, body: str | None) -> float:
        token, game = self._games[number % len(self._games)]
        started = time.perf_counter()
        self._connection.request(
            method, f"/v1/games/{game}{rest}", body, {"Authorization": f"Bearer {token}"}
        )
        answer = self._connection.getresponse()
        content = answer.read()
        if answer.status != 200:
            raise RuntimeError(f"the server answered {content!r}")
        return time.perf_counter() - started


def serving(folder: Path) -> Iterator[Figure]:
    with ExitStack() as running:
        phones = []
        for count in (100, 1000):
            games = _store_games(folder / str(count), count)
            server = running.enter_context(running_server(f"--data={folder / str(count)}"))
            phones.append(_Phone(server, games[:: count // 100]))
        moves = [[phone.move(number) for phone in phones] for number in range(_MOVES)]
        few, many = (median(column) * 1000 for column in zip(*moves, strict=True))
        yield Figure("local move, 1,000 games / 100", many / few, 1.5, f"{many:.1f} / {few:.1f} ms")
        phones[-1].read(_WARM_UP_READS)
        before = _megabytes(server)
        phones[-1].read(_READS)
        after = _megabytes(server)
        detail = f"{after:.1f} / {before:.1f} MB"
        yield Figure(f"local memory, after {_READS:,} reads / before", after / before, 1.02, detail)


def ticking(folder: Path) -> Figure:
    # Each tick prints a metric.
    with redirect_stdout(StringIO()):
        few, many = (_tick_seconds(folder / f"ticks-{count}", count) * 1000 for count in (500, 5000))
    return Figure("local clock tick, 5,000 games / 500", many / few, 2, f"{many:.1f} / {few:.1f} ms")


def _tick_seconds(folder: Path, games: int) -> float:
    """With nothing due."""
    recorder, seconds = Recorder(folder), []
    backend = recorder.stack.backend
    for _ in range(games):
        player = Player(new_id(), "Ada")
        lobbies.store(
            backend, set_up(new_id(), [player], Settings(1), backend.new_seed(), backend.now()), player.id
        )
    for _ in range(_TICKS):
        started = time.process_time()
        recorder.stack.run_clock()
        seconds.append(time.process_time() - started)
    recorder.data_folder.close()
    return median(seconds)


def _store_games(folder: Path, count: int) -> list[tuple[str, str]]:
    recorder, games = Recorder(folder), []
    for _ in range(count // _GAMES_EACH):
        token = recorder.send("setup", "", "POST", "/v1/players", {"name": "Ada"})["token"]
        for _ in range(_GAMES_EACH):
            games.append((token, recorder.send("setup", token, "POST", "/v1/games", {"seats": 1})["id"]))
    recorder.data_folder.close()
    return games


def _megabytes(server: Server) -> float:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1024
