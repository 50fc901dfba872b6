"""From an API Gateway event to a route, and from its outcome to an answer."""

from typing import Any

from aws_lambda_powertools.utilities.typing import LambdaContext
from pydantic_core import to_json

from sixto_core.errors import Code, Refused
from sixto_core.services.accounts.rate_limit import count_call
from sixto_core.services.backend import Backend, Handler
from sixto_core.store.faults import TryAgain

from .http import problems
from .http.answers import Answer, for_gateway
from .http.call import Call, NotModified
from .http.parsing import read_body, read_path, read_query
from .http.requests import NoBody
from .http.routing import Route
from .resources import each_route

_PREFLIGHT = Answer(204, b"", {"Access-Control-Allow-Methods": "DELETE,GET,HEAD,OPTIONS,PATCH,POST,PUT"})


def create_handler(backend: Backend) -> Handler:
    def handle(event: dict[str, Any], context: LambdaContext) -> dict[str, Any]:
        backend.logger.set_correlation_id(event["requestContext"].get("requestId"))
        if "connectionId" in event["requestContext"]:
            # Here, so that a move does not load it.
            from .live.connections import handle_socket_event

            return handle_socket_event(backend, event)
        call = Call(backend, event)
        is_preflight = call.method == "OPTIONS" and backend.config.cors_origins
        return for_gateway(call, _PREFLIGHT if is_preflight else _serve(call))

    return handle


def _serve(call: Call) -> Answer:
    try:
        answer = _answer(call)
    except Exception:
        call.backend.logger.exception("A request failed")
        answer = _problem(call, problems.internal_error())
    # A poll that finds nothing new has shown nothing, and the gateway logs it too.
    if answer.status != 304:
        # No path, header or body: they hold tokens, codes and names.
        call.backend.logger.info(call.operation, extra={"status": answer.status, **call.facts})
    return answer


def _answer(call: Call) -> Answer:
    try:
        route, path = _find_route(call)
        call.operation = route.function.__name__
        return _run(route, call, path)
    except NotModified:
        return Answer(304, b"", call.response_headers)
    except Refused as refusal:
        return _problem(call, refusal)
    except TryAgain as error:
        call.facts["cause"] = str(error)
        return _problem(call, problems.try_again())


def _find_route(call: Call) -> tuple[Route, dict[str, str]]:
    methods = []
    for route in each_route():
        if (path := route.parameters_in(call.path)) is not None:
            if call.method in route.methods:
                return route, path
            methods += route.methods
    if not methods:
        raise Refused(Code.NOT_FOUND, "There is nothing at this path. /v1/openapi.json lists the routes.")
    raise problems.method_not_allowed(sorted(set(methods)))


def _run(route: Route, call: Call, path: dict[str, str]) -> Answer:
    backend, call.route = call.backend, route
    if backend.config.maintenance and not route.stays_up:
        raise problems.maintenance()
    if route.is_limited:
        count_call(backend, call.address)
    try:
        arguments = _arguments(route, call, path)
    except Refused:
        # A bad token is the first thing to mend, though it is normally checked later, with the game.
        if not route.is_open:
            call.session()
        raise
    content = route.function(call, **arguments)
    return Answer(route.status, b"" if content is None else to_json(content), call.response_headers)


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


def _problem(call: Call, refusal: Refused) -> Answer:
    call.facts["code"] = refusal.code
    body, headers = problems.body_of(refusal), {"Cache-Control": "no-store", **problems.headers_of(refusal)}
    return Answer(body["status"], to_json(body), headers, problems.CONTENT_TYPE)
