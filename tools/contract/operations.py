"""A route as an OpenAPI operation."""

import inspect
import re
from itertools import groupby
from typing import Any

from pydantic.alias_generators import to_camel
from typing_extensions import is_typeddict

from sixto_api.http import problems
from sixto_api.http.routing import Route
from sixto_core.errors import Code
from sixto_core.views.game_shapes import GameView

from . import glossary
from .recording import Exchange
from .schemas import Json, query_fields, unwrapped

_PATH_PARAMETER = re.compile(r"<(\w+)>")
_CHECKED = re.compile("<(date|device_id|turn)>")
_PROBLEM_HEADERS = {401: ["WWW-Authenticate"], 429: ["Retry-After"], 503: ["Retry-After"]}


def path_of(route: Route) -> str:
    return _PATH_PARAMETER.sub(lambda name: f"{{{to_camel(name[1])}}}", route.path)


def named_types(route: Route) -> list[type]:
    body, answer = _annotation(route, "body"), _annotation(route, "return")
    return ([body] if body else []) + ([answer] if is_typeddict(answer) else [])


def codes_of(route: Route) -> list[Code]:
    """The route's own refusals, and those of the checks that the handler runs for it."""
    reads_body = route.method != "GET"
    shared = {
        Code.MALFORMED_JSON: reads_body,
        Code.BODY_TOO_LARGE: reads_body,
        Code.INVALID_REQUEST: reads_body or _annotation(route, "query") or _CHECKED.search(route.path),
        Code.UNAUTHENTICATED: not route.is_open,
        Code.BANNED: not route.is_open and (route.method, route.path) != ("DELETE", "/v1/me"),
        Code.NOT_FOUND: _PATH_PARAMETER.search(route.path),
        Code.RATE_LIMITED: route.is_limited or route.counter,
        Code.INTERNAL_ERROR: True,
        Code.TRY_AGAIN: True,
        Code.MAINTENANCE: not route.stays_up,
    }
    codes = {code for code, applies in shared.items() if applies}.union(route.refusals)
    return sorted(codes, key=lambda code: (code.status, code.name))


def operation(route: Route, example: Exchange) -> Json:
    summary, _, description = unwrapped(inspect.getdoc(route.function) or "").partition("\n\n")
    fields: Json = {
        "operationId": to_camel(route.function.__name__),
        "tags": [route.tag],
        "summary": summary,
        "description": description,
        "security": [] if route.is_open else [{"token": []}],
        "parameters": _parameters(route, example),
        "requestBody": _request_body(route, example),
        "responses": _successes(route, example) | _errors(route),
    }
    return {name: value for name, value in fields.items() if value or name == "security"}


def _parameters(route: Route, example: Exchange) -> list[Json]:
    parameters = [
        {"name": to_camel(name), "in": "path", "required": True, **glossary.PARAMETERS[to_camel(name)]}
        for name in _PATH_PARAMETER.findall(route.path)
    ]
    if query := _annotation(route, "query"):
        parameters += [
            {"name": name, "in": "query", "description": schema.pop("description"), "schema": schema}
            for name, schema in query_fields(query).items()
        ]
    parameters += [
        {"name": name, "in": "header", **glossary.PARAMETERS[name]} for name in route.reads.split()
    ]
    # Only for the path: the reference pages would send any other example along with every try.
    values = {to_camel(name): value for name, value in example.parameters.items()}
    return [
        parameter | {"example": values[parameter["name"]]} if parameter["in"] == "path" else parameter
        for parameter in parameters
    ]


def _request_body(route: Route, example: Exchange) -> Json | None:
    model = _annotation(route, "body")
    if model is None:
        return None
    return {
        "required": route.needs_body or not _takes_nothing(model),
        "content": {"application/json": {"schema": _ref("schemas", model.__name__), "example": example.body}},
    }


def _takes_nothing(model: Any) -> bool:
    try:
        model.model_validate({})
    except ValueError:
        return False
    return True


def _successes(route: Route, example: Exchange) -> Json:
    answer = _annotation(route, "return")
    headers = _headers(*route.sets.split(), *(["ETag"] if answer is GameView else []))
    success: Json = {"description": glossary.SUCCESSES[route.status], "headers": headers}
    if answer is not None:
        schema = _ref("schemas", answer.__name__) if is_typeddict(answer) else {"type": "object"}
        success["content"] = {"application/json": {"schema": schema, "example": example.answer}}
    answers = {str(route.status): success}
    if "If-None-Match" in route.reads.split():
        answers["304"] = {"description": glossary.SUCCESSES[304], "headers": headers}
    return answers


def _errors(route: Route) -> Json:
    by_status = groupby(codes_of(route), lambda code: code.status)
    return {str(status): _error(status, list(codes)) for status, codes in by_status}


def _error(status: int, codes: list[Code]) -> Json:
    examples = {str(code): _ref("examples", str(code)) for code in codes}
    return {
        "description": "\n".join(f"- `{code}`: {code.meaning}" for code in codes),
        "headers": _headers(*_PROBLEM_HEADERS.get(status, [])),
        "content": {problems.CONTENT_TYPE: {"schema": _ref("schemas", "Problem"), "examples": examples}},
    }


def _headers(*names: str) -> Json:
    return {name: _ref("headers", name) for name in (*names, "Cache-Control")}


def _ref(section: str, name: str) -> Json:
    return {"$ref": f"#/components/{section}/{name}"}


def _annotation(route: Route, name: str) -> Any:
    return route.function.__annotations__.get(name)
