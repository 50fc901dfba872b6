"""The web client in Chromium, served by the recorder, with a clock that skips the waiting."""

import base64
import json
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from threading import Thread
from typing import Any, NamedTuple

from playwright.sync_api import Browser, BrowserContext, Page, WebSocketRoute, sync_playwright

from sixto_core.services.push.web.encryption import point_of, private_key
from sixto_local.gateway import Gateway
from sixto_local.lambda_events import socket_event
from sixto_local.network import http_server, listen
from sixto_local.socket_gateway import SocketGateway

from .browsers import launch, signed_in
from .recorder import Invocation, Recorder

_ANSWER_MILLIS = 80
# A real subscription would call Google. The recorder sends nothing to this one.
_SUBSCRIBED = """(json) => {
  const options = () => ({ applicationServerKey: Uint8Array.from(localStorage.pushKey.split(",")) });
  const held = () => localStorage.pushKey && { ...json, toJSON: () => json, options: options() };
  PushManager.prototype.getSubscription = async () => held();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.pushKey = applicationServerKey;
    return held();
  };
  Object.defineProperty(Notification, "permission", { value: "granted" });
  Notification.requestPermission = async () => "granted";
}"""


class _Socket(NamedTuple):
    token: str
    route: WebSocketRoute
    since: float


class _RecordingGateway(Gateway):
    def __init__(self, recorder: Recorder) -> None:
        super().__init__(recorder.stack)
        self._recorder = recorder

    def route(self, event: dict[str, Any]) -> dict[str, Any]:
        kind = "api" if event["rawPath"].startswith("/v1/") else "web"
        return self._recorder.answer(Invocation(kind, event), super().route)


class Phones:
    """Each is named by its player's token."""

    def __init__(self, recorder: Recorder, browser: Browser, url: str) -> None:
        self.recorder = recorder
        self.pages: dict[str, Page] = {}
        """Those that are open."""
        self.socket_minutes = 0.0
        self._browser, self._url = browser, url
        self._contexts: dict[str, BrowserContext] = {}
        self._sockets: dict[str, _Socket] = {}
        self._connections = (f"{number:016}" for number in count())

    def add(self, name: str) -> str:
        """A player who has been here before, and has turned notifications on."""
        session = self.recorder.send("setup", "", "POST", "/v1/players", {"name": name})
        token: str = session["token"]
        context = self._contexts[token] = signed_in(self._browser, session, service_workers="allow")
        context.add_init_script(f"({_SUBSCRIBED})({json.dumps(_subscription())})")
        context.route_web_socket("**", lambda route: self._connect(token, route))
        context.clock.install()
        page = self.open(token, "/")
        page.evaluate("navigator.serviceWorker.ready")
        page.goto(f"{self._url}/#/account")
        with page.expect_response("**/devices/*"):
            page.get_by_role("button", name="Notify me").click()
        self.close(token)
        return token

    def open(self, token: str, path: str) -> Page:
        if token not in self.pages:
            self._contexts[token].clock.set_system_time(self.recorder.stack.now())
            self.pages[token] = self._contexts[token].new_page()
        self.pages[token].goto(self._url + path)
        self.pages[token].wait_for_selector("h1")
        return self.pages[token]

    def close(self, token: str) -> None:
        self.pages.pop(token).close()
        for connection in [one for one, held in self._sockets.items() if held.token == token]:
            self._disconnect(connection)

    def wait(self, seconds: float) -> None:
        """A second at a time, so that the open pages poll as they would."""
        until = self.recorder.stack.now() + seconds
        while self.recorder.stack.now() < until:
            while self.recorder.posts:
                connection, message = self.recorder.posts.pop(0)
                if connection in self._sockets:
                    self._sockets[connection].route.send(message)
            next(iter(self.pages.values())).wait_for_timeout(_ANSWER_MILLIS)
            self.recorder.pass_time(1)
            for page in self.pages.values():
                page.clock.fast_forward(1000)

    def _connect(self, token: str, route: WebSocketRoute) -> None:
        connection = next(self._connections)
        self.recorder.tell(socket_event("CONNECT", connection, route.url))
        self._sockets[connection] = _Socket(token, route, self.recorder.stack.now())
        route.on_message(lambda _: self.recorder.tell(socket_event("MESSAGE", connection)))
        route.on_close(lambda *_: self._disconnect(connection))

    def _disconnect(self, connection: str) -> None:
        if held := self._sockets.pop(connection, None):
            self.socket_minutes += (self.recorder.stack.now() - held.since) / 60
            self.recorder.tell(socket_event("DISCONNECT", connection))


@contextmanager
def phones(*, sockets: bool = True) -> Iterator[Phones]:
    listener = listen("127.0.0.1", 0)
    host = f"127.0.0.1:{listener.getsockname()[1]}"
    # The web function reads it from there.
    os.environ["SIXTO_SOCKET_URL"] = socket_url = f"ws://{host}" if sockets else ""
    recorder = Recorder(socket_url=socket_url)
    server = http_server(_RecordingGateway(recorder), SocketGateway(recorder.stack))
    Thread(target=server.run, args=([listener],), daemon=True).start()
    with sync_playwright() as playwright:
        yield Phones(recorder, launch(playwright), f"http://{host}")


def _subscription() -> dict[str, Any]:
    keys = {"p256dh": point_of(private_key(secrets.token_bytes(32))), "auth": secrets.token_bytes(16)}
    return {
        "endpoint": f"https://fcm.googleapis.com/fcm/send/{secrets.token_urlsafe(114)}",
        "keys": {name: base64.urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()},
    }
