"""Who may call the local server. Other computers appear only in events, never on the network."""

import os

import pytest

from sixto_local.gateway import Gateway
from sixto_local.guard import LOOPBACK_ORIGINS
from sixto_local.lambda_events import body_of, headers_of, http_event
from sixto_local.process import running_server
from sixto_local.server import rate_limit_for
from tests.support.people import Answer, encode, over_http
from tests.support.world import START, World

FORBIDDEN = (403, "forbidden")
ADVANCE = ("POST", "/_local/clock", {"advanceSeconds": 60})
SIGN_UP = ("POST", "/v1/players", {"name": "Ada"})
PUBLIC = {"SIXTO_PUBLIC_URL": "https://dice.example"}
NEAR_PAGES = ["http://localhost", "http://localhost:5173", "https://127.0.0.1:8443", "http://[::1]:3000"]
FOREIGN_PAGES = [
    "https://evil.example",
    "null",
    "",
    "http://localhost.evil.example",
    "http://127.0.0.1.evil.example:8000",
    "http://localhost:80@evil.example",
    "http://192.168.1.66:8000",
    "http://[",
]
FORWARDING = ["Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP"]
OUTSIDERS = [
    *(({"ip": ip}, "other computers") for ip in ("192.168.1.66", "::ffff:192.168.1.66", "fe80::1")),
    *(({"origin": origin}, "pages at") for origin in FOREIGN_PAGES),
    *(({"host": host}, "localhost") for host in ("evil.example:8000", "localhost.evil.example", "", "[")),
    *(({name: "http"}, name.lower()) for name in FORWARDING),
]


class Server:
    def __init__(self, open_test_routes=False, **environment):
        self.world = World(**{"SIXTO_CORS_ORIGINS": LOOPBACK_ORIGINS} | environment)
        self._gateway = Gateway(self.world.stack, open_test_routes=open_test_routes)

    def send(self, method, path, body=None, ip="127.0.0.1", **headers):
        event = http_event(method, path, {"host": "127.0.0.1:8000"} | headers, encode(body), ip)
        answer = self._gateway.receive(event, ip, "http")
        return Answer(answer["statusCode"], headers_of(answer), body_of(answer))


@pytest.mark.parametrize(("caller", "cause"), OUTSIDERS, ids=str)
def test_the_test_routes_refuse_an_outsider_and_say_why(caller, cause):
    server = Server(SIXTO_CORS_ORIGINS="*")
    for request in (ADVANCE, ("GET", "/_local/pushes"), ("GET", "/%5Flocal/pushes/")):
        answer = server.send(*request, **caller)
        assert answer.refusal == FORBIDDEN
        assert cause in answer.raw.decode()
    assert server.world.stack.now() == START


@pytest.mark.parametrize(
    "caller",
    [
        {"host": "LOCALHOST"},
        {"host": "[::1]:8000", "ip": "::1"},
        {"ip": "::ffff:127.0.0.1"},
        *({"origin": origin} for origin in NEAR_PAGES),
    ],
    ids=str,
)
def test_the_test_routes_answer_this_computer(caller):
    assert Server().send(*ADVANCE, **caller).ok


def test_a_public_address_closes_the_test_routes():
    answer = Server(**PUBLIC).send(*ADVANCE)
    assert answer.refusal == FORBIDDEN
    assert b"SIXTO_PUBLIC_URL" in answer.raw


def test_the_flag_opens_the_test_routes_to_everybody():
    server = Server(open_test_routes=True, **PUBLIC)
    for caller, _ in OUTSIDERS:
        assert server.send(*ADVANCE, **caller).ok


@pytest.mark.parametrize("origin", NEAR_PAGES)
def test_a_page_on_this_computer_may_call_the_api(origin):
    server = Server()
    for request in (("OPTIONS", "/v1/me"), SIGN_UP):
        assert server.send(*request, origin=origin).headers["access-control-allow-origin"] == origin


@pytest.mark.parametrize("origin", FOREIGN_PAGES)
def test_a_foreign_page_can_neither_read_nor_write(origin):
    server = Server()
    for request in (("OPTIONS", "/v1/me"), ("GET", "/v1/health")):
        assert "access-control-allow-origin" not in server.send(*request, origin=origin).headers
    assert server.send(*SIGN_UP, origin=origin).refusal == FORBIDDEN
    assert not server.world.items()


@pytest.mark.parametrize("host", ["192.168.1.20:8000", "[fd00::2]:8000", "laptop:8000", "laptop.local:8000"])
def test_the_web_client_and_apps_work_across_the_network(host):
    server = Server()
    assert server.send(*SIGN_UP, ip="192.168.1.66", host=host, origin=f"http://{host}").ok
    assert server.send(*SIGN_UP, ip="192.168.1.66", host=host).ok


def test_a_name_that_was_pointed_at_this_computer_counts_only_if_it_is_the_public_address():
    page = {"host": "dice.example", "origin": "https://dice.example"}
    assert Server().send(*SIGN_UP, **page).refusal == FORBIDDEN
    assert Server(**PUBLIC).send(*SIGN_UP, **page).ok


@pytest.mark.parametrize(
    ("address", "public_url", "limit"),
    [
        ("127.0.0.1", "", 0),
        ("::1", "", 0),
        ("0.0.0.0", "", 300),
        ("::", "", 300),
        ("192.168.1.20", "", 300),
        ("127.0.0.1", "https://dice.example", 300),
    ],
)
def test_a_server_that_others_can_reach_has_the_stacks_rate_limit(address, public_url, limit):
    assert rate_limit_for(address, public_url) == limit


def meets_a_rate_limit(send):
    # Enough to pass 300 in one minute, even if another begins meanwhile.
    return any(send("POST", "/v1/sessions", {"transferCode": "ABCD"}).status == 429 for _ in range(602))


@pytest.mark.slow
def test_a_default_server_is_closed_to_foreign_pages_and_proxies():
    with running_server() as server:
        send = over_http(server.url)
        for name in FORWARDING:
            assert send(*ADVANCE, {name: "http"}).refusal == FORBIDDEN
        for request in (ADVANCE, SIGN_UP):
            assert send(*request, {"Origin": "https://evil.example"}).refusal == FORBIDDEN
            assert send(*request, {"Origin": "http://localhost:5173"}).ok
        assert not meets_a_rate_limit(send)


@pytest.mark.slow
def test_a_public_server_has_a_rate_limit_and_no_test_routes():
    with running_server(environment=os.environ | PUBLIC) as server:
        assert over_http(server.url)(*ADVANCE).refusal == FORBIDDEN
        assert meets_a_rate_limit(over_http(server.url))


@pytest.mark.slow
def test_what_the_operator_says_wins_over_each_default():
    environment = os.environ | PUBLIC | {"SIXTO_CORS_ORIGINS": "https://app.example"}
    with running_server("--rate-limit=0", "--open-test-routes", environment=environment) as server:
        send = over_http(server.url)
        assert send(*ADVANCE).ok
        assert send(*SIGN_UP, {"Origin": "https://app.example"}).ok
        assert send(*SIGN_UP, {"Origin": "http://localhost:5173"}).refusal == FORBIDDEN
        assert not meets_a_rate_limit(send)
