"""The web function's answers for the download: from a folder of stand-ins, and then from the build."""

import gzip
import json
import re
from pathlib import Path
from urllib.request import Request, urlopen

import pytest

from sixto_local.lambda_events import Context, body_of, http_event
from sixto_local.template import read_template
from sixto_web import download
from sixto_web import handler as web

BUILT = download._FOLDER
ENGINE = "/app/offline/engine-1a2b.js"
WASM = "/app/offline/pyodide-3c4d/pyodide.asm.wasm"
TYPES = {
    ENGINE: "text/javascript; charset=utf-8",
    WASM: "application/wasm",
    "/app/offline/pyodide-3c4d/pyodide.asm.mjs": "text/javascript; charset=utf-8",
    "/app/offline/pyodide-3c4d/python_stdlib.zip": "application/zip",
    "/app/offline/rules-5e6f.json": "application/json",
}


def packed(path):
    return gzip.compress(path.encode() + bytes(range(256)), mtime=1)


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    (tmp_path / "offline/pyodide-3c4d").mkdir(parents=True)
    for path in [*TYPES, "/app/beside.js"]:
        (tmp_path / f"{path.removeprefix('/app/')}.gz").write_bytes(packed(path))
    monkeypatch.setattr(download, "_FOLDER", tmp_path / "offline")


def ask(path, method="GET", accepted="gzip, br", route=download.ROUTE):
    event = http_event(method, path, {"Accept-Encoding": accepted})
    return web.handler(event | {"routeKey": route}, Context())


@pytest.mark.parametrize("path", TYPES)
def test_a_file_comes_as_the_build_packed_it_and_is_cached_for_ever(path):
    answer = ask(path)
    headers = answer["headers"]
    assert (answer["statusCode"], body_of(answer)) == (200, packed(path))
    assert (headers["Content-Type"], headers["Content-Encoding"]) == (TYPES[path], "gzip")
    assert "immutable" in headers["Cache-Control"]


def test_a_head_tells_the_same_without_reading_the_file(monkeypatch):
    whole = ask(WASM)
    monkeypatch.setattr(Path, "read_bytes", None)
    head = ask(WASM, "HEAD", route="HEAD /app/{proxy+}")
    assert head["headers"] == whole["headers"] | {"Content-Length": str(len(packed(WASM)))}
    assert (head["statusCode"], head["body"]) == (200, "")


@pytest.mark.parametrize("accepted", ["", "br", "gzip;q=0"])
def test_a_caller_that_takes_no_gzip_is_told_to(accepted):
    answer = ask(WASM, accepted=accepted)
    assert (answer["statusCode"], answer["headers"]["Cache-Control"]) == (406, "no-store")
    assert b"Accept-Encoding: gzip" in body_of(answer)


def test_only_the_engine_may_run_webassembly():
    policies = {
        path: ask(path)["headers"]["Content-Security-Policy"] for path in [*TYPES, "/", "/app/worker.js"]
    }
    assert {path: policy for path, policy in policies.items() if "unsafe" in policy} == {
        ENGINE: "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'"
    }


@pytest.mark.parametrize("route", ["GET /app/{proxy+}", "GET /join/{proxy+}"])
def test_no_route_with_a_wider_throttle_brings_a_file(route):
    assert ask(WASM.replace("offline", "%6fffline"), route=route)["statusCode"] == 404


@pytest.mark.parametrize(
    "path",
    [
        f"{WASM}.gz",
        "/app/offline/engine-older.js",
        "/app/offline/pyodide-3c4d",
        "/app/offline/../beside.js",
        "/app/offline/\0",
        "/app//offline/engine-1a2b.js",
        "/app/assets/../offline/engine-1a2b.js",
    ],
)
def test_no_other_path_brings_a_file(path):
    assert ask(path)["statusCode"] == 404


def test_without_the_client_there_is_no_download(monkeypatch):
    monkeypatch.setenv("SIXTO_WEB_CLIENT", "false")
    assert ask(ENGINE)["statusCode"] == 404


@pytest.fixture
def listed(monkeypatch):
    """The addresses that the built service worker fetches, each with its file."""
    monkeypatch.setattr(download, "_FOLDER", BUILT)
    paths = re.findall(r'"(/app/offline/[^"]+\.\w+)"', body_of(ask("/app/worker.js", accepted="")).decode())
    assert paths
    return {path: BUILT / f"{path.removeprefix(download.PREFIX)}.gz" for path in paths}


def test_each_built_file_fits_an_answer_of_lambda(listed):
    for path in listed:
        answer = ask(path)
        assert answer["statusCode"] == 200
        assert len(json.dumps(answer)) < 6 * 2**20


def test_two_phones_can_fetch_the_built_files_within_the_burst(listed):
    throttle = read_template()["Resources"]["Stage"]["Properties"]["RouteSettings"][download.ROUTE]
    assert 2 * len(listed) <= throttle["ThrottlingBurstLimit"]


def test_the_local_server_serves_the_built_files_whole(listed, server_url):
    for path, file in listed.items():
        with urlopen(Request(server_url + path, headers={"Accept-Encoding": "gzip"})) as answer:
            assert (answer.headers["Content-Encoding"], answer.read()) == ("gzip", file.read_bytes())
