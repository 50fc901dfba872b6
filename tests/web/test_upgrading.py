"""A browser moves from the last release's client to this one, and from this one to the next."""

import json
import time

import pytest
from playwright.sync_api import expect

from sixto_web import client_files
from sixto_web import handler as today
from tests.released.checkout import checked_out
from tests.support.push_service import Browser
from tests.web.deployment import build_a_newer_client, deployed, web_function_in
from tests.web.push_manager import PUSH_MANAGER

pytestmark = pytest.mark.slow

_IS_NEW = "() => document.querySelector('script[src*=\"/assets/\"]') && !document.querySelector('.splash')"
_IS_NEWER = "() => document.querySelector('script[src*=newer]') && !document.querySelector('.splash')"
_HAS_WORKER = "(name) => navigator.serviceWorker.controller?.scriptURL.endsWith(name)"


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    return web_function_in(checked_out(tmp_path_factory.mktemp("release")))


@pytest.fixture
def site(server_url):
    with deployed(server_url) as deployment:
        yield deployment


@pytest.fixture
def phone(new_phone, site):
    phone = new_phone(site.url, service_workers="allow", permissions=["notifications"])
    phone.context.add_init_script(f"({PUSH_MANAGER})({json.dumps(Browser().subscription)})")
    for status in ("404", "503"):
        phone.tolerate(status)
    yield phone
    # Before the site goes, which would cut off a request that is on its way.
    phone.context.close()


def sign_in(phone, player, worker="/app/worker.js"):
    phone.open("/#/sign-in").page.get_by_role("textbox").fill(
        player.call("POST", "/me/transfer-codes")["code"]
    )
    with phone.page.expect_response("**/cookie"):
        phone.tap("Sign in")
    phone.page.wait_for_function(_HAS_WORKER, arg=worker)


@pytest.fixture
def old_phone(phone, site, released, ada):
    site.web = released
    sign_in(phone, ada, "offline-worker.js")
    return phone


def marked(player, game):
    return sum(len(row["marked"]) for row in player.view(game)["seats"][0]["sheet"]["rows"])


def test_the_account_an_unsent_move_a_choice_and_the_notifications_come_along(old_phone, site, ada):
    phone, page = old_phone, old_phone.page
    sent, chosen = ada.set_up(seats=1), ada.set_up(seats=1)
    with page.expect_response("**/devices/*"):
        phone.open("/#/account").tap("Notify me")
    with page.expect_response("**/devices/*") as before:
        page.get_by_label("A game is over").tap()
    phone.open_game(chosen).tap("Skip the tips")
    phone.lit_cells.first.tap()
    site.is_down = lambda path: "/marks" in path
    phone.open_game(sent).mark_a_cell()
    phone.sees("Move pending")
    devtools, registrations = phone.context.new_cdp_session(page), set()
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda news: registrations.update(
            (one["registrationId"], one["isDeleted"]) for one in news["registrations"]
        ),
    )
    devtools.send("ServiceWorker.enable")

    site.web = today
    with page.expect_response("**/devices/*") as after:
        page.reload()
    page.wait_for_function(_IS_NEW)
    phone.sees("Move pending")
    expect(phone.sheet.locator(".pending")).to_have_count(1)
    page.wait_for_function(_HAS_WORKER, arg="/app/worker.js")
    assert (after.value.url, after.value.request.post_data_json) == (
        before.value.url,
        before.value.request.post_data_json,
    )
    assert [is_deleted for _, is_deleted in registrations] == [False]

    site.is_down = lambda path: False
    phone.look_again()
    phone.sees("Turn 2 of 20")
    assert marked(ada, sent) == 1
    phone.go_offline()
    phone.open("about:blank").open_game(chosen)
    page.wait_for_function(_IS_NEW)
    expect(phone.sheet.locator(".chosen")).to_have_count(1)
    expect(page.locator(".lesson")).to_have_count(0)
    phone.open("/#/account")
    expect(page.get_by_label("It is my turn")).to_be_checked()
    expect(page.get_by_label("A game is over")).not_to_be_checked()

    phone.go_online()
    page.clock.set_system_time(time.time() + 8 * 86_400)
    page.reload()
    expect(page.get_by_label("Your name")).to_have_value("Ada")
    assert [key for key in page.evaluate("Object.keys(localStorage)") if key.startswith("sixto.")] == []


def test_a_paper_result_whose_answer_the_old_client_lost_counts_once(old_phone, site, ada):
    group = ada.call("POST", "/groups", {"name": "Club"})["id"]
    ada.call("POST", f"/groups/{group}/members", {"name": "Gran"})
    phone = old_phone.open(f"/#/group-paper/{group}")
    for name in ("Ada", "Gran"):
        phone.page.get_by_label(f"Total of \u2068{name}").fill("40")
    phone.lose_an_answer("**/results")
    phone.tap("Enter the result")
    phone.sees("cannot be reached")
    site.web = today
    phone.page.reload()
    phone.page.wait_for_function(_IS_NEW)
    phone.tap("Enter the result")
    phone.sees("The result is in the table")
    assert len(ada.call("GET", f"/groups/{group}/results")["results"]) == 1


def test_an_old_tab_plays_on_and_its_unsent_move_is_taken_over(old_phone, site, ada):
    game = ada.set_up(seats=1)
    old = old_phone.open_game(game)
    old.lit_cells.first.tap()
    site.web = today
    new = old.context.new_page()
    new.goto("/#/you")
    new.wait_for_function(_IS_NEW)
    new.wait_for_function(_HAS_WORKER, arg="/app/worker.js")
    expect(old.sheet.locator(".chosen")).to_have_count(1)
    old.decide.tap()
    old.sees("Turn 2 of 20")

    old.cut_off("**/marks?*")
    with new.expect_response("**/marks?*"):
        old.mark_a_cell()
    assert marked(ada, game) == 2
    old.open("/#/groups").page.wait_for_function(_IS_NEW)
    old.sees("Start a group")


def test_the_old_page_that_comes_back_from_its_worker_erases_nothing(phone, site, released, ada):
    site.web = released
    phone.open("/").page.wait_for_function(_HAS_WORKER, arg="offline-worker.js")
    site.web, site.is_down = today, lambda path: path == "/app/worker.js" or "/marks" in path
    phone.tolerate("unknown error")
    phone.page.reload()
    phone.page.wait_for_function(_IS_NEW)
    sign_in(phone, ada, "offline-worker.js")
    game = ada.set_up(seats=1)
    phone.open_game(game).mark_a_cell()
    phone.sees("Move pending")

    site.is_down = lambda path: path in ("/", "/app/worker.js")
    phone.open("about:blank").open_game(game)
    assert not phone.page.evaluate(_IS_NEW)
    assert marked(ada, game) == 0
    site.is_down = lambda path: False
    phone.page.reload()
    phone.page.wait_for_function(_IS_NEW)
    phone.sees("Turn 2 of 20")
    assert marked(ada, game) == 1
    phone.errors[:] = [error for error in phone.errors if "fetching the script" not in error]


def test_a_newer_client_waits_for_the_end_of_a_choice(phone, site, ada, monkeypatch, tmp_path):
    sign_in(phone, ada)
    phone.open_game(ada.set_up(seats=1)).lit_cells.first.tap()
    phone.page.evaluate("window.isSamePage = true")
    monkeypatch.setattr(client_files, "_FOLDER", build_a_newer_client(client_files._FOLDER, tmp_path))
    untouched = phone.context.new_page()
    untouched.goto("/#/you")
    untouched.wait_for_function(_IS_NEWER)
    assert len(untouched.evaluate("caches.keys()")) == 1
    phone.decide.tap()
    phone.sees("Turn 2 of 20")
    assert phone.page.evaluate("window.isSamePage")
    phone.tap("Back")
    phone.page.wait_for_function(_IS_NEWER)
    phone.sees("On your own")


def test_a_client_that_is_turned_off_goes_from_the_browser(phone, ada, monkeypatch):
    sign_in(phone, ada)
    monkeypatch.setenv("SIXTO_WEB_CLIENT", "false")
    phone.page.evaluate("""() => new Promise((done) => {
      navigator.serviceWorker.oncontrollerchange = () => done();
      navigator.serviceWorker.ready.then((registration) => registration.update());
    })""")
    assert phone.page.reload().status == 404


def test_a_visit_by_a_push_with_one_move_takes_three_requests(phone, site, api, ada):
    bob = api.player("Bob")
    game = ada.set_up(bob, pace="lockstep")
    bob.move(game)
    api.advance(3600)
    sign_in(phone, ada)
    phone.open("/#/account")
    with phone.page.expect_response("**/devices/*"):
        phone.tap("Notify me")
    expect(phone.page.get_by_label("It is my turn")).to_be_checked()
    phone.open("about:blank")
    site.asked.clear()
    phone.open_game(game).lit_cells.first.tap()
    with phone.page.expect_response("**/marks?*"):
        phone.decide.tap()
    phone.page.wait_for_timeout(4000)
    assert sorted(call.partition("?")[0].replace(game, "*") for call in site.asked) == [
        "GET /app/worker.js",
        "GET /v1/games/*",
        "PUT /v1/games/*/turns/1/marks",
    ]
