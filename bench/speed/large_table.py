"""`sixto serve` with a large table against a small one: the home screen, and a group's round.

Two servers take turns over HTTP, and times are medians by the wall clock.
"""

import json
import time
from collections.abc import Iterator
from contextlib import ExitStack
from http.client import HTTPConnection
from itertools import count, islice
from pathlib import Path
from statistics import median
from typing import Any
from urllib.parse import urlsplit

from sixto_local.process import running_server

from .figures import Figure
from .recorder import Recorder

_FEW, _MANY = 500, 50_000
_MEMBERS = 50
_OWN_GAMES = 5
_READS = 200
_ROUNDS = 3


class _Owner:
    """A player with some games and a full group, in a data folder of that many items."""

    def __init__(self, folder: Path, items: int) -> None:
        recorder = Recorder(folder)
        owner, *others = people = [
            recorder.send("setup", "", "POST", "/v1/players", {"name": f"Member {number}"})
            for number in range(_MEMBERS)
        ]
        self._token, self._members = owner["token"], [one["player"]["id"] for one in people]
        self._group = recorder.send("setup", self._token, "POST", "/v1/groups", {"name": "Friday dice"})
        for other in others:
            recorder.send(
                "setup", other["token"], "POST", f"/v1/group-invites/{self._group['inviteCode']}/join"
            )
        for _ in range(_OWN_GAMES):
            recorder.send("setup", self._token, "POST", "/v1/games", {"seats": 1})
        images = recorder.data_folder.images()
        # Copies in partitions of their own, since the API would take minutes to write so many.
        copies = (one | {"pk": {"S": f"{one['pk']['S']}-{copy}"}} for copy in count() for one in images)
        recorder.data_folder.write(
            {"Keys": one, "NewImage": one} for one in islice(copies, items - len(images))
        )
        recorder.data_folder.close()

    def home(self, url: str) -> float:
        return self._seconds(url, "GET", "/v1/games")

    def deal(self, url: str) -> float:
        body = {"members": self._members, "tableSize": 5}
        return self._seconds(url, "POST", f"/v1/groups/{self._group['id']}/rounds", body)

    def _seconds(self, url: str, method: str, path: str, body: Any = None) -> float:
        connection, started = HTTPConnection(urlsplit(url).netloc), time.perf_counter()
        connection.request(
            method, path, body and json.dumps(body), {"Authorization": f"Bearer {self._token}"}
        )
        answer = connection.getresponse()
        content, seconds = answer.read(), time.perf_counter() - started
        connection.close()
        if answer.status >= 300:
            raise RuntimeError(f"the server answered {content!r}")
        return seconds


def large_table(folder: Path) -> Iterator[Figure]:
    with ExitStack() as running:
        sides = []
        for items in (_FEW, _MANY):
            owner = _Owner(data := folder / f"items-{items}", items)
            sides.append((owner, running.enter_context(running_server(f"--data={data}")).url))
        for what, request, times in (
            ("home screen", _Owner.home, _READS),
            (f"round of {_MEMBERS}", _Owner.deal, _ROUNDS),
        ):
            seconds = [[request(*side) for side in sides] for _ in range(times)]
            few, many = (median(column) * 1000 for column in zip(*seconds, strict=True))
            yield Figure(
                f"local {what}, {_MANY:,} items / {_FEW}", many / few, 2, f"{many:.1f} / {few:.1f} ms"
            )
