"""A server that takes new players only by invitation."""

import re
import time

import pytest
from playwright.sync_api import expect

from sixto_core.services.accounts import sign_up_codes
from tests.support.world import DAY, World
from tests.web.own_server import own_server
from tests.web.remote_player import RemotePlayer

pytestmark = pytest.mark.slow

CLOSED = "New players need an invitation here"


@pytest.fixture
def code(tmp_path):
    world = World(folder=tmp_path)
    world.wall = time.time()
    code, _ = sign_up_codes.issue(world.backend, "link", DAY)
    world.stack.save()
    world.data_folder.close()
    return code


@pytest.fixture
def server_url(tmp_path, code):
    with own_server(tmp_path, SIXTO_SIGN_UP="invited") as url:
        yield url


@pytest.fixture
def ada(api, code):
    return RemotePlayer(api, api.call("POST", "/v1/players", {"name": "Ada", "inviteCode": code}))


def named(phone, name="Bo"):
    phone.page.get_by_label("Your name").fill(name)
    return phone


def sign_up(phone, typed):
    phone.page.get_by_label("Invitation code").fill(typed)
    phone.tap("Sign up")


def test_a_link_to_a_lobby_or_a_group_needs_no_further_step(new_phone, ada):
    lobby = ada.view(ada.set_up())
    phone = named(new_phone().open(lobby["inviteUrl"]))
    phone.lose_an_answer("**/v1/players")
    phone.tap("Join the game")
    expect(phone.sheet).to_be_visible()

    group = ada.call("POST", "/groups", {"name": "Friday dice"})
    phone = named(new_phone().open(group["inviteUrl"]))
    phone.tap("Join the group")
    expect(phone.page).to_have_url(re.compile(group["id"]))


def test_a_link_that_ends_while_it_is_open_says_so(new_phone, ada):
    game, group = ada.set_up(), ada.call("POST", "/groups", {"name": "Friday dice"})
    for_game, for_group = (named(new_phone().open(one["inviteUrl"])) for one in (ada.view(game), group))
    ada.call("POST", f"/games/{game}/leave")
    ada.call("POST", f"/groups/{group['id']}/invite-code")
    for_game.tolerate("403")
    for_game.tap("Join the game")
    for_game.sees("was cancelled")
    for status in ("403", "404"):
        for_group.tolerate(status)
    for_group.tap("Join the group")
    expect(for_group.page.get_by_role("alert")).to_contain_text("link")


def test_the_operators_link_outlasts_a_reload_and_takes_a_player_home(new_phone, code):
    phone = new_phone().open(f"/#/welcome/{code}")
    phone.sees("Play a bot")
    phone.page.reload()
    named(phone).tap("Play a bot")
    expect(phone.sheet).to_be_visible()
    phone.open(f"/#/welcome/{code}")
    expect(phone.page.get_by_role("heading", name="Games", exact=True)).to_be_visible()
    assert code not in phone.page.evaluate("JSON.stringify(localStorage) + location")


def test_a_dead_link_and_a_wrong_code_say_so_and_a_pasted_link_gets_in(new_phone, server_url, code):
    phone = named(new_phone().open(f"/#/welcome/{'2' * 12}"))
    phone.tolerate("403")
    phone.tap("Play a bot")
    phone.sees("Your invitation does not work")
    sign_up(phone, "2222 3333")
    expect(phone.page.get_by_role("alert")).to_have_text(re.compile("This code does not work"))
    phone.check_screen()

    sent = phone.requests_to("/v1/players$")
    phone.lose_the_connection_at("**/v1/players")
    sign_up(phone, f"Come and play: {server_url}/#/welcome/{code}")
    expect(phone.page.get_by_role("alert")).to_contain_text("connection")
    phone.go_online()
    sent.clear()
    phone.button("Sign up").evaluate("(button) => (button.click(), button.click())")
    expect(phone.page.get_by_role("heading", name="Games", exact=True)).to_be_visible()
    assert (len(sent), phone.player.call("GET", "/me")["name"]) == (1, "Bo")


def test_a_typed_code_of_a_lobby_leads_to_it(new_phone, ada):
    typed = " ".join(ada.view(ada.set_up())["inviteCode"].lower())
    phone = new_phone().open("/")
    phone.sees(CLOSED)
    sign_up(named(phone), typed)
    phone.tap("Join the game")
    expect(phone.sheet).to_be_visible()


def test_with_no_code_a_player_signs_in_and_a_stranger_plays_on_the_phone(new_phone, ada):
    known = new_phone().open("/")
    known.sees(CLOSED)
    known.tap("I already play")
    known.sign_in_as(ada)

    phone = new_phone(service_workers="allow").open("/")
    sent = phone.requests_to("/v1/players$")
    phone.tap("Play on this phone")
    phone.wait_for_the_worker()
    phone.page.get_by_role("button", name="Download").tap()
    phone.sees("ready to play")
    phone.tap("Back")
    phone.sees(CLOSED)
    phone.check_screen()
    named(phone).tap("Play a bot")
    expect(phone.sheet).to_be_visible(timeout=60_000)
    assert sent == []
