"""How `sixto admin` reaches a running server: a loopback port, whose key is in the data folder."""

import json
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from multiprocessing.managers import BaseManager
from pathlib import Path
from typing import Any

from sixto_core.config import Config
from sixto_core.store.faults import TryAgain

from .data_folder import DOOR
from .stack import Stack

_HOST = "127.0.0.1"


class _Inside:
    """What a visitor may ask of the server."""

    def __init__(self, stack: Stack, url: str) -> None:
        self._stack, self._url = stack, url

    def now(self) -> float:
        return self._stack.now()

    def config(self) -> Config:
        return self._stack.backend.config._replace(public_url=self._url)

    def call(self, service: str, operation: str, /, **request: Any) -> Any:
        with self._stack.invocation():
            return getattr(self._stack.backend.client(service), operation)(**request)


@contextmanager
def open_door(stack: Stack, folder: Path, url: str) -> Iterator[None]:
    """`url` is where players reach the server."""

    class Host(BaseManager):
        pass

    Host.register("inside", lambda: _Inside(stack, url))
    key, file = secrets.token_hex(), folder / DOOR
    server: Any = Host((_HOST, 0), key.encode()).get_server()
    threading.Thread(target=server.serve_forever, daemon=True).start()
    file.touch(0o600)
    try:
        file.write_text(json.dumps([server.address[1], key]))
        yield
    finally:
        file.unlink(missing_ok=True)


class Visit:
    """The server of a data folder, as seen from another process."""

    def __init__(self, folder: Path) -> None:
        class Guest(BaseManager):
            pass

        Guest.register("inside")
        port, key = json.loads((folder / DOOR).read_text())
        guest: Any = Guest((_HOST, port), key.encode())
        guest.connect()
        self._inside = guest.inside()
        self.config: Config = self._ask("config")

    def now(self) -> float:
        return float(self._ask("now"))

    def connect(self, service: str) -> "Client":
        return Client(partial(self._ask, "call", service))

    def _ask(self, question: str, /, *arguments: str, **request: Any) -> Any:
        try:
            return getattr(self._inside, question)(*arguments, **request)
        except (EOFError, OSError):
            raise TryAgain("the server has stopped") from None


class Client:
    """Stands in for a boto3 client, and hands each call to a function, with the operation's name."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def __getattr__(self, operation: str) -> Callable[..., Any]:
        return partial(self._call, operation)
