"""Keeping an account with a passkey, and bringing a guest along into it."""

from urllib.error import HTTPError
from urllib.parse import urlparse

import pytest
from playwright.sync_api import expect

from tests.web.phone import CALLS, MARKUP_NAME
from tests.web.remote_player import play_on

pytestmark = pytest.mark.slow

DAY = 86_400
AUTHENTICATOR = {
    "protocol": "ctap2",
    "transport": "internal",
    "hasResidentKey": True,
    "hasUserVerification": True,
    "isUserVerified": True,
}


class Fingerprint:
    """A phone's passkeys, and the finger that unlocks them."""

    def __init__(self, phone, synced_with=None):
        self._browser = phone.context.new_cdp_session(phone.page)
        self._browser.send("WebAuthn.enable")
        self._id = self._browser.send("WebAuthn.addVirtualAuthenticator", {"options": AUTHENTICATOR})
        for passkey in synced_with.passkeys() if synced_with else ():
            self._browser.send("WebAuthn.addCredential", self._id | {"credential": passkey})

    def passkeys(self):
        return self._browser.send("WebAuthn.getCredentials", self._id)["credentials"]

    def set_matching(self, matches):
        self._browser.send("WebAuthn.setUserVerified", self._id | {"isUserVerified": matches})


@pytest.fixture
def local_phone(new_phone, server_url):
    """No browser makes a passkey for an IP address."""
    return lambda **options: new_phone(server_url.replace("127.0.0.1", "localhost"), **options)


@pytest.fixture
def guest(api):
    return api.player("Addy")


def finished_game(player):
    game = player.set_up(seats=1, rules={"maxTurns": 2})
    play_on(game, player)
    return game


def games_of(player):
    return [game["id"] for game in player.call("GET", "/games")["games"]]


def test_a_passkey_brings_a_wiped_browser_back_with_one_tap(local_phone, api, ada):
    running = ada.set_up(api.player("Bob"))
    phone = local_phone(player=ada)
    finger = Fingerprint(phone)
    phone.open_game(running)
    expect(phone.page.locator(".keep-offer")).to_have_count(0)
    phone.open(f"/#/games/{finished_game(ada)}").sees("Keep your games")
    phone.check_screen()
    phone.lose_an_answer("**/me/passkeys")
    phone.button("Keep my games").dblclick()
    phone.sees("Your games are safe")
    assert len(finger.passkeys()) == len(ada.call("GET", "/me/passkeys")["passkeys"]) == 1

    phone.page.evaluate("localStorage.clear()")
    phone.context.clear_cookies()
    phone.open("about:blank").open("/").sees("Six dice")
    phone.check_screen()
    phone.tap("I already play")
    expect(phone.page.locator(f"#game-{running}")).to_be_visible()
    phone.sees("Is your old phone lost?")
    phone.check_screen()
    expect(phone.page.locator(".keep-offer")).to_have_count(0)
    phone.tap("Yes, sign it out")
    phone.sees("Only this phone is signed in")
    with pytest.raises(HTTPError, match="401"):
        ada.call("GET", "/me")


def test_the_offer_waits_for_something_to_lose_and_comes_back_rarely(new_phone, ada):
    ada.set_up(bots=["easy"])
    phone = new_phone(player=ada)
    phone.page.clock.install()
    offer = phone.page.locator(".keep-offer")

    def come_back(days):
        phone.page.clock.set_system_time(phone.page.evaluate("Date.now() / 1000") + days * DAY)
        with phone.page.expect_response("**/v1/me"):
            phone.open("about:blank").open("/")
        phone.sees("Easy bot")

    # Without the server's time, the library goes by the phone's.
    phone.page.add_init_script(
        "const get = Headers.prototype.get;"
        "Headers.prototype.get = function (name) { return name === 'Date' ? null : get.call(this, name) }"
    )
    come_back(0)
    expect(offer).to_have_count(0)
    finished_game(ada)
    come_back(0)
    for quiet_days in (6, 29):
        phone.tap("Later")
        come_back(quiet_days)
        expect(offer).to_have_count(0)
        come_back(2)

    phone.lose_an_answer("**/recovery-key")
    phone.tap("Make a recovery key")
    phone.sees("cannot be reached")
    phone.tap("Make a recovery key")
    phone.confirm("Replace the key")
    expect(phone.page.locator(".recovery-key")).to_be_visible()
    phone.check_screen()
    come_back(400)
    expect(offer).to_have_count(0)


def test_the_offer_costs_a_visit_no_request(new_phone, ada):
    finished_game(ada)
    phone = new_phone(player=ada)
    phone.page.goto("/", wait_until="networkidle")
    phone.sees("Keep your games")
    calls = phone.requests_to(CALLS)
    phone.open("about:blank").page.goto("/", wait_until="networkidle")
    phone.sees("Keep your games")
    assert sorted(urlparse(call.url).path.split("/")[2] for call in calls) == [
        "daily",
        "games",
        "games",
        "me",
    ]


def test_a_finger_that_does_not_match_leads_to_the_key_and_the_code(local_phone, ada):
    group = ada.call("POST", "/groups", {"name": "Family"})
    phone = local_phone(player=ada)
    Fingerprint(phone).set_matching(False)
    phone.open(f"/#/group/{group['id']}").tap("Keep my games")
    phone.sees("No passkey was made")
    phone.check_screen()
    phone.tap("Make a recovery key")
    key = phone.page.locator(".recovery-key").inner_text()

    new = local_phone()
    Fingerprint(new)
    new.open("/").tap("I already play")
    expect(new.button("Use my passkey")).to_be_enabled()
    expect(new.page.get_by_role("alert")).to_have_count(0)
    hosts = {"release": "1", "rpIds": ["localhost", "old.localhost"]}
    new.page.route("**/v1/config", lambda route: route.fulfill(json=hosts))
    new.tap("Use my passkey")
    new.sees("No passkey was used")
    expect(new.button("Try a passkey made at old.localhost")).to_be_visible()
    new.check_screen()
    new.refuse("**/passkey-options", 422, code="invalid_request")
    with new.page.expect_request("**/passkey-options") as asked:
        new.tap("Try a passkey made at old.localhost")
    assert asked.value.post_data_json == {"rpId": "old.localhost"}
    new.page.get_by_role("textbox").fill(key)
    new.tap("Sign in")
    new.tap("No, I have it")
    expect(new.page.get_by_text("Is your old phone lost?")).to_have_count(0)
    assert len(ada.call("GET", "/sessions")["sessions"]) == 2


def test_passkeys_and_phones_are_listed_and_removed(local_phone, api, ada):
    phone, second = local_phone(player=ada), local_phone()
    finger = Fingerprint(phone)
    phone.open("/#/account").tap("Add a passkey")
    passkeys, phones = phone.page.locator(".passkeys li"), phone.page.locator(".phones li")
    expect(passkeys).to_contain_text(["Linux, Chrome"])
    phone.tap("Add a passkey")
    phone.sees("already has a passkey")

    Fingerprint(second, synced_with=finger)
    second.tolerate("401")
    second.lose_an_answer("**/sessions/passkey-options")
    second.open("/").tap("I already play")
    second.sees("Is your old phone lost?")
    code = ada.call("POST", "/me/transfer-codes")["code"]
    third = api.call("POST", "/v1/sessions", {"transferCode": code, "deviceName": MARKUP_NAME})
    phone.look_again()
    expect(phones).to_have_count(3)
    phone.sees("by passkey")
    phones.last.scroll_into_view_if_needed()
    phone.check_screen()
    phone.lose_an_answer("**/v1/sessions/*")
    phones.filter(has_text=MARKUP_NAME).get_by_role("button").tap()
    phone.confirm("Remove")
    expect(phones).to_have_count(2)
    with pytest.raises(HTTPError, match="401"):
        api.call("GET", "/v1/me", token=third["token"])

    passkeys.get_by_role("button").tap()
    expect(phone.page.get_by_role("dialog")).to_contain_text("your last way back")
    phone.check_screen()
    phone.confirm("Remove")
    expect(passkeys).to_have_count(0)
    expect(phones).to_have_count(1)
    second.look_again()
    second.tap("I already play")
    second.sees("This passkey did not work")
    second.check_screen()


def test_somebody_who_joined_again_in_a_chats_browser_becomes_one_member(local_phone, api, ada):
    bob = api.player("Bob")
    group = bob.call("POST", "/groups", {"name": MARKUP_NAME})
    ada.call("POST", f"/group-invites/{group['inviteCode']}/join")
    own, chat = local_phone(player=ada), local_phone()
    finger = Fingerprint(own)
    own.open(f"/#/group/{group['id']}").tap("Keep my games")
    own.sees("Your games are safe")

    Fingerprint(chat, synced_with=finger)
    chat.open(f"/group/{group['inviteCode']}")
    expect(chat.page.locator("main").locator("a.button, input").first).to_have_text("I already play")
    assert chat.page.locator("p.code").inner_text().replace(" ", "") == group["inviteCode"]
    chat.check_screen()
    chat.page.get_by_label("Your name").fill("Addy")
    chat.tap("Join the group")
    chat.sees("Keep your games")
    game = bob.set_up(chat.player)
    assert len(bob.call("GET", f"/groups/{group['id']}")["members"]) == 3

    tab = chat.context.new_page()
    tab.goto("/")
    expect(tab.locator(f"#game-{game}")).to_be_visible()
    chat.page.bring_to_front()
    chat.tap("I already play")
    expect(chat.page.locator(".guest li")).to_contain_text(["1 game under way", MARKUP_NAME])
    expect(tab.locator(".guest")).to_be_visible()
    chat.check_screen()
    chat.button("Bring it along").dblclick()
    chat.sees("is now in this account")
    chat.check_screen()
    for page in (chat.page, tab):
        expect(page.locator(f"#game-{game}")).to_be_visible()
        expect(page.locator(".guest")).to_have_count(0)
    assert sorted(one["name"] for one in bob.call("GET", f"/groups/{group['id']}")["members"]) == [
        "Ada",
        "Bob",
    ]

    tab.close()
    chat.page.evaluate("localStorage.clear()")
    chat.open("about:blank").open("/#/you").sees("Ada")


def test_a_page_closed_halfway_keeps_the_guest_and_then_the_players_word(new_phone, ada, guest):
    game = guest.set_up(seats=2, companions=[{"name": "Gran"}])
    phone = new_phone(player=guest)
    phone.sign_in_as(ada)
    phone.open("about:blank").open("/").sees("1 game under way")
    phone.lose_the_connection_at("**/me/merge")
    phone.tap("Bring it along")
    phone.sees("keeps trying")
    phone.check_screen()
    phone.open("about:blank").go_online()
    phone.open("/")
    expect(phone.page.locator(f"#game-{game}")).to_contain_text("Gran")
    expect(phone.page.locator(".guest")).to_have_count(0)
    assert guest.session["token"] not in phone.page.evaluate("JSON.stringify(localStorage)")


def test_the_guests_unsent_move_is_made_once(new_phone, ada, guest):
    game = guest.set_up(seats=1)
    phone = new_phone(player=guest).open_game(game)
    phone.cut_off("**/marks?*")
    phone.mark_a_cell()
    phone.sees("Move pending")
    phone.sign_in_as(ada)
    phone.tap("Bring it along")
    phone.sees("Bringing it along")
    phone.page.unroute("**/marks?*")
    phone.page.reload()
    phone.page.locator(f"#game-{game}").tap()
    phone.sees("Turn 2")
    assert [len(turn["decisions"]) for turn in ada.history(game)] == [1, 0]
    assert sum(map(len, phone.marks())) == 1


def test_a_refused_guest_can_be_played_again_or_left(new_phone, ada, guest):
    game = guest.set_up(seats=1)
    phone = new_phone(player=guest)
    phone.sign_in_as(ada)
    phone.refuse("**/me/merge", 409, code="too_much_to_merge")
    phone.tap("Bring it along")
    expect(phone.page.locator(".guest [role=alert]")).to_be_visible()
    phone.check_screen()
    for name in ("Addy", "Ada"):
        phone.tap(f"Play as \u2068{name}\u2069")
        expect(phone.page.locator(f"#game-{game}")).to_have_count(int(name == "Addy"))
        expect(phone.button("Bring it along")).to_have_count(int(name == "Ada"))
        phone.check_screen()

    phone.tap("Leave it")
    phone.check_screen()
    phone.confirm("Not now")
    assert games_of(guest) == [game]
    with phone.page.expect_response("**/sessions/current/cookie"):
        phone.tap_and_confirm("Leave it")
    expect(phone.page.locator(".guest")).to_have_count(0)
    with pytest.raises(HTTPError, match="401"):
        games_of(guest)
    phone.page.evaluate("localStorage.clear()")
    phone.open("about:blank").open("/#/you").sees("Ada")


def test_a_waiting_guest_outlasts_a_wiped_storage(new_phone, ada, guest):
    game = guest.set_up(seats=1)
    phone = new_phone(player=guest)
    with phone.page.expect_response("**/sessions/current/cookie"):
        phone.open("/")
    phone.sign_in_as(ada)
    expect(phone.button("Bring it along")).to_be_visible()

    phone.page.evaluate("localStorage.clear()")

    expect(phone.open("about:blank").open("/").page.locator(f"#game-{game}")).to_be_visible()


def test_a_guest_outlasts_the_account_and_a_deleted_guest_says_so(new_phone, api, ada, guest):
    guest.set_up(seats=1)
    phone = new_phone(player=guest)
    phone.sign_in_as(ada)
    phone.open("/#/account").tap_and_confirm("Delete account")
    phone.sees("Your account has been deleted")
    phone.check_screen()
    phone.tap("Play as \u2068Addy\u2069")
    phone.sees("Your turn")

    phone.sign_in_as(api.player("Cy"))
    phone.sees("1 game under way")
    phone.page.route("**/me/merge", lambda route: (guest.call("DELETE", "/me"), route.continue_()), times=1)
    for status in ("401", "404"):
        phone.tolerate(status)
    phone.tap("Bring it along")
    phone.sees("nothing to bring along")
    expect(phone.page.locator(".guest")).to_have_count(0)
