"""What the operator imposes: a ban with an end, a forced name, and an address's limit of sign-ups."""

import re
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from sixto_core.services.accounts.rate_limit import SIGN_UPS_A_DAY
from sixto_core.times import DAY
from sixto_local.process import running_server
from tests.web.phone import LINKS, MARKUP_NAME
from tests.web.remote_player import Api

pytestmark = pytest.mark.slow


@pytest.fixture
def serve(browser, tmp_path):
    """Starts a server, again with the same data if `admin` names a command to run first."""
    data = f"--data={tmp_path}"
    with ExitStack() as running:

        def start(*options, admin=()):
            running.close()
            if admin:
                subprocess.run(
                    [sys.executable, "-m", "sixto_local", "admin", *admin, data, "--yes"], check=True
                )
            return running.enter_context(running_server(data, *options)).url

        yield start


def test_a_ban_shows_its_reason_and_end_and_lets_an_open_page_back_in(serve, new_phone):
    pest = Api(serve()).player("Pest")
    url = serve(admin=("ban", pest.id, "--days=3", f"--reason={MARKUP_NAME} {'W' * 60}"))
    phone = new_phone(url, player=pest)
    phone.tolerate("403")
    phone.page.clock.install()
    phone.open("/#/groups").sees(MARKUP_NAME)
    phone.sees("The ban ends on")
    phone.check_screen()

    with phone.page.expect_response("**/v1/me"):
        phone.page.clock.fast_forward(DAY * 1000)
    phone.sees("Account banned")
    Api(url).advance(3 * DAY + 60)
    phone.page.clock.fast_forward(2 * DAY * 1000)
    expect(phone.button("Create the group")).to_be_visible()


def test_a_forced_name_takes_the_place_of_the_form(serve, new_phone):
    rude = Api(serve()).player("Rude")
    phone = new_phone(serve(admin=("rename", rude.id, "Player 7")), player=rude)
    phone.tolerate("409")
    # The page has not heard of the lock, as when it was opened before.
    phone.page.route("**/v1/me", lambda route: route.fulfill(json=rude.session["player"]), times=1)
    phone.open("/#/account").page.get_by_label("Your name").fill("Ruder")
    phone.tap("Save the name")
    for _ in range(2):
        phone.sees("have given you this name")
        phone.sees("Player 7")
        expect(phone.page.get_by_label("Your name")).to_have_count(0)
        phone.check_screen()
        phone.page.reload()


def test_every_way_to_sign_up_names_the_daily_limit_and_waits_for_a_tap(serve, new_phone):
    url = serve(f"--rate-limit={SIGN_UPS_A_DAY}")
    api = Api(url)
    api.advance(DAY - int(time.time()) % DAY + 60)
    host = api.player("Ada")
    invitation = host.view(host.set_up())["inviteCode"]
    group = host.call("POST", "/groups", {"name": "Class 7"})["inviteCode"]
    for _ in range(SIGN_UPS_A_DAY - 1):
        api.player("Pupil")
    api.advance(60)

    phone = new_phone(url, timezone_id="Asia/Tokyo")
    phone.tolerate("429")
    phone.page.clock.install()
    sign_ups = phone.requests_to("/v1/players$")
    ways = {"/": "Play alone", f"/join/{invitation}": "Join the game", f"/group/{group}": "Join the group"}
    for address, button in ways.items():
        phone.open(address).page.get_by_label("Your name").fill("Late")
        phone.tap(button)
        expect(phone.page.get_by_role("alert")).to_contain_text(re.compile("Too many new players.*, 09:00"))
        phone.page.clock.fast_forward(3_600_000)
        expect(phone.button(button)).to_be_enabled()
        phone.check_screen()
    assert len(sign_ups) == len(ways)

    api.advance(DAY)
    phone.tap("Join the group")
    phone.sees("Start a game")


def test_a_ban_on_either_side_of_a_sign_in_leaves_the_other_player_reachable(serve, new_phone):
    api = Api(serve())
    ada, pest = api.player("Ada"), api.player("Pest")
    game, key = ada.set_up(seats=1), pest.call("POST", "/me/recovery-key")["recoveryKey"]
    url = serve(admin=("ban", pest.id))
    phone = new_phone(url, player=ada)
    phone.tolerate("403")
    phone.open("/#/sign-in").page.get_by_role("textbox").fill(key)
    phone.tap("Sign in")
    phone.sees("The ban has no end date")
    phone.sees("1 game under way")
    expect(phone.button("Bring it along")).to_have_count(0)
    phone.check_screen()

    phone.tap("Play as \u2068Ada\u2069")
    expect(phone.page.locator(".guest [role=alert]")).to_contain_text("banned")
    expect(phone.page.locator(f"#game-{game}")).to_be_visible()
    phone.check_screen()
    phone.tap_and_confirm("Leave it")
    expect(phone.page.locator(".guest")).to_have_count(0)
    expect(phone.page.locator(f"#game-{game}")).to_be_visible()


def test_a_banned_player_signs_in_on_a_new_phone_and_deletes_the_account(serve, new_phone):
    pest = Api(serve()).player("Pest")
    key = pest.call("POST", "/me/recovery-key")["recoveryKey"]
    phone = new_phone(serve(admin=("ban", pest.id)))
    phone.tolerate("403")
    phone.show_links()

    phone.open("/#/recover").page.get_by_role("textbox").fill(key)
    phone.page.keyboard.press("Enter")
    phone.sees("The ban has no end date")
    expect(phone.page.get_by_role("link", name="Support")).to_have_attribute("href", LINKS["supportUrl"])
    phone.check_screen()

    phone.page.reload()
    phone.tap_and_confirm("Delete account")
    phone.sees("Your account has been deleted")
    phone.tap("Support and privacy")
    phone.sees("Terms of use")
    phone.check_screen()
