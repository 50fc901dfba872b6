"""The server's one port, alone and behind a proxy. Other computers appear only in headers and scopes."""

import asyncio
import json
import os
import socket
from contextlib import contextmanager
from email.utils import parsedate_to_datetime
from urllib.parse import urlsplit

import pytest
from websockets.sync.client import connect

from sixto_local.gateway import Gateway
from sixto_local.network import application
from sixto_local.process import running_server
from sixto_local.socket_gateway import SocketGateway
from tests.local.https_proxy import https_proxy
from tests.support.people import Person, over_http
from tests.support.world import DAY, World

pytestmark = pytest.mark.slow

LIMIT = 5
GUESS = ("POST", "/v1/sessions", {"transferCode": "ABCD"})


@contextmanager
def proxied(*options, knows_its_address=False):
    with https_proxy() as proxy:
        public = {"SIXTO_PUBLIC_URL": proxy.url} if knows_its_address else {}
        with running_server(*options, environment=os.environ | public) as server:
            proxy.upstream = server.url
            yield proxy


@pytest.fixture(scope="module")
def proxy():
    with proxied(f"--rate-limit={LIMIT}") as running:
        yield running


def connect_sources(send):
    policy = send("GET", "/").headers["content-security-policy"]
    return policy.partition("connect-src ")[2].partition(";")[0].split()


def test_behind_a_proxy_sockets_links_and_cookies_are_secure(proxy):
    ada = Person.sign_up(proxy.send, "Ada")
    game = ada.create(seats=1)["id"]
    address = ada.post(game, "socket").ok["url"]

    assert address.startswith(f"{proxy.url.replace('https', 'wss')}/live?ticket=")
    assert connect_sources(proxy.send) == ["'self'"]
    assert ada.create()["inviteUrl"].startswith(f"{proxy.url}/join/")
    assert "Secure" in ada.send("PUT", "/v1/sessions/current/cookie").headers["set-cookie"]
    with connect(address, ssl=proxy.trust) as phone:
        version = ada.mark(game, 1).ok["version"]
        assert json.loads(phone.recv(10)) == {"gameId": game, "version": version}


def test_the_public_address_is_the_sockets_whatever_host_the_proxy_names():
    with proxied(knows_its_address=True) as proxy:
        send, public = over_http(proxy.upstream), proxy.url.replace("https", "wss")
        ada = Person.sign_up(send, "Ada")

        assert ada.post(ada.create()["id"], "socket").ok["url"].startswith(f"{public}/live?ticket=")
        assert connect_sources(send) == ["'self'", public]


def test_each_caller_of_a_proxy_has_a_rate_limit_that_no_header_of_theirs_lifts(proxy):
    proxy.caller = "203.0.113.2"
    # Enough to pass the limit in one minute, even if another begins meanwhile.
    claims = [{"X-Forwarded-For": f"198.51.100.{number}"} for number in range(2 * LIMIT + 1)]
    assert any(proxy.send(*GUESS, claim).status == 429 for claim in claims)
    proxy.caller = "203.0.113.3"
    assert proxy.send(*GUESS).status != 429


def test_the_guard_sees_the_peer_and_the_headers_of_a_proxy(proxy):
    answer = proxy.send("GET", "/_local/pushes")
    assert (answer.status, b"x-forwarded-for" in answer.raw) == (403, True)


@pytest.mark.parametrize(
    ("peer", "believed"),
    [
        ("127.0.0.1", ("203.0.113.1", "https")),
        ("::1", ("203.0.113.1", "https")),
        ("192.168.1.66", ("192.168.1.66", "http")),
    ],
)
def test_only_this_computer_may_speak_for_another(peer, believed):
    stack, seen = World().stack, []

    class Noting(Gateway):
        def route(self, event):
            seen.append((event["requestContext"]["http"]["sourceIp"], event["headers"]["x-forwarded-proto"]))
            return super().route(event)

    async def no_body(*_):
        return {"type": "http.request"}

    request = {"type": "http", "method": "GET", "raw_path": b"/v1/health", "query_string": b""}
    headers = [(b"x-forwarded-for", b"203.0.113.1"), (b"x-forwarded-proto", b"https")]
    scope = request | {"scheme": "http", "client": (peer, 1), "headers": headers}
    asyncio.run(application(Noting(stack), SocketGateway(stack))(scope, no_body, no_body))
    assert seen == [believed]


def test_a_body_over_the_gateways_limit_is_refused_unread(proxy):
    length = {"Content-Length": str(10 * 1024 * 1024 + 1)}
    assert over_http(proxy.upstream)("POST", "/v1/players", None, length).status == 413


def test_the_date_follows_the_moved_clock(proxy):
    send = over_http(proxy.upstream)
    before = parsedate_to_datetime(send("GET", "/v1/health").headers["date"])
    assert send("POST", "/_local/clock", {"advanceSeconds": 3 * DAY}).ok
    assert (parsedate_to_datetime(send("GET", "/").headers["date"]) - before).days == 3


def test_a_caller_who_never_finishes_does_not_hold_up_a_stop():
    with (
        running_server() as server,
        socket.create_connection(("127.0.0.1", urlsplit(server.url).port), timeout=30) as line,
    ):
        line.sendall(b"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n")
        assert b" 100 " in line.recv(100)
        server.process.terminate()

        assert server.process.wait(30) == 0
        assert "Traceback" not in server.log.read_text()
