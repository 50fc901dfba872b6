"""Joining by a link or a code."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

ALREADY_PLAY = "I already play"


def test_a_pasted_link_shows_the_rules_and_leads_a_known_player_to_their_seat(new_phone, api, ada):
    host = api.player("Ada")
    game = host.set_up(ada, seats=3, hints=False, rules={"maxTurns": 9})
    phone = new_phone(viewport={"width": 360, "height": 480}).open("/#/code")
    phone.page.get_by_label("Invitation code").fill(f"Play! {host.view(game)['inviteUrl']}?fbclid=x1 See you")
    phone.tap("Find the invitation")
    phone.sees("No hintsLast turn: 9")
    for step in (ALREADY_PLAY, "Back", ALREADY_PLAY):
        phone.tap(step)

    phone.tolerate("401")
    phone.lose_an_answer("**/sessions")
    code = phone.page.get_by_label("Code from your other phone")
    code.fill(ada.call("POST", "/me/transfer-codes")["code"])
    phone.tap("Sign in")
    phone.sees("Make a new one on your other phone")
    code.fill(ada.call("POST", "/me/transfer-codes")["code"])
    phone.tap("Sign in")
    phone.tap("Open my seat")
    for words in ("Seat 2", "Last turn: 9", "The invitation runs out"):
        phone.sees(words)

    phone.go_offline()
    phone.tap("Give up my seat")
    expect(phone.page.get_by_role("alert")).to_be_in_viewport(ratio=1)


def test_starting_without_the_others_asks_first_and_moves_no_button(new_phone, api, ada):
    game = ada.set_up(seats=3)
    phone = new_phone(player=ada, viewport={"width": 360, "height": 480}).open(f"/#/games/{game}")
    expect(phone.button("Start without the others")).to_be_disabled()
    before = phone.button("Cancel the game").bounding_box()
    api.player("Bob").join(ada.view(game)["inviteCode"])
    phone.sees("2 of 3")
    assert phone.button("Cancel the game").bounding_box() == before
    phone.tap("Start without the others")
    assert ada.view(game)["status"] == "lobby"
    assert phone.page.evaluate("scrollY") > 0
    phone.confirm("Start now")
    expect(phone.sheet).to_be_visible()
    assert phone.page.evaluate("scrollY") == 0


def test_an_invitation_says_why_it_cannot_be_taken(new_phone, api, ada):
    started, cancelled, expired = (ada.view(ada.set_up()) for _ in range(3))
    api.player("Bob").join(started["inviteCode"])
    ada.call("POST", f"/games/{cancelled['id']}/leave")
    phone = new_phone(player=api.player("Cy"))
    phone.open(f"/#/join/{started['inviteCode']}").sees("already begun")
    expect(phone.page.get_by_text("Open my seat")).to_have_count(0)
    phone.open(f"/#/join/{cancelled['inviteCode']}").sees("was cancelled")
    api.advance(15 * 86_400)
    phone.open(f"/#/join/{expired['inviteCode']}").sees("has run out")

    phone.refuse("**/invites/*", 503, code="maintenance")
    phone.open(f"/#/join/{started['inviteCode']}").sees("closed for maintenance")


def test_an_invitation_that_fills_meanwhile_offers_no_seat(new_phone, api, ada):
    bob = api.player("Bob")
    code = bob.view(bob.set_up())["inviteCode"]
    phone = new_phone(player=ada).open(f"/join/{code}")
    phone.sees("1 of 2 seats taken")
    api.player("Cy").join(code)
    phone.tolerate("409")
    phone.tap("Join the game")
    phone.sees("already begun")
    expect(phone.page.locator("main .button")).to_have_text(["Start a game of my own"])
