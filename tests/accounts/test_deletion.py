import zlib
from contextlib import suppress
from functools import partial
from itertools import count
from unittest.mock import patch

import pytest

from sixto_clock.handler import create_handler
from sixto_core.services.accounts.erasure import GRACE_SECONDS
from sixto_core.services.accounts.players import SESSION
from sixto_core.services.accounts.transfers import TRANSFER, TRANSFER_CLAIM
from tests.support.faults import Hurried, Killed, around_calls, before_call, kill
from tests.support.people import play_out
from tests.support.world import World

NAME = "Zed Zebedee"


def traces(world, person):
    """The items and SNS endpoints that hold their name, id or push token. Nobody else has a device."""
    sns = world.backend.client("sns")
    endpoints = sns.list_endpoints_by_platform_application(
        PlatformApplicationArn=world.backend.config.applications["fcm"]
    )["Endpoints"]
    texts = [
        str(item) + (zlib.decompress(item["state"]["B"]).decode() if "state" in item else "")
        for item in world.items_but_endings() + endpoints
    ]
    return [text for text in texts if any(trace in text for trace in (person.id, NAME, "pushtoken#"))]


def two_minutes_pass(world):
    for _ in range(2):
        world.stack.move_clock(60)
        world.stack.run_clock()


def busy_player(world, issuer):
    """Zed has a game in every status, and everything else that a player can have."""
    zed, ada, bo = world.person(NAME), world.person(), world.person()
    games = {}
    for kind, seats in {"finished": 3, "playing": 3, "lobby": 4, "left": 4}.items():
        lobby = ada.create(seats=seats, rules={"maxTurns": 2})
        for guest in (zed, bo):
            games[kind] = guest.join(lobby["inviteCode"])["id"]
    games["hosted"] = bo.join(zed.create(seats=3)["inviteCode"])["id"]
    play_out(games["finished"], [ada, zed, bo])
    zed.post(games["left"], "leave")
    zed.add_device()
    assert zed.send("POST", "/v1/me/identities", {"idToken": issuer.token()}).ok
    codes = [zed.transfer_code() for _ in range(2)]
    second_phone = world.sign_in(transferCode=codes[0]).ok["token"]
    world.advance(1)
    return zed, [ada, bo], games, second_phone, codes[1]


def test_nothing_of_a_deleted_player_stays_and_the_others_play_on(issuer):
    world = World(**issuer.environment)
    zed, [ada, bo], games, second_phone, code = busy_player(world, issuer)
    result = ada.view(games["finished"])["result"]
    assert len(traces(world, zed)) > 15
    assert zed.send("DELETE", "/v1/me").status == 204
    for token in (zed.token, second_phone):
        assert world.send("GET", "/v1/games", headers={"Authorization": f"Bearer {token}"}).status == 401
    assert world.sign_in(transferCode=code).status == 401
    assert world.sign_in(idToken=issuer.token()).status == 422
    two_minutes_pass(world)
    assert traces(world, zed) == []
    seat = ada.view(games["playing"])["seats"][1]
    assert (seat["deleted"], seat["status"]) == (True, "resigned")
    assert not {"name", "playerId"} & set(seat)
    assert play_out(games["playing"], [ada, bo])["result"]["reason"] == "turn_limit"
    assert ada.view(games["finished"])["result"] == result
    assert len(ada.view(games["lobby"])["seats"]) == 2
    assert bo.view(games["hosted"])["status"] == "cancelled"


@pytest.mark.parametrize("step", [5, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("cut_off", ["request", "clock"])
def test_a_deletion_that_is_cut_off_anywhere_is_finished_by_the_clock(issuer, cut_off, step):
    world = World(**issuer.environment)
    zed, *_ = busy_player(world, issuer)
    if cut_off == "clock":
        zed.send("DELETE", "/v1/me")
        world.stack.move_clock(60)
    items = world.items()
    for call in count(2, step):
        with before_call(world.dynamodb, call, kill) as killed, suppress(Killed):
            zed.send("DELETE", "/v1/me") if cut_off == "request" else world.stack.run_clock()
        two_minutes_pass(world)
        assert traces(world, zed) == [], call
        if not killed:
            break
        world.stack.aws.restore(items)
        world.stack.move_clock(-120)
    assert call > 10


@pytest.mark.parametrize("is_cut_off", [False, True])
def test_a_clock_that_just_misses_a_deletion_keeps_only_the_id_past_two_minutes(issuer, is_cut_off):
    world = World(**issuer.environment)
    zed, *_ = busy_player(world, issuer)
    with before_call(world.dynamodb, 2 if is_cut_off else None, kill), suppress(Killed):
        zed.send("DELETE", "/v1/me")
    for seconds in (GRACE_SECONDS - 1, 60):
        world.stack.move_clock(seconds)
        world.stack.run_clock()
    own = [item for item in world.items() if item["pk"]["S"] == f"player#{zed.id}"]
    assert len(traces(world, zed)) == len(own)
    kinds = {item["sk"]["S"].partition("#")[0] for item in own}
    assert kinds <= ({"-", "finished"} if is_cut_off else set())
    assert NAME not in str(own)
    world.advance(60)
    assert traces(world, zed) == []


RACING = {
    "join": lambda zed, others: zed.send("POST", f"/v1/invites/{others['code']}/join"),
    "create": lambda zed, others: zed.send("POST", "/v1/games"),
    "rename": lambda zed, others: zed.send("PATCH", "/v1/me", {"name": f"{NAME} II"}),
    "device": lambda zed, others: zed.send(
        "PUT", "/v1/me/devices/phone", {"platform": "fcm", "pushToken": f"push-{zed.id}"}
    ),
    "code": lambda zed, others: zed.send("POST", "/v1/me/transfer-codes"),
    "link": lambda zed, others: zed.send("POST", "/v1/me/identities", {"idToken": others["token"]}),
    "another's rematch": lambda zed, others: others["ada"].post(others["game"], "rematch"),
}


@pytest.mark.parametrize("request_kind", RACING)
@pytest.mark.slow
def test_a_deletion_that_races_a_request_leaves_nothing(issuer, request_kind):
    world = World(**issuer.environment)
    ada = world.person()
    for call in count(1):
        zed, lobby = world.person(NAME), ada.create(rules={"maxTurns": 1})
        play_out(zed.join(lobby["inviteCode"])["id"], [ada, zed])
        others = {
            "ada": ada,
            "game": lobby["id"],
            "code": ada.create()["inviteCode"],
            "token": issuer.token(),
        }
        with before_call(world.dynamodb, call, partial(zed.send, "DELETE", "/v1/me")) as raced:
            assert RACING[request_kind](zed, others).status < 500
        if not raced:
            break
        two_minutes_pass(world)
        assert traces(world, zed) == [], call
    assert call > 2


@pytest.mark.parametrize(
    "write", [lambda zed, game: zed.mark(game, 1), lambda zed, game: zed.send("POST", "/v1/games")]
)
def test_a_write_that_landed_is_not_refused_because_its_player_was_deleted_meanwhile(world, write):
    def deleted_before_the_sdk_repeats(operation, arguments, call):
        if "state" in arguments.get("Item", ()):
            call()
            zed.send("DELETE", "/v1/me")
        return call()

    game, [zed] = world.game(1)
    with around_calls(world.dynamodb, deleted_before_the_sdk_repeats):
        assert write(zed, game).refusal == (503, "try_again")
    assert write(zed, game).refusal == (401, "unauthenticated")


@pytest.mark.parametrize("damage", [{"state": {"B": b"not a game"}}, {"format": {"N": "99"}}])
@pytest.mark.parametrize("is_cut_off", [False, True])
def test_a_bad_game_raises_the_alarm_and_keeps_the_name_in_no_other(world, metrics, damage, is_cut_off):
    zed, ada = world.person(NAME), world.person()
    bad, *healthy = sorted(ada.join(zed.create()["inviteCode"])["id"] for _ in range(4))
    whole = world.game_item(bad)
    world.put(whole | damage)
    with before_call(world.dynamodb, 2 if is_cut_off else None, kill), suppress(Killed):
        zed.send("DELETE", "/v1/me")
    two_minutes_pass(world)
    assert [ada.view(game)["seats"][0].get("deleted") for game in healthy] == [True] * 3
    assert metrics("BadItems") == 2
    world.put(whole)
    two_minutes_pass(world)
    assert (traces(world, zed), metrics("BadItems")) == ([], 0)


@pytest.mark.parametrize(("stored_format", "left"), [("1", 0), ("99", 2)])
def test_an_item_of_an_unknown_kind_raises_the_alarm_and_goes_unless_its_format_is_newer(
    world, metrics, stored_format, left
):
    zed = world.person(NAME)
    world.put({"pk": {"S": f"player#{zed.id}"}, "sk": {"S": "novelty#1"}, "format": {"N": stored_format}})
    zed.send("DELETE", "/v1/me")
    two_minutes_pass(world)
    assert metrics("BadItems") > 0
    assert len(traces(world, zed)) == left


def test_a_sweep_that_runs_out_of_time_goes_on_where_it_stopped(world):
    zed, database = world.person(NAME), world.backend.database
    for number in range(12):
        world.put(
            {"pk": {"S": f"player#{zed.id}"}, "sk": {"S": f"active#bad{number}"}, "format": {"N": "99"}}
        )
    for number in range(60):
        claim = TRANSFER_CLAIM.key(str(number))
        database.put(claim, {"player": zed.id})
        database.put(TRANSFER.key(zed.id, claim.id), {})
    assert zed.send("DELETE", "/v1/me").status == 204
    clock, calls = create_handler(world.backend), world.record_calls()
    for _ in range(8):
        world.stack.move_clock(60)
        clock({}, Hurried(10))
    assert sum(operation == "DeleteItem" for operation, _ in calls) == 2 * 60
    assert len(traces(world, zed)) == 1 + 12


def test_a_deletion_with_more_sessions_than_time_is_sent_again_and_goes_on(world):
    zed = world.person(NAME)
    for number in range(30):
        world.backend.database.put(SESSION.key(zed.id, str(number)), {})
    with patch("time.monotonic", partial(next, count(step=0.1))):
        statuses = [zed.send("DELETE", "/v1/me").status for _ in range(3)]
    assert statuses == [503, 204, 401]
    assert len(traces(world, zed)) == 1


def test_no_rematch_seats_a_player_whose_deletion_has_begun(world):
    zed, ada, bo = world.person(NAME), world.person(), world.person()
    lobby = ada.create(seats=3, rules={"maxTurns": 1})
    for guest in (zed, bo):
        guest.join(lobby["inviteCode"])
    play_out(lobby["id"], [ada, zed, bo])
    with before_call(world.dynamodb, 2, kill), suppress(Killed):
        zed.send("DELETE", "/v1/me")
    assert NAME in str(ada.view(lobby["id"]))
    assert zed.post(lobby["id"], "rematch").refusal == (401, "unauthenticated")
    assert [seat["playerId"] for seat in ada.post(lobby["id"], "rematch").ok["seats"]] == [ada.id, bo.id]


@pytest.mark.parametrize("kind", ["session#", "transfer#"])
def test_a_credential_of_a_newer_format_raises_the_alarm_and_holds_up_no_deletion(world, metrics, kind):
    zed = world.person(NAME)
    zed.send("POST", "/v1/me/transfer-codes")
    world.backend.database.put(SESSION.key(zed.id, "0"), {})
    item = next(
        item for item in world.items() if item["pk"]["S"].startswith(kind) or item["sk"]["S"] == f"{kind}0"
    )
    world.put(item | {"format": {"N": "99"}})
    assert [zed.send(method, "/v1/me").status for method in ("DELETE", "GET")] == [204, 401]
    two_minutes_pass(world)
    assert metrics("BadItems") == 2
