"""The kinds and the language that a device asks for."""

from unittest.mock import patch

import pytest

from sixto_core.services.push import devices
from sixto_core.store.database import key_of_typed
from sixto_core.store.faults import TryAgain
from tests.support.faults import before_call
from tests.support.people import active_first

PHONE = "/v1/me/devices/phone"


def register(person, **choices):
    body = {"platform": "fcm", "pushToken": f"push-{person.id}", **choices}
    return person.send("PUT", PHONE, body)


def fill_a_lobby(world, **choices):
    """The ids of those who waited and do not have the dice, and of those who got `started`."""
    people = [world.person(name) for name in ("Ada", "Bo", "Cy", "Di")]
    for person in people:
        register(person, **choices)
    lobby = people[0].create(seats=4, pace="lockstep")
    for guest in people[1:]:
        guest.join(lobby["inviteCode"])
    waiting = {person.id for person in active_first(lobby["id"], people)[1:]} - {people[-1].id}
    return waiting, {push["playerId"] for push in world.pushes() if push["kind"] == "started"}


def test_those_who_waited_hear_that_their_lobby_has_begun(world):
    waiting, told = fill_a_lobby(world, kinds=["started", "your_turn", "from_the_future"])
    assert told == waiting != set()


@pytest.mark.parametrize("choices", [{}, {"kinds": []}, {"language": "de"}])
def test_a_device_that_chooses_no_kinds_gets_all(world, choices):
    waiting, told = fill_a_lobby(world, **choices)
    assert told == waiting != set()


def test_a_device_gets_only_the_kinds_that_it_chose(world):
    game, [ada] = world.game(1, turnSeconds=600)
    register(ada, kinds=["timed_out"])
    for _ in range(6):
        world.advance(100)
    assert [(push["kind"], push["gameId"]) for push in world.pushes()] == [("timed_out", game)]


@pytest.mark.parametrize(
    ("language", "body"),
    [
        (None, "See how your game with {x} ended."),
        ("EN-gb", "See how your game with {x} ended."),
        ("de_CH", "Sieh nach, wie dein Spiel mit {x} ausgegangen ist."),
        ("de_DE.UTF-8", "Sieh nach, wie dein Spiel mit {x} ausgegangen ist."),
        ("C", "See how your game with {x} ended."),
        ("zh-Hant-TW", None),
        ("zh_TW_#Hant", None),
    ],
)
def test_a_push_is_in_the_devices_language_or_left_to_the_app(world, language, body):
    ada, bo = world.person(), world.person("{x}")
    game = bo.join(ada.create()["inviteCode"])["id"]
    world.pushes()
    register(ada, language=language)
    bo.post(game, "resign")
    message = world.pushes()[0]["payload"]["fcmV1Message"]["message"]
    assert message["notification"].get("body") == body
    assert message["android"]["notification"]["body_loc_key"] == "sixto_game_over"


TAGS = {
    "zh_TW_#Hant": "zh-Hant-TW",
    "sr_RS_#Latn": "sr-Latn-RS",
    "sr__#Latn": "sr-Latn",
    "zh_CN_#Hans_u-fw-mon": "zh-Hans-CN",
    "de_DE_#u-fw-mon-mu-celsius": "de-DE",
    "ja_JP_JP_#u-ca-japanese": "ja-JP-JP",
    "en_US_POSIX": "en-US-POSIX",
    "es_419": "es-419",
    "de_": "de",
    "b+sr+Latn": "sr-Latn",
    "de_DE.UTF-8": "de-DE",
    "de_DE@calendar=gregorian;collation=phonebook;currency=EUR;numbers=latn": "de-DE",
    "de_AT (current)": "de-AT",
    'Optional("de")': "de",
    "[de_CH,en_US]": "de-CH",
    "de-DE,de;q=0.9,en;q=0.8": "de-DE",
    " DE\n": "de",
    "deu": "de",
    "German": "de",
    "French": "fr",
    "nld": "nl",
    "Italian": "it",
    **dict.fromkeys(["", "_DE", "C.UTF-8", "und", "(null)", "*", "中文", "Français", "ChineseSimplified"]),
}


def test_the_language_is_read_from_a_locale_as_a_phone_prints_it(world):
    def read(locale):
        ada = world.person()
        assert register(ada, language=locale).status == 204, locale
        return ada.send("GET", PHONE).ok.get("language")

    assert {locale: read(locale) for locale in TAGS} == TAGS


def test_a_device_answers_its_latest_choices_and_nothing_else(world):
    ada = world.person()
    register(ada)
    default = ["your_turn", "reminder", "timed_out", "game_over", "cancelled"]
    default += ["started", "invited", "holiday_over"]
    assert ada.send("GET", PHONE).ok == {"kinds": default}
    register(ada, kinds=["invited", "from_the_future"], language="de_AT")
    assert ada.send("GET", PHONE).ok == {"kinds": ["invited"], "language": "de-AT"}
    register(ada, kinds=["from_the_future"])
    assert ada.send("GET", PHONE).ok == {"kinds": []}


def test_only_a_device_that_the_caller_has_is_found(world):
    ada, bo = world.person(), world.person()
    register(ada)
    assert bo.send("GET", PHONE).refusal == (404, "not_found")
    assert ada.send("GET", "/v1/me/devices/tablet").refusal == (404, "not_found")
    ada.send("DELETE", PHONE)
    assert ada.send("GET", PHONE).refusal == (404, "not_found")


@pytest.mark.parametrize(
    ("choices", "field"),
    [
        ({"language": "deutsch!"}, "language"),
        ({"platform": "web"}, "subscription"),
        ({"pushToken": None}, "pushToken"),
    ],
)
def test_a_bad_registration_names_its_field(world, choices, field):
    assert [error["field"] for error in register(world.person(), **choices).json["errors"]] == [field]


@pytest.mark.parametrize("call", range(8))
def test_a_registration_that_ends_during_a_removal_leaves_no_claim_without_its_device(world, call):
    ada = world.person()
    with patch.object(devices, "claim_token", side_effect=TryAgain("cut off")):
        assert register(ada).status == 503
    with before_call(world.dynamodb, call, lambda: register(ada)):
        ada.send("DELETE", PHONE)
    kinds = {key_of_typed(item).kind_name for item in world.items()}
    assert "player/device" in kinds or "pushtoken" not in kinds
