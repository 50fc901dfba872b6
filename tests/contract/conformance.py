"""Holding answers against the contract.

This is stricter than an app may be. An app must take new fields and values, but today's server
must send none that today's document does not name.
"""

import copy
import json
import re
from functools import cache

import jsonschema_rs

from sixto_api.service.routes import CONTRACT

DOCUMENT = json.loads(CONTRACT.read_bytes())
SCHEMAS = DOCUMENT["components"]["schemas"]
OPERATIONS = {
    operation["operationId"]: (method.upper(), path, operation)
    for path, item in DOCUMENT["paths"].items()
    for method, operation in item.items()
}
MAY_GROW = "More may come."

_PLUMBING = re.compile(r"content-(type|length|encoding)|access-control-.*|vary|date|server|connection")


def resolved(node):
    if "$ref" not in node:
        return node
    _, _, section, name = node["$ref"].split("/")
    return DOCUMENT["components"][section][name]


def named_in(description):
    return re.findall(r"`([^`]+)`", description)


def _closed(schemas):
    schemas = copy.deepcopy(schemas)
    for name, schema in schemas.items():
        schema["additionalProperties"] = False
        for field, described in schema["properties"].items():
            if described.get("format") == "date-time":
                described["pattern"] = r":\d\dZ$"
            # Codes are named by each operation, and designs as a range.
            if MAY_GROW in described.get("description", "") and (name, field) not in _NAMED_ELSEWHERE:
                described["enum"] = named_in(described["description"])
    return {"schemas": schemas}


_NAMED_ELSEWHERE = {("Problem", "code"), ("Sheet", "design")}
_CLOSED = _closed(SCHEMAS)


@cache
def _validator(schema_text):
    schema = json.loads(schema_text) | {"components": _CLOSED}
    return jsonschema_rs.Draft202012Validator(schema, validate_formats=True)


def faults_of(value, schema):
    errors = _validator(json.dumps(schema)).iter_errors(value)
    return [f"{error.instance_path}: {error.message}" for error in errors]


def check_answer(operation_id, answer):
    responses = OPERATIONS[operation_id][2]["responses"]
    assert str(answer.status) in responses, f"{operation_id} has no status {answer.status}: {answer}"
    response = resolved(responses[str(answer.status)])
    sent = {name for name in answer.headers if not _PLUMBING.fullmatch(name)}
    declared = {name.lower() for name in response["headers"]}
    # Signing in and out touch the cookie only in a browser that has one.
    assert declared - {"set-cookie"} <= sent <= declared, f"{operation_id} sent the headers {sent}"
    if "content" not in response:
        assert not answer.raw, f"{operation_id} should send no body: {answer}"
        return
    ((content_type, content),) = response["content"].items()
    assert answer.headers["content-type"] == f"{content_type}; charset=utf-8"
    faults = faults_of(answer.json, content["schema"])
    assert not faults, f"{operation_id} answered outside its schema: {faults}"
    if answer.status >= 400:
        assert answer.json["code"] in content["examples"], f"{operation_id} lists no such code: {answer}"
