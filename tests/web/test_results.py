"""Who is celebrated, games that do not count, and rematches."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.phone import WIDE_NAME
from tests.web.remote_player import NONE, play_on

pytestmark = pytest.mark.slow


def test_whoever_walked_away_gets_no_cup_whatever_their_total(new_phone, api, ada):
    bob = api.player("Bob")
    game = ada.set_up(bob, turnSeconds=60, rules={"maxTurns": 12, "points": list(range(12))})
    while not ada.move(game):
        bob.move(game)
    while "result" not in (view := bob.view(game)):
        bob.move(game, NONE) or api.advance(61)
    first, second = view["result"]["ranking"]
    assert first["total"] < second["total"]

    phone = new_phone(player=ada).open(f"/#/games/{game}")
    phone.sees(re.compile("Bob. wins"))
    expect(phone.page.locator(".ranking li").last).to_contain_text(re.compile(r"2\..*YouAway"))
    expect(phone.page.locator(".cup")).to_have_count(0)
    phone.sees("Whoever leaves ranks below")
    phone.sees("Not rated: only quick matches are.")
    phone.check_screen()
    new_phone(player=bob).open(f"/#/games/{game}").sees("You win!")


def test_a_rematch_is_declined_and_counts_for_nobody(new_phone, api, ada):
    bob = api.player(WIDE_NAME)
    game = ada.set_up(bob, rules={"maxTurns": 2})
    play_on(game, ada, bob)
    rematch = bob.call("POST", f"/games/{game}/rematch")["id"]
    phone = new_phone(player=ada).open_game(rematch)
    phone.sees("wants a rematch")
    expect(phone.button("Decline")).to_be_in_viewport()
    expect(phone.button("Resign")).to_have_count(0)
    phone.check_screen()
    phone.tap_and_confirm("Decline")
    phone.sees("This game does not count")
    phone.sees("The game was declined")
    expect(phone.page.locator(".seat-status")).to_have_text(["Declined"] * 2)
    expect(phone.page.locator(":is(.ranking li, .small-sheet):has(.seat-status) .total")).to_have_count(0)
    phone.check_screen()
    phone.tap("My games")
    expect(phone.page.locator(f"#game-{rematch} .badges")).to_have_text("Declined")

    host = new_phone(player=bob).open(f"/#/games/{rematch}")
    host.sees("at least two people have made a move")
    expect(host.page.locator(".cup, .winner")).to_have_count(0)
    host.check_screen()
    host.tap("My games")
    expect(host.page.locator(f"#game-{rematch} .badges")).to_have_text("Does not count")
    expect(host.page.locator(f"#game-{rematch}")).to_contain_text(re.compile("Rematch · Declined by .Ada"))


def test_a_refused_rematch_offers_a_new_game_until_the_other_player_starts_one(new_phone, api, ada):
    bob = api.player("Bob")
    game = ada.set_up(bob, rules={"maxTurns": 1})
    play_on(game, ada, bob)
    phone = new_phone(player=ada).open(f"/#/games/{game}")
    phone.refuse("**/rematch", 409, times=1, code="too_many_games")
    phone.tap("Rematch")
    phone.sees("You have too many games going")
    phone.sees("New game")
    rematch = bob.call("POST", f"/games/{game}/rematch")
    phone.tap("To the rematch")
    expect(phone.sheet).to_be_visible()
    assert phone.game == rematch["id"]


def test_a_rematch_is_offered_only_to_those_who_have_a_seat_in_it(new_phone, api, ada):
    bob = api.player("Bob")
    game = ada.set_up(bob, seats=3, bots=["easy"], rules={"maxTurns": 1})
    bob.resign(game)
    ada.move(game)
    left_out = new_phone(player=bob).open(f"/#/games/{game}")
    asking = new_phone(player=ada).open(f"/#/games/{game}")
    asking.sees(re.compile("A rematch would be without .Bob"))
    asking.tap("Rematch")
    expect(asking.page.locator(".rematch-label")).to_be_visible()
    left_out.look_again()
    left_out.sees("A rematch has begun without you")
    expect(left_out.page.locator(".board > .buttons .button")).to_have_text(["My games", "New game"])


def test_no_rematch_is_offered_after_a_block_or_to_a_former_member(new_phone, api, ada):
    bob = api.player("Bob")
    group = bob.call("POST", "/groups", {"name": "Club"})
    ada.call("POST", f"/group-invites/{group['inviteCode']}/join")
    game = bob.call("POST", "/games", {"groupId": group["id"], "invite": [ada.id], "rules": {"maxTurns": 1}})[
        "id"
    ]
    ada.call("POST", f"/games/{game}/accept")
    play_on(game, ada, bob)
    phone = new_phone(player=ada).open("/#/groups")
    phone.sees("Club")
    offers = phone.open(f"/#/games/{game}").page.locator(".board > .buttons .button")
    expect(offers).to_have_text(["My games", "Rematch"])
    phone.page.get_by_role("link", name="More about").tap()
    phone.tap_and_confirm("Block")
    phone.sees("You have blocked this player")
    phone.tap("Back")
    expect(offers).to_have_text(["My games", "New game"])

    ada.call("DELETE", f"/me/blocks/{bob.id}")
    phone.look_again()
    expect(offers).to_have_text(["My games", "Rematch"])
    member = bob.call("GET", f"/groups/{group['id']}")["members"][-1]
    bob.call("DELETE", f"/groups/{group['id']}/members/{member['id']}")
    phone.look_again()
    expect(offers).to_have_text(["My games", "New game"])
    expect(offers.last).to_have_attribute("href", "#/new")
