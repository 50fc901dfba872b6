"""The kinds and the language that a device asks for."""

import pytest

from tests.support.people import active_first


def register(person, **choices):
    body = {"platform": "fcm", "pushToken": f"push-{person.id}", **choices}
    return person.send("PUT", "/v1/me/devices/phone", body)


def fill_a_lobby(world, **choices):
    """The kinds that the two who waited in the lobby and do not have the dice get."""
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
def test_a_device_that_chooses_no_kinds_gets_no_new_ones(world, choices):
    assert fill_a_lobby(world, **choices)[1] == set()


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
        ("zh-Hant-TW", None),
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
