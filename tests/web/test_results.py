"""Who is celebrated, and games that do not count."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.phone import WIDE_NAME

pytestmark = pytest.mark.slow


def test_whoever_walked_away_gets_no_cup_whatever_their_total(new_phone, api, ada):
    bob = api.player("Bob")
    game = ada.set_up(bob, turnSeconds=60, rules={"maxTurns": 12, "points": list(range(12))})
    while not ada.move(game):
        bob.move(game)
    while "result" not in (view := bob.view(game)):
        if decision := view["you"].get("decision"):
            nothing = {"roll": decision["roll"], "colors": []}
            bob.call("PUT", f"/games/{game}/turns/{decision['turn']}/marks", nothing)
        else:
            api.advance(61)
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
    while ada.move(game) or bob.move(game):
        pass
    rematch = bob.call("POST", f"/games/{game}/rematch")["id"]
    phone = new_phone(player=ada).open_game(rematch)
    phone.sees("wants a rematch")
    expect(phone.button("Decline")).to_be_in_viewport()
    expect(phone.button("Resign")).to_have_count(0)
    phone.check_screen()
    phone.tap("Decline")
    phone.confirm("Decline")
    phone.sees("This game does not count")

    host = new_phone(player=bob).open(f"/#/games/{rematch}")
    host.sees("at least two people have made a move")
    expect(host.page.locator(".cup, .winner")).to_have_count(0)
    host.check_screen()
    host.tap("My games")
    expect(host.page.locator(f"#game-{rematch} .badges")).to_have_text("Does not count")
