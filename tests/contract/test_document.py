import re
from collections import UserDict, defaultdict
from typing import get_args
from unittest.mock import patch

import pytest
import schemathesis

from sixto_api.http.call import Call
from sixto_api.http.routing import Route
from sixto_api.lobbies.requests import BotName
from sixto_api.routes import ROUTES
from sixto_api.service.routes import CONTRACT
from sixto_core.errors import Code
from sixto_core.games.game import Status
from sixto_core.games.news import Kind
from sixto_core.rules import COLORS, DESIGNS, Pace
from sixto_core.rules.record import DecidedBy, Reason
from tests.contract.conformance import (
    DOCUMENT,
    MAY_GROW,
    OPERATIONS,
    SCHEMAS,
    check_answer,
    faults_of,
    named_in,
    resolved,
)
from tools.contract import document
from tools.contract.recording import Recording

each_operation = pytest.mark.parametrize("name", OPERATIONS)

OF_EVERY_OPERATION = {
    "accept-encoding",
    "authorization",
    "origin",
    "content-encoding",
    "content-length",
    "content-type",
    "x-forwarded-proto",
}


def objects_in(node):
    if isinstance(node, dict):
        yield node
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from objects_in(child)


def reached_from(node):
    """The objects in this part of the document, and in all that it refers to."""
    for found in objects_in(node):
        yield found
        if "$ref" in found:
            yield from reached_from(resolved(found))


def operation_of(method, target):
    for name, (its_method, path, _) in OPERATIONS.items():
        if method == its_method and re.fullmatch(re.sub(r"{\w+}", "[^/]+", path), target):
            return name
    return None


def example_target(name):
    _, path, operation = OPERATIONS[name]
    return path.format_map({given["name"]: given.get("example") for given in operation.get("parameters", ())})


@pytest.fixture(scope="module")
def toured():
    """A fresh document, and the headers that each operation asked for on the tour that made it."""
    read, begin = defaultdict(set), Call.__init__

    def begin_watched(call, backend, event):
        names = read[operation_of(event["requestContext"]["http"]["method"], event["rawPath"])]

        class Watched(UserDict):
            def __getitem__(self, name):
                names.add(name)
                return self.data[name]

            def __contains__(self, name):
                names.add(name)
                return name in self.data

        begin(call, backend, event)
        call.headers, call.event = Watched(call.headers), event | {"headers": Watched(event["headers"])}

    with patch.object(Call, "__init__", begin_watched):
        return document.as_text(document.generate()), read


def test_the_committed_document_is_what_the_code_generates(toured):
    fresh, _ = toured
    assert CONTRACT.read_text("utf-8").splitlines() == fresh.splitlines(), "Run `make openapi`."


def test_a_new_route_cannot_go_without_an_example(monkeypatch):
    def get_weather(call):
        """Read the weather"""

    monkeypatch.setattr(
        document,
        "ROUTES",
        [Route("GET", "/v1/weather", get_weather, is_open=True, refusals=(Code.HINTS_OFF,))],
    )
    monkeypatch.setattr(document, "take_tour", Recording)
    with pytest.raises(LookupError, match="No example of get_weather, hints_off: add a step"):
        document.generate()


def test_the_api_serves_the_document(world):
    assert world.send("GET", "/v1/openapi.json").ok == DOCUMENT


def test_it_is_valid_openapi_3_1_with_one_operation_for_each_route():
    assert DOCUMENT["openapi"] == "3.1.0"
    schemathesis.openapi.from_dict(DOCUMENT).validate()
    assert len(OPERATIONS) == len(ROUTES)


@each_operation
def test_an_operation_explains_itself(name):
    _, path, operation = OPERATIONS[name]
    parameters = operation.get("parameters", ())
    assert re.fullmatch(r"[a-z]+([A-Z][a-z]+)*", name)
    assert 0 < len(operation["summary"]) <= 60
    assert all(parameter["description"] for parameter in parameters)
    assert [given["name"] for given in parameters if given["in"] == "path"] == re.findall(r"{(\w+)}", path)
    assert {"500", "503"} < operation["responses"].keys()


@each_operation
def test_an_operation_has_valid_examples(name):
    operation = OPERATIONS[name][2]
    for parameter in operation.get("parameters", ()):
        if parameter["in"] == "path":
            assert faults_of(parameter["example"], parameter["schema"]) == []
    for part in (operation.get("requestBody", {}), *map(resolved, operation["responses"].values())):
        for content in part.get("content", {}).values():
            examples = [resolved(example)["value"] for example in content.get("examples", {}).values()]
            for example in examples or [content["example"]]:
                assert example is not None
                assert faults_of(example, content["schema"]) == []


@each_operation
def test_an_error_answer_names_its_codes(name):
    for status, response in OPERATIONS[name][2]["responses"].items():
        if int(status) >= 400:
            examples = resolved(response)["content"]["application/problem+json"]["examples"]
            assert re.findall(r"^- `(\w+)`: ", resolved(response)["description"], re.M) == list(examples)
            for code, example in examples.items():
                problem = resolved(example)["value"]
                assert (problem["status"], problem["code"]) == (int(status), code)


def test_every_code_is_in_the_document():
    of_no_operation = named_in(SCHEMAS["Problem"]["properties"]["code"]["description"])
    assert {*DOCUMENT["components"]["examples"], *of_no_operation} == set(map(str, Code))


def test_a_token_is_needed_exactly_where_the_document_says(world):
    for name, (method, _, operation) in OPERATIONS.items():
        answer = world.send(method, example_target(name))
        check_answer(name, answer)
        assert (answer.status == 401) == (operation["security"] == [{"token": []}]), name


def test_a_body_is_required_exactly_where_the_document_says(world):
    for name, (method, _, operation) in OPERATIONS.items():
        answer = world.person().send(method, example_target(name))
        assert (answer.status == 422) == operation.get("requestBody", {}).get("required", False), name


def test_an_operation_declares_the_headers_that_it_reads(toured):
    _, read = toured
    for name, (_, _, operation) in OPERATIONS.items():
        declared = {one["name"].lower() for one in operation.get("parameters", ()) if one["in"] == "header"}
        assert read[name] - OF_EVERY_OPERATION == declared, name


def test_the_conditional_and_limited_answers_are_as_documented(world):
    ada = world.person()
    created = ada.send("POST", "/v1/games")
    check_answer("createGame", created)
    unchanged = ada.send(
        "GET", created.headers["location"], headers={"If-None-Match": created.headers["etag"]}
    )
    assert unchanged.status == 304
    check_answer("getGame", unchanged)
    world.backend.config = world.backend.config._replace(rate_limit=1)
    world.person()
    limited = world.send("POST", "/v1/players", {"name": "Ben"})
    assert limited.status == 429
    check_answer("createPlayer", limited)


def test_every_schema_and_field_is_described():
    for name, schema in SCHEMAS.items():
        assert schema["description"], name
        fields = schema["properties"].items()
        assert [field for field, described in fields if not described.get("description")] == (
            list(COLORS) if name == "Dice" else []
        )


def test_times_are_published_as_times():
    fields = [field for schema in SCHEMAS.values() for field in schema["properties"].items()]
    times = [described for name, described in fields if name == "deadline" or name.endswith("At")]
    assert {described.get("format") for described in times} == {"date-time"}


def test_optional_fields_are_plain_optionals():
    for found in objects_in(DOCUMENT):
        assert not {"anyOf", "oneOf", "allOf", "nullable"} & found.keys()
        assert None not in found.values()
        assert found.get("type") != "null"
        assert not isinstance(found.get("type"), list)
    assert "seats" in SCHEMAS["NewGame"]["properties"]
    assert "required" not in SCHEMAS["NewGame"]
    assert SCHEMAS["You"]["required"] == ["seat"]


@each_operation
def test_answers_may_gain_fields_and_values(name):
    # Not `additionalProperties: true` either: Kotlin's generator makes such a class a HashMap.
    for found in reached_from(OPERATIONS[name][2]["responses"]):
        assert not {"enum", "const", "unevaluatedProperties"} & found.keys()
        assert found.get("additionalProperties", True) is True


@each_operation
def test_requests_take_no_unknown_field(name):
    for found in reached_from(OPERATIONS[name][2].get("requestBody", {})):
        if "properties" in found:
            is_webauthns = found["description"].startswith("WebAuthn's")
            assert found.get("additionalProperties") is (None if is_webauthns else False)


@pytest.mark.parametrize(
    ("fields", "values"),
    [
        ("GameView.status Invite.status ListedGame.status", get_args(Status)),
        ("GameView.pace Invite.pace Defaults.pace", get_args(Pace)),
        ("Seat.bot ListedSeat.bot", get_args(BotName)),
        ("PastDecision.decidedBy Problem.decidedBy", get_args(DecidedBy)),
        ("GameResult.reason", get_args(Reason)),
        ("Problem.rule", ("die_removed", "no_matching_cell", "target_locked")),
        ("Sheet.design", (min(DESIGNS), max(DESIGNS))),
    ],
)
def test_a_growing_list_is_a_string_that_names_its_values(fields, values):
    for schema, field in (name.split(".") for name in fields.split()):
        described = SCHEMAS[schema]["properties"][field]
        assert described["type"] == "string"
        assert described["description"].endswith(MAY_GROW)
        assert set(values) <= set(named_in(described["description"]))


def test_the_kinds_of_push_are_named():
    assert set(get_args(Kind)) <= set(named_in(DOCUMENT["info"]["description"]))
