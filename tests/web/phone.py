"""One person's browser, driven as they would drive it."""

import json
import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.web.remote_player import Api, RemotePlayer

AXE = Path(__file__).parents[2] / "clients/web/node_modules/axe-core/axe.min.js"
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)

MARKUP_NAME = "<img src=x onerror=alert(1)>"
WIDE_NAME = "\uff37" * 30

LINKS = {"release": "1", "supportUrl": "https://example.com/help", "termsUrl": "https://example.com/terms"}
CALLS = "/v1/(?!sessions/current/cookie)"
"""Every call but the one that renews the cookie once a day."""

_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
# A stopped clock also holds back what is to happen at once, as no browser does.
_AT_ONCE = """{
  const [set, clear, cancelled] = [setTimeout, clearTimeout, new WeakSet()];
  window.setTimeout = (run, wait) => {
    if (wait > 0) return set(run, wait);
    const timer = new MessageChannel();
    timer.port1.onmessage = () => cancelled.has(timer) || run();
    timer.port2.postMessage(0);
    return timer;
  };
  window.clearTimeout = (timer) => timer instanceof MessageChannel ? cancelled.add(timer) : clear(timer);
}"""
# A test taps faster than a person, so the page is told that a second has passed between two taps.
_UNHURRIED = """{
  let now = 0;
  window.msBetweenTaps = 1000;
  addEventListener("click", (event) =>
    Object.defineProperty(event, "timeStamp", { value: (now += msBetweenTaps) }), { capture: true });
}"""
_STICKING_OUT = """() => {
  const width = document.documentElement.clientWidth;
  const boxes = [...document.querySelectorAll("body *:not(.spoken, svg *, svg)")];
  const out = boxes.filter((box) => box.getBoundingClientRect().right > width + 1);
  const names = out.map((box) => `${box.tagName}.${box.className}`);
  return document.documentElement.scrollWidth > width ? ["the page", ...names] : names;
}"""
_MARKS = """(sheet) => [...sheet.querySelectorAll("tbody tr")].map((row) =>
  [...row.querySelectorAll(".cell")].flatMap((cell, column) => cell.matches(".marked") ? [column] : []))"""
_CLIPPED = "(all) => all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.innerText)"
_SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_RECORD = """(selector) => {
  window.seen = [];
  new MutationObserver(() => {
    const text = document.querySelector(selector)?.textContent;
    if (text && text !== seen.at(-1)) seen.push(text);
  }).observe(document.body, { childList: true, characterData: true, subtree: true });
}"""
_SERIOUS_FINDINGS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""


def storage_of(session):
    """What a browser holds after this sign-in."""
    player = session["player"]
    return {
        "sixto_session": json.dumps({"playerId": player["id"], "token": session["token"]}),
        f"sixto:{player['id']}:web:player.own": json.dumps(player),
    }


def launch(playwright):
    return playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET)


class Phone:
    def __init__(self, browser, url, player=None, **options):
        usual = {
            "viewport": {"width": 360, "height": 740},
            "has_touch": True,
            "locale": "en-GB",
            "reduced_motion": "reduce",
            "service_workers": "block",
        }
        if player:
            stored = [{"name": key, "value": text} for key, text in storage_of(player.session).items()]
            usual["storage_state"] = {"cookies": [], "origins": [{"origin": url, "localStorage": stored}]}
        self.context = browser.new_context(base_url=url, **usual | options)
        self.context.add_init_script(_UNHURRIED)
        self.page = self.context.new_page()
        self.errors = []
        self._url = url
        self._tolerated = []
        self.page.on("console", self._note_message)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("dialog", lambda dialog: (self.errors.append("a script ran"), dialog.dismiss()))

    def tolerate(self, cause):
        """Chromium itself logs every request that fails, which no page can prevent."""
        self._tolerated.append(cause)

    def turn_sockets_off(self):
        """The page then only polls, so it stays behind while its clock stands still."""
        off = {"status": 409, "code": "sockets_off"}
        self.context.route("**/socket", lambda route: route.fulfill(status=409, json=off))

    def show_links(self):
        self.page.route("**/v1/config", lambda route: route.fulfill(json=LINKS))

    def lose_an_answer(self, address):
        """The next such request arrives, and its answer is lost. The library then sends it again."""
        self.tolerate("ERR_FAILED")
        self.context.route(address, lambda route: (route.fetch(), route.abort()), times=1)

    def lose_the_connection_at(self, address):
        """The next such request arrives, and the connection is gone before its answer, until `go_online`."""

        def lose(route):
            route.fetch()
            self.go_offline()
            self.page.wait_for_function("() => !navigator.onLine")
            route.abort()

        self.tolerate("ERR_FAILED")
        self.context.route(address, lose, times=1)

    def cut_off(self, address, times=None):
        self.tolerate("ERR_FAILED")
        self.page.route(address, lambda route: route.abort(), times=times)

    def refuse(self, address, status, times=None, **problem):
        self.tolerate(str(status))
        body = {"status": status, **problem}
        self.page.route(address, lambda route: route.fulfill(status=status, json=body), times=times)

    def requests_to(self, pattern):
        """A list that fills from now on."""
        found = []
        self.page.on("request", lambda call: re.search(pattern, call.url) and found.append(call))
        return found

    def record_texts(self, selector):
        """The page's `seen` gets each text that this element has from now on, however briefly."""
        self.page.evaluate(_RECORD, selector)

    def look_again(self):
        """Coming back to the window asks at once, which spares the wait for the next poll."""
        self.page.evaluate("for (const type of ['blur', 'focus']) dispatchEvent(new Event(type))")

    def set_hidden(self, is_hidden):
        self.page.evaluate(_SET_HIDDEN, is_hidden)

    def stop_the_clock(self, after_seconds=1):
        self.page.clock.pause_at(self.page.evaluate("Date.now() / 1000") + after_seconds)
        self.page.evaluate(f"() => {_AT_ONCE}")
        self.page.add_init_script(_AT_ONCE)

    def open(self, address):
        self.page.goto(address)
        return self

    def open_game(self, game):
        self.open(f"/#/games/{game}")
        expect(self.sheet).to_be_visible()
        return self

    def sign_in_as(self, player):
        code = player.call("POST", "/me/transfer-codes")["code"]
        self.open("/#/sign-in").page.get_by_role("textbox").fill(code)
        self.tap("Sign in")
        expect(self.page.get_by_role("heading", name="Games", exact=True)).to_be_visible()

    def wait_for_the_worker(self):
        """From then on, the page loads with no connection."""
        self.page.evaluate("""() => navigator.serviceWorker.controller ? 0 :
            new Promise((done) => (navigator.serviceWorker.oncontrollerchange = () => done(0)))""")

    def go_offline(self):
        self.tolerate("ERR_INTERNET_DISCONNECTED")
        self.context.set_offline(True)

    def go_online(self):
        self.context.set_offline(False)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name):
        self.button(name).or_(self.page.get_by_role("link", name=name, exact=True)).tap()

    def follow(self, *names):
        for name in names:
            self.tap(name)

    def confirm(self, name):
        self.page.get_by_role("dialog").get_by_role("button", name=name).tap()

    def tap_and_confirm(self, name):
        self.tap(name)
        self.confirm(name)

    def mark_a_cell(self):
        self.lit_cells.first.tap()
        self.decide.tap()

    def sees(self, text):
        expect(self.page.locator("#app")).to_contain_text(text)

    @property
    def game(self):
        return re.search(r"#/games/(\w+)", self.page.url)[1]

    @property
    def player(self):
        session = json.loads(self.page.evaluate("localStorage.sixto_session"))
        return RemotePlayer(Api(self._url), session | {"player": {"id": session["playerId"]}})

    @property
    def sheet(self):
        return self.page.locator(".own-sheet")

    @property
    def lit_cells(self):
        return self.sheet.locator("button[aria-pressed=false]")

    @property
    def decide(self):
        return self.page.locator(".controls .confirm")

    def marks(self, sheet=None):
        """The marked columns of each row, as drawn."""
        return (sheet or self.sheet).evaluate(_MARKS)

    def clipped(self, selector):
        """The texts that do not fit their boxes."""
        return self.page.locator(selector).evaluate_all(_CLIPPED)

    def check_screen(self):
        """No sideways scrolling, no injected element, and no serious finding of axe."""
        sticking_out = self.page.evaluate(_STICKING_OUT)
        assert not sticking_out, sticking_out
        assert self.page.locator("img").count() == 0
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text("utf-8"))
        findings = self.page.evaluate(_SERIOUS_FINDINGS)
        assert not findings, findings

    def _note_message(self, message):
        is_expected = "Failed to load resource" in message.text and any(
            cause in message.text for cause in self._tolerated
        )
        has_no_cookie = "401" in message.text and message.location["url"].endswith("/v1/sessions")
        lost_a_socket = message.text.startswith("WebSocket connection to") or (
            "Failed to load resource" in message.text and message.location["url"].endswith("/socket")
        )
        if message.type == "error" and not (is_expected or has_no_cookie or lost_a_socket):
            self.errors.append(message.text)
