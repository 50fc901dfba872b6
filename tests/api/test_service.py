import re
from urllib.parse import quote

import pytest

from sixto_api.routes import ROUTES
from tests.support.world import World


def test_the_config_has_only_what_the_operator_set():
    world = World(SIXTO_RELEASE="3f2a91c", SIXTO_MIN_IOS_VERSION="1.4", SIXTO_NOTICE="<b>Grüße</b>")
    config = world.send("GET", "/v1/config").ok
    del config["webPushKey"]
    assert config == {
        "release": "3f2a91c",
        "signUp": "open",
        "rpIds": ["sixto.test"],
        "minAppVersion": {"ios": "1.4"},
        "notice": "<b>Grüße</b>",
    }
    assert world.send("GET", "/v1/health").ok == {"status": "ok", "release": "3f2a91c"}


def test_maintenance_closes_every_route_but_two_and_changes_no_game(world, metrics):
    game, [ada] = world.game(1, turnSeconds=60)
    usual = world.backend.config
    world.backend.config = usual._replace(maintenance=True, rate_limit=10)
    world.advance(0)
    before = world.items()
    world.advance(60)
    for route in ROUTES:
        answer = ada.send(route.method, re.sub(r"<\w+>", game, route.path))
        if route.path in ("/v1/health", "/v1/config"):
            assert answer.ok
        else:
            assert (*answer.refusal, answer.headers["retry-after"]) == (503, "maintenance", "60")
    assert world.send("GET", "/v1/config").ok["maintenance"] is True
    assert (world.items(), metrics("ClockLag")) == (before, 0)
    world.backend.config = usual
    assert ada.decision(game)["turn"] == 1


@pytest.mark.parametrize("between", ["", " ", "-", "\u2013", "\u2011", "\u00a0", "\u3000", " \u2014 "])
def test_an_invite_code_with_odd_dashes_and_spaces_works_though_the_gateway_decodes_it(world, between):
    lobby = world.person().create()
    typed = quote(lobby["inviteCode"][:4].lower() + between + lobby["inviteCode"][4:])
    assert world.send("GET", f"/v1/invites/{typed}").ok["status"] == "lobby"
    assert world.person().join(typed)["id"] == lobby["id"]


def test_each_request_logs_its_player_but_not_one_that_a_bad_token_claims(world, logs):
    ada = world.person()
    ada.games()
    world.send("GET", "/v1/games", headers={"Authorization": f"Bearer {ada.id}.guess"})
    assert [line.get("player_id") for line in logs()] == [ada.id, ada.id, None]


def test_a_poll_that_finds_nothing_new_is_not_logged(world, logs):
    ada = world.person()
    tag = ada.send("GET", "/v1/games").headers["etag"]
    headers = {"Authorization": f"Bearer {ada.token}", "If-None-Match": tag}
    assert world.send("GET", "/v1/games", headers=headers).status == 304
    assert [line["message"] for line in logs()] == ["create_player", "list_games"]
