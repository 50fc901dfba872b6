"""The real functions on moto, with a note of all that each invocation does."""

import gzip
import io
import json
import re
import time
from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from pathlib import Path
from threading import RLock
from typing import Any

from sixto_core.games.game import Game
from sixto_core.services.backend import wall_clock
from sixto_core.services.games import saving
from sixto_core.services.push.web.posting import Reply
from sixto_local.data_folder import DataFolder
from sixto_local.lambda_events import body_of, http_event
from sixto_local.stack import Stack, numbered_seeds

from .meter import Meter

_HEADERS = {"host": "sixto.test", "accept-encoding": "gzip", "content-type": "application/json"}
_THINKS = re.compile(r"GET .*/review|POST /v1/daily/.*")
"""The requests in which the hard bot plays a whole game."""


@dataclass
class Invocation:
    kind: str
    """`move`, `read`, `device`, `setup` or just `api`; a socket's event; `web`; `clock`; `notifier`."""
    event: dict[str, Any] = field(default_factory=dict)
    replies: list[str] = field(default_factory=list)
    """The bodies of DynamoDB's answers."""
    counts: Counter[str] = field(default_factory=Counter)
    thinking_seconds: float = 0
    """Its processor time, if it is one of those that think."""


class Recorder:
    def __init__(self, folder: Path | None = None, *, socket_url: str = "wss://sixto.test") -> None:
        self.data_folder, self._waited = DataFolder(folder), 0
        environment = {"SIXTO_RATE_LIMIT": "1000000", "SIXTO_SOCKET_URL": socket_url}
        self.stack = Stack(
            self.data_folder,
            environment,
            wall=lambda: wall_clock() + self._waited,
            new_seed=numbered_seeds(1),
            post_web_push=self._post_web_push,
        )
        self.stack.clients["apigatewaymanagementapi"] = self
        self.meter = Meter()
        self.invocations: list[Invocation] = []
        self.posts: list[tuple[str, str]] = []
        """Connections, and the messages that wait for them."""
        self._current = Invocation("none")
        self._lock = RLock()
        self._log = io.StringIO()
        self.stack.backend.logger.registered_handler.setStream(self._log)  # type: ignore[attr-defined]
        for service in ("dynamodb", "sns"):
            events = self.stack.backend.client(service).meta.events
            events.register("provide-client-params", self._note_request)
            events.register("after-call", self._note_call)

    def send(self, kind: str, token: str, method: str, path: str, body: object = None) -> Any:
        headers, data = (
            {"authorization": f"Bearer {token}"},
            b"" if body is None else json.dumps(body).encode(),
        )
        return json.loads(self.exchange(kind, method, path, headers, data)[1] or b"null")

    def exchange(
        self, kind: str, method: str, path: str, headers: dict[str, str], body: bytes
    ) -> tuple[dict[str, Any], bytes]:
        """The answer, and its content."""
        event = http_event(method, path, _HEADERS | headers, body)
        answer = self.answer(Invocation(kind, event), self.stack.request)
        wire = body_of(answer)
        content = gzip.decompress(wire) if "Content-Encoding" in answer["headers"] else wire
        if answer["statusCode"] >= 400:
            raise RuntimeError(f"{method} {path} answered {content!r}")
        return answer, content

    def answer(self, request: Invocation, function: Callable[[dict[str, Any]], Any]) -> dict[str, Any]:
        started = time.thread_time()
        answer: dict[str, Any] = self._invoke(request, lambda: function(request.event))
        if _THINKS.fullmatch("{method} {path}".format_map(request.event["requestContext"]["http"])):
            request.thinking_seconds = time.thread_time() - started
        request.counts["wire_bytes"] = len(body_of(answer))
        return answer

    def peek(self, game_id: str) -> Game:
        """Without counting the read."""
        with self._lock:
            self._current = Invocation("none")
            return saving.load(self.stack.backend, game_id).game

    def tell(self, event: dict[str, Any]) -> None:
        """Of a socket."""
        kind = event["requestContext"]["eventType"].lower()
        answer = self._invoke(Invocation(kind, event), lambda: self.stack.request(event))
        if answer["statusCode"] != 200:
            raise RuntimeError(f"a socket's {kind} answered {answer['statusCode']}")

    def post_to_connection(self, **post: Any) -> None:
        """Stands in for the gateway."""
        self._current.counts.update(calls=1, socket_posts=1)
        self.posts.append((post["ConnectionId"], post["Data"].decode()))

    def pass_time(self, seconds: int) -> None:
        """Only runs that find work are kept: the clock's empty ones belong to the idle bill."""
        with self._lock:
            self._invoke(Invocation("notifier"), self.stack.run_notifier)
            if not self.invocations[-1].replies:
                self.invocations.pop()
            self._current = Invocation("none")
            self.stack.move_clock(seconds)
            if not self._invoke(Invocation("clock"), self.stack.run_clock)["woken"]:
                self.invocations.pop()

    def idle_minute(self) -> Invocation:
        """A run of the clock a minute after the last one."""
        self._waited += 60
        self._invoke(Invocation("clock"), self.stack.run_clock)
        return self.invocations[-1]

    def _invoke(self, invocation: Invocation, run: Callable[[], Any]) -> Any:
        with self._lock:
            self._current = invocation
            self._log.seek(0)
            self._log.truncate()
            with redirect_stdout(self._log):
                outcome = run()
            invocation.counts["log_bytes"] = len(self._log.getvalue().encode())
            self.invocations.append(invocation)
        return outcome

    def _post_web_push(self, url: str, headers: dict[str, str], body: bytes) -> Callable[[], Reply]:
        self._current.counts.update(calls=1, web_pushes=1, wire_bytes=len(f"{url}{headers}") + len(body))
        return lambda: Reply(201)

    def _note_request(self, params: dict[str, Any], context: dict[str, Any], **_: object) -> None:
        context["request"] = params

    def _note_call(self, http_response: Any, parsed: Any, model: Any, context: Any, **_: object) -> None:
        counts, request = self._current.counts, context["request"]
        counts["calls"] += 1
        if model.service_model.service_name == "sns":
            counts["sns_requests"] += 1
            counts["pushes"] += model.name == "Publish"
        else:
            self._current.replies.append(http_response.text)
            counts.update(self.meter.units(model.name, request, parsed))
            counts["owing_records"] += "owed" in request.get("Item", {})
