"""What HTTP libraries, generated clients and uptime monitors do."""

import gzip
import json
import random
import socket
import tracemalloc
import zlib
from email.message import Message
from urllib.parse import urlsplit

import pytest

from sixto_api.http.bodies import MAX_BODY_BYTES
from sixto_api.routes import ROUTES
from sixto_local.process import running_server
from tests.stack.template import written

NAMED = json.dumps({"name": "Jürgen"}, ensure_ascii=False).encode()
PACKED = gzip.compress(NAMED, mtime=0)
WEB_PATHS = ["/", "/join/ABCD2345", "/app/main.js", "/app/nothing.js"]


def read_as_told(answer):
    headers = Message()
    headers["Content-Type"] = answer.headers["content-type"]
    return str(json.loads(answer.content.decode(headers.get_content_charset("latin-1"))))


def rename(person, body, encoding="gzip", content_type="application/octet-stream"):
    return person.send("PATCH", "/v1/me", body, {"Content-Encoding": encoding, "Content-Type": content_type})


@pytest.fixture
def readable(world):
    """A player, and a path for each route that reads."""
    ada = world.person()
    game, code = ada.create(seats=1)["id"], ada.create()["inviteCode"]
    paths = [route.path for route in ROUTES if route.method == "GET"]
    return ada, [path.replace("<game_id>", game).replace("<code>", code) for path in paths]


def test_a_client_that_assumes_latin_1_is_told_otherwise(world):
    ada = world.person("Jürgen")
    assert "Jürgen" in read_as_told(ada.send("GET", "/v1/me"))
    assert "größe" in read_as_told(ada.send("POST", "/v1/games", {"größe": 2}))
    assert "größe" in read_as_told(ada.send("POST", "/_local/clock", {"größe": 2}))


def test_head_is_get_without_the_body(readable):
    ada, paths = readable
    for path in [*paths, *WEB_PATHS, "/v1/nothing", "/v1/players"]:
        for headers in ({}, {"Accept-Encoding": "gzip"}, {"Authorization": ""}):
            head, get = (ada.send(method, path, None, headers) for method in ("HEAD", "GET"))
            expected = get.headers | {"content-length": str(len(get.raw))}
            assert (head.status, head.headers, head.raw) == (get.status, expected, b""), path


def test_the_local_server_sends_nothing_after_the_headers_of_a_head():
    with running_server() as server:
        address = urlsplit(server.url)
        for path in ("/v1/health", "/", "/docs", "/_local/pushes/"):
            with socket.create_connection((address.hostname, address.port), timeout=30) as line:
                line.sendall(f"HEAD {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n".encode())
                headers, _, body = line.makefile("rb").read().partition(b"\r\n\r\n")
            assert (headers.split()[1], body) == (b"200", b""), path


def test_the_gateway_sends_head_where_it_sends_get():
    targets = {"GET": {}, "HEAD": {}}
    for resource in written()["Resources"].values():
        if resource["Type"] == "AWS::ApiGatewayV2::Route" and "$" not in resource["Properties"]["RouteKey"]:
            method, _, path = resource["Properties"]["RouteKey"].partition(" ")
            targets[method][path] = resource["Properties"]["Target"]
    assert "/" in targets["HEAD"]
    # The download's own route is for its throttle, which an answer with no body does not need.
    assert targets["GET"].pop("/app/offline/{proxy+}") == targets["HEAD"]["/app/{proxy+}"]
    assert targets["HEAD"] == targets["GET"]


def test_a_slash_at_the_end_changes_nothing(readable):
    ada, paths = readable
    for path in [*paths, *WEB_PATHS[1:], "/v1/players"]:
        slashed, plain = ada.send("GET", f"{path}/?limit=1"), ada.send("GET", f"{path}?limit=1")
        assert (slashed.status, slashed.raw) == (plain.status, plain.raw), path
    assert ada.send("POST", "/v1/games/", {"seats": 3}).ok["seatCount"] == 3


def test_a_gzip_body_is_read_up_to_the_limit(world):
    ada = world.person()
    in_two_parts = gzip.compress(NAMED[:5]) + gzip.compress(NAMED[5:])
    for body in (PACKED, in_two_parts, gzip.compress(NAMED.ljust(MAX_BODY_BYTES))):
        assert rename(ada, body).ok["name"] == "Jürgen"
    for body in (gzip.compress(NAMED.ljust(MAX_BODY_BYTES + 1)), gzip.compress(b" " * 9000) * 2 + PACKED):
        assert rename(ada, body).refusal == (413, "body_too_large")


@pytest.mark.parametrize(
    "content_type", ["application/json", "Application/JSON; charset=utf-8", "text/plain"]
)
def test_gzip_that_is_labelled_as_text_is_refused_with_the_remedy(world, content_type):
    too_large_once_mangled = gzip.compress(random.Random(1).randbytes(MAX_BODY_BYTES - 100))
    for body in (PACKED, too_large_once_mangled):
        answer = rename(world.person(), body, "gzip", content_type)
        assert answer.refusal == (400, "malformed_json")
        assert "Content-Type: application/octet-stream" in answer.json["detail"]


def test_an_empty_content_encoding_is_none(world):
    assert rename(world.person(), NAMED, "", "application/json").ok["name"] == "Jürgen"


def test_latin_1_is_refused_though_the_gateway_has_made_text_of_it(world):
    ada = world.person()
    answer = rename(ada, '{"name": "Jürgen"}'.encode("latin-1"), "identity", "application/json")
    assert answer.refusal == (400, "malformed_json")
    assert "not in UTF-8" in answer.json["detail"]


def test_a_gzip_bomb_is_not_unpacked(world):
    ada, bomb = world.person(), gzip.compress(b" " * 15_000_000)
    assert len(bomb) < MAX_BODY_BYTES
    tracemalloc.start()
    try:
        answer = rename(ada, bomb)
        _, most_bytes = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert answer.refusal == (413, "body_too_large")
    assert most_bytes < 5_000_000


@pytest.mark.parametrize(
    ("body", "encoding", "cause"),
    [
        (PACKED[:15], "gzip", "cut short"),
        (PACKED[:-1], "gzip", "cut short"),
        (PACKED[:-8] + bytes(8), "gzip", "damaged"),
        (PACKED + b"more", "gzip", "damaged"),
        (gzip.compress(PACKED, mtime=0), "gzip", "not JSON"),
        (NAMED, "gzip", "damaged"),
        (PACKED, "identity", "not JSON"),
        (NAMED, "UTF-8", "only Content-Encoding"),
        (zlib.compress(NAMED), "deflate", "only Content-Encoding"),
    ],
    ids=[
        "half",
        "no end",
        "checksum",
        "appended",
        "twice",
        "not packed",
        "not labelled",
        "a charset",
        "deflate",
    ],
)
def test_a_body_that_cannot_be_unpacked_is_refused_with_the_cause(world, body, encoding, cause):
    answer = rename(world.person(), body, encoding)
    assert answer.refusal == (400, "malformed_json")
    assert cause in answer.json["detail"]


def test_an_empty_list_counts_as_left_out(world):
    ada, key = world.person(), {"Idempotency-Key": "once"}
    sent_empty = ada.send("POST", "/v1/games", {"bots": [], "rules": {"maxTurns": 10, "points": []}}, key).ok
    assert sent_empty == ada.send("POST", "/v1/games", {"rules": {"maxTurns": 10}}, key).ok
    assert sent_empty["rules"] == world.send("GET", "/v1/rules").ok["defaults"]["rules"] | {"maxTurns": 10}


@pytest.mark.parametrize(
    ("accepted", "is_packed"),
    [
        ("gzip", True),
        ("br, GZIP;q=0.5", True),
        ("gzip ; q=0, br", False),
        ("gzip;q=0.0", False),
        ("x-gzip", False),
    ],
)
def test_an_answer_is_packed_only_for_a_client_that_takes_gzip(world, accepted, is_packed):
    answer = world.send("GET", "/v1/rules", headers={"Accept-Encoding": accepted})
    plain = world.send("GET", "/v1/rules")
    assert (answer.headers.get("content-encoding") == "gzip") == is_packed
    assert (answer.headers["vary"], answer.content) == ("Accept-Encoding", plain.raw)
