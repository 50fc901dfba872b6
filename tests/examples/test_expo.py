"""The Expo app is built on the packed library, and its web export plays against a real server."""

import json
import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from sixto_local.process import running_server
from tests.support.commands import DENO, need, run
from tests.support.people import over_http
from tests.support.serving import serving
from tests.web.phone import CHROMIUM, launch

ROOT = Path(__file__).parents[2]
APP = ROOT / "examples/expo"
HERMES_MAGIC = bytes.fromhex("c61fbc03c103191f")
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SLEEP_AND_WAKE = """() => {
  for (const value of ["hidden", "visible"]) {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }
}"""

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def app():
    need("npm", APP / "node_modules", ROOT / "dist/sixto.tgz")
    run(APP, "npm", "run", "library")
    return APP


@pytest.fixture(scope="module")
def server():
    with running_server("--seed=1") as running:
        yield running


@pytest.fixture(scope="module")
def export(app, server, tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    run(
        app,
        *("node", "node_modules/.bin/expo", "export", "--platform=web", "--platform=android"),
        f"--output-dir={folder}",
        CI="1",
        EXPO_OFFLINE="1",
        EXPO_NO_TELEMETRY="1",
        EXPO_PUBLIC_SIXTO_URL=server.url,
        # Metro's cache would hold the address of an earlier run's server.
        TMPDIR=str(tmp_path_factory.mktemp("metro")),
    )
    assert any(server.url in script.read_text("utf-8") for script in folder.rglob("*.js"))
    return folder


@pytest.fixture(scope="module")
def browser():
    need(CHROMIUM or "chromium")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def sign_up(browser, export, server):
    phones = []
    with serving(
        ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=export))
    ) as port:

        def new(name):
            phones.append(phone := Phone(browser, server.url))
            phone.page.goto(f"http://localhost:{port}")
            phone.page.get_by_placeholder("Your name").fill(name)
            phone.tap("Start")
            phone.sees("No game is under way.")
            return phone

        yield new
        for phone in phones:
            phone.page.context.close()
    assert [error for phone in phones for error in phone.errors] == []


class Phone:
    def __init__(self, browser, api_url):
        self.page, self.api_url, self.errors = browser.new_context(**PHONE).new_page(), api_url, []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.may_move = self.page.get_by_role("button", name="Pass", disabled=False)

    def tap(self, name):
        self.page.get_by_role("button", name=name).tap()

    def sees(self, text):
        expect(self.page.get_by_text(text)).to_be_visible()

    def cut_line(self):
        """Only to the API, because an app's own code needs no connection to load."""
        self.page.route(f"{self.api_url}/**", lambda route: route.abort())

    def mend_line(self):
        self.page.unroute_all()

    def wake(self):
        """Coming back to the app reads the game, which saves the 15 seconds until the next poll."""
        with self.page.expect_response(re.compile("/v1/games/"), timeout=10_000):
            self.page.evaluate(SLEEP_AND_WAKE)

    def api(self, method, path, body=None):
        """As the same player on another phone."""
        token = json.loads(self.page.evaluate("localStorage.sixto_session"))["token"]
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        return over_http(self.api_url)(method, path, body and json.dumps(body).encode(), headers).ok

    def start_against_a_bot(self):
        """The game's path."""
        self.page.get_by_role("button", name="Play a bot").dblclick()
        expect(self.may_move).to_be_visible()
        [game] = self.api("GET", "/v1/games")["games"]
        return f"/v1/games/{game['id']}"

    def choose(self, options):
        for option in options:
            self.page.get_by_role("checkbox", name=option["color"]).tap()

    def move(self, button):
        with self.page.expect_response(re.compile("/turns/")) as answer:
            self.tap(button)
        assert answer.value.ok
        return answer.value.json()


def test_the_code_is_tidy():
    run(APP, DENO, "lint", "src", DENO_NO_UPDATE_CHECK="1")
    run(APP, DENO, "fmt", "--check", "--line-width=120", "src", DENO_NO_UPDATE_CHECK="1")


def test_the_lock_file_names_no_registry_and_does_not_pin_the_library():
    packages = json.loads((APP / "package-lock.json").read_text("utf-8"))["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []
    assert "node_modules/sixto" not in packages


def test_the_types_fit(app):
    run(app, "node", "node_modules/.bin/tsc")


def test_it_compiles_to_hermes_bytecode(export):
    [bundle] = export.rglob("*.hbc")
    assert bundle.read_bytes().startswith(HERMES_MAGIC)


def test_a_whole_game_against_a_bot(sign_up):
    ada = sign_up("Ada")
    view, has_rerolled = ada.api("GET", ada.start_against_a_bot()), False
    while decision := view["you"].get("decision"):
        roll = ", second roll" if decision["roll"] == 2 else ""
        expect(ada.page.get_by_role("heading")).to_have_text(f"Turn {decision['turn']}{roll}")
        if decision["canReroll"] and not has_rerolled:
            view, has_rerolled = ada.move("Roll again"), True
            continue
        options = [option for option in decision["options"] if option["skips"] <= 2]
        ada.choose(options)
        view = ada.move("Mark" if options else "Pass")
    assert has_rerolled
    expect(ada.page.get_by_test_id("standing")).to_have_text(
        [
            f"{one['rank']}. {view['seats'][one['seat']]['name']}: {one['total']}"
            for one in view["result"]["ranking"]
        ]
    )
    ada.tap("Your games")
    ada.sees("No game is under way.")


def test_a_move_made_offline_goes_out_after_a_reload(sign_up):
    ada = sign_up("Ada")
    path = ada.start_against_a_bot()
    option = ada.api("GET", path)["you"]["decision"]["options"][0]
    ada.tap("Your games")
    ada.tap("Your turn")
    ada.cut_line()
    ada.choose([option])
    ada.tap(f"Mark 1 (+{option['scoreChange']})")
    ada.sees("Your move is saved")

    ada.page.reload()
    ada.tap("Your move is on its way")
    expect(ada.page.get_by_role("checkbox", name=option["color"])).to_be_checked()
    expect(ada.page.get_by_role("alert")).to_be_visible()
    assert ada.api("GET", path)["turn"]["number"] == 1

    address = ada.page.url
    ada.page.goto("about:blank")
    ada.mend_line()
    ada.page.goto(address)
    ada.tap("Your turn")
    ada.sees("Turn 2")
    rows = ada.api("GET", path)["seats"][0]["sheet"]["rows"]
    assert {row["color"]: row["marked"] for row in rows if row["marked"]} == {
        option["color"]: [option["column"]]
    }


def test_a_refused_move_is_shown_until_it_is_dismissed(sign_up):
    ada = sign_up("Ada")
    path = ada.start_against_a_bot()
    decision = ada.api("GET", path)["you"]["decision"]
    ada.cut_line()
    ada.tap("Pass")
    ada.sees("Your move is saved")
    ada.api(
        "PUT",
        f"{path}/turns/1/marks",
        {"roll": decision["roll"], "colors": [decision["options"][0]["color"]]},
    )
    ada.mend_line()
    ada.sees("Your move did not count.")
    ada.sees("Turn 2")
    ada.tap("OK")
    expect(ada.page.get_by_role("alert")).to_have_count(0)


def test_a_double_tap_passes_only_once(sign_up):
    ada = sign_up("Ada")
    path = ada.start_against_a_bot()
    box = ada.may_move.bounding_box()
    ada.page.mouse.dblclick(box["x"] + 20, box["y"] + 20, delay=100)
    ada.sees("Turn 2")
    expect(ada.may_move).to_be_visible()
    assert ada.api("GET", path)["turn"]["number"] == 2


def test_a_friend_joins_by_code(sign_up):
    ada, ben = sign_up("Ada"), sign_up("Ben")
    ada.tap("Invite a friend")
    ben.page.get_by_placeholder("code").fill("wrong")
    ben.tap("Join")
    expect(ben.page.get_by_role("alert")).to_be_visible()
    ben.page.get_by_placeholder("code").fill(ada.page.get_by_test_id("code").inner_text())
    ben.tap("Join")
    ben.sees("Turn 1")
    ada.wake()
    ada.sees("Turn 1")
    first, second = (ada, ben) if ada.page.get_by_text("Choose the dice").count() else (ben, ada)
    second.sees("Waiting for")
    first.move("Pass")
    second.wake()
    second.move("Pass")
    first.wake()
    for phone in (ada, ben):
        phone.sees("Turn 2")
