"""Telling a game's open sockets of its new version. REST stays the truth, so a post may be lost."""

import json
from collections.abc import Callable, Mapping, Sequence
from threading import Thread
from typing import Any, NamedTuple

from botocore.exceptions import ClientError

from sixto_core.games.game import Game
from sixto_core.services.backend import Backend
from sixto_core.store.faults import error_code
from sixto_core.times import HOUR


class Socket(NamedTuple):
    since: int
    listener: str
    """The game's `mark_of` the player."""


Sockets = Mapping[str, Socket]
"""By their connections' ids, the oldest first."""

SOCKET_SECONDS = 2 * HOUR
"""API Gateway closes a connection after this, and may not say so."""
MOST_WAIT_SECONDS = 0.18
"""How long a request waits for its posts. Lambda freezes a function once it has answered, so a slower post,
such as the first after a cold start, comes late or never. The apps' slow poll covers that."""


def still_open(sockets: Sockets, game: Game, now: float) -> Sockets:
    """The sockets, but for those that the gateway must have closed or whose player has lost their seat."""
    seated = set(map(game.mark_of, game.people if sockets else ()))
    return {
        connection: socket
        for connection, socket in sockets.items()
        if now < socket.since + SOCKET_SECONDS and socket.listener in seated
    }


def nudge(backend: Backend, game: Game, sockets: Sockets) -> None:
    """Post the game's version to each socket. The newest comes first, since an older one may be dead."""

    def post(gateway: Any, connection: str) -> None:
        message = json.dumps({"gameId": game.id, "version": game.version}).encode()
        gateway.post_to_connection(ConnectionId=connection, Data=message)

    _call_each(backend, list(sockets)[::-1], post, MOST_WAIT_SECONDS)


def close(backend: Backend, connection: str) -> None:
    _call_each(backend, [connection], lambda gateway, one: gateway.delete_connection(ConnectionId=one), 1)


def _call_each(
    backend: Backend, connections: Sequence[str], call: Callable[[Any, str], object], seconds: float
) -> None:
    """Make a call for each connection, in one thread: all share one TLS link, and the wait is bounded."""

    def work() -> None:
        for connection in connections:
            try:
                call(backend.client("apigatewaymanagementapi"), connection)
            except Exception as error:
                # It is also gone, for a moment, while it is being opened.
                if not (isinstance(error, ClientError) and error_code(error) == "GoneException"):
                    backend.logger.warning("Could not reach a socket", exc_info=True)

    if connections and backend.config.socket_url:
        thread = Thread(target=work, daemon=True)
        thread.start()
        thread.join(seconds)
