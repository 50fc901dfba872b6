"""From an API Gateway event to a route, and from its outcome to HTTP."""

import base64
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from aws_lambda_powertools.event_handler import APIGatewayHttpResolver, CORSConfig, Response
from aws_lambda_powertools.utilities.typing import LambdaContext
from pydantic_core import to_json

from sixto_core.accounts.rate_limit import count_call
from sixto_core.backend import Backend, Handler
from sixto_core.rules import Refused
from sixto_core.store.errors import TryAgain

from .http import problems
from .http.call import Call, NotModified
from .http.parsing import read_body, read_path, read_query
from .http.requests import NoBody
from .http.responses import CHARSET
from .http.routing import Route
from .routes import ROUTES

_Work = Callable[[Call, dict[str, str]], Response[Any]]

# Below this, gzip's own header eats the saving.
_SMALLEST_COMPRESSED = 256


def create_handler(backend: Backend) -> Handler:
    app = APIGatewayHttpResolver(cors=_cors(backend.config.cors_origins))

    def endpoint(operation: str, work: _Work) -> Callable[..., Any]:
        def serve(*_: object, **path: str) -> Response[Any]:
            return _serve(Call(backend, app.current_event.raw_event), operation, work, path)

        return serve

    for route in ROUTES:
        app.route(route.path, route.methods)(endpoint(route.function.__name__, _runner(route)))
    app.not_found(endpoint("no_route", _refuse_unknown))

    def handle(event: dict[str, Any], context: LambdaContext) -> dict[str, Any]:
        backend.logger.set_correlation_id(event["requestContext"].get("requestId"))
        # The gateway has decoded the path, and the resolver matches only what a URL may hold.
        path = quote(event["rawPath"].rstrip("/") or "/", safe="/%", errors="replace")
        response = app.resolve(event | {"rawPath": path}, context)
        is_head = event["requestContext"]["http"]["method"] == "HEAD"
        return _without_body(response) if is_head else response

    return handle


def _without_body(response: dict[str, Any]) -> dict[str, Any]:
    """The response to a HEAD, which tells the length of what GET would send."""
    text = response.get("body") or ""
    size = len(base64.b64decode(text) if response.get("isBase64Encoded") else text.encode())
    headers = response["headers"] | ({"Content-Length": str(size)} if size else {})
    return response | {"headers": headers, "body": "", "isBase64Encoded": False}


def _cors(origins: tuple[str, ...]) -> CORSConfig | None:
    if not origins:
        return None
    return CORSConfig(
        allow_origin=origins[0],
        extra_origins=list(origins[1:]),
        allow_headers=["Content-Encoding", "Idempotency-Key", "If-None-Match"],
        expose_headers=["ETag", "Location", "Retry-After"],
        max_age=7200,
    )


def _runner(route: Route) -> _Work:
    def run(call: Call, path: dict[str, str]) -> Response[Any]:
        backend, call.creates = call.backend, route.creates
        if backend.config.maintenance and not route.stays_up:
            raise problems.maintenance()
        if route.is_limited and backend.config.rate_limit:
            address = call.event["requestContext"]["http"]["sourceIp"]
            count_call(backend.database, address, backend.config.rate_limit, backend.now())
        try:
            arguments = _arguments(route, call, path)
        except Refused:
            # A bad token is the first thing to mend, though it is normally checked later, with the game.
            if not route.is_open:
                call.session()
            raise
        response = _response(route.status, route.function(call, **arguments), call.response_headers)
        response.cookies = call.response_cookies
        return response

    return run


def _arguments(route: Route, call: Call, path: dict[str, str]) -> dict[str, object]:
    models = route.function.__annotations__
    arguments: dict[str, object] = {name: read_path(name, raw) for name, raw in path.items()}
    if "query" in models:
        arguments["query"] = read_query(call.event, models["query"])
    if "body" in models:
        arguments["body"] = read_body(call.event, models["body"])
    elif route.method != "GET" and call.event.get("body"):
        read_body(call.event, NoBody)
    return arguments


def _refuse_unknown(call: Call, path: dict[str, str]) -> Response[Any]:
    asked = call.event["rawPath"]
    methods = sorted(
        method
        for route in ROUTES
        if re.fullmatch(re.sub(r"<\w+>", "[^/]+", route.path), asked)
        for method in route.methods
    )
    if not methods or call.method in methods:
        raise Refused("not_found", "There is nothing at this path. /v1/openapi.json lists the routes.")
    raise Refused(
        "method_not_allowed", f"This path takes only {' or '.join(methods)}.", allow=", ".join(methods)
    )


def _serve(call: Call, operation: str, work: _Work, path: dict[str, str]) -> Response[Any]:
    logger = call.backend.logger
    try:
        response = work(call, path)
    except NotModified:
        response = _response(304, None, call.response_headers)
    except Refused as refusal:
        response = _problem(call, refusal)
    except TryAgain as error:
        call.facts["cause"] = str(error)
        response = _problem(call, problems.try_again())
    except Exception:
        logger.exception("A request failed")
        response = _problem(call, problems.internal_error())
    # No path, header or body: they hold tokens, codes and names.
    logger.info(operation, extra={"status": response.status_code, **call.facts})
    return response


def _problem(call: Call, refusal: Refused) -> Response[Any]:
    call.facts["code"] = refusal.code
    body, headers = problems.body_of(refusal), {"Cache-Control": "no-store", **problems.headers_of(refusal)}
    return _response(body["status"], body, headers, problems.CONTENT_TYPE)


def _response(
    status: int, answer: object, headers: dict[str, str], content_type: str = "application/json"
) -> Response[Any]:
    if answer is None:
        return Response(status, body="", headers=headers)
    body = to_json(answer).decode()
    return Response(status, content_type + CHARSET, body, headers, compress=len(body) >= _SMALLEST_COMPRESSED)
