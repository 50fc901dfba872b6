"""Keeping and losing an account, and taking a holiday."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.error import HTTPError

import pytest
from playwright.sync_api import expect

from tests.web.remote_player import play_on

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
    phone.cut_off("**/v1/sessions")
    wipe(phone, "/")
    phone.page.get_by_label("Your name").fill("Ada again")
    phone.tap("Play alone")
    phone.page.unroute("**/v1/sessions")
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
    new.tap_and_confirm("Sign out other phones")
    new.sees("Only this phone is signed in")
    new.check_screen()
    with pytest.raises(HTTPError, match="401"):
        ada.call("GET", "/me")


def test_a_holiday_is_taken_changed_and_ended_and_those_who_wait_see_it(new_phone, api, ada):
    bob = api.player("Bob")
    game, lobby = ada.set_up(bob, pace="lockstep"), ada.set_up(bob, seats=3)
    play_on(game, bob)
    phone = new_phone(player=ada).open("/#/you")
    phone.tap("Holiday")

    def sees_what_is_left():
        """Around New Year that depends on the date."""
        holiday = ada.call("GET", "/me")["holiday"]
        phone.sees(f"left this year: {holiday['daysLeft']}")
        expect(phone.page.get_by_label("Length").locator("option")).to_have_count(holiday["longest"])

    phone.tap("Start the holiday")
    phone.sees("You are on holiday until")
    sees_what_is_left()
    phone.page.get_by_label("Length").select_option("10")
    with phone.page.expect_response("**/holiday") as changed:
        phone.tap("Change the length")
    assert changed.value.request.post_data_json == {"days": 10}
    sees_what_is_left()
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
    phone.tap_and_confirm("End the holiday")
    expect(phone.page.get_by_label("Length")).to_have_value("7")
    sees_what_is_left()
    expect(waiting.page.locator("#app")).not_to_contain_text("on holiday")


def test_a_holiday_from_another_phone_is_cut_short_only_after_a_question(new_phone, ada):
    phone = new_phone(player=ada).open("/#/holiday")
    phone.page.get_by_label("Length").select_option("2")
    running = ada.call("PUT", "/me/holiday", {"days": 14})["holiday"]
    phone.tap("Start the holiday")
    expect(phone.page.get_by_role("dialog")).to_contain_text("You are already on holiday until")
    phone.confirm("Not now")
    expect(phone.page.get_by_label("Length")).to_have_value("14")
    assert ada.call("GET", "/me")["holiday"] == running


def test_a_player_gives_up_a_seat_changes_their_name_and_signs_out(new_phone, api, ada):
    bob = api.player("Bob")
    game = bob.set_up(ada, seats=3)
    phone = new_phone(player=ada).open(f"/#/games/{game}")
    # The socket may tell of the free seat before the answer has come.
    phone.tolerate("404")
    phone.tap("Give up my seat")
    phone.follow("You", "Account")
    assert len(bob.view(game)["seats"]) == 1
    phone.page.get_by_role("textbox").fill("Lovelace")
    phone.tap("Save the name")
    phone.sees("Saved")
    assert ada.call("GET", "/me")["name"] == "Lovelace"
    phone.tap_and_confirm("Sign out")
    expect(phone.button("Play with friends")).to_be_visible()
    with pytest.raises(HTTPError, match="401"):
        ada.call("GET", "/me")


def test_a_deletion_whose_answer_was_lost_says_that_it_probably_worked(new_phone, ada):
    phone = new_phone(player=ada)
    with phone.page.expect_response("**/v1/me"):
        phone.open("/#/account")
    phone.tolerate("401")
    phone.lose_the_connection_at("**/v1/me")
    phone.tap_and_confirm("Delete account")
    phone.sees("cannot be reached")
    phone.go_online()
    phone.sees("has probably been deleted")


def test_the_cookie_is_tried_again_when_the_connection_returns(new_phone, ada):
    game = ada.set_up(seats=1)
    phone = with_cookie(new_phone, ada)
    phone.cut_off("**/v1/sessions")
    wipe(phone, f"/#/games/{game}")
    phone.sees("Six dice")
    with phone.page.expect_event("requestfailed"):
        phone.go_offline()
    phone.page.unroute("**/v1/sessions")
    phone.go_online()
    expect(phone.sheet).to_be_visible()


def test_a_key_that_never_arrived_is_not_kept_and_a_refused_deletion_is_not_done(new_phone, api, ada):
    phone = new_phone(player=ada).open("/#/account")
    phone.tolerate("401")
    phone.lose_an_answer("**/recovery-key")
    phone.tap("Make a recovery key")
    phone.sees("cannot be reached")
    phone.page.reload()
    phone.sees("never reached you")
    phone.tap("Sign out")
    expect(phone.page.get_by_role("dialog")).to_contain_text("you can never reach your games again")
    phone.confirm("Not now")

    phone.tap("Delete account")
    ada.call("DELETE", "/sessions/current")
    phone.confirm("Delete account")
    phone.sees("no longer signed in. Start afresh")


def test_a_move_that_the_session_left_unsent_is_reported_and_goes_out_after_a_sign_in(new_phone, ada):
    game, key = ada.set_up(seats=1), ada.call("POST", "/me/recovery-key")["recoveryKey"]
    phone = new_phone(player=ada).open_game(game)
    phone.tolerate("401")
    phone.go_offline()
    phone.mark_a_cell()
    phone.page.wait_for_function("() => Object.keys(localStorage).some((key) => key.includes(':move:'))")
    ada.call("DELETE", "/sessions/current")
    phone.go_online()
    phone.sees("a move of yours could not be sent")
    phone.page.reload()
    phone.sees("a move of yours could not be sent")
    expect(phone.page.get_by_role("link", name="I already play")).to_be_in_viewport()
    phone.check_screen()
    phone.tap("I already play")
    phone.page.get_by_role("textbox").fill(key)
    phone.tap("Sign in")
    phone.sees("Turn 2")


def test_the_language_is_chosen_and_kept_and_a_wrong_code_signs_nobody_out(new_phone, ada):
    phone = new_phone(player=ada).open("/#/account")
    phone.page.get_by_label("Language").select_option(label="Deutsch")
    phone.sees("Notfallschlüssel")
    phone.check_screen()
    assert phone.page.locator("html").get_attribute("lang") == "de"
    phone.tap("Mit einem anderen Konto anmelden")
    phone.page.get_by_role("textbox").fill("AAAA AAAA AAAA")
    phone.tap("Anmelden")
    phone.sees("Dieser Code ist falsch")
    phone.open("about:blank").open("/#/account").page.get_by_label("Sprache").select_option("")
    expect(phone.page.get_by_label("Your name")).to_have_value("Ada")


def test_a_sign_out_reaches_the_other_tabs(new_phone, ada):
    phone = new_phone(player=ada).open("/#/account")
    other = phone.context.new_page()
    other.goto("/#/you")
    expect(other.get_by_text("Ada")).to_be_visible()
    phone.tap_and_confirm("Sign out")
    expect(other.get_by_label("Your name")).to_be_visible()
