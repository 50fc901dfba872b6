"""What one player can pile up, or make a request read."""

from functools import partial

import pytest

from sixto_api.routes import ROUTES
from sixto_core.rules import Refused
from sixto_core.services.accounts import identities
from sixto_core.services.accounts.identities import MAX_IDENTITIES, Identity
from sixto_core.services.games.lists import ACTIVE, MOST_INVITATIONS, MOST_POINTERS
from sixto_core.services.people.blocks import BLOCK
from sixto_core.services.people.opponents import MOST_LISTED, OPPONENT, Versus
from tests.support.faults import around_calls, before_call
from tests.support.people import play_out
from tests.support.world import World


def items_read(world, request):
    counts = []

    def count(operation, arguments, call):
        answer = call()
        counts.append(len(answer.get("Items", ())) + sum(map(len, answer.get("Responses", {}).values())))
        return answer

    with around_calls(world.dynamodb, count):
        request()
    return sum(counts)


def test_only_the_five_newest_transfer_codes_work(world):
    ada = world.person()
    codes = [ada.transfer_code() for _ in range(8)]
    assert sum("transfer#" in str(item) for item in world.items()) == 2 * 5
    statuses = [world.sign_in(transferCode=code).status for code in codes]
    assert statuses == [401] * 3 + [201] * 5


def test_the_oldest_of_fifty_sessions_gives_way(world):
    phones = [world.person()]
    for _ in range(51):
        phones.append(phones[-1].another_phone())
    assert [phone.send("GET", "/v1/me").status for phone in phones] == [401] * 2 + [200] * 50


def test_a_player_links_a_limited_number_of_identities(world):
    ada, link = world.person(), partial(identities.link, world.backend)
    for number in [*range(MAX_IDENTITIES), 0]:
        link(ada.id, Identity("https://issuer.example", str(number)))
    with pytest.raises(Refused, match="too_many_identities"):
        link(ada.id, Identity("https://issuer.example", "one more"))


def test_lobbies_that_were_left_cost_the_home_screen_nothing(world):
    host, ada = world.person(), world.person()
    for _ in range(8):
        ada.post(ada.join(host.create(seats=3)["inviteCode"])["id"], "leave")
    assert items_read(world, ada.games) == 1


@pytest.mark.parametrize("call", range(1, 5))
def test_a_leave_that_is_overtaken_by_its_resend_and_a_new_join_keeps_the_game_listed(world, call):
    lobby, ada = world.person().create(seats=3), world.person()

    def leave_and_come_back():
        ada.post(lobby["id"], "leave")
        ada.join(lobby["inviteCode"])

    ada.join(lobby["inviteCode"])
    with before_call(world.dynamodb, call, leave_and_come_back) as raced:
        ada.post(lobby["id"], "leave")
    is_seated = ada.send("GET", f"/v1/games/{lobby['id']}").status == 200
    assert (len(raced), len(ada.games()["games"])) == (1, is_seated)


def test_a_list_reads_a_bounded_number_of_pointers_and_they_stop_new_games_until_tidied(world):
    ada = world.person()
    for number in range(MOST_POINTERS + MOST_INVITATIONS + 10):
        pointer = {"stamp": int(world.backend.now())}
        world.backend.database.put(ACTIVE.key(ada.id, f"{number:024x}"), pointer)
    assert items_read(world, ada.games) == 1 + MOST_POINTERS + MOST_INVITATIONS
    assert ada.send("POST", "/v1/games").refusal == (409, "too_many_games")
    world.advance(300)
    assert ada.create()["status"] == "lobby"


def test_the_rate_limit_counts_what_each_player_creates_and_no_move():
    world = World(SIXTO_RATE_LIMIT="120")
    ada, bo = world.person(), world.person()
    stranger = {"Authorization": f"Bearer {ada.id}.guess"}
    assert {world.send("POST", "/v1/games", None, stranger).status for _ in range(13)} == {401}
    games = [ada.create(seats=1)["id"] for _ in range(12)]
    for method, path, body in [
        ("POST", "/v1/games", None),
        ("POST", f"/v1/games/{games[0]}/rematch", None),
        ("POST", f"/v1/invites/{bo.create()['inviteCode']}/join", None),
        ("POST", "/v1/me/transfer-codes", None),
        ("POST", "/v1/me/identities", {"idToken": "any"}),
        ("PUT", "/v1/me/devices/phone", {"platform": "fcm", "pushToken": "any"}),
    ]:
        assert ada.send(method, path, body).refusal == (429, "rate_limited"), path
    calls = world.record_calls()
    assert ada.mark(games[0], 1).ok
    assert len(calls) == 2
    world.advance(60)
    assert ada.create()


def test_every_route_that_writes_is_limited_but_the_moves():
    writers = [route for route in ROUTES if route.method != "GET"]
    free = {route.function.__name__ for route in writers if not (route.counter or route.is_limited)}
    assert free == {"send_marks", "reroll"}
    ada = World(SIXTO_RATE_LIMIT="120").person()
    assert [ada.send("PATCH", "/v1/me", {}).status for _ in range(13)] == [200] * 12 + [429]
    assert ada.create()
    assert ada.send("DELETE", "/v1/sessions/others").status == 204


def test_a_page_of_opponents_reads_a_bounded_number_and_begins_with_the_latest(world):
    game, [ada, bo] = world.game(rules={"maxTurns": 1})
    play_out(game, [ada, bo])
    world.advance(1)
    for number in range(MOST_LISTED + 50):
        world.backend.database.put(OPPONENT.key(ada.id, f"{number:024x}"), Versus(1, 1)._asdict())
    for number in range(20):
        world.backend.database.put(BLOCK.key(ada.id, f"{number + 10**6:024x}"), {})
    assert items_read(world, lambda: ada.opponents("limit=1")) <= MOST_LISTED + 10
    assert [one["id"] for one in ada.opponents("limit=1")] == [bo.id]


def test_a_device_that_registers_unchanged_is_not_counted():
    ada = World(SIXTO_RATE_LIMIT="120").person()
    for _ in range(13):
        ada.add_device()
    assert ada.create()


def test_a_session_that_gives_way_at_the_limit_leaves_a_note(world, monkeypatch):
    monkeypatch.setattr("sixto_core.services.accounts.players.MAX_SESSIONS", 1)
    ada = world.person()
    ada.another_phone()
    assert ada.send("GET", "/v1/me").status == 401
    notes = [item["sk"]["S"] for item in world.items() if item["pk"]["S"] == f"ended#{ada.id}"]
    assert [note.split("#")[1] for note in notes] == ["session"]
