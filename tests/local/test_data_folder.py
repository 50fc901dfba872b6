"""A damaged file, a disk that takes no more, and what a stop leaves."""

import resource
import shutil
import signal
import sqlite3
import threading
from contextlib import closing, suppress
from datetime import UTC, datetime
from http.client import HTTPException

import pytest
from websockets.sync.client import connect

from sixto_local.data_folder import DataFolder
from sixto_local.process import running_server
from sixto_local.stack import Stack
from sixto_local.trouble import Trouble
from tests.local.command import complaint, sixto
from tests.support.people import TRY_AGAIN, Person, over_http
from tests.support.world import World

PAGE = 4096


@pytest.fixture(scope="module")
def healthy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("healthy")
    world = World(folder=folder)
    world.game(6)
    world.stack.move_clock(1)
    world.data_folder.close()
    return folder / "sixto.sqlite3"


def cut_to(length):
    return lambda file: file.write_bytes(file.read_bytes()[:length])


def overwritten(page):
    def damage(file):
        with file.open("r+b") as opened:
            opened.seek(page * PAGE)
            opened.write(b"\xff" * PAGE)

    return damage


def sql(statement):
    def damage(file):
        with closing(sqlite3.connect(file)) as database, database:
            database.execute(statement)

    return damage


DAMAGE = {
    **{f"cut to {length}": cut_to(length) for length in (0, 1, 100, PAGE, 3 * PAGE, -PAGE, -512, -1)},
    **{f"page {page} overwritten": overwritten(page) for page in range(5)},
    "an item that is no JSON": sql("UPDATE items SET image = '{'"),
    "an item that is no UTF-8": sql("UPDATE items SET image = CAST(x'0aff0a' AS TEXT)"),
    "an item that is a list": sql("UPDATE items SET image = '[]'"),
    "an item without its key": sql("UPDATE items SET image = '{}'"),
    "an item with bad base64": sql("""UPDATE items SET image = '{"state": {"B": "a"}}'"""),
    "a note that is no JSON": sql("UPDATE notes SET value = ''"),
    "a clock that is a text": sql("""UPDATE notes SET value = '"1"' WHERE name = 'moved'"""),
    "an owed push that is a number": sql("UPDATE notes SET value = '[1]' WHERE name = 'owing'"),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_damage_is_one_line_wherever_it_shows(healthy, tmp_path, kind):
    shutil.copy(healthy, tmp_path)
    DAMAGE[kind](tmp_path / healthy.name)
    with pytest.raises(Trouble, match="cannot keep games in") as trouble:
        Stack(DataFolder(tmp_path), {})
    assert str(trouble.value).isprintable()
    shutil.copy(healthy, tmp_path)
    with closing(DataFolder(tmp_path)) as restored:
        assert restored.images()


@pytest.mark.slow
def test_the_command_names_a_truncated_file_and_leaves_it_alone(healthy, tmp_path):
    (file := tmp_path / healthy.name).write_bytes(left := healthy.read_bytes()[:-PAGE])
    line = complaint("serve", "--port=0", "--data", tmp_path)
    assert line.startswith(f"sixto: cannot keep games in {tmp_path}: sixto.sqlite3 is damaged")
    assert file.read_bytes() == left


def test_no_push_tells_of_a_write_that_a_full_database_refused(tmp_path):
    world = World(folder=tmp_path)
    ada, bo = world.person(), world.person()
    for person in (ada, bo):
        person.add_device()
    game = ada.create(seats=2)
    bo.join(game["inviteCode"])
    world.pushes()
    world.data_folder._sqlite.execute("PRAGMA max_page_count = 1")
    refused = next(filter(lambda one: one.status != 201, (ada.send("POST", "/v1/games") for _ in range(30))))
    assert refused.refusal == TRY_AGAIN
    assert bo.post(game["id"], "resign").refusal == TRY_AGAIN
    assert world.send("GET", "/_local/pushes").refusal == TRY_AGAIN
    assert not world.stack.pushes
    world.data_folder._sqlite.execute("PRAGMA max_page_count = 10000")
    assert [push["playerId"] for push in world.pushes()] == [ada.id]


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux, to limit a server's files")
@pytest.mark.slow
def test_a_full_disk_means_try_again_until_there_is_room(tmp_path):
    def move_clock():
        return ada.send("POST", "/_local/clock", {"advanceSeconds": 10_000})

    with running_server(f"--data={tmp_path}") as server:
        ada = Person.sign_up(over_http(server.url), "Ada")
        game = ada.create(seats=1)["id"]
        room = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, room[1]))
        assert move_clock().refusal == ada.mark(game, 1).refusal == TRY_AGAIN
        read = ada.send("GET", f"/v1/games/{game}", headers={"Origin": "http://localhost:5173"})
        assert read.refusal == ada.send("GET", "/_local/pushes").refusal == TRY_AGAIN
        assert {"retry-after", "access-control-allow-origin"} <= read.headers.keys()

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, room)
        assert ada.mark(game, 1).ok
        moved_by = datetime.fromisoformat(move_clock().ok["now"]) - datetime.now(UTC)
        assert round(moved_by.total_seconds(), -4) == 10_000
        server.process.kill()
    with running_server(f"--data={tmp_path}") as server:
        ada.transport = over_http(server.url)
        assert ada.view(game)["turn"]["number"] == 2


def from_the_one_file(folder, copy):
    shutil.copy(folder / "sixto.sqlite3", copy)
    return World(folder=copy)


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP], ids=lambda stop: stop.name)
def test_a_stop_amid_requests_leaves_every_answered_one_in_the_one_file(tmp_path, stop):
    if stop == signal.SIGHUP and signal.getsignal(stop) == signal.SIG_IGN:
        pytest.skip("under nohup, the server ignores it too")
    folder, people, under_way = tmp_path / "data", [], threading.Event()

    def sign_up():
        with suppress(OSError, HTTPException):
            for _ in range(500):
                people.append(Person.sign_up(over_http(server.url), "Bo"))
                if len(people) >= 20:
                    under_way.set()

    with running_server(f"--data={folder}") as server:
        ada = Person.sign_up(over_http(server.url), "Ada")
        with connect(ada.post(ada.create(seats=1)["id"], "socket").ok["url"]):
            callers = [threading.Thread(target=sign_up) for _ in range(3)]
            for caller in callers:
                caller.start()
            assert under_way.wait(60)
            server.process.send_signal(stop)
            assert server.process.wait(30) == 0
        for caller in callers:
            caller.join()
        assert "Traceback" not in server.log.read_text()
    assert {file.name for file in folder.iterdir()} <= {"lock", "sixto.sqlite3"}
    world = from_the_one_file(folder, tmp_path)
    for person in people:
        person.transport = world.send
        assert person.send("GET", "/v1/me").ok


def test_halting_waits_for_the_request_that_is_running(tmp_path):
    world, began, may_go_on = World(folder=tmp_path), threading.Event(), threading.Event()

    def stall(**_):
        began.set()
        assert may_go_on.wait(30)

    world.dynamodb.meta.events.register("before-call", stall)
    threading.Thread(target=world.person, daemon=True).start()
    assert began.wait(30)
    threading.Timer(0.2, may_go_on.set).start()
    world.stack.halt()
    assert world.data_folder.images()


@pytest.mark.slow
def test_an_admin_command_leaves_the_one_file_whole_even_after_a_crash(tmp_path):
    with running_server(f"--data={tmp_path / 'data'}") as server:
        ada = Person.sign_up(over_http(server.url), "Ada")
        server.process.kill()
    assert sixto("admin", "--data", tmp_path / "data", "--yes", "rename", ada.id, "Eve").returncode == 0
    ada.transport = from_the_one_file(tmp_path / "data", tmp_path).send
    assert ada.send("GET", "/v1/me").ok["name"] == "Eve"


def test_the_one_file_is_whole_though_another_program_has_it_open(tmp_path):
    world = World(folder=tmp_path / "data")
    ada = world.person()
    with closing(sqlite3.connect(tmp_path / "data/sixto.sqlite3")) as viewer:
        viewer.execute("SELECT * FROM items").fetchall()
        world.data_folder.close()
        ada.transport = from_the_one_file(tmp_path / "data", tmp_path).send
    assert ada.send("GET", "/v1/me").ok


def test_a_stop_that_cannot_make_the_one_file_whole_says_so(tmp_path):
    world = World(folder=tmp_path)
    world.data_folder._sqlite.execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(tmp_path / "sixto.sqlite3")) as viewer:
        viewer.execute("BEGIN")
        viewer.execute("SELECT * FROM items").fetchall()
        world.person()
        with pytest.raises(Trouble, match=r"only together with sixto\.sqlite3-wal: another program"):
            world.data_folder.close()
