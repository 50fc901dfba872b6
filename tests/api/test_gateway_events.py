"""Events that the stack's own gateway never sends, but another gateway or a direct invocation may."""

import gzip
import json

import pytest

from sixto_local.lambda_events import body_of, http_event
from tests.support.world import World


@pytest.mark.parametrize(
    ("stage", "path", "status"),
    [
        ("prod", "/prod/v1/rules", 200),
        ("prod", "/v1/rules", 200),
        ("v1", "/v1/v1/rules", 200),
        ("v1", "/v1/rules", 200),
        ("prod", "/prod/v1/players", 405),
        ("prod", "/test/v1/rules", 404),
        ("$default", "/prod/v1/rules", 404),
    ],
)
def test_a_named_stage_may_start_the_path(world, stage, path, status):
    event = http_event("GET", path, {})
    event["requestContext"]["stage"] = stage
    assert world.stack.request(event)["statusCode"] == status


def test_the_method_and_the_names_of_headers_may_have_any_case():
    world = World(SIXTO_CORS_ORIGINS="https://a.test")
    headers = {"Origin": "https://a.test", "ACCEPT-ENCODING": "gzip"}
    answer = world.stack.request(http_event("get", "/v1/rules", {}) | {"headers": headers})
    assert answer["headers"]["Access-Control-Allow-Origin"] == "https://a.test"
    assert json.loads(gzip.decompress(body_of(answer)))["sheets"]


def test_an_event_needs_no_headers(world):
    event = http_event("GET", "/v1/rules", {})
    del event["headers"]
    assert world.stack.request(event)["statusCode"] == 200


def test_an_answer_that_cannot_be_encoded_becomes_a_problem():
    world = World(SIXTO_NOTICE="half a pair: \udc80")
    assert world.send("GET", "/v1/config").refusal == (500, "internal_error")
