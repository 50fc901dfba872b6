"""An app that was generated from the released contract keeps working."""

import copy
import json
import re

import pytest

from tests.contract.conformance import DOCUMENT, MAY_GROW
from tests.released.checkout import RELEASES, Release
from tests.released.comparing import gone, lost, tightened

_LIMITS = {
    "least": ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"),
    "most": ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"),
    "choices": "enum",
    "pattern": "pattern",
}
_HARMLESS = {"title", "description", "examples", "deprecated", "properties", "required", "items"}
_UNDERSTOOD = {*_HARMLESS, *_LIMITS["least"], *_LIMITS["most"], "enum", "pattern"}


def breaks(old, new):
    old, new = _operations(old), _operations(new)
    yield from gone(old, new, "operations")
    for route in old.keys() & new.keys():
        was, now = old[route], new[route]
        yield from lost({name: was[name] for name in ("operationId", "tags")}, now, route)
        if now["security"]:
            yield from gone(was["security"] or [{}], now["security"], f"{route} security")
        yield from _parameter_breaks(_parameters(was), _parameters(now), route)
        yield from _body_breaks(was.get("requestBody", {}), now.get("requestBody", {}), f"{route} body")
        yield from gone(was["responses"], now["responses"], route)
        for status in was["responses"].keys() & now["responses"].keys():
            yield from _answer_breaks(was["responses"][status], now["responses"][status], f"{route} {status}")
    # What a left-out setting means is in no schema.
    if "GET /v1/rules" in new:
        yield from lost(_default_settings(old), _default_settings(new), "defaults")


def _operations(document):
    def inlined(node):
        if isinstance(node, list):
            return list(map(inlined, node))
        if not isinstance(node, dict):
            return node
        own = {key: inlined(value) for key, value in node.items()}
        if "$ref" not in node:
            return own
        _, _, section, name = node["$ref"].split("/")
        return inlined(document["components"][section][name]) | own

    return {
        f"{method.upper()} {path}": inlined(operation)
        for path, item in document["paths"].items()
        for method, operation in item.items()
    }


def _parameters(operation):
    return {f"{given['in']} {given['name']}": given for given in operation.get("parameters", ())}


def _default_settings(operations):
    return operations["GET /v1/rules"]["responses"]["200"]["content"]["application/json"]["example"][
        "defaults"
    ]


def _parameter_breaks(old, new, where):
    yield from gone(old, new, where)
    for name, now in new.items():
        if now.get("required") and not old.get(name, {}).get("required"):
            yield f"{where}: {name} is now required"
        if name in old:
            yield from _schema_breaks(old[name]["schema"], now["schema"], f"{where} {name}", is_request=True)


def _body_breaks(old, new, where):
    if new.get("required") and not old.get("required"):
        yield f"{where} is now required"
    yield from _content_breaks(old, new, where, is_request=True)


def _answer_breaks(old, new, where):
    yield from gone(old.get("headers", ()), new.get("headers", ()), where)
    yield from _content_breaks(old, new, where, is_request=False)


def _content_breaks(old, new, where, is_request):
    old, new = old.get("content", {}), new.get("content", {})
    yield from gone(old, new, where)
    for kind in old.keys() & new.keys():
        if kind == "application/problem+json":
            yield from gone(old[kind]["examples"], new[kind]["examples"], where)
        yield from _schema_breaks(old[kind]["schema"], new[kind]["schema"], where, is_request)


def _schema_breaks(old, new, where, is_request):
    # Generated code is named after a `$ref`.
    yield from lost(
        {key: old[key] for key in ("$ref", "type", "format", "default") if key in old}, new, where
    )
    yield from gone(_open_list(old), _open_list(new), where)
    was, now = set(old.get("required", ())), set(new.get("required", ()))
    if is_request:
        yield from (f"{where}.{field} is now required" for field in now - was)
        yield from tightened(old, new, where, **_LIMITS)
        yield from (f"{where} has the new limit {key}" for key in new.keys() - old.keys() - _UNDERSTOOD)
    else:
        yield from (f"{where}.{field} may now be missing" for field in was - now)
    was, now = _parts(old), _parts(new)
    yield from gone(was, now, where)
    for part in was.keys() & now.keys():
        yield from _schema_breaks(was[part], now[part], f"{where}.{part}", is_request)


def _parts(schema):
    return schema.get("properties", {}) | ({"[]": schema["items"]} if "items" in schema else {})


def _open_list(schema):
    described = schema.get("description", "")
    return schema.get("examples", []) + (re.findall(r"`(\w+)`", described) if MAY_GROW in described else [])


def contract_of(release):
    return json.loads((release.folder / "functions/sixto_api/openapi.json").read_bytes())


def test_todays_contract_only_adds_to_the_released_one(release):
    assert sorted(breaks(contract_of(release), DOCUMENT)) == []


@pytest.fixture(scope="module")
def contract():
    return contract_of(Release(RELEASES[0]))


GONE = object()
CREATE, LIST = "paths|/v1/games|post", "paths|/v1/games|get"
NEW_GAME, VIEW = "components|schemas|NewGame", "components|schemas|GameView"
RULES = "paths|/v1/rules|get"


def changed(document, path, value):
    node = document = copy.deepcopy(document)
    *parents, last = (int(key[1:]) if key.startswith("#") else key for key in path.split("|"))
    for key in parents:
        node = node[key]
    if value is GONE:
        del node[last]
    else:
        node[last] = value
    return document


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        (LIST, GONE, "GET /v1/games is gone"),
        (f"{LIST}|operationId", "getGames", "operationId was"),
        (f"{LIST}|tags", ["lists"], "tags/0 was"),
        (f"{RULES}|security", [{"token": []}], "security"),
        (f"{LIST}|parameters|#2", GONE, "query cursor is gone"),
        (f"{LIST}|parameters|#2|required", True, "query cursor is now required"),
        (f"{LIST}|parameters|#1|schema|default", 20, "default was 50"),
        (f"{LIST}|parameters|#0|schema|enum", ["active"], "finished is gone"),
        (f"{CREATE}|requestBody|required", True, "body is now required"),
        (f"{NEW_GAME}|required", ["seats"], "seats is now required"),
        (f"{NEW_GAME}|properties|hints", GONE, "hints is gone"),
        (f"{NEW_GAME}|properties|seats|maximum", 5, "maximum was 6"),
        (f"{NEW_GAME}|properties|seats|minimum", 2, "minimum was 1"),
        (f"{NEW_GAME}|properties|bots|minItems", 1, "new limit minItems"),
        (f"{NEW_GAME}|properties|bots|uniqueItems", True, "new limit uniqueItems"),
        (f"{NEW_GAME}|properties|bots|items|examples", ["easy", "hard"], "medium is gone"),
        (f"{VIEW}|properties|result", GONE, "result is gone"),
        (f"{VIEW}|required", [], "id may now be missing"),
        (f"{VIEW}|properties|version|type", "string", "type was 'integer'"),
        (f"{VIEW}|properties|status|description", f"`playing`. {MAY_GROW}", "lobby is gone"),
        ("components|schemas|Row|properties|marked", GONE, "marked is gone"),
        (f"{CREATE}|responses|409", GONE, "409 is gone"),
        (f"{CREATE}|responses|201|headers|Location", GONE, "Location is gone"),
        (f"{CREATE}|responses|422|content|application/problem+json|examples", {}, "key_reused is gone"),
        (
            f"{RULES}|responses|200|content|application/json|example|defaults|turnSeconds",
            1,
            "turnSeconds was",
        ),
    ],
)
def test_a_break_is_caught(contract, path, value, complaint):
    assert complaint in "\n".join(breaks(contract, changed(contract, path, value)))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (f"{NEW_GAME}|properties|invite", {"type": "array"}),
        (f"{NEW_GAME}|properties|seats|maximum", 8),
        (f"{NEW_GAME}|properties|seats|minimum", GONE),
        ("components|schemas|Marks|required", ["roll"]),
        (f"{VIEW}|properties|createdAt", {"type": "string"}),
        (f"{LIST}|responses|304", {}),
        (f"{RULES}|security", [{}, {"token": []}]),
    ],
)
def test_an_addition_passes(contract, path, value):
    assert list(breaks(contract, changed(contract, path, value))) == []
