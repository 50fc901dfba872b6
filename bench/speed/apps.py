"""Apps on the TypeScript library, run by Deno and served by the recorder.

Everybody has one phone with pushes on and this one game, and answers a push after four hours on average.
A visit starts the app anew from its storage, shows the list, and opens the game in its place. The player
thinks for 2 to 14 s, marks what skips at most one cell, re-rolls poor dice, and leaves 10 s after their last
action. Setting up and joining are visits too, and at the end all come back for the result, a minute apart.
The library decides on polls, sockets and renewing the push registration. The app never reads `/v1/config`,
which would add a request to each visit.
"""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from random import Random
from typing import IO, Any

from sixto_local.lambda_events import socket_event

from .browsers import THINKING_SECONDS
from .players import MEAN_REPLY_SECONDS
from .recorder import Recorder

_SCRIPT = Path(__file__).with_name("app.ts")
_KINDS = {"marks": "move", "reroll": "move", "devices": "device"}


class Apps:
    """Each is named by its player's name. One is open at a time."""

    def __init__(self, questions: IO[str], answers: IO[str], chance: Random) -> None:
        self.recorder = Recorder()
        self.socket_minutes = 0.0
        self._questions, self._answers, self._chance = questions, answers, chance
        self._names: dict[str, str] = {}
        self._open_since: dict[str, float] = {}
        self._connections = (f"{number:016}" for number in count())
        self._serve()

    def sign_up(self, names: Sequence[str]) -> None:
        for name in names:
            self._names[self._visit(name, pushToken=f"{len(self._names):x<160}")["id"]] = name

    def play_over_days(self) -> None:
        """Whoever is awaited opens the app some hours later, and all come back for the result."""
        host, *guests = self._names.values()
        lobby = self._visit(host, seats=len(self._names))
        for name in guests:
            self._visit(name, inviteCode=lobby["inviteCode"])
        while awaited := self._awaited(lobby["id"]):
            self.recorder.pass_time(round(self._chance.expovariate(len(awaited) / MEAN_REPLY_SECONDS)))
            self._visit(name := self._chance.choice(awaited), gameId=lobby["id"])
            if name in self._awaited(lobby["id"]):
                raise RuntimeError("the app did not show a decision")
        for name in self._names.values():
            self.recorder.pass_time(60)
            if "result" not in self._visit(name, gameId=lobby["id"]):
                raise RuntimeError("the app did not show the result")

    def _awaited(self, game_id: str) -> list[str]:
        game = self.recorder.peek(game_id)
        return [name for player, name in self._names.items() if game.awaits(player)]

    def _visit(self, name: str, **plan: object) -> Any:
        """Gives what the app showed last."""
        self._reply({"name": name, **plan})
        return self._serve()

    def _serve(self) -> Any:
        for line in self._questions:
            what, *values = json.loads(line)
            if what == "done":
                return values[0]
            self._reply(getattr(self, f"_on_{what}")(*values))
        raise RuntimeError("the app has crashed")

    def _reply(self, answer: object) -> None:
        posts, self.recorder.posts = self.recorder.posts, []
        reply = {"answer": answer, "now": round(self.recorder.stack.now() * 1000), "posts": posts}
        print(json.dumps(reply), file=self._answers, flush=True)

    def _on_fetch(self, method: str, url: str, headers: dict[str, str], body: str) -> object:
        path = url.removeprefix("https://sixto.test")
        kind = next((_KINDS[word] for word in re.split("[/?]", path) if word in _KINDS), "api")
        answer, content = self.recorder.exchange(kind, method, path, headers, body.encode())
        return content.decode(), {"status": answer["statusCode"], "headers": answer["headers"]}

    def _on_think(self) -> int:
        return round(self._chance.uniform(*THINKING_SECONDS))

    def _on_wait(self, seconds: int) -> None:
        self.recorder.pass_time(seconds)

    def _on_connect(self, url: str) -> str:
        connection = next(self._connections)
        self.recorder.tell(socket_event("CONNECT", connection, url))
        self._open_since[connection] = self.recorder.stack.now()
        return connection

    def _on_message(self, connection: str) -> None:
        self.recorder.tell(socket_event("MESSAGE", connection))

    def _on_disconnect(self, connection: str) -> None:
        self.socket_minutes += (self.recorder.stack.now() - self._open_since.pop(connection)) / 60
        self.recorder.tell(socket_event("DISCONNECT", connection))


@contextmanager
def apps(chance: Random) -> Iterator[Apps]:
    command: list[str | Path] = [Path(sys.executable).with_name("deno"), "run", "--no-config", _SCRIPT]
    environment, pipe = os.environ | {"DENO_NO_UPDATE_CHECK": "1"}, subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, encoding="utf-8") as deno:
        assert deno.stdout
        assert deno.stdin
        yield Apps(deno.stdout, deno.stdin, chance)
