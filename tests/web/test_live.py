"""A game's socket, and the polling that covers for it. The page's clock moves only when told to."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

# The real socket, with the faults of a bad network at hand.
_SOCKETS = """{
  window.sockets = [];
  window.WebSocket = class extends WebSocket {
    sent = [];
    constructor(url) {
      super(window.isBlocked ? url.replace(/ticket=.*/, "ticket=none") : url);
      sockets.push(this);
      this.addEventListener("message", (event) => this.isHung && event.stopImmediatePropagation());
    }
    send(text) {
      this.sent.push(text);
      super.send(text);
    }
  };
}"""
OPEN, CLOSED = 1, 3


@pytest.fixture
def phone(new_phone, ada):
    phone = new_phone(player=ada)
    phone.page.add_init_script(_SOCKETS)
    phone.page.clock.install()
    phone.stop_the_clock(4)
    return phone


@pytest.fixture
def join(api, ada):
    """Seats somebody in a lobby of Ada's, which is at `join.address`."""
    lobby = ada.call("POST", "/games", {"seats": 4, "turnSeconds": 600})

    def join(name):
        api.player(name).join(lobby["inviteCode"])

    join.address = f"/#/games/{lobby['id']}"
    return join


def await_sockets(phone, *states):
    for _ in range(400):
        if (found := phone.page.evaluate("sockets.map((socket) => socket.readyState)")) == list(states):
            return
        phone.page.wait_for_timeout(50)
    pytest.fail(f"the sockets are {found}")


def open_lobby(phone, join):
    phone.open(join.address)
    await_sockets(phone, OPEN)
    join("Bob")
    phone.sees("Bob")


def test_a_socket_is_pinged_and_held_only_while_its_game_is_visible(phone, join):
    open_lobby(phone, join)
    phone.page.clock.fast_forward(300_000)
    assert phone.page.evaluate("sockets[0].sent") == ["ping"]
    phone.set_hidden(True)
    await_sockets(phone, CLOSED)
    phone.set_hidden(False)
    await_sockets(phone, CLOSED, OPEN)
    phone.open("/#/you")
    await_sockets(phone, CLOSED, CLOSED)


def test_a_dropped_socket_comes_back(phone, join):
    open_lobby(phone, join)
    with phone.page.expect_response("**/games/*?after=*"):
        phone.page.evaluate("sockets[0].close()")
    phone.page.clock.run_for(1300)
    await_sockets(phone, CLOSED, OPEN)
    join("Cleo")
    phone.sees("Cleo")


def test_a_hung_socket_is_covered_by_a_slow_poll(phone, join):
    open_lobby(phone, join)
    phone.page.evaluate("sockets[0].isHung = true")
    join("Cleo")
    phone.page.clock.run_for(10_000)
    expect(phone.page.get_by_text("Cleo")).to_have_count(0)
    phone.page.clock.run_for(11_000)
    phone.sees("Cleo")


def test_a_change_just_before_the_socket_opens_is_shown(phone, join):
    phone.page.route("**/socket", lambda route: (join("Bob"), route.continue_()))
    phone.open(join.address).sees("Bob")


def test_with_sockets_off_the_page_asks_once_and_polls(phone, join):
    asked = phone.requests_to("/socket$")
    phone.turn_sockets_off()
    with phone.page.expect_response("**/socket"):
        phone.open(join.address)
    join("Bob")
    phone.page.clock.run_for(5000)
    phone.sees("Bob")
    join("Cleo")
    phone.look_again()
    phone.sees("Cleo")
    assert len(asked) == 1
    expect(phone.page.get_by_role("alert")).to_have_count(0)


def test_a_server_that_fails_to_give_an_address_is_no_outage(phone, join):
    phone.refuse("**/socket", 500, times=1, code="internal_error")
    phone.open("/#/you").sees("Ada")
    phone.record_texts(".reach")

    phone.open(join.address)
    for _ in range(400):
        if phone.page.evaluate("sockets.length"):
            break
        phone.page.clock.run_for(500)

    await_sockets(phone, OPEN)
    assert phone.page.evaluate("seen") == []


def test_the_page_polls_while_no_socket_lasts(phone, join):
    phone.page.add_init_script("window.isBlocked = true")
    phone.open(join.address)
    await_sockets(phone, CLOSED)
    join("Bob")
    for _ in range(400):
        if phone.page.get_by_text("Bob").count():
            break
        phone.page.clock.run_for(1000)
    phone.sees("Bob")


def test_friends_who_play_at_once_on_the_default_clock_have_sockets_and_a_later_visit_has_none(
    phone, api, ada
):
    bob = api.player("Bob")
    lobby = bob.call("POST", "/games", {"pace": "lockstep"})
    phone.open(f"/join/{lobby['inviteCode']}").tap("Join the game")
    await_sockets(phone, OPEN)
    bob.resign(lobby["id"])
    phone.sees("The game was declined")

    game = bob.set_up(ada)
    api.advance(3600)
    asked = phone.requests_to("/socket$")
    phone.open("about:blank").open_game(game)
    phone.page.clock.run_for(5000)
    assert asked == []


def test_a_game_with_only_bots_has_no_socket(phone, ada):
    asked = phone.requests_to("/socket$")
    phone.open_game(ada.set_up(bots=["easy"]))
    phone.lit_cells.first.tap()
    with phone.page.expect_response("**/marks?*"):
        phone.decide.tap()
    assert asked == []
