import re
from urllib.error import HTTPError

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

HOUR = 3600


def test_a_reroll_a_hint_and_a_move_work_by_keyboard(new_phone, ada):
    game = ada.set_up(seats=1)
    phone = new_phone(player=ada, has_touch=False).open_game(game)

    def press(button):
        expect(button).to_be_enabled()
        for _ in range(40):
            if button.evaluate("(button) => button === document.activeElement"):
                return phone.page.keyboard.press("Enter")
            phone.page.keyboard.press("Tab")
        raise AssertionError("the keyboard does not reach it")

    press(phone.lit_cells.first)
    expect(phone.sheet.locator("[aria-pressed=true]")).to_be_focused()
    press(phone.button("Re-roll"))
    phone.sees("Your second roll")
    expect(phone.sheet.locator(".chosen")).to_have_count(0)
    dice = ada.view(game)["turn"]["dice"]
    assert [die.locator("circle").count() for die in phone.page.locator(".tray .die").all()] == [
        *dice.values()
    ]

    hint = ada.call("GET", f"/games/{game}/hint")
    press(phone.button("Hint"))
    phone.sees("The hard bot would")
    press(phone.decide)
    if not hint["colors"]:
        press(phone.button("Yes, pass"))
    phone.sees("Turn 2 of 20")
    assert [mark["color"] for mark in ada.history(game)[0]["decisions"][0]["marks"]] == hint["colors"]


def test_a_refused_rematch_offers_a_new_game_until_the_other_player_starts_one(new_phone, api, ada):
    bob = api.player("Bob")
    game = ada.set_up(bob, rules={"maxTurns": 1})
    while ada.move(game) or bob.move(game):
        pass
    phone = new_phone(player=ada).open(f"/#/games/{game}")
    phone.tolerate("409")
    refusal = {"status": 409, "code": "too_many_games", "detail": "Too many."}
    phone.page.route(
        "**/rematch",
        lambda route: route.fulfill(status=409, json=refusal, content_type="application/problem+json"),
        times=1,
    )
    phone.tap("Rematch")
    phone.sees("You have too many games going")
    phone.sees("New game")
    rematch = bob.call("POST", f"/games/{game}/rematch")
    phone.tap("To the rematch")
    expect(phone.sheet).to_be_visible()
    assert phone.game == rematch["id"]


def test_an_invitation_that_fills_meanwhile_offers_no_seat(new_phone, api, ada):
    bob = api.player("Bob")
    code = bob.view(bob.set_up())["inviteCode"]
    phone = new_phone(player=ada).open(f"/join/{code}")
    phone.sees("1 of 2 seats taken")
    api.player("Cy").call("POST", f"/invites/{code}/join")
    phone.tolerate("409")
    phone.tap("Join the game")
    phone.sees("already begun")
    expect(phone.page.locator("main .button")).to_have_text(["Start a game of my own"])


def test_a_deadline_that_passes_on_screen_shows_at_once_and_says_so(new_phone, api, ada):
    phone = new_phone(player=ada)
    phone.page.clock.install()
    phone.open("/").sees("Start a game")
    game = ada.set_up(seats=1, turnSeconds=600)
    api.advance(590)
    with phone.page.expect_response("**/games/*?after=0"):
        phone.open_game(game)
    expect(phone.page.locator(".tray time")).to_have_text(re.compile(r"^(10|\d) secs? left"))
    api.advance(10)
    # Less than the 15 seconds between two polls of an open decision.
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 12"))
    phone.sees("Turn 2 of 20")
    notice = phone.page.get_by_text("a stand-in played turn 1. Miss the next one too, and you count as away.")
    phone.page.reload()
    expect(notice).to_be_in_viewport()
    phone.tap("Dismiss")
    expect(notice).to_have_count(0)


def test_a_player_gives_up_a_seat_changes_his_name_and_signs_out(new_phone, api, ada):
    bob = api.player("Bob")
    game = bob.set_up(ada, seats=3)
    phone = new_phone(player=ada).open(f"/#/games/{game}")
    phone.tap("Give up my seat")
    phone.follow("You", "Account")
    assert len(bob.view(game)["seats"]) == 1
    phone.page.get_by_role("textbox").fill("Lovelace")
    phone.tap("Save the name")
    phone.sees("Saved")
    assert ada.call("GET", "/me")["name"] == "Lovelace"
    phone.tap("Sign out")
    phone.confirm("Sign out")
    expect(phone.button("Play with friends")).to_be_visible()
    with pytest.raises(HTTPError, match="401"):
        ada.call("GET", "/me")


def test_older_games_come_a_page_at_a_time(new_phone, ada):
    games = [ada.set_up(seats=1) for _ in range(11)]
    for game in games:
        ada.call("POST", f"/games/{game}/resign")
    phone = new_phone(player=ada).open("/")
    oldest = phone.page.locator(f"a[href*='{games[0]}']")
    expect(phone.button("Show older games")).to_be_visible()
    expect(oldest).to_have_count(0)
    phone.tap("Show older games")
    expect(oldest).to_be_visible()
