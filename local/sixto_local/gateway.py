"""API Gateway's part in a request, and the routes that only the local server has."""

import json
from email.utils import formatdate
from typing import Annotated, Any

from pydantic import Field

from sixto_api.http.parsing import read_body
from sixto_api.http.problems import method_not_allowed
from sixto_api.http.requests import Request
from sixto_api.http.responses import CHARSET
from sixto_core.errors import Refused
from sixto_core.times import DAY, timestamp
from sixto_web import handler as web

from . import reference
from .data_folder import NotSaved
from .guard import Guard
from .lambda_events import Context
from .stack import Stack, problem_answer

_READING = ["GET", "HEAD"]
_WEB_PREFIXES = ("/join/", "/group/", "/watch/", "/app/", "/.well-known/")
_LOCAL_METHODS = {"/_local/clock": ["POST"], "/_local/pushes": _READING}
_TEN_YEARS = 10 * 366 * DAY
_JSON = {"Content-Type": "application/json" + CHARSET}


class Advance(Request):
    advance_seconds: Annotated[int, Field(ge=0, le=_TEN_YEARS)]


class Gateway:
    def __init__(self, stack: Stack, *, open_test_routes: bool = False) -> None:
        self._stack, self._guard = stack, Guard(stack.backend.config, open_test_routes)

    def receive(self, event: dict[str, Any], caller: str, scheme: str) -> dict[str, Any]:
        """Answer a request, whose event has the peer and the headers as they came.

        The caller's address and the scheme are the connection's, or what a proxy on this computer says.
        """
        answer = self._guard.refusal(event)
        if answer is None:
            event["requestContext"]["http"]["sourceIp"] = caller
            event["headers"]["x-forwarded-proto"] = scheme
            answer = self.route(event)
        # Apps count down to a deadline from this header, so it follows the moved clock.
        date = formatdate(self._stack.now(), usegmt=True)
        return answer | {"headers": {**answer.get("headers", {}), "Date": date}}

    def route(self, event: dict[str, Any]) -> dict[str, Any]:
        method, path = event["requestContext"]["http"]["method"], event["rawPath"]
        if path.rstrip("/") in _LOCAL_METHODS:
            try:
                body = json.dumps(self._local(method, path.rstrip("/"), event), ensure_ascii=False)
                return {"statusCode": 200, "headers": _JSON, "body": body}
            except NotSaved as error:
                return self._stack.refuse_unsaved(error, {})
            except Refused as refusal:
                return problem_answer(refusal, {})
        if method in _READING and (path == "/" or path.startswith(_WEB_PREFIXES)):
            return web.handler(event, Context())
        if method in _READING and (page := reference.page(path)):
            return page
        return self._stack.request(event)

    def _local(self, method: str, path: str, event: dict[str, Any]) -> dict[str, Any]:
        methods = _LOCAL_METHODS[path]
        if method not in methods:
            raise method_not_allowed(methods)
        if method == "POST":
            self._stack.advance(read_body(event, Advance).advance_seconds)
            return {"now": timestamp(self._stack.now())}
        self._stack.run_notifier()
        return {"pushes": list(self._stack.pushes.copy())}
