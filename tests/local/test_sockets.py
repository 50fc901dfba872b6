"""Live updates over real sockets."""

import json
import socket
from contextlib import ExitStack

import pytest
from websockets import ConnectionClosedOK, InvalidStatus
from websockets.sync.client import connect

from sixto_core.services.games.nudging import SOCKET_SECONDS
from sixto_local.demo import sign_up
from sixto_local.process import running_server
from sixto_local.smoke.live import socket_fault
from tests.support.people import Person, over_http

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server():
    with running_server() as running:
        yield running
        assert "Traceback" not in running.log.read_text()
        assert "ticket=" not in running.log.read_text()


@pytest.fixture
def ada(server):
    return Person.sign_up(over_http(server.url), "Ada")


@pytest.fixture
def game(ada):
    return ada.create(seats=1)["id"]


def address(person, game):
    return person.post(game, "socket").ok["url"]


def test_each_socket_hears_of_a_move_also_after_a_ping_and_after_another_is_cut(ada, game):
    with connect(address(ada, game)) as cut, connect(address(ada, game)) as phone:
        cut.socket.shutdown(socket.SHUT_RDWR)
        phone.send("ping")
        for turn in (1, 2):
            version = ada.mark(game, turn).ok["version"]

            assert json.loads(phone.recv(10)) == {"gameId": game, "version": version}


@pytest.mark.parametrize("query", ["", "?ticket=wrong"])
def test_a_socket_without_a_good_ticket_is_refused(ada, game, query):
    with pytest.raises(InvalidStatus, match="401"), connect(address(ada, game).partition("?")[0] + query):
        pass


def test_signing_out_closes_the_socket(ada, game):
    with connect(address(ada, game)) as phone:
        assert ada.send("DELETE", "/v1/sessions/current").status == 204

        with pytest.raises(ConnectionClosedOK):
            phone.recv(10)


def test_a_socket_closes_when_it_is_too_old_to_be_told_anything(ada, game):
    with connect(address(ada, game)) as phone:
        ada.mark(game, 1)
        phone.recv(10)
        assert ada.send("POST", "/_local/clock", {"advanceSeconds": SOCKET_SECONDS}).ok

        with pytest.raises(ConnectionClosedOK):
            phone.recv(10)


def test_the_smoke_test_hears_a_socket(server):
    with ExitStack() as leaving:
        assert socket_fault(sign_up(server.url, "Ada", leaving)) is None


def test_sockets_are_on_the_port_that_was_called(server, ada, game):
    assert address(ada, game).startswith(f"ws://{server.url.removeprefix('http://')}/live?ticket=")


def test_without_live_updates_there_is_no_address_and_no_socket():
    with running_server("--no-live-updates") as plain:
        bob = Person.sign_up(over_http(plain.url), "Bob")

        assert bob.post(bob.create()["id"], "socket").status == 409
        with pytest.raises(InvalidStatus, match="401"), connect(f"ws{plain.url.removeprefix('http')}/live"):
            pass
