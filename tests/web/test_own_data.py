"""Downloading your data, and unlinking a sign-in."""

import json
import os
import re

import pytest
from playwright.sync_api import expect

from sixto_local.process import running_server
from tests.support.issuer import running_issuer
from tests.web.remote_player import Api

pytestmark = pytest.mark.slow

LATER_PAGES = re.compile(r"/export\?cursor=")


@pytest.fixture(scope="module")
def issuer():
    with running_issuer() as issuer:
        yield issuer


@pytest.fixture(scope="module")
def own_url(issuer):
    with running_server("--rate-limit=300", environment=os.environ | issuer.environment) as server:
        yield server.url


@pytest.fixture
def api(browser, own_url):
    return Api(own_url)


def saved_by(phone, action):
    with phone.page.expect_download() as download:
        action()
    assert re.fullmatch(r"Sixto data \d{4}-\d\d-\d\d\.json", download.value.suggested_filename)
    return json.loads(download.value.path().read_text("utf-8"))


def test_a_new_player_gets_a_file_and_sees_no_sign_ins(own_url, new_phone, ada):
    phone = new_phone(own_url, player=ada).open("/#/account")
    saved = saved_by(phone, lambda: phone.tap("Download my data"))
    assert (saved["id"], saved["games"]) == (ada.id, [])
    assert next(iter(saved)) == "summary"
    assert (saved["summary"]["Your name"], saved["summary"]["Rating"]) == ("Ada", "1500 (0 rated games)")
    assert "Ada" in [item["attributes"].get("name") for item in saved["items"]]
    phone.sees("Your file is ready")
    expect(phone.page.get_by_text("Linked sign-ins")).to_have_count(0)
    phone.check_screen()


def test_an_iphones_home_screen_gets_the_share_sheet_which_may_need_a_second_tap(own_url, new_phone, ada):
    phone = new_phone(own_url, player=ada)
    phone.page.add_init_script("""{
      const refusals = ["AbortError", "NotAllowedError"];
      const share = async ({ files }) => {
        if (refusals.length > 0) throw new DOMException("", refusals.shift());
        window.shared = files[0];
      };
      Object.assign(navigator, { standalone: true, canShare: () => true, share });
    }""")
    with phone.page.expect_response("**/v1/players/*"):
        phone.open("/#/account").tap("Download my data")
    expect(phone.button("Download my data")).to_be_enabled()
    expect(phone.page.get_by_text("Your file is ready")).to_have_count(0)
    phone.tap("Download my data")
    phone.confirm("Save the file")
    phone.sees("Your file is ready")
    assert json.loads(phone.page.evaluate("shared.text()"))["id"] == ada.id


def test_a_download_joins_its_pages_after_a_lost_answer_and_a_pause(own_url, new_phone, api, ada):
    games = [ada.set_up(seats=1) for _ in range(27)]
    phone = new_phone(own_url, player=ada)
    page = phone.page
    page.clock.install()
    phone.tolerate("429")
    phone.lose_the_connection_at(LATER_PAGES)
    phone.open("/#/account").tap("Download my data")
    phone.sees("cannot be reached")
    phone.check_screen()
    phone.go_online()

    first = ada.call("GET", "/me/export")
    limit = {"status": 429, "code": "rate_limited", "retryAfter": 40}

    def repeat_a_game(route):
        later = route.fetch().json()
        route.fulfill(json=later | {"games": [first["games"][0], *later["games"]]})

    page.route(LATER_PAGES, repeat_a_game)
    page.route(
        LATER_PAGES,
        lambda route: route.fulfill(status=429, headers={"Retry-After": "40"}, json=limit),
        times=1,
    )
    phone.tap("Download my data")
    phone.sees("short pause")
    expect(phone.button("Download my data")).to_be_disabled()
    expect(page.get_by_text("Outage")).to_have_count(0)
    phone.check_screen()
    saved = saved_by(phone, lambda: page.clock.fast_forward(40_000))
    assert sorted(game["id"] for game in saved["games"]) == sorted(games)
    assert (
        saved["items"]
        == first["items"] + ada.call("GET", f"/me/export?cursor={first['nextCursor']}")["items"]
    )
    assert "nextCursor" not in saved
    assert [line.partition(" · ")[2] for line in saved["summary"]["Games"]] == ["Ada 0 · under way"] * 27
    phone.sees("Your file is ready")


def test_sign_ins_are_unlinked_with_a_warning_before_the_last(own_url, new_phone, ada, issuer):
    for subject in ("one", "two"):
        ada.call("POST", "/me/identities", {"idToken": issuer.token(sub=subject)})
    phone = new_phone(own_url, player=ada).open("/#/account")
    unlink, dialog = phone.page.locator(".sign-in button"), phone.page.get_by_role("dialog")
    expect(unlink).to_have_count(2)
    phone.check_screen()

    phone.lose_an_answer("**/me/identities/*")
    unlink.first.tap()
    expect(dialog).to_contain_text("no longer sign you in")
    phone.confirm("Unlink")
    phone.sees("is no longer linked")
    expect(unlink).to_have_count(1)

    unlink.tap()
    expect(dialog).to_contain_text("your last way back")
    phone.check_screen()
    phone.confirm("Not now")
    assert len(ada.call("GET", "/me")["identities"]) == 1

    ada.call("POST", "/me/recovery-key")
    unlink.tap()
    expect(dialog).to_contain_text("no longer sign you in")
    phone.confirm("Unlink")
    expect(phone.page.get_by_text("Linked sign-ins")).to_have_count(0)
    phone.sees("is no longer linked")
    assert ada.call("GET", "/me")["identities"] == []
    phone.check_screen()
