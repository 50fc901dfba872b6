import json

import pytest

from sixto_core.services.accounts.players import Session
from sixto_core.services.games.lists import ACTIVE
from sixto_core.services.push import registration
from sixto_core.services.push.devices import Device
from sixto_core.services.push.registration import DEVICE
from sixto_local.lambda_events import Context
from sixto_notifier.handler import create_handler
from tests.support.faults import WRITES, around_calls, before_call, error
from tests.support.people import active_first, devices_of, play_out


def with_devices(world, people=2, **settings):
    game, everybody = world.game(people, **settings)
    world.pushes()
    for person in everybody:
        person.add_device()
    return game, active_first(game, everybody)


def told(world):
    return sorted((push["playerId"], push["kind"]) for push in world.pushes())


def each(kind, *people):
    return sorted((person.id, kind) for person in people)


def stream(world):
    """The records that the notifier has yet to get."""
    return json.loads(json.dumps(world.stack._owing))


def notify(world, records):
    return create_handler(world.backend)({"Records": records}, Context())["batchItemFailures"]


def test_one_push_when_there_is_something_to_do_and_none_for_ones_own_request(world):
    game, [first, second, third] = with_devices(world, 3)
    first.post(game, "turns/1/reroll")
    assert told(world) == each("your_turn", second, third)
    first.mark(game, 1, roll=2)
    second.mark(game, 1, roll=2)
    assert told(world) == []
    second.mark(game, 2)
    assert told(world) == each("your_turn", first)


@pytest.mark.parametrize(("turns", "kind"), [(1, "game_over"), (2, "timed_out")])
def test_the_home_screen_swallows_no_push_about_what_it_does_not_show(world, turns, kind):
    _, [ada] = with_devices(world, 1, turnSeconds=60, rules={"maxTurns": turns})
    world.stack.move_clock(60)
    ada.games()
    assert told(world) == each(kind, ada)


def test_a_turn_that_the_home_screen_has_just_shown_gets_no_push(world):
    _, [first, second] = with_devices(world, turnSeconds=60)
    world.stack.move_clock(60)
    assert second.games()["yourTurnCount"] == 1
    assert told(world) == each("timed_out", first)


def test_a_move_never_waits_for_a_push(world):
    game, [first, _] = with_devices(world)
    calls = world.record_calls("sns")
    first.mark(game, 1)
    assert calls == []
    assert len(world.pushes()) == len(calls) == 1


def test_the_end_is_told_to_all_but_whoever_made_it_or_resigned(world):
    game, [first, second, third] = with_devices(world, 3)
    first.post(game, "resign")
    world.pushes()
    second.post(game, "resign")
    assert told(world) == each("game_over", third)


@pytest.mark.parametrize(("seconds", "reminders"), [(600, 1), (595, 0)])
def test_one_reminder_at_80_percent_and_then_word_of_the_timeout(world, seconds, reminders):
    _, [first, second] = with_devices(world, turnSeconds=seconds)
    world.advance(seconds * 4 // 5 - 1)
    assert told(world) == []
    world.advance(1)
    world.advance(60)
    assert told(world) == each("reminder", first) * reminders
    world.advance(60)
    assert told(world) == sorted(each("timed_out", first) + each("your_turn", second))


def test_no_push_asks_for_a_decision_that_is_made(world):
    game, [first, second] = with_devices(world, pace="lockstep")
    first.mark(game, 1)
    second.mark(game, 1)
    assert told(world) == []


def test_payloads_are_what_apns_and_fcm_take(world):
    name = 'A "{game}" \\ 😀'
    ada, bo = world.person(name), world.person("Bo")
    lobby = ada.create(seats=3)
    bo.create(seats=1)
    bo.join(lobby["inviteCode"])
    bo.add_device("android", "fcm")
    bo.add_device("iphone", "apns", token="ab" * 32)
    published = []
    world.backend.client("sns").meta.events.register(
        "provide-client-params.sns.Publish", lambda params, **_: published.append(params)
    )
    ada.post(lobby["id"], "leave")
    assert [push["badge"] for push in world.pushes()] == [1, 1]
    apple, google = sorted(published, key=lambda params: params["TargetArn"])
    data = {"kind": "cancelled", "gameId": lobby["id"]}
    payload = json.loads(json.loads(apple["Message"])["APNS"])
    alert = payload["aps"]["alert"]
    assert (alert["loc-key"], alert["loc-args"], payload["aps"]["badge"]) == ("sixto_cancelled", [name], 1)
    assert data.items() <= payload.items()
    assert name in alert["body"]
    assert apple["MessageAttributes"]["AWS.SNS.MOBILE.APNS.COLLAPSE_ID"]["StringValue"] == lobby["id"]
    message = json.loads(json.loads(google["Message"])["GCM"])["fcmV1Message"]["message"]
    assert message["android"]["priority"] == "high"
    android = message["android"]["notification"]
    assert (message["data"], android["tag"], android["body_loc_args"]) == (data, lobby["id"], [name])


def test_a_batch_that_comes_again_pings_nobody_twice(world):
    game, [first, *others] = with_devices(world, 3)
    first.post(game, "turns/1/reroll")
    records = stream(world)
    assert told(world) == each("your_turn", *others)
    assert notify(world, records) == []
    assert told(world) == []


def test_a_failed_send_is_retried_and_only_that(world):
    game, [first, second, third] = with_devices(world, 3)
    first.post(game, "turns/1/reroll")
    [record], failures = stream(world), [error("InternalError", 500)]

    def fail_once(operation, arguments, call):
        if failures:
            raise failures.pop()
        return call()

    with around_calls(world.backend.client("sns"), fail_once):
        assert notify(world, [record]) == [{"itemIdentifier": record["dynamodb"]["SequenceNumber"]}]
    assert len(world.stack.pushes) == 1
    assert told(world) == each("your_turn", second, third)


@pytest.mark.parametrize(
    "damage", [{"state": {"B": "AAAA"}}, {"owed": {"S": "9:your_turn"}}, {"format": {"N": "99"}}]
)
def test_an_unreadable_record_goes_to_the_failure_queue_and_blocks_nothing(world, damage):
    game, [first, second] = with_devices(world)
    first.mark(game, 1)
    [bad], [good] = stream(world), stream(world)
    bad["dynamodb"]["NewImage"] |= damage
    assert notify(world, [bad, good]) == []
    assert [push["playerId"] for push in world.stack.pushes] == [second.id]
    queue = world.backend.client("sqs").receive_message(QueueUrl=world.backend.config.failure_queue_url)
    assert [json.loads(m["Body"])["keys"]["pk"]["S"] for m in queue["Messages"]] == [f"game#{game}"]


def disable(world, person):
    [device] = devices_of(world.backend, person.id)
    sns = world.backend.client("sns")
    sns.set_endpoint_attributes(EndpointArn=device.endpoint, Attributes={"Enabled": "false"})
    return device


def revived(world):
    """A game whose second player's endpoint was disabled, and who got their push all the same."""
    game, [first, second] = with_devices(world, pace="lockstep")
    disable(world, second)
    first.mark(game, 1)
    assert told(world) == each("your_turn", second)
    return game, first, second


def test_a_token_that_fails_twice_is_dropped_and_works_again_once_registered(world, logs):
    game, first, second = revived(world)
    for person, turn in ((second, 1), (second, 2), (first, 2)):
        assert person.mark(game, turn).ok
    told(world)
    device = disable(world, second)
    assert first.mark(game, 3).ok
    assert told(world) == []
    assert device.token not in str(world.items()) + str(logs())
    assert [(line["player_id"], line["platform"]) for line in logs() if line["level"] == "WARNING"] == [
        (second.id, "fcm")
    ]
    second.add_device()
    first.post(game, "resign")
    assert told(world) == each("game_over", second)


def test_registering_again_enables_an_endpoint_that_sns_disabled_twice(world):
    game, first, second = revived(world)
    disable(world, second)
    second.add_device()
    assert not devices_of(world.backend, second.id)[0].is_revived
    first.post(game, "resign")
    assert told(world) == each("game_over", second)


def test_registering_the_same_again_writes_nothing_and_leaves_sns_alone(world):
    _, [first, _] = with_devices(world)
    world.stack.move_clock(1)
    table_calls, sns_calls = world.record_calls(), world.record_calls("sns")
    first.add_device()
    assert (dict(table_calls).keys() & set(WRITES), sns_calls) == (set(), [])


def test_registering_makes_a_new_endpoint_if_the_old_one_is_deleted_meanwhile(world):
    game, [first, second] = with_devices(world)
    [device] = devices_of(world.backend, second.id)
    sns = world.backend.client("sns")
    with before_call(sns, 0, lambda: sns.delete_endpoint(EndpointArn=device.endpoint)) as raced:
        second.add_device(language="de")
    assert raced
    assert devices_of(world.backend, second.id)[0].endpoint != device.endpoint
    first.mark(game, 1)
    assert told(world) == each("your_turn", second)


def test_a_push_token_that_moves_to_another_player_stops_pinging_the_first(world):
    game, [first, second, third] = with_devices(world, 3)
    third.add_device(token=f"push-{second.id}-phone")
    first.post(game, "turns/1/reroll")
    assert told(world) == each("your_turn", third)
    second.send("DELETE", "/v1/me/devices/phone")
    first.post(game, "resign")
    second.post(game, "resign")
    assert told(world) == each("game_over", third)


@pytest.mark.parametrize("path", ["/v1/me/devices/phone", "/v1/sessions/current", "/v1/me"])
def test_a_removed_device_gets_nothing(world, path):
    game, [first, second] = with_devices(world)
    first.mark(game, 1)
    assert second.send("DELETE", path).status == 204
    assert second.id not in [player for player, _ in told(world)]


def test_only_the_ten_latest_devices_are_kept(world):
    ada = world.person()
    for number in range(12):
        ada.add_device(f"phone-{number:02}")
        world.advance(1)
    kept = [device.id for device in devices_of(world.backend, ada.id)]
    assert sorted(kept) == [f"phone-{number:02}" for number in range(2, 12)]


def test_without_platform_applications_games_play_and_devices_wait_for_one(world, monkeypatch):
    calls = world.record_calls("sns")
    with monkeypatch.context() as patch:
        patch.setattr(world.backend, "config", world.backend.config._replace(applications={}))
        game, people = with_devices(world, rules={"maxTurns": 2})
        play_out(game, people)
        assert told(world) == calls == []
    rematch = people[0].post(game, "rematch").ok["id"]
    people[0].post(rematch, "resign")
    assert told(world) == each("game_over", people[1])


@pytest.mark.parametrize(("path", "status"), [("/v1/sessions/current", 204), ("/v1/me/devices/phone", 503)])
def test_a_token_is_revoked_and_a_device_silenced_while_sns_is_down(world, path, status):
    def down(operation, arguments, call):
        raise error("InternalError", 500)

    game, [first, second] = with_devices(world)
    with around_calls(world.backend.client("sns"), down):
        assert second.send("DELETE", path).status == status
    assert second.send("GET", "/v1/me").status == (401 if status == 204 else 200)
    first.mark(game, 1)
    assert told(world) == []


def store_as_typed(world, person, token):
    """As the first release did: in the case that it came in, and with no time in the claim."""
    world.advance(1)
    device = Device(Session.of(person.token), "phone", "apns", token, round(world.backend.now() * 1000))
    item = {"token": token, "registeredAt": device.registered_at, "session": device.session.id}
    world.backend.database.put(DEVICE.key(person.id, device.id), item | {"platform": "apns"})
    world.backend.database.put(device.claim_key, {"holder": device.holder})


@pytest.mark.parametrize("is_stored", [False, True])
@pytest.mark.parametrize(("earlier", "later"), [("ab", "AB"), ("AB", "ab"), ("Ab", "AB")])
def test_an_apns_token_reaches_only_its_last_player_whatever_its_case(world, earlier, later, is_stored):
    game, people = world.game(3)
    first, second, third = active_first(game, people)
    if is_stored:
        store_as_typed(world, second, earlier * 32)
    else:
        second.add_device(platform="apns", token=earlier * 32)
    world.advance(1)
    third.add_device(platform="apns", token=later * 32)
    world.pushes()
    first.post(game, "turns/1/reroll")
    assert told(world) == each("your_turn", third)


@pytest.mark.parametrize(("earlier", "later"), [("ab", "AB"), ("AB", "ab")])
def test_two_stored_spellings_of_a_token_are_settled_by_the_first_push_to_the_later(world, earlier, later):
    ada, bo = world.person(), world.person()
    store_as_typed(world, ada, earlier * 32)
    store_as_typed(world, bo, later * 32)
    assert [len(devices_of(world.backend, person.id)) for person in (bo, ada, bo)] == [1, 0, 1]


def test_a_stored_token_does_not_go_back_to_the_earlier_player_when_the_later_signs_out(world):
    ada, bo = world.person(), world.person()
    store_as_typed(world, ada, "ab" * 32)
    store_as_typed(world, bo, "AB" * 32)
    bo.send("DELETE", "/v1/sessions/current")
    assert devices_of(world.backend, ada.id) == []


def test_a_bad_device_or_session_silences_no_other_device(world):
    game, [first, second] = with_devices(world)
    database, later = world.backend.database, Session(second.id, "later")
    world.put({"pk": {"S": later.key.pk}, "sk": {"S": later.key.sk}, "format": {"N": "99"}})
    registration.register(world.backend, Device(later, "tablet", "fcm", "other", 1), [])
    database.put(DEVICE.key(second.id, "corrupt"), {})
    second.add_device()
    first.mark(game, 1)
    assert told(world) == each("your_turn", second)


@pytest.mark.parametrize("damaged", ["pointer", "claim"])
def test_one_players_bad_item_holds_up_no_other_players_push(world, damaged):
    game, [first, second, third] = with_devices(world, 3)
    first.post(game, "turns/1/reroll")
    [device], records = devices_of(world.backend, second.id), stream(world)
    key = device.claim_key if damaged == "claim" else ACTIVE.key(second.id, game)
    sound = world.backend.database.get_typed(key)[key]
    world.put({**sound, "stamp": {"N": "0.5"}})
    assert len(notify(world, records)) == 1
    assert [push["playerId"] for push in world.stack.pushes] == [third.id]
    world.put(sound)
    assert told(world) == each("your_turn", second, third)
