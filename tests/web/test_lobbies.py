"""Setting up a game, and what a link, an invitation and a lobby say."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.remote_player import play_on

pytestmark = pytest.mark.slow


def played(api, host, name, **settings):
    guest = api.player(name)
    guest.game = host.set_up(guest, rules={"maxTurns": 1}, **settings)
    play_on(guest.game, host, guest)
    api.advance(120)
    return guest


def test_a_link_offers_only_what_can_be_had(new_phone, api, ada):
    host = played(api, ada, "Anna")
    game = host.set_up(seats=5, turnSeconds=60, rules={"maxTurns": 9})
    code = host.view(game)["inviteCode"]
    phone = new_phone(player=ada)
    phone.tolerate("409")
    expect(phone.open("/join/").page.get_by_label("Invitation code")).to_be_visible()

    ada.call("PUT", "/me/holiday", {"days": 3})
    phone.open(f"/#/join/{code}").sees("Last turn: 9")
    phone.sees("clock runs anyway")
    phone.check_screen()

    ada.join(code)
    host.call("DELETE", f"/games/{game}/players/{ada.id}")
    phone.tap("Join the game")
    phone.sees("no seat for you")
    expect(phone.page.locator("main")).not_to_contain_text(re.compile("seats taken|invites you|Join the"))
    phone.check_screen()

    cy = played(api, host, "Cy")
    for_cy = host.set_up(invite=[cy.id])
    api.advance(5)
    for_ada = host.set_up(invite=[ada.id], turnSeconds=60, seats=3, bots=["easy"])
    phone.open(f"/#/join/{host.view(for_cy)['inviteCode']}").sees("invited by name")
    phone.open(f"/#/join/{host.view(for_ada)['inviteCode']}")
    expect(phone.button("Join the game")).to_be_visible()
    expect(phone.open("/#/").page.locator(".invitation")).to_contain_text("clock runs anyway")
    new_phone(player=ada, locale="de-DE").open("/").sees("Außerdem dabei: Leichter Bot")


def test_a_host_tells_namesakes_apart_and_hears_who_declined_or_left(new_phone, api, ada):
    first, second = (played(api, ada, "Bob", turnSeconds=60) for _ in range(2))
    ada.call("PUT", f"/me/blocks/{first.id}")
    phone = new_phone(player=ada).open("/#/people")
    phone.tap("Unblock")
    phone.sees("Unblocked")
    expect(phone.page.get_by_role("link", name="Bob")).to_have_count(2)

    phone.open(f"/#/games/{second.game}").sees("Rematch")
    phone.open(f"/#/new/again/{second.game}")
    usual = ada.call("GET", "/rules")["defaults"]["turnSeconds"]
    expect(phone.page.get_by_label("Time per move")).to_have_value(str(usual))
    bobs = phone.page.locator(".pick-list label")
    expect(bobs).to_contain_text(["Last game", "Last game"])
    assert len(set(bobs.all_inner_texts())) == 2
    phone.check_screen()

    cy = api.player("Cy")
    game = ada.set_up(cy, seats=4, invite=[first.id])
    first.call("POST", f"/games/{game}/decline")
    phone.open(f"/#/games/{game}").sees(re.compile("Bob. has declined"))
    phone.tap("Remove: Cy")
    cy.call("POST", f"/games/{game}/leave")
    phone.tolerate("404")
    phone.confirm("Remove")
    phone.sees(re.compile("Cy. has already left"))
    phone.sees("1 of 3")

    for _ in range(20):
        ada.call("POST", "/reports", {"playerId": api.player("Pest").id, "reason": "name"})
    api.advance(60)
    phone.tolerate("429")
    phone.open(f"/#/players/{first.id}").page.get_by_text("Report", exact=True).tap()
    phone.tap("Send the report")
    phone.sees("limit for reports")

    phone.open("/#/new/bots").sees("Play several bots")
    phone.tap("Hard bot: one more")
    phone.tap("Start the game")
    expect(phone.sheet).to_be_visible()
    assert [seat.get("bot") for seat in ada.view(phone.game)["seats"]] == [None, "medium", "medium", "hard"]
