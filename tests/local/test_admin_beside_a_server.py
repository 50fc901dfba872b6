"""`sixto admin --data` while the folder's server runs."""

import json
import threading
from multiprocessing import AuthenticationError
from multiprocessing.connection import Client

import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from sixto_local.process import running_server
from tests.local.command import sixto
from tests.support.people import Person, over_http, play_out
from tests.support.push_service import Browser

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server():
    with running_server() as running:
        yield running


def admin(folder, *arguments):
    done = sixto("admin", "--data", folder, "--json", "--yes", *arguments)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_change_counts_at_once_and_is_on_disk(tmp_path):
    with running_server(f"--data={tmp_path}") as server:
        ada = Person.sign_up(over_http(server.url), "Ada")
        ada.add_device()
        assert admin(tmp_path, "stats")["players"] == 1
        assert admin(tmp_path, "sign-up-link")["url"].startswith(
            f"http://localhost:{server.url.split(':')[-1]}/"
        )
        admin(tmp_path, "ban", ada.id)
        assert ada.send("GET", "/v1/games").refusal == (403, "banned")
        server.process.kill()
    assert admin(tmp_path, "player", ada.id)["banned"]


def test_the_door_opens_only_with_the_key_from_the_folder(server):
    door = server.log.parent / "door"
    assert door.stat().st_mode & 0o777 == 0o600
    with pytest.raises(AuthenticationError):
        Client(("127.0.0.1", json.loads(door.read_text())[0]), authkey=b"another")


def test_a_backup_during_play_goes_into_another_running_server(server, tmp_path):
    ada, stop = Person.sign_up(over_http(server.url), "Ada"), threading.Event()
    key = ada.send("GET", "/v1/config").ok["webPushKey"]
    Browser().register(ada)

    def play():
        while not stop.wait(0.01):
            play_out(ada.create(seats=1, rules={"maxTurns": 5})["id"], [ada])

    game = ada.create(seats=1, rules={"maxTurns": 3})["id"]
    (player := threading.Thread(target=play)).start()
    try:
        assert admin(server.log.parent, "backup", tmp_path / "file")["ofOneMoment"]
    finally:
        stop.set()
        player.join()
    with running_server() as other:
        ada.transport = over_http(other.url)
        assert ada.send("GET", "/v1/config").ok["webPushKey"] != key
        assert admin(other.log.parent, "restore", tmp_path / "file")["gamesChanged"] > 1
        config = ada.send("GET", "/v1/config").ok
        assert (config["webPushKey"], config.get("maintenance", False)) == (key, False)
        assert play_out(game, [ada])["status"] == "finished"


def test_a_restore_closes_the_sockets_so_that_apps_open_new_ones(server, tmp_path):
    ada = Person.sign_up(over_http(server.url), "Ada")
    game = ada.create(seats=2)["id"]
    admin(server.log.parent, "backup", tmp_path / "file")
    with connect(ada.post(game, "socket").ok["url"], proxy=None) as socket:
        admin(server.log.parent, "restore", tmp_path / "file", "--replace")
        with pytest.raises(ConnectionClosed):
            socket.recv(30)
