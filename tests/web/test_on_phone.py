"""Games that the phone plays by itself, in Pyodide."""

import re

import pytest
from playwright.sync_api import expect

from sixto_web import client_files, download
from tests.support.on_phone import play_on_both
from tests.web.deployment import build_a_newer_client, deployed
from tests.web.test_one_phone import choose, send, take_the_phone

pytestmark = pytest.mark.slow

_DOWNLOAD = "/app/offline/"
_START_WORKER = """(address) => new Promise((ready, failed) => {
  window.engine = new Worker(address, { type: "module" });
  Object.assign(engine, { onmessage: () => ready(), onerror: failed });
})"""
_ASK_WORKER = """(request) => new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => resolve(data.answer ?? data.failure);
  engine.postMessage(request, [port2]);
})"""
_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const worker = (await registration.update()).installing;
  return new Promise((done) =>
    worker.onstatechange = () => ["redundant", "activated"].includes(worker.state) && done(worker.state));
}"""
_INSTALLED = "Object.defineProperty(navigator, 'standalone', { value: true })"
_DUE = ".controls .confirm[aria-disabled=false], .ranking"


@pytest.fixture
def site(server_url):
    with deployed(server_url) as deployment:
        yield deployment


@pytest.fixture
def equipped(new_phone):
    def phone(*url, **options):
        phone = new_phone(*url, service_workers="allow", **options).open("/#/offline")
        phone.wait_for_the_worker()
        phone.page.get_by_role("button", name=re.compile(r"Download \(6\.\d MB\)")).tap()
        phone.sees("ready to play")
        return phone

    return phone


def reopen_offline(phone, address="/"):
    phone.go_offline()
    phone.open("about:blank").open(address)


def move(phone):
    """False at the end of the game."""
    phone.page.locator(_DUE).wait_for()
    if phone.page.locator(".ranking").count():
        return False
    title = phone.page.get_by_role("heading", level=1)
    turn, is_spent = title.inner_text(), "end" in phone.decide.inner_text()
    send(phone, is_spent or choose(phone))
    expect(title).not_to_have_text(turn)
    return True


def test_the_workers_answers_are_the_servers(new_phone, world):
    [script] = download._FOLDER.glob("engine-*")
    page = new_phone(bypass_csp=True).open("/#/about").page
    page.evaluate(_START_WORKER, _DOWNLOAD + script.stem)
    calls = [
        play_on_both(world, lambda request: page.evaluate(_ASK_WORKER, request), game) for game in range(30)
    ]
    assert sum(calls) > 1000


def test_somebody_with_no_account_and_no_connection_plays_the_hard_bot_and_keeps_the_game(equipped, ada):
    phone = equipped()
    phone.check_screen()
    reopen_offline(phone)
    phone.page.get_by_label("Your name").fill("Zoe")
    phone.page.get_by_label("Hard").check()
    phone.sees("counts in no statistics")
    phone.check_screen()
    phone.follow("Play a bot", "Skip the tips", "Hint")
    expect(phone.page.locator(".outlook")).to_contain_text(re.compile("bot|hint|would", re.I))
    phone.check_screen()
    phone.page.reload()
    phone.sees("Turn 1")
    expect(phone.page.locator(".lesson")).to_have_count(0)
    send(phone, phone.sheet.locator(".chosen").count())
    phone.sees("Turn 2")
    while move(phone):
        pass
    game = phone.game
    phone.check_screen()
    phone.page.locator("a[href^='#/review']").tap()
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Review")
    expect(phone.page.locator(".loading")).to_have_count(0)
    phone.check_screen()
    phone.open(f"/#/games/{game}").tap("Rematch")
    expect(phone.sheet).to_be_visible()
    phone.open("/").tap("Games on this phone")
    expect(phone.page.locator(".entry")).to_have_count(2)

    phone.go_online()
    phone.sign_in_as(ada)
    expect(phone.page.locator(".entry", has_text="On this phone")).to_have_count(2)
    phone.check_screen()
    phone.tolerate("401")
    ada.call("DELETE", "/me")
    phone.look_again()
    phone.tap("Games on this phone")
    phone.open(f"/#/games/{game}").tap_and_confirm("Delete the game")
    phone.tap("Games on this phone")
    expect(phone.page.locator(".entry")).to_have_count(1)


def test_members_share_a_phone_that_is_closed_halfway_and_send_their_result(equipped, api, ada):
    group = ada.call("POST", "/groups", {"name": "Cottage"})["id"]
    ada.call("POST", f"/groups/{group}/members", {"name": "Gran"})
    ada.call("PATCH", f"/groups/{group}", {"rules": {"maxTurns": 3}})
    phone = equipped(player=ada)
    phone.open(f"/#/group/{group}").sees("Gran")
    reopen_offline(phone, f"/#/new/group/{group}")
    phone.page.get_by_label("Gran").check()
    phone.sees("stays on this phone")
    phone.check_screen()
    phone.tap("Start the game")
    for _ in range(3):
        take_the_phone(phone)
        send(phone, choose(phone))
    phone.page.locator(".hand-over .button").wait_for()
    phone.open("about:blank").open("/").page.locator(".entry", has_text="On this phone").tap()
    phone.sees("Turn 2")
    while take_the_phone(phone) is not None:
        send(phone, choose(phone))

    phone.tap("Send to \u2068Cottage\u2069")
    phone.confirm("Enter the result")
    phone.sees("cannot be reached")
    phone.check_screen()
    phone.go_online()
    game, bob = phone.game, api.player("Bob")
    bob.call("POST", f"/group-invites/{ada.call('GET', f'/groups/{group}')['inviteCode']}/join")
    phone.sign_in_as(bob)
    phone.open(f"/#/group/{group}").sees("Gran")
    phone.open(f"/#/games/{game}").tap("Send to \u2068Cottage\u2069")
    phone.lose_an_answer("**/results")
    phone.confirm("Enter the result")
    phone.sees("is in the table")
    [result] = ada.call("GET", f"/groups/{group}/results")["results"]
    assert {line["name"] for line in result["ranking"]} == {"Ada", "Gran"}
    assert ada.call("GET", "/games?status=finished")["games"] == []


def test_two_tabs_make_one_game_and_a_move_that_is_not_saved_says_so(equipped, ada):
    phone = equipped(player=ada)
    phone.page.get_by_label("Keep new games on this phone").check()
    phone.open("about:blank").open("/#/play").follow("Play alone", "Skip the tips")
    first, second = phone.page, phone.context.new_page()
    second.goto(first.url)
    second.locator(".own-sheet button[aria-pressed=false]").first.wait_for()
    send(phone, [])
    phone.sees("Turn 2")
    phone.page = second
    phone.mark_a_cell()
    phone.sees(re.compile("Turn 2.*Your move did not count"))
    assert phone.sheet.locator(".marked").count() == 0

    second.evaluate(
        "() => { IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') } }"
    )
    phone.mark_a_cell()
    phone.sees("could not be saved on this phone")
    second.reload()
    phone.sees("Turn 2")
    assert ada.call("GET", "/games")["games"] == []


def test_a_stalled_set_up_and_a_stalled_game_offer_the_phone_and_never_switch(equipped, ada):
    phone = equipped(player=ada)
    phone.open("/#/play").follow("Play a bot", "Skip the tips")
    on_server = phone.game
    phone.context.route("**/v1/games**", lambda route: None)
    phone.context.route("**/v1/games/**", lambda route: None)
    phone.mark_a_cell()
    phone.sees("this game goes on when the server answers")
    phone.check_screen()
    assert phone.game == on_server
    phone.tap("New game on this phone")
    phone.page.wait_for_url(re.compile("games/phone"))
    phone.open("/#/new/bots").tap("Start the game")
    phone.sees("The server is not answering")
    phone.check_screen()
    phone.tap("New game on this phone")
    phone.page.wait_for_url(re.compile("games/phone"))


def test_a_newcomer_with_a_weak_signal_plays_on_the_phone_and_leaves_nothing_on_the_server(equipped):
    phone, held = equipped(), []
    phone.context.route("**/v1/**", lambda route: held.append(route))
    set_ups = phone.requests_to("/v1/games$")
    phone.open("/#/").page.get_by_label("Your name").fill("Zoe")
    phone.follow("Several bots", "Start the game", "New game on this phone")
    expect(phone.sheet).to_be_visible()
    first = phone.game
    with phone.page.expect_response("**/v1/players"):
        phone.context.unroute("**/v1/**")
    phone.tap_and_confirm("Resign")
    phone.tap("Rematch")
    phone.tap_and_confirm("Resign")
    phone.tap_and_confirm("Delete the game")
    expect(phone.page.locator(".entry")).to_have_count(1)
    phone.open(f"/#/games/{first}").tap("To the rematch")
    expect(phone.sheet).to_be_visible()
    assert set_ups == []


def test_a_saved_game_waits_for_a_download_that_was_erased(equipped, ada):
    phone = equipped(player=ada)
    phone.page.get_by_label("Keep new games on this phone").check()
    phone.open("/#/play").follow("Play alone", "Skip the tips")
    game = phone.game
    phone.page.evaluate("caches.delete('offline')")
    phone.page.reload()
    phone.mark_a_cell()
    phone.page.get_by_role("link", name="the download that runs it is gone").tap()
    phone.page.get_by_role("button", name="Download").tap()
    phone.sees("ready to play")
    phone.open_game(game).sees("Turn 2")


def test_only_an_installed_app_downloads_unasked_and_goes_on_after_a_refusal(new_phone, site, ada):
    asked = []
    site.is_down = lambda path: path.startswith(_DOWNLOAD) and (asked.append(path) or len(asked) == 3)
    saving = (
        f"{_INSTALLED}; Object.defineProperty(navigator, 'connection', {{ value: {{ saveData: true }} }})"
    )
    for script in ("0", saving):
        phone = new_phone(site.url, service_workers="allow")
        phone.context.add_init_script(script)
        phone.open("/#/offline").wait_for_the_worker()
        phone.sees("Download (")
    assert asked == []

    phone = new_phone(site.url, service_workers="allow")
    phone.tolerate("503")
    phone.context.add_init_script(_INSTALLED)
    phone.page.clock.install()
    phone.open("/#/offline").sees("was interrupted")
    phone.check_screen()
    phone.page.clock.fast_forward(31_000)
    phone.sees("ready to play")
    assert (len(asked), len(set(asked))) == (8, 7)
    assert "status 503" in phone.errors.pop()


def test_a_new_release_takes_over_only_with_its_rules_and_keeps_pyodide(
    equipped, site, ada, monkeypatch, tmp_path
):
    phone = equipped(site.url, player=ada)
    phone.tolerate("503")
    reopen_offline(phone, "/#/play")
    phone.follow("Play alone", "Skip the tips")
    game = phone.game
    monkeypatch.setattr(client_files, "_FOLDER", build_a_newer_client(client_files._FOLDER, tmp_path))
    monkeypatch.setattr(download, "_FOLDER", tmp_path / "app/offline")
    site.asked.clear()
    for turn, is_refused in ((2, True), (3, False)):
        site.is_down = lambda path, is_refused=is_refused: is_refused and "/engine-" in path
        phone.go_online()
        assert phone.page.evaluate(_UPDATE) == ("redundant" if is_refused else "activated")
        reopen_offline(phone, f"/#/games/{game}")
        phone.mark_a_cell()
        phone.sees(f"Turn {turn} of")
        assert phone.page.locator("script[src*=newer]").count() == (not is_refused)
    assert not [call for call in site.asked if "pyodide" in call]
    assert phone.page.evaluate("async () => (await (await caches.open('offline')).keys()).length") == 8


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ("window.Worker = function () { throw new Error('No workers') }", "could not run the rules"),
        (
            "Cache.prototype.add = () => Promise.reject(new DOMException('', 'QuotaExceededError'))",
            "refused to store",
        ),
    ],
)
def test_a_phone_that_cannot_says_so_and_plays_on_the_server(new_phone, ada, fault, said):
    phone = new_phone(player=ada, service_workers="allow")
    phone.context.add_init_script(fault)
    phone.open("/#/offline").page.get_by_role("button", name="Download").tap()
    phone.sees(said)
    phone.open("/#/play").tap("Play a bot")
    expect(phone.sheet).to_be_visible()
    assert ada.view(phone.game)["status"] == "playing"
