"""Reactions between two phones, and a game that is watched by its link or from its group."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.phone import MARKUP_NAME

pytestmark = pytest.mark.slow

SMALL = {"width": 320, "height": 568}


def test_a_reaction_shows_at_its_seat_and_can_be_muted(new_phone, api, ada):
    ben = api.player("Ben")
    game = ada.set_up(ben, seats=2)
    phone = new_phone(player=ada, viewport=SMALL).open_game(game)
    turn, before = ben.view(game)["turn"]["number"], phone.sheet.bounding_box()
    ben.call("PUT", f"/games/{game}/reaction", {"reaction": "good_luck", "turn": turn})
    phone.look_again()
    expect(phone.page.locator(".seat", has_text="Ben").locator(".bubble")).to_have_text("🤞")
    heard = phone.page.locator(".heard[aria-live=polite] p")
    expect(heard).to_have_text(re.compile("Ben.*Good luck!"))
    assert phone.sheet.bounding_box() == before
    phone.button("Decline").scroll_into_view_if_needed()
    expect(heard).to_be_in_viewport(ratio=1)
    phone.check_screen()

    phone.tap("Thanks!")
    phone.sees("Sent. You get another next turn.")
    expect(phone.button("Nice!")).to_be_disabled()
    assert ben.view(game)["seats"][0]["reaction"]["name"] == "thanks"

    phone.tap("Mute")
    expect(phone.page.locator(".bubble")).to_have_count(0)
    phone.page.reload()
    phone.follow("Unmute")
    ben.resign(game)
    phone.look_again()
    phone.sees("One last word.")
    phone.tap("Again?")
    expect(phone.page.locator(".ranking li", has_text="You").locator(".bubble")).to_have_text("🔁")
    phone.check_screen()


def test_a_visitor_follows_a_link_until_it_is_withdrawn(new_phone, api, ada):
    ben = api.player(MARKUP_NAME)
    game = ada.set_up(ben, seats=2)
    phone = new_phone(player=ada).open_game(game)
    phone.lose_an_answer("**/link")
    phone.tap("Share this game")
    link = phone.page.get_by_label("Link to watch this game").input_value()
    assert link == ben.view(game)["watchUrl"]
    expect(phone.page.get_by_role("alert")).to_have_count(0)

    visitor = new_phone(viewport=SMALL).open(link)
    status, sheet = visitor.page.locator(".tray .status"), visitor.page.locator("#sheet-0")
    expect(status).to_contain_text("Turn 1")
    for _ in range(3):
        ada.move(game)
        ben.move(game)
    expect(sheet.locator(".marked")).not_to_have_count(0)
    visitor.check_screen()

    ben.resign(game)
    visitor.tap("From the start")
    first = next(one for one in ada.history(game)[0]["decisions"] if one["seat"] == 0)
    expect(sheet.locator(".marked")).to_have_count(len(first["marks"]))
    visitor.page.keyboard.press("ArrowRight")
    expect(status).to_contain_text("Turn 2")
    visitor.follow("Previous turn", "To the result")
    visitor.sees("wins")
    visitor.check_screen()

    phone.tap("Withdraw the link")
    expect(phone.button("Share this game")).to_be_visible()
    visitor.tolerate("404")
    visitor.look_again()
    visitor.sees("may have withdrawn it")
    visitor.tap("Play Sixto yourself")
    expect(visitor.button("Play a bot")).to_be_visible()


def test_a_member_watches_the_groups_game(new_phone, api, ada):
    group = ada.call("POST", "/groups", {"name": "Family"})
    ben, cleo = api.player("Ben"), api.player("Cleo")
    for member in (ben, cleo):
        member.call("POST", f"/group-invites/{group['inviteCode']}/join")
    game = ada.set_up(seats=2, groupId=group["id"])
    ben.call("POST", f"/games/{game}/accept")
    phone = new_phone(player=cleo).open(f"/#/group/{group['id']}")
    phone.tap("Watch")
    phone.sees("has the dice")

    for _ in range(2):
        ada.move(game)
        ben.move(game)
    ben.resign(game)
    phone.tap("Back")
    phone.page.locator(".group-result").get_by_role("link", name="Watch").tap()
    expect(phone.button("From the start")).to_be_visible()
