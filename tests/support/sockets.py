"""A stand-in for API Gateway's WebSocket API, with no network."""

import json
from urllib.parse import parse_qsl, urlsplit

from tests.support.faults import error


class Sockets:
    """Turns live updates on in a world, and keeps what is posted."""

    def __init__(self, world):
        self._world, self._count = world, 0
        self.open = {}
        backend, connect = world.backend, world.backend.client
        backend.config = backend.config._replace(socket_url="/live")
        backend.client = lambda service: self if service == "apigatewaymanagementapi" else connect(service)

    def address(self, person, game):
        return person.post(game, "socket").ok["url"]

    def connect_to(self, url):
        """The connection's id, or None if it was refused."""
        self._count += 1
        connection = f"Ab{self._count}+/="
        query = dict(parse_qsl(urlsplit(url).query))
        if self._event("CONNECT", connection, queryStringParameters=query) != 200:
            return None
        self.open[connection] = []
        return connection

    def connect(self, person, game):
        return self.connect_to(self.address(person, game))

    def disconnect(self, connection):
        del self.open[connection]
        assert self._event("DISCONNECT", connection) == 200

    def versions(self, connection):
        return [message["version"] for message in self.open[connection]]

    def post_to_connection(self, ConnectionId, Data):
        if ConnectionId not in self.open:
            raise error("GoneException", 410)
        self.open[ConnectionId].append(json.loads(Data))

    def delete_connection(self, ConnectionId):
        if self.open.pop(ConnectionId, None) is None:
            raise error("GoneException", 410)

    def _event(self, kind, connection, **rest):
        event = {"requestContext": {"eventType": kind, "connectionId": connection}, **rest}
        return self._world.stack.request(event)["statusCode"]
