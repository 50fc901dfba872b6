"""Pushes, with the browser's push service replaced: a real subscription would call Google."""

import json
import re
import time

import pytest
from playwright.sync_api import expect

from sixto_core.services.push.notices import Notice
from sixto_core.services.push.web.web_push import payload
from sixto_core.times import DAY
from tests.support.push_service import Browser
from tests.web.push_manager import PUSH_MANAGER
from tests.web.remote_player import play_on

pytestmark = pytest.mark.slow

IPHONE = "delete window.PushManager; navigator.standalone = false"
SHOWN = """async () => {
  for (let tries = 0; tries < 100; tries++) {
    await new Promise((done) => setTimeout(done, 100));
    const shown = await registration.getNotifications();
    if (shown.length > 0) return shown.map(({ body }) => body);
  }
}"""
# Only a real tap may focus a window, or keep the worker awake.
TAP = """async () => {
  const [notification] = await registration.getNotifications();
  const event = new NotificationEvent("notificationclick", { notification });
  dispatchEvent(Object.assign(event, { waitUntil: (work) => work.catch(() => {}) }));
}"""
# As on iOS, a tag replaces nothing.
PUSH_WHERE_TAGS_STACK = """async (notifications) => {
  const shown = new Set();
  registration.showNotification = async (_, { body, tag }) => {
    const notification = { body, tag, close: () => shown.delete(notification) };
    shown.add(notification);
  };
  registration.getNotifications = async ({ tag }) => [...shown].filter((one) => !tag || one.tag === tag);
  for (const notification of notifications) {
    const event = new PushEvent("push", { data: JSON.stringify({ notification }) });
    await new Promise((waitUntil) => dispatchEvent(Object.assign(event, { waitUntil })));
  }
  return [...shown].map(({ body }) => body);
}"""


def with_push(new_phone, player):
    phone = new_phone(player=player, service_workers="allow", permissions=["notifications"])
    phone.page.add_init_script(f"({PUSH_MANAGER})({json.dumps(Browser().subscription)})")
    return phone


def device_call(phone, action, method="PUT"):
    def is_it(response):
        return "/me/devices/" in response.url and response.request.method == method

    with phone.page.expect_response(is_it) as call:
        action()
    assert call.value.status == 204
    return call.value.request.post_data_json


def test_notifications_come_along_with_a_guest(new_phone, api, ada):
    guest = api.player("Addy")
    phone = with_push(new_phone, guest).open(f"/#/games/{guest.set_up()}")
    device_call(phone, lambda: phone.tap("Notify me"))
    phone.tolerate("404")
    phone.sign_in_as(ada)
    phone.page.wait_for_function("() => !sessionStorage.key_")
    with phone.page.expect_request(lambda call: "/me/devices/" in call.url and call.method == "PUT") as put:
        phone.tap("Bring it along")
    assert put.value.response().status == 204
    assert phone.player.id == ada.id
    assert "your_turn" in ada.call("GET", put.value.url.partition("/v1")[2])["kinds"]


def test_notifications_are_offered_in_a_lobby_then_renewed_chosen_and_turned_off(new_phone, ada):
    lobby = ada.set_up()
    phone = with_push(new_phone, ada).open("/")
    phone.page.locator(f"#game-{lobby}").tap()
    phone.sees("Shall this phone tell you")
    phone.check_screen()
    assert phone.page.evaluate("Notification.permission") == "default"
    device = device_call(phone, lambda: phone.tap("Notify me"))
    assert device["language"] == "en"
    assert {"your_turn", "started", "holiday_over"} < set(device["kinds"])
    expect(phone.page.locator(".push-offer")).to_have_count(0)

    phone.open("/#/account")
    fewer = device_call(phone, phone.page.get_by_label("A game is over").tap)
    assert set(device["kinds"]) - set(fewer["kinds"]) == {"game_over"}
    phone.check_screen()
    key = phone.page.evaluate("sessionStorage.key_")
    phone.page.evaluate("sessionStorage.key_ = '4,1,2'")
    phone.page.clock.set_system_time(time.time() + DAY)
    second = fewer["subscription"]["endpoint"][:-1] + "2"
    with phone.page.expect_response(lambda answer: second in (answer.request.post_data or "")):
        phone.page.reload()
    expect(phone.page.get_by_label("It is my turn")).to_be_checked()
    assert phone.page.evaluate("sessionStorage.key_") == key
    phone.page.evaluate("localStorage.clear()")
    assert device_call(phone, phone.page.reload)["kinds"] == fewer["kinds"]

    device_call(phone, lambda: phone.tap("Turn all off"), "DELETE")
    expect(phone.button("Notify me")).to_be_visible()
    assert phone.page.evaluate("sessionStorage.key_") is None


def test_a_guest_who_waits_is_offered_them_and_a_refusal_is_remembered(new_phone, api, ada):
    game = api.player("Bob").set_up(ada, pace="lockstep")
    play_on(game, ada)
    phone = with_push(new_phone, ada).open_game(game)
    phone.sees("Shall this phone tell you")
    phone.check_screen()
    phone.tap("No, thanks")
    phone.page.reload()
    phone.open("/#/account")
    expect(phone.button("Notify me")).to_be_visible()
    phone.open_game(game)
    expect(phone.page.locator(".push-offer")).to_have_count(0)


def test_an_iphone_is_told_about_the_home_screen(new_phone, ada):
    phone = new_phone(player=ada)
    phone.page.add_init_script(IPHONE)
    phone.open(f"/#/games/{ada.set_up()}").sees("Add to Home Screen")
    phone.check_screen()


def test_a_push_closes_the_older_ones_of_its_game_and_no_others(new_phone, ada):
    phone = with_push(new_phone, ada).open("/")
    phone.page.wait_for_function("() => navigator.serviceWorker.controller")
    pushes = [
        {"tag": "a", "body": "old"},
        {"tag": "b", "body": "other game"},
        {"tag": "a", "body": "new"},
        {"body": "no tag"},
    ]
    shown = phone.context.service_workers[0].evaluate(PUSH_WHERE_TAGS_STACK, pushes)
    assert shown == ["other game", "new", "no tag"]


def test_a_push_is_shown_and_refreshes_the_page_and_a_tap_opens_its_game(new_phone, ada, server_url):
    phone = with_push(new_phone, ada)
    phone.page.clock.install()
    phone.open("/").page.wait_for_function("() => window.badge === 0 && navigator.serviceWorker.controller")
    phone.stop_the_clock(2)
    devtools, registrations = phone.context.new_cdp_session(phone.page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"])
    )
    devtools.send("ServiceWorker.enable")
    assert devtools.send("Page.getAppManifest")["manifest"]["display"] == "kStandalone"

    game = ada.set_up(seats=1)
    notice = Notice("ada", "your_turn", game, "<b>Bob</b>", badge=1)
    message = {"origin": server_url, "data": json.dumps(payload(notice, server_url))}
    devtools.send(
        "ServiceWorker.deliverPushMessage", message | {"registrationId": registrations[0]["registrationId"]}
    )
    worker = phone.context.service_workers[0]
    assert worker.evaluate(SHOWN) == [notice.text]
    # The page's timers stand still, so no poll has brought this.
    expect(phone.page.locator(f"#game-{game}")).to_be_visible()
    phone.page.wait_for_function("() => window.badge === 1")

    worker.evaluate(TAP)
    expect(phone.page).to_have_url(re.compile(f"#/games/{game}$"))
    expect(phone.sheet).to_be_visible()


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

    come_back = "for (const type of ['blur', 'focus']) dispatchEvent(new Event(type))"
    run(f"sessionStorage.permission = 'denied'; delete sessionStorage.key_; {come_back}")
    phone.sees("are blocked")
    again = device_call(phone, lambda: run(f"sessionStorage.permission = 'granted'; {come_back}"))
    assert again["kinds"] == device["kinds"]
    expect(switch).to_be_checked()

    key = run("sessionStorage.key_")
    run("""() => {
      const real = fetch;
      const headers = { "Content-Type": "application/json" };
      window.fetch = async (url, init) =>
        url.endsWith("/v1/config") ? new Response("{}", { headers }) : real(url, init);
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
