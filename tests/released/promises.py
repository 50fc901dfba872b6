"""What a contract and a template promise, in a shape where `lost` finds a break and passes an addition."""

import re

from tests.contract.conformance import MAY_GROW

# A keyword that is absent is kept as None, so that a new limit shows as a change.
_OF_A_SCHEMA = (
    *("$ref", "type", "format", "default", "enum", "pattern", "uniqueItems"),
    *("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"),
    *("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"),
)
_OF_A_PARAMETER = (
    *("Type", "Default", "AllowedValues", "AllowedPattern"),
    *("MinValue", "MinLength", "MaxValue", "MaxLength"),
)


def of_contract(document):
    shared = document["components"]
    rules = document["paths"]["/v1/rules"]["get"]["responses"]["200"]["content"]["application/json"]
    return {
        **{name: _schema(schema) for name, schema in shared["schemas"].items()},
        **{
            f"{method.upper()} {path}": _operation(operation, shared["responses"])
            for path, item in document["paths"].items()
            for method, operation in item.items()
        },
        # What a left-out setting means is in no schema.
        "defaults": rules["example"]["defaults"],
    }


def _operation(operation, shared_answers):
    parameters, body = operation.get("parameters", ()), operation.get("requestBody", {})
    answers = {
        status: shared_answers[answer["$ref"].rpartition("/")[2]] if "$ref" in answer else answer
        for status, answer in operation["responses"].items()
    }
    return {
        **{key: operation[key] for key in ("operationId", "tags", "security")},
        **{one["name"]: _schema(one["schema"]) for one in parameters},
        **{status: _message(answer) for status, answer in answers.items()},
        "body": _message(body),
        "needs": [one.get("name", "body") for one in (*parameters, body) if one.get("required")],
    }


def _message(message):
    return dict.fromkeys(message.get("headers", ())) | {
        kind: _schema(content["schema"]) | dict.fromkeys(content.get("examples", ()))
        for kind, content in message.get("content", {}).items()
    }


def _schema(schema):
    described, required = schema.get("description", ""), sorted(schema.get("required", ()))
    values = schema.get("examples", []) + (re.findall(r"`(\w+)`", described) if MAY_GROW in described else [])
    is_request = schema.get("additionalProperties") is False
    return {key: schema.get(key) for key in _OF_A_SCHEMA} | {
        "values": dict.fromkeys(map(str, values)),
        # An answer may come to promise more fields, but a request may not come to need more.
        "required": required if is_request else dict.fromkeys(required),
        "fields": {name: _schema(field) for name, field in schema.get("properties", {}).items()},
        "items": "items" in schema and _schema(schema["items"]),
    }


def of_template(template):
    parameters = template["Parameters"]
    return {
        **{name: {key: one.get(key) for key in _OF_A_PARAMETER} for name, one in parameters.items()},
        "needs": [name for name, one in parameters.items() if "Default" not in one],
        "outputs": dict.fromkeys(template["Outputs"]),
    }
