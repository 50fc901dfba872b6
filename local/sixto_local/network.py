"""The one port: uvicorn, which hands requests to the gateway and sockets to the sockets' gateway."""

import errno
import socket
from asyncio import CancelledError
from typing import Any

import uvicorn
from starlette.concurrency import run_in_threadpool
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from .gateway import Gateway
from .lambda_events import body_of, headers_of, http_event
from .socket_gateway import SocketGateway
from .trouble import Trouble

_BODY_LIMIT = 10 * 1024 * 1024
# Only these peers' X-Forwarded-For and X-Forwarded-Proto are believed. The caller is then the last address
# that is not one of these. Any other proxy counts as one caller who uses plain HTTP.
_PROXIES = ["127.0.0.0/8", "::1"]


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Trouble(
                f"port {port} is in use; stop what is using it, or choose another with --port"
            ) from None
        raise Trouble(f"cannot listen on {host} port {port}: {error.strerror}") from None
    # asyncio sets it only on sockets of its own. Without it, a body waits for its headers' acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def http_server(gateway: Gateway, sockets: SocketGateway) -> uvicorn.Server:
    config = uvicorn.Config(
        application(gateway, sockets),
        lifespan="off",
        # Its log of requests would show sockets' tickets.
        log_level="error",
        # The application reads them, once it has noted the peer for the guard.
        proxy_headers=False,
        date_header=False,
        headers=[("Server", "sixto")],
        ws_max_size=1024 * 1024,
        # Longer than a proxy keeps an idle connection, so that it sends nothing into one that is closing.
        timeout_keep_alive=130,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


def application(gateway: Gateway, sockets: SocketGateway) -> ASGIApp:
    async def answer(scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "websocket":
            await sockets.talk(WebSocket(scope, receive, send))
        else:
            response = await _respond(gateway, Request(scope, receive))
            await response(scope, receive, send)

    proxied: Any = ProxyHeadersMiddleware(answer, _PROXIES)

    async def noting_the_peer(scope: Scope, receive: Receive, send: Send) -> None:
        await proxied({**scope, "peer": scope["client"][0]}, receive, send)

    return RequestBodyLimitMiddleware(noting_the_peer, _BODY_LIMIT)


async def _respond(gateway: Gateway, request: Request) -> Response:
    try:
        body = await request.body()
    except (ClientDisconnect, CancelledError):
        # A caller who leaves, or is still sending when the server stops, is no news.
        return Response(status_code=408)
    scope = request.scope
    target = (scope["raw_path"] + b"?" + scope["query_string"]).decode("latin-1")
    headers = {name: ", ".join(request.headers.getlist(name)) for name in request.headers}
    event = http_event(request.method, target, headers, body, scope["peer"])
    answer = await run_in_threadpool(gateway.receive, event, scope["client"][0], scope["scheme"])
    return Response(body_of(answer), answer["statusCode"], headers_of(answer))
