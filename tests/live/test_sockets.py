"""A socket hears of each change of its game, and costs a move nothing."""

import threading

import pytest

from sixto_core.services import features
from sixto_core.services.games import nudging, saving
from tests.support.faults import before_call, error
from tests.support.people import active_first
from tests.support.sockets import Sockets


@pytest.fixture
def sockets(world, monkeypatch):
    # A busy machine must not make a post late.
    monkeypatch.setattr(nudging, "MOST_WAIT_SECONDS", 30)
    return Sockets(world)


def left_of_sockets(world):
    return [
        item
        for item in world.items()
        if "sockets" in item or "connection#" in item["pk"]["S"] or "socket#" in item["sk"]["S"]
    ]


def test_with_sockets_off_an_app_is_told_so(world):
    game, [ada] = world.game(1)
    assert ada.post(game, "socket").refusal == (409, "sockets_off")


def test_moves_and_the_clock_are_heard_and_a_move_is_still_two_calls(world, sockets):
    game, people = world.game(turnSeconds=60)
    ada, bo = active_first(game, people)
    before, url = bo.view(game), sockets.address(bo, game)
    assert (url.startswith("wss://sixto.test/live?"), bo.token.partition(".")[2] in url) == (True, False)
    heard = sockets.connect_to(url)
    assert bo.view(game) == before
    calls = world.record_calls()
    version = ada.mark(game, 1).ok["version"]
    assert (len(calls), sockets.open[heard]) == (2, [{"gameId": game, "version": version}])
    ada.mark(game, 1)
    world.advance(60)
    assert sockets.versions(heard) == [version, bo.view(game)["version"]]
    sockets.disconnect(heard)
    assert left_of_sockets(world) == []


def test_a_quick_matchs_start_and_its_rating_are_heard(world, sockets):
    ada, bo = world.person(), world.person("Bo")
    game = ada.find_match().ok["id"]
    heard = sockets.connect(ada, game)
    started, ended = bo.find_match().ok["version"], bo.post(game, "resign").ok["version"]
    world.advance(60)
    assert sockets.versions(heard) == [started, ended, ended + 1]
    assert ada.view(game)["version"] == ended + 1


def test_a_socket_that_opens_during_a_move_hears_of_it(world, sockets):
    game, people = world.game()
    ada, bo = active_first(game, people)
    url = sockets.address(bo, game)
    with before_call(world.dynamodb, 1, lambda: sockets.connect_to(url)) as opened:
        version = ada.mark(game, 1).ok["version"]
    assert sockets.versions(opened[0]) == [version]


def test_a_ticket_is_for_one_socket_one_seated_player_one_game_and_one_minute(world, sockets):
    (game, [ada]), (other, [bo]) = world.game(1), world.game(1)
    assert bo.post(game, "socket").refusal == (404, "not_found")
    url, second = sockets.address(ada, game), ada.create(seats=1)["id"]
    forged = [url[:-1], url.replace(ada.id, bo.id), "ws://x?ticket=", "ws://x", f"ws://x?ticket={ada.token}"]
    assert [sockets.connect_to(one) for one in forged] == [None] * 5
    late = sockets.address(ada, game)
    world.stack.move_clock(59)
    heard = sockets.connect_to(f"{url}&gameId={other}")
    assert sockets.connect_to(url) is None
    bo.mark(other, 1)
    ada.mark(second, 1)
    world.stack.move_clock(1)
    assert (sockets.open[heard], sockets.connect_to(late)) == ([], None)


def test_a_sixth_socket_closes_the_oldest(world, sockets):
    game, [ada] = world.game(1)
    opened = [sockets.connect(ada, game) for _ in range(7)]
    assert list(sockets.open) == list(saving.load(world.backend, game).sockets) == opened[2:]


@pytest.mark.parametrize("call", range(3, 8))
def test_sockets_that_open_at_once_all_go_with_the_account(world, sockets, call):
    game, [ada] = world.game(1)
    url = sockets.address(ada, game)
    with before_call(world.dynamodb, call, lambda: [sockets.connect(ada, game) for _ in range(5)]):
        sockets.connect_to(url)
    ada.send("DELETE", "/v1/me")
    assert (sockets.open, left_of_sockets(world)) == ({}, [])


def test_whoever_is_removed_hears_of_that_and_nothing_more(world, sockets):
    ada, bo = world.person(), world.person("Bo")
    game = bo.join(ada.create(seats=3)["inviteCode"])["id"]
    heard, spare = sockets.connect(bo, game), sockets.address(bo, game)
    version = ada.send("DELETE", f"/v1/games/{game}/players/{bo.id}").ok["version"]
    late = sockets.connect_to(spare)
    ada.post(game, "leave")
    assert (sockets.versions(heard), sockets.versions(late)) == ([version], [])


def test_a_connection_that_never_said_goodbye_is_forgotten_after_two_hours(world, sockets):
    game, [ada] = world.game(1)
    stale = sockets.connect(ada, game)
    world.stack.move_clock(2 * 3600)
    ada.mark(game, 1)
    fresh = sockets.connect(ada, game)
    assert (sockets.open[stale], list(saving.load(world.backend, game).sockets)) == ([], [fresh])


def test_signing_out_closes_that_phones_sockets_and_spoils_its_tickets(world, sockets):
    game, [ada] = world.game(1)
    spare, lost = ada.another_phone(), ada.another_phone()
    own, _, of_lost = (sockets.connect(phone, game) for phone in (ada, spare, lost))
    url = sockets.address(spare, game)
    spare.send("DELETE", "/v1/sessions/current")
    assert (sockets.connect_to(url), list(sockets.open)) == (None, [own, of_lost])
    ada.send("DELETE", "/v1/sessions/others")
    assert list(sockets.open) == list(saving.load(world.backend, game).sockets) == [own]


@pytest.mark.parametrize("call", range(1, 8))
def test_a_sign_out_while_a_socket_opens_leaves_it_closed(world, sockets, call):
    game, [ada] = world.game(1)
    url = sockets.address(ada, game)
    with before_call(world.dynamodb, call, lambda: ada.send("DELETE", "/v1/sessions/current")) as signed_out:
        assert sockets.connect_to(url) is None
    assert (signed_out[0].status, left_of_sockets(world)) == (204, [])


@pytest.mark.parametrize("how", ["ban", "deletion"])
def test_a_ban_and_a_deletion_close_them(world, sockets, how):
    game, [ada, _] = world.game()
    sockets.connect(ada, game)
    if how == "ban":
        config = world.backend.config
        world.backend.config = config._replace(socket_url="")
        features.ban(world.backend, ada.id)
        world.backend.config = config
        world.advance(1)
    else:
        ada.send("DELETE", "/v1/me")
    assert (sockets.open, left_of_sockets(world)) == ({}, [])


def test_a_failing_post_fails_no_move_and_keeps_no_other_socket_from_hearing(world, sockets, monkeypatch):
    def failing_first(ConnectionId, Data):
        if ConnectionId == broken:
            raise error("LimitExceededException", 429)
        post(ConnectionId, Data)

    game, [ada] = world.game(1)
    sound, gone, broken = (sockets.connect(ada, game) for _ in range(3))
    del sockets.open[gone]
    post = sockets.post_to_connection
    monkeypatch.setattr(sockets, "post_to_connection", failing_first)
    assert [ada.mark(game, 1).ok["version"]] == sockets.versions(sound)


def test_a_move_is_answered_while_its_post_still_hangs(world, monkeypatch):
    game, [ada] = world.game(1)
    sockets, release, posted = Sockets(world), threading.Event(), threading.Event()
    sockets.connect(ada, game)
    monkeypatch.setattr(sockets, "post_to_connection", lambda **_: release.wait(60) and posted.set())
    assert (ada.mark(game, 1).status, posted.is_set()) == (200, False)
    release.set()
    assert posted.wait(60)
