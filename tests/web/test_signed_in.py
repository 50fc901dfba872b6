"""What a phone says about its account when answers are lost, or another phone has signed it out."""

import pytest
from playwright.sync_api import expect

from tests.web.phone import lose_the_answer
from tests.web.test_account import wipe, with_cookie
from tests.web.test_notifications import device_call, with_push

pytestmark = pytest.mark.slow


def test_the_cookie_is_tried_again_when_the_connection_returns(new_phone, ada):
    game = ada.set_up(seats=1)
    phone = with_cookie(new_phone, ada)
    phone.tolerate("ERR_FAILED")
    phone.page.route("**/v1/sessions", lambda route: route.abort(), times=1)
    phone.page.clock.install()
    wipe(phone, f"/#/games/{game}")
    phone.sees("Six dice")
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000") + 2)
    phone.go_offline()
    phone.go_online()
    expect(phone.sheet).to_be_visible()


def test_a_key_that_never_arrived_is_not_kept_and_a_refused_deletion_is_not_done(new_phone, api, ada):
    phone = new_phone(player=ada).open("/#/account")
    phone.tolerate("ERR_FAILED")
    phone.tolerate("401")
    phone.page.route("**/recovery-key", lose_the_answer, times=1)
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


def test_a_move_that_is_lost_with_the_session_is_reported(new_phone, ada):
    phone = new_phone(player=ada).open_game(ada.set_up(seats=1))
    phone.tolerate("401")
    phone.go_offline()
    phone.lit_cells.first.tap()
    phone.decide.tap()
    phone.page.wait_for_function("() => Object.keys(localStorage).some((key) => key.includes('.move.'))")
    ada.call("DELETE", "/sessions/current")
    phone.go_online()
    phone.sees("a move of yours could not be sent")
    phone.page.reload()
    phone.sees("a move of yours could not be sent")
    expect(phone.page.get_by_role("link", name="Bring my games over")).to_be_in_viewport()
    phone.check_screen()


def test_notifications_show_as_on_only_with_a_subscription_of_this_player(new_phone, api, ada):
    phone = with_push(new_phone, ada).open(f"/#/games/{ada.set_up()}")
    run, switch = phone.page.evaluate, phone.page.get_by_label("A game is over")
    for answer, words in (("default", "did not get your permission"), ("denied", "are blocked")):
        run(f"void (Notification.requestPermission = async () => (sessionStorage.permission = '{answer}'))")
        phone.tap("Notify me")
        expect(phone.page.locator(".push-offer")).to_contain_text(words)
    run("sessionStorage.clear()")
    phone.open("about:blank").open("/#/account")
    device = device_call(phone, lambda: phone.tap("Notify me"))
    expect(switch).to_be_checked()

    come_back = "dispatchEvent(new Event('focus'))"
    run(f"sessionStorage.permission = 'denied'; delete sessionStorage.key_; {come_back}")
    phone.sees("are blocked")
    assert device_call(phone, lambda: run(f"sessionStorage.permission = 'granted'; {come_back}")) == device
    expect(switch).to_be_checked()

    key = run("sessionStorage.key_")
    run("""() => {
      const real = fetch;
      const headers = { "Content-Type": "application/json" };
      window.fetch = async (url, init) =>
        url === "/v1/config" ? new Response("{}", { headers }) : real(url, init);
    }""")
    device_call(phone, switch.tap)
    assert run("sessionStorage.key_") == key
    run(f"delete sessionStorage.key_; {come_back}")
    phone.tap("Notify me")
    phone.sees("cannot send notifications at the moment")
    device_call(phone, phone.page.reload)

    phone.tolerate("404")
    phone.open("/#/sign-in")
    code = api.player("Bob").call("POST", "/me/transfer-codes")["code"]
    phone.page.get_by_label("Code from your other phone").fill(code)
    phone.tap("Sign in")
    phone.sees("The table is set")
    phone.page.wait_for_function("() => !sessionStorage.key_")
    phone.open("/#/account")
    expect(phone.button("Notify me")).to_be_visible()
