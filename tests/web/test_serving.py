"""The web function, called as API Gateway calls it."""

import gzip
import json
import re
import struct
import subprocess
import sys
from pathlib import Path

import pytest

from sixto_local.lambda_events import Context, body_of, http_event
from sixto_web import client_files
from sixto_web import handler as web

PACKAGE = Path(web.__file__).parent
MANIFEST = "/app/install/app.webmanifest"
WORKER = "/app/worker.js"


def get(path, **headers):
    asked = {name.replace("_", "-"): value for name, value in headers.items()}
    return web.handler(http_event("GET", path, asked), Context())


def linked_files():
    return set(re.findall(r'"(/app/assets/[^"]+)"', body_of(get(WORKER)).decode()))


def preview(path, **headers):
    return dict(re.findall(r'property="og:(\w+)" content="(.*)">', body_of(get(path, **headers)).decode()))


@pytest.mark.parametrize(
    ("path", "title"),
    [
        ("/", "Sixto"),
        ("/join/ABCD2345", "Join my game of Sixto"),
        ("/join/", "Join my game of Sixto"),
        ("/group/ABCDE23456/", "Join our Sixto group"),
        (f"/watch/{'a' * 32}", "Watch a game of Sixto"),
    ],
)
def test_a_link_opens_the_one_page_with_a_title_and_a_picture_for_a_chat(path, title):
    assert get(path)["headers"]["Content-Type"] == "text/html; charset=utf-8"
    assert body_of(get(path)).split(b"<title>")[1] == body_of(get("/")).split(b"<title>")[1]
    tags = preview(path, host="sixto.example")
    assert tags["title"] == title
    assert tags["url"].rstrip("/") == f"https://sixto.example{path}".rstrip("/")
    assert get(tags["image"].removeprefix("https://sixto.example"))["headers"]["Content-Type"] == "image/png"


def test_the_picture_is_at_the_address_that_was_asked():
    tags = preview("/", host="localhost:8000", x_forwarded_proto="http")
    assert tags["image"] == "http://localhost:8000/app/install/icon-512.png"


@pytest.mark.parametrize("host", ['x"><b>', "x y", "x\n", "x/y", "$app", ""])
def test_a_host_that_is_no_plain_name_stays_out_of_the_page(host):
    assert body_of(get("/watch/code", host=host)) == body_of(get("/watch/code"))


@pytest.mark.parametrize("code", ['x"><b>', "x&amp;", "x\n", "x" * 100])
def test_a_path_that_is_no_plain_code_stays_out_of_the_page(code):
    assert set(preview("/join/x", host="x")) - set(preview(f"/join/{code}", host="x")) == {"url"}


def test_the_page_is_always_revalidated_and_its_files_never():
    assert get("/")["headers"]["Cache-Control"] == "no-cache"
    assert 5 <= len(linked_files()) <= 12
    for path in linked_files():
        assert "immutable" in get(path)["headers"]["Cache-Control"]


def test_the_page_itself_links_the_manifest_at_an_address_that_outlasts_the_release():
    assert f'<link rel="manifest" href="{MANIFEST}">' in body_of(get("/")).decode()
    assert get(MANIFEST)["headers"]["Cache-Control"] == "no-cache"


def test_the_worker_has_a_fixed_address_and_changes_with_the_pages_policy(monkeypatch):
    headers = get(WORKER)["headers"]
    assert (headers["Cache-Control"], headers["Service-Worker-Allowed"]) == ("no-cache", "/")
    monkeypatch.setenv("SIXTO_SOCKET_URL", "wss://sockets.example/live")
    assert get(WORKER)["headers"]["ETag"] != headers["ETag"]


def test_a_checkout_that_is_not_built_says_what_to_do(monkeypatch, tmp_path):
    monkeypatch.setattr(client_files, "_FOLDER", tmp_path)
    assert b"make web" in body_of(get("/"))


def test_the_manifest_names_small_icons_of_the_sizes_that_it_states():
    manifest = json.loads(body_of(get(MANIFEST)))
    assert manifest["display"] == "standalone"
    assert {icon.get("purpose") for icon in manifest["icons"]} == {None, "maskable"}
    for icon in manifest["icons"]:
        image = body_of(get(f"/app/install/{icon['src']}"))
        assert "{}x{}".format(*struct.unpack(">II", image[16:24])) == icon["sizes"]
        assert len(image) < 8000


def test_a_held_file_is_not_sent_again():
    tag = get("/")["headers"]["ETag"]
    again = get("/", if_none_match=f'"other", {tag}')
    assert (again["statusCode"], body_of(again)) == (304, b"")
    assert get(WORKER, if_none_match=tag)["statusCode"] == 200


@pytest.mark.parametrize(
    ("accepted", "compressed"),
    [("gzip, br", True), ("br, GZIP; q=0.5", True), ("gzip;q=0", False), ("br", False), ("", False)],
)
def test_files_are_compressed_for_whoever_takes_gzip(accepted, compressed):
    for path in linked_files():
        answer = get(path, accept_encoding=accepted)
        body = gzip.decompress(body_of(answer)) if compressed else body_of(answer)
        assert body == (PACKAGE / f"built{path}").read_bytes()
        assert ("Content-Encoding" in answer["headers"]) == compressed
        assert answer["headers"]["Vary"] == "Accept-Encoding"


def test_the_page_may_use_nothing_but_its_own_files():
    policy = dict(part.split(" ", 1) for part in get("/")["headers"]["Content-Security-Policy"].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert policy.pop("img-src") == "'self' data:"
    assert {value for name, value in policy.items() if name.endswith("-src")} == {"'none'", "'self'"}
    assert policy["require-trusted-types-for"] == "'script'"


def test_https_is_demanded_except_over_plain_http():
    assert "Strict-Transport-Security" in get("/", x_forwarded_proto="https")["headers"]
    assert "Strict-Transport-Security" not in get("/", x_forwarded_proto="http")["headers"]


@pytest.mark.parametrize(
    "path",
    [
        "/app/../handler.py",
        "/app/%2e%2e/handler.py",
        "/app/..%2fhandler.py",
        f"/app/{PACKAGE}/built/app/worker.js",
        "/app/index.html",
        "/app/assets",
        "/index.html",
        "/app/",
        "/app/\0",
        "/.well-known/../app/worker.js",
    ],
)
def test_no_path_reaches_a_file_that_is_not_the_clients(path):
    answer = get(path)
    assert answer["statusCode"] == 404
    assert answer["headers"]["X-Content-Type-Options"] == "nosniff"


def test_only_get_is_taken():
    answer = web.handler(http_event("POST", "/", {}), Context())
    assert (answer["statusCode"], answer["headers"]["Allow"]) == (405, "GET, HEAD")


def test_without_the_client_an_invitation_shows_its_code(monkeypatch):
    monkeypatch.setenv("SIXTO_WEB_CLIENT", "false")
    assert b"<code>ABCD2345</code>" in body_of(get("/join/abcd-2345"))
    for path in ("/", MANIFEST, "/join/", "/join/%3Cscript%3E", "/join/send-money-to-me"):
        assert get(path)["statusCode"] == 404


def test_without_the_client_a_groups_link_shows_its_longer_code(monkeypatch):
    monkeypatch.setenv("SIXTO_WEB_CLIENT", "false")
    page = body_of(get("/group/abcde-23456"))
    assert b"invited to a group" in page
    assert b"<code>ABCDE23456</code>" in page
    for path in ("/group/", "/group/ABCD2345", "/join/ABCDE23456", "/group/%3Cscript%3Exy"):
        assert get(path)["statusCode"] == 404


def test_without_the_client_a_shared_game_says_that_it_cannot_be_shown(monkeypatch):
    monkeypatch.setenv("SIXTO_WEB_CLIENT", "false")
    assert b"cannot be shown" in body_of(get(f"/watch/{'a' * 32}"))


@pytest.mark.parametrize("client", ["true", "false"])
def test_the_two_app_files_send_invitations_to_the_apps(monkeypatch, client):
    monkeypatch.setenv("SIXTO_WEB_CLIENT", client)
    monkeypatch.setenv("SIXTO_APPLE_APP_IDS", "TEAM.org.example.sixto, TEAM.org.example.beta,")
    monkeypatch.setenv("SIXTO_ANDROID_PACKAGE", "org.example.sixto")
    monkeypatch.setenv("SIXTO_ANDROID_FINGERPRINTS", "aa:01, BB:02")
    apple, android = get("/.well-known/apple-app-site-association"), get("/.well-known/assetlinks.json")

    assert apple["headers"]["Content-Type"] == android["headers"]["Content-Type"] == "application/json"
    assert json.loads(body_of(apple))["applinks"]["details"] == [
        {
            "appIDs": ["TEAM.org.example.sixto", "TEAM.org.example.beta"],
            "components": [{"/": "/join/*"}, {"/": "/group/*"}],
        }
    ]
    assert json.loads(body_of(android)) == [
        {
            "relation": [
                "delegate_permission/common.handle_all_urls",
                "delegate_permission/common.get_login_creds",
            ],
            "target": {
                "namespace": "android_app",
                "package_name": "org.example.sixto",
                "sha256_cert_fingerprints": ["AA:01", "BB:02"],
            },
        }
    ]


def test_an_app_file_that_is_not_set_up_is_not_found(monkeypatch):
    monkeypatch.setenv("SIXTO_APPLE_APP_IDS", "")
    monkeypatch.setenv("SIXTO_ANDROID_PACKAGE", "org.example.sixto")
    for name in ("apple-app-site-association", "assetlinks.json", "security.txt"):
        assert get(f"/.well-known/{name}")["statusCode"] == 404


def test_the_function_loads_none_of_the_layers_libraries():
    call = "from sixto_web.handler import handler; print(handler(%r, None)['statusCode'])"
    command = [sys.executable, "-S", "-B", "-c", call % http_event("GET", "/", {})]
    layer = {"PYTHONPATH": str(PACKAGE.parents[1] / "layers/sixto_core")}
    assert subprocess.check_output(command, cwd=PACKAGE.parent, env=layer, text=True).strip() == "200"
