"""The whole document, and its text."""

import json
from importlib.metadata import version

from pydantic.alias_generators import to_pascal

from sixto_api.http.problems import CONTENT_TYPE
from sixto_api.http.responses import Problem
from sixto_api.routes import ROUTES

from . import glossary
from .operations import codes_of, named_types, operation, path_of
from .recording import Exchange
from .schemas import Json, named_schemas
from .tour import take_tour

_WIDTH = 110


def generate() -> Json:
    tour = take_tour()
    info = {"title": "Sixto", "version": version("sixto")}
    # A real answer would hold itself.
    examples = tour.successes | {"get_contract": Exchange({}, None, {"openapi": "3.1.0", "info": info})}
    codes = sorted({str(code) for route in ROUTES for code in codes_of(route)})
    needed = {route.function.__name__ for route in ROUTES}.union(codes)
    if missing := needed.difference(examples, tour.problems):
        raise LookupError(f"No example of {', '.join(sorted(missing))}: add a step to tools/contract/tour.py")
    paths: Json = {}
    for route in sorted(ROUTES, key=lambda route: list(glossary.TAGS).index(route.tag)):
        described = operation(route, examples[route.function.__name__])
        paths.setdefault(path_of(route), {})[route.method.lower()] = described
    shared_errors = _share_errors(paths)
    return {
        "openapi": "3.1.0",
        "info": info | {"description": glossary.INTRODUCTION},
        "servers": [{"url": "/", "description": "The server that this document came from."}],
        "tags": [{"name": name, "description": text} for name, text in glossary.TAGS.items()],
        "paths": paths,
        "components": {
            "securitySchemes": {"token": glossary.TOKEN},
            "schemas": named_schemas([Problem, *(kind for route in ROUTES for kind in named_types(route))]),
            "headers": glossary.ANSWER_HEADERS,
            "responses": shared_errors,
            "examples": {code: {"summary": code, "value": tour.problems[code]} for code in codes},
        },
    }


def as_text(document: Json) -> str:
    return _laid_out(document, "", 0) + "\n"


def _share_errors(paths: Json) -> Json:
    """Replace each error answer that has a single code by a reference, and return those answers."""
    shared = {}
    for responses in (described["responses"] for item in paths.values() for described in item.values()):
        for status, response in responses.items():
            codes = list(response.get("content", {}).get(CONTENT_TYPE, {}).get("examples", ()))
            if len(codes) == 1:
                shared[to_pascal(codes[0])] = response
                responses[status] = {"$ref": f"#/components/responses/{to_pascal(codes[0])}"}
    return dict(sorted(shared.items()))


def _laid_out(value: object, indent: str, column: int) -> str:
    """What fits on a line stays on one, so that a sheet in an example is not a hundred lines of diff."""
    flat, inner = json.dumps(value, ensure_ascii=False), indent + "  "
    if column + len(flat) < _WIDTH or not isinstance(value, dict | list):
        return flat
    if isinstance(value, dict):
        entries = [(f"{inner}{json.dumps(key)}: ", item) for key, item in value.items()]
    else:
        entries = [(inner, item) for item in value]
    lines = ",\n".join(lead + _laid_out(item, inner, len(lead)) for lead, item in entries)
    return f"{flat[0]}\n{lines}\n{indent}{flat[-1]}"
