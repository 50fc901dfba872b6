"""API Gateway's WebSocket API: it is also the client with which the product posts to a socket."""

import json
import math
from types import SimpleNamespace

from sixto_local.lambda_events import socket_event
from tests.support.faults import error
from tests.support.world import HOUR

from .functions import running


class InlineThread:
    """The product posts from a thread, which a seed could not order."""

    def __init__(self, target, daemon):
        self.start = target

    def join(self, seconds):
        pass


class Sockets:
    def __init__(self, run):
        self._run, self.all = run, {}

    def open(self, request, url):
        run, connection = self._run, f"socket{len(self.all)}="
        socket = self.all[connection] = SimpleNamespace(
            phone=request.phone, game_id=request.game_id, opened_at=math.inf, closed_at=math.inf, heard=[]
        )
        answer = run.functions.invoke("API", socket_event("CONNECT", connection, url)).answer
        if answer and answer["statusCode"] == 200:
            socket.opened_at = run.timeline.now
            run.timeline.spawn(self._hang_up, connection, after=run.chance.choice((20, HOUR, HOUR)))

    def post_to_connection(self, ConnectionId, Data):
        socket = self._reach(ConnectionId, "posts to")
        socket.heard.append((self._run.timeline.now, json.loads(Data)))

    def delete_connection(self, ConnectionId):
        self._reach(ConnectionId, "closes").closed_at = self._run.timeline.now

    def _reach(self, connection, verb):
        running().new_call()
        self._run.trace(running(), verb, connection)
        if self.all[connection].closed_at < math.inf:
            raise error("GoneException", 410)
        return self.all[connection]

    def _hang_up(self, connection):
        if self.all[connection].closed_at == math.inf:
            self.all[connection].closed_at = self._run.timeline.now
            self._run.functions.invoke("API", socket_event("DISCONNECT", connection))
