import os
import re
import socket
import threading
from contextlib import suppress
from http.client import HTTPException
from urllib.parse import urlsplit

import pytest

from sixto_local.process import running_server
from tests.local.command import complaint, sixto
from tests.support.people import Person, over_http

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server():
    with running_server("--seed=7") as running:
        yield running


def test_kill_9_in_mid_game_loses_no_acknowledged_move(tmp_path):
    acknowledged, under_way = [], threading.Event()

    def play():
        with suppress(OSError, HTTPException):
            for turn in range(1, 101):
                acknowledged.append(ada.mark(game, turn).ok["version"])
                if turn == 10:
                    under_way.set()

    with running_server(f"--data={tmp_path}") as first:
        ada = Person.sign_up(over_http(first.url), "Ada")
        game = ada.create(seats=1, rules={"maxTurns": 100})["id"]
        player = threading.Thread(target=play)
        player.start()
        assert under_way.wait(60)
        first.process.kill()
        player.join()
    with running_server(f"--data={tmp_path}") as second:
        ada.transport = over_http(second.url)
        view = ada.view(game)
        assert view["version"] - acknowledged[-1] in (0, 1)
        assert ada.mark(game, view["turn"]["number"]).ok


def test_the_moved_clock_and_the_devices_outlast_a_restart(tmp_path):
    with running_server(f"--data={tmp_path}") as first:
        ada = Person.sign_up(over_http(first.url), "Ada")
        ada.add_device(platform="apns")
        game = ada.create(seats=1, turnSeconds=10_000)["id"]
        assert ada.send("POST", "/_local/clock", {"advanceSeconds": 7000}).ok
    with running_server(f"--data={tmp_path}") as second:
        ada.transport = over_http(second.url)
        assert ada.send("POST", "/_local/clock", {"advanceSeconds": 1000}).ok
        [push] = ada.send("GET", "/_local/pushes").ok["pushes"]
        assert (push["playerId"], push["gameId"], push["kind"], push["badge"]) == (
            ada.id,
            game,
            "reminder",
            1,
        )
        assert f"push reminder to {ada.id}" in second.log.read_text()


def test_a_seed_deals_the_same_games_and_the_environment_leads_to_no_account():
    with socket.create_server(("127.0.0.1", 0)) as decoy:
        aws = {"AWS_ENDPOINT_URL": f"http://127.0.0.1:{decoy.getsockname()[1]}", "AWS_PROFILE": "production"}
        views = []
        for _ in range(2):
            with running_server("--seed=3", environment=os.environ | aws) as running:
                views.append(Person.sign_up(over_http(running.url), "Ada").create(seats=1))
        decoy.setblocking(False)
        with pytest.raises(BlockingIOError):
            decoy.accept()
    assert views[0]["fairness"] == views[1]["fairness"]


def test_a_port_in_use_gets_one_line(server, tmp_path):
    port = urlsplit(server.url).port
    assert f"port {port} is in use" in complaint("serve", "--port", port, "--data", tmp_path)


def test_a_data_folder_that_another_server_holds_gets_one_line(server):
    assert "another server or command is using" in complaint("serve", "--port=0", "--data", server.log.parent)


def test_a_damaged_data_folder_gets_one_line_and_is_left_alone(tmp_path):
    (tmp_path / "sixto.sqlite3").write_text("notes " * 100)
    assert "cannot keep games" in complaint("serve", "--port=0", "--data", tmp_path)
    assert (tmp_path / "sixto.sqlite3").read_text() == "notes " * 100


def test_the_local_routes_refuse_bad_requests_as_problems(server):
    send = over_http(server.url)
    assert send("POST", "/_local/clock", {"advanceSeconds": -1}).refusal == (422, "invalid_request")
    assert send("GET", "/_local/clock").refusal == (405, "method_not_allowed")


def test_the_demo_plays_a_game_on_its_own_server():
    done = sixto("demo")
    assert done.returncode == 0, done.stderr
    assert "Hard bot" in done.stdout
    assert "dice follow from the seed" in done.stdout


def test_the_demo_fails_on_a_server_that_is_not_the_api(server):
    assert "answered 404" in complaint("demo", "--url", f"{server.url}/elsewhere")


def test_it_prints_an_address_at_which_browsers_make_passkeys(server):
    # A request is answered only after all of the greeting is printed.
    over_http(server.url)("GET", "/v1/health")
    [address] = re.findall(r"For passkeys, open it at (\S+)", server.log.read_text("utf-8"))
    assert over_http(address)("GET", "/v1/config").ok["rpIds"] == ["localhost"]
