"""Web Push against a push service on loopback. No test sends to a real one."""

import pytest

from sixto_core.services.push import registration
from sixto_core.services.push.web.encryption import encrypt_with, private_key
from sixto_core.services.push.web.posting import Reply
from tests.support.people import active_first, devices_of
from tests.support.push_service import (
    HANGS_UP,
    SILENT,
    Browser,
    from_text,
    running_push_service,
    to_text,
    vapid_claims,
)
from tests.support.world import DAY, START, World

MOZILLA = "updates.push.services.mozilla.com"


@pytest.fixture
def service():
    with running_push_service() as service:
        yield service


@pytest.fixture
def world(service):
    return World(post_web_push=service.post)


def end_a_game(world, *browsers, **choices):
    """Each browser's person is owed a `game_over`, by a write of its own."""
    games = []
    for browser in browsers:
        game, [ada, bo] = world.game()
        world.pushes()
        browser.register(ada, **choices)
        games.append((game, ada, bo))
    for game, _, bo in games:
        bo.post(game, "resign")
    return games[0][:2]


def has_a_device(world):
    return any(item["sk"]["S"].startswith("device#") for item in world.items())


def test_the_example_of_rfc_8291():
    body = encrypt_with(
        private_key(from_text("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw")),
        from_text("DGv6ra1nlYgDCS1FRnbzlw"),
        b"When I grow up, I want to be a watermelon",
        from_text("BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"),
        from_text("BTBZMqHH6r4Tts7J_aSIgg"),
    )
    assert to_text(body) == (
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6Tlz"
        "AC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
    )


@pytest.mark.parametrize(
    "host", ["fcm.googleapis.com", "web.push.apple.com", "wns2-par02p.notify.windows.com"]
)
def test_a_push_is_signed_with_the_configs_key_and_only_the_browser_can_read_it(world, service, host):
    browser = Browser(host)
    game, _ = end_a_game(world, browser, language="de-AT")
    [listed], [(_, headers, _)], [message] = world.pushes(), service.requests, service.received(browser)

    claims = vapid_claims(headers, world.send("GET", "/v1/config").ok["webPushKey"], browser.endpoint)
    assert START + 3600 < claims["exp"] <= START + DAY
    assert claims["sub"] == "https://sixto.test"
    assert (int(headers["TTL"]), headers["Topic"]) == (2 * DAY, None if "apple" in host else game)
    assert message == listed["payload"]
    assert message["web_push"] == 8030
    assert message["notification"]["navigate"] == f"https://sixto.test/#/games/{game}"
    assert message["notification"]["body"] == "Sieh nach, wie dein Spiel mit Person 1 ausgegangen ist."


def test_the_key_is_made_once(tmp_path):
    found = []
    for _ in range(2):
        world = World(folder=tmp_path)
        found.append(world.send("GET", "/v1/config").ok["webPushKey"])
        world.data_folder.close()
    assert found[0] == found[1]
    assert len(from_text(found[0])) == 65


@pytest.mark.parametrize(
    ("status", "is_kept"), [(404, False), (410, False), (400, True), (403, True), (307, True)]
)
def test_a_refused_push_is_logged_and_not_sent_again(world, service, logs, status, is_kept):
    browser = Browser()
    service.answers[browser.endpoint] = status
    end_a_game(world, browser)
    assert world.pushes() == []
    world.advance(DAY)
    assert (len(service.requests), has_a_device(world)) == (1, is_kept)
    assert [line["cause"] for line in logs() if "cause" in line] == [f"the push service answered {status}"]


@pytest.mark.parametrize(
    ("status", "headers", "body", "reason"),
    [
        (403, {}, b'{"reason":"BadJwtToken"}', '{"reason":"BadJwtToken"}'),
        (410, {"X-WNS-Error-Description": "Channel expired"}, b"<html>", "Channel expired"),
        (406, {"X-WNS-Error-Description": "x" * 5000}, b"", "x" * 200),
        (400, {}, b"x" * 5000, "x" * 200),
        (400, {}, b"two\r\nlines \x1b\xff\n", "two lines \ufffd"),
    ],
    ids=["Apple", "Edge", "long header", "long body", "not text"],
)
def test_the_log_has_the_services_reason_as_a_short_line(world, service, logs, status, headers, body, reason):
    browser = Browser()
    service.answers[browser.endpoint], service.reason = status, (headers, body)
    end_a_game(world, browser)
    for _ in range(6):
        world.advance(7200)
    causes = [line["cause"] for line in logs() if "cause" in line]
    assert causes == [f"the push service answered {status}: {reason}"]


def test_a_service_that_hangs_up_gets_one_more_try_at_once_and_the_next_later(world, service):
    browser = Browser()
    service.answers[browser.endpoint] = HANGS_UP
    end_a_game(world, browser)
    assert (world.pushes(), len(service.requests)) == ([], 2)
    del service.answers[browser.endpoint]
    world.advance(60)
    assert len(world.pushes()) == 1


@pytest.mark.parametrize("status", [406, 429, 503])
def test_a_busy_service_is_tried_again_when_it_asks_and_holds_up_no_other_push(world, service, status):
    busy, well = Browser(), Browser()
    service.answers[busy.endpoint] = status
    _, ada = end_a_game(world, busy, well)
    ada.add_device()
    assert len(world.pushes()) == 2
    del service.answers[busy.endpoint]
    world.advance(119)
    assert world.pushes() == []
    world.advance(1)
    [again] = world.pushes()
    assert [again["payload"]] * 2 == service.received(busy)
    assert not any(item["sk"]["S"].startswith("notice#") for item in world.items())


def test_a_service_that_stays_busy_gets_five_tries(world, service):
    browser = Browser()
    service.answers[browser.endpoint] = 500
    end_a_game(world, browser)
    for _ in range(8):
        world.advance(7200)
    assert (len(service.requests), has_a_device(world)) == (5, True)


def test_a_push_is_not_tried_again_once_the_move_is_made(world, service):
    game, people = world.game(pace="lockstep")
    world.pushes()
    first, second = active_first(game, people)
    browser = Browser().register(second)
    service.answers[browser.endpoint] = 429
    first.play(game)
    world.pushes()
    second.post(game, "resign")
    world.advance(120)
    assert [message["notification"]["data"]["kind"] for message in service.received(browser)] == ["your_turn"]


def test_a_reminder_is_not_tried_again_once_a_holiday_has_moved_the_deadline(world, service):
    _, [ada] = world.game(1, turnSeconds=DAY)
    browser = Browser().register(ada, kinds=["reminder"])
    service.answers[browser.endpoint] = 429
    world.advance(DAY - 3600)
    world.pushes()
    assert ada.take_holiday(3).status == 200
    world.advance(120)
    assert (world.pushes(), len(service.requests)) == ([], 1)


@pytest.mark.parametrize(("takes_another", "tries"), [(False, 2), (True, 1)])
def test_a_holidays_end_is_not_told_during_the_next(world, service, takes_another, tries):
    ada = world.person("Ada")
    browser = Browser().register(ada, kinds=["holiday_over"])
    service.answers[browser.endpoint] = 429
    ada.take_holiday(1)
    world.advance(DAY)
    world.pushes()
    if takes_another:
        ada.take_holiday(3)
    world.advance(120)
    assert (world.pushes(), len(service.requests)) == ([], tries)


def test_every_push_of_a_batch_is_on_its_way_before_any_answer_is_awaited():
    steps = []

    def post(url, headers, body):
        steps.append("post")
        return lambda: steps.append("wait") or Reply(201)

    world = World(post_web_push=post)
    end_a_game(world, Browser(), Browser(), Browser())
    assert len(world.pushes()) == 3
    assert steps == ["post"] * 3 + ["wait"] * 3


def test_a_silent_service_is_waited_for_once_and_its_pushes_are_kept():
    with running_push_service(patience=1) as service:
        world, silent, well = World(post_web_push=service.post), Browser(MOZILLA), Browser()
        service.answers[silent.endpoint] = SILENT
        end_a_game(world, silent, well)
        assert len(world.pushes()) == 1
        end_a_game(world, Browser(MOZILLA))
        assert (world.pushes(), len(service.requests)) == ([], 2)
        assert sum(item["sk"]["S"].startswith("notice#") for item in world.items()) == 2


@pytest.mark.parametrize(
    "address",
    [
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com.evil.example/x",
        "https://fcm.googleapis.com@evil.example/x",
        "https://evil.example/fcm.googleapis.com/x",
        "https://evil.example\\.push.apple.com/x",
        "https://evil.example#.push.apple.com/x",
        "https://evilpush.apple.com/x",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com/x\r\nHost: evil.example",
        "https://jmt.google.com/x",
        "https://127.0.0.1/x",
        "",
    ],
)
def test_an_address_that_is_not_a_push_services_is_refused(world, address):
    body = {"platform": "web", "subscription": Browser().subscription | {"endpoint": address}}
    [error] = world.person().send("PUT", "/v1/me/devices/browser", body).json["errors"]
    assert error["field"] == "subscription.endpoint"
    assert "fcm.googleapis.com" in error["reason"]


def test_a_stored_address_is_checked_again_before_it_is_used(world, service):
    end_a_game(world, Browser())
    [device] = [item for item in world.items() if item["sk"]["S"].startswith("device#")]
    [known] = devices_of(world.backend, device["pk"]["S"].removeprefix("player#"))
    registration.register(world.backend, known._replace(token="https://evil.example/x"), [known])
    assert (world.pushes(), service.requests, has_a_device(world)) == ([], [], False)


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"p256dh": to_text(b"\4" + bytes(64))}, "subscription.keys.p256dh"),
        ({"p256dh": "not base64!"}, "subscription.keys.p256dh"),
        ({"auth": to_text(bytes(15))}, "subscription.keys.auth"),
    ],
)
def test_keys_that_cannot_encrypt_are_refused(world, change, field):
    subscription = Browser().subscription
    body = {"platform": "web", "subscription": subscription | {"keys": subscription["keys"] | change}}
    errors = world.person().send("PUT", "/v1/me/devices/browser", body).json["errors"]
    assert [error["field"] for error in errors] == [field]
