"""Keeping an account, and taking a holiday."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.error import HTTPError

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

SIGN_IN_FROM_ELSEWHERE = """(url) => Promise.all(["application/json", "text/plain"].map((type) =>
  fetch(url, {
    method: "POST", credentials: "include", headers: { "Content-Type": type }, body: '{"cookie":true}',
  }).then((answer) => answer.text(), () => "")))"""


def with_cookie(new_phone, player):
    phone = new_phone(player=player)
    with phone.page.expect_response("**/sessions/current/cookie"):
        phone.open("/#/rules")
    return phone


def wipe(phone, address):
    phone.page.evaluate("localStorage.clear()")
    phone.open("about:blank").open(address)


def test_wiped_storage_needs_no_tap_but_signing_out_is_final(new_phone, api, ada):
    game, bob = ada.set_up(seats=1), api.player("Bob")
    phone = with_cookie(new_phone, ada)
    wipe(phone, f"/#/games/{game}")
    expect(phone.sheet).to_be_visible()
    wipe(phone, f"/join/{bob.view(bob.set_up())['inviteCode']}")
    phone.sees("Ada")
    phone.open("/#/account").tap("Sign out")
    phone.confirm("Sign out")
    phone.sees("Six dice")
    with phone.page.expect_response("**/v1/sessions") as asked:
        wipe(phone, "/")
    assert asked.value.status == 401
    phone.sees("Six dice")


def test_a_lost_answer_about_the_cookie_makes_no_second_account(new_phone, ada):
    phone = with_cookie(new_phone, ada)
    phone.tolerate("ERR_FAILED")
    phone.page.route("**/v1/sessions", lambda route: route.abort(), times=1)
    wipe(phone, "/")
    phone.page.get_by_label("Your name").fill("Ada again")
    phone.tap("Play alone")
    expect(phone.sheet).to_be_visible()
    assert phone.player.session["player"]["id"] == ada.session["player"]["id"]


def test_a_page_on_another_port_gets_nothing_out_of_the_cookie(new_phone, ada, server_url):
    class Blank(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()

    page = with_cookie(new_phone, ada).context.new_page()
    with ThreadingHTTPServer(("127.0.0.1", 0), Blank) as neighbour:
        threading.Thread(target=neighbour.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{neighbour.server_port}/v1/sessions/")
        neighbour.shutdown()
    assert page.evaluate("document.cookie") == ""
    assert "token" not in "".join(page.evaluate(SIGN_IN_FROM_ELSEWHERE, f"{server_url}/v1/sessions"))
    page.goto(f"{server_url}/v1/health")
    assert ada.session["token"] in page.evaluate(SIGN_IN_FROM_ELSEWHERE, "/v1/sessions")[0]


def test_the_newest_recovery_key_signs_in_and_other_phones_can_be_shut_out(new_phone, api, ada):
    old = new_phone(player=ada, permissions=["clipboard-read", "clipboard-write"]).open("/#/account")
    old.tap("Make a recovery key")
    replaced = old.page.locator(".recovery-key").inner_text()
    old.tap("Make a new key")
    old.confirm("Replace the key")
    expect(old.page.locator(".recovery-key")).not_to_have_text(replaced)
    old.tap("Copy the key")
    old.sees("Copied")
    old.check_screen()
    key = old.page.evaluate("navigator.clipboard.readText()")
    assert key not in old.page.evaluate("JSON.stringify(localStorage)")

    new = new_phone().open("/#/sign-in")
    new.page.get_by_label("Recovery key").fill(replaced)
    new.tap("Sign in")
    new.sees("a newer one has replaced it")
    new.check_screen()
    new.page.get_by_label("Recovery key").fill(key)
    with new.page.expect_response("**/sessions/current/cookie"):
        new.tap("Sign in")
    assert new.player.call("GET", "/me")["name"] == "Ada"

    old.context.close()
    new.open("/#/account").tap("Show a code")
    withdrawn = new.page.locator("p.code").inner_text()
    new.tap("Make a new code")
    expect(new.page.locator("p.code")).not_to_have_text(withdrawn)
    with pytest.raises(HTTPError, match="401"):
        api.call("POST", "/v1/sessions", {"transferCode": withdrawn})
    new.tap("Sign out other phones")
    new.confirm("Sign out other phones")
    new.sees("Only this phone is signed in")
    new.check_screen()
    with pytest.raises(HTTPError, match="401"):
        ada.call("GET", "/me")


def test_a_holiday_is_taken_changed_and_ended_and_those_who_wait_see_it(new_phone, api, ada):
    bob = api.player("Bob")
    game, lobby = ada.set_up(bob, pace="lockstep"), ada.set_up(bob, seats=3)
    while bob.move(game):
        pass
    phone = new_phone(player=ada).open("/#/account")
    phone.tap("Start the holiday")
    phone.sees("left this year: 23")
    phone.page.get_by_label("Length").select_option("10")
    phone.tap("Change the length")
    phone.sees("left this year: 20")
    phone.check_screen()
    phone.tap("Games")
    expect(phone.page.locator("a.notice")).to_contain_text("You are on holiday until")
    phone.check_screen()

    waiting = new_phone(player=bob)
    for address, place in (
        ("/", f"#game-{game}"),
        (f"/#/games/{lobby}", ".card:has(.free)"),
        (f"/#/games/{game}", ".notices"),
    ):
        expect(waiting.open(address).page.locator(place)).to_contain_text("Ada\u2069 is on holiday until")
        waiting.check_screen()

    phone.page.locator("a.notice").tap()
    phone.tap("End the holiday")
    phone.confirm("End the holiday")
    phone.sees("left this year: 29")
    expect(phone.page.get_by_label("Length")).to_have_value("7")
    expect(waiting.page.locator("#app")).not_to_contain_text("on holiday")
