"""API Gateway's part in live updates: the WebSocket API, and the client that posts to its connections."""

import asyncio
import uuid
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

from botocore.exceptions import ClientError
from starlette.concurrency import run_in_threadpool
from starlette.responses import PlainTextResponse
from starlette.websockets import WebSocket, WebSocketDisconnect

from sixto_core.services.games.nudging import SOCKET_SECONDS

from .lambda_events import socket_event
from .stack import Stack

Outbox = asyncio.Queue[str | None]
"""What a connection has yet to be sent. None closes it."""
Post = Callable[[str | None], object]
"""Adds to an outbox, from any thread."""


class SocketGateway:
    """The open sockets. Posting only fills an outbox, so it waits for no peer and no lock."""

    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._posts: dict[str, Post] = {}

    def post_to_connection(self, ConnectionId: str, Data: bytes) -> None:
        _or_gone(self._posts.get(ConnectionId))(Data.decode())

    def delete_connection(self, ConnectionId: str) -> None:
        _or_gone(self._posts.pop(ConnectionId, None))(None)

    async def talk(self, peer: WebSocket) -> None:
        """A socket's whole life, from the handshake on."""
        connection, outbox, until = uuid.uuid4().hex, Outbox(), self._stack.now() + SOCKET_SECONDS
        loop = asyncio.get_running_loop()
        self._posts[connection] = lambda text: loop.call_soon_threadsafe(outbox.put_nowait, text)
        try:
            status = await self._tell("CONNECT", connection, f"?{peer.scope['query_string'].decode()}")
            if status != HTTPStatus.OK:
                await peer.send_denial_response(PlainTextResponse(f"{status.phrase}\n", status))
                return
            await peer.accept()
            delivering = asyncio.create_task(self._deliver(peer, outbox, until))
            while (message := await peer.receive())["type"] == "websocket.receive":
                if message.get("text") == "ping":
                    await self._tell("MESSAGE", connection)
            delivering.cancel()
        finally:
            self._posts.pop(connection, None)
        await self._tell("DISCONNECT", connection)

    async def _deliver(self, peer: WebSocket, outbox: Outbox, until: float) -> None:
        """Send from the outbox until the connection ends, or is as old as AWS allows by the moved clock."""
        restores = self._stack.restores
        with suppress(WebSocketDisconnect):
            # A restored game does not list the socket.
            while self._stack.now() < until and self._stack.restores == restores:
                with suppress(TimeoutError):
                    if (message := await asyncio.wait_for(outbox.get(), 1)) is None:
                        break
                    await peer.send_text(message)
            await peer.close()

    async def _tell(self, kind: str, connection: str, target: str = "") -> HTTPStatus:
        answer = await run_in_threadpool(self._stack.request, socket_event(kind, connection, target))
        return HTTPStatus(answer["statusCode"])


def _or_gone(post: Post | None) -> Post:
    if post is None:
        raise ClientError({"Error": {"Code": "GoneException"}}, "ManageConnections")
    return post
