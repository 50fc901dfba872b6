"""The table where a game is not the usual one: alone, on a laptop, with a spent sheet or a lost seat."""

import pytest
from playwright.sync_api import expect

from tests.web.remote_player import ALL, NONE, play_on

pytestmark = pytest.mark.slow


def test_a_laptop_shows_five_bots_and_the_log(new_phone, ada):
    game = ada.set_up(bots=["medium"] * 5)
    ada.move(game)
    phone = new_phone(player=ada, viewport={"width": 1366, "height": 650}).open_game(game)
    assert phone.clipped(".seats .name") == []
    for part in (".recent h2", "#sheet-1", ".controls"):
        expect(phone.page.locator(part)).to_be_in_viewport(ratio=0.99)
    phone.page.locator(".seat").last.tap()
    for part in ("#sheet-5", ".tray"):
        expect(phone.page.locator(part)).to_be_in_viewport(ratio=0.99)
    phone.check_screen()


def test_declining_is_seen(new_phone, api, ada):
    game = ada.set_up(api.player("Bob"), api.player("Cy"), seats=3)
    phone = new_phone(player=ada).open_game(game)
    phone.page.locator(".story > button").tap()
    phone.page.locator("dialog .danger").tap()
    expect(phone.page.get_by_text("You have declined")).to_be_in_viewport()


def test_a_solo_game_keeps_the_focus_and_speaks_of_nobody_else(new_phone, ada):
    phone = new_phone(player=ada).open_game(ada.set_up(seats=1))
    phone.button("Re-roll").press("Enter")
    phone.sees("Your second roll")
    expect(phone.button("Pass")).to_be_focused()
    phone.page.keyboard.press("Enter")
    phone.button("Yes, pass").press("Escape")
    expect(phone.button("Pass")).to_be_focused()
    phone.mark_a_cell()
    phone.sees("Turn 2 of 20")
    phone.tap("Resign")
    expect(phone.page.get_by_role("dialog")).to_contain_text("The game ends now")
    phone.confirm("Resign")
    phone.sees("You resigned.")
    phone.tap("Play again")
    phone.sees("Turn 1 of 20")
    expect(phone.page.locator(".rematch-label")).to_have_count(0)


def test_a_spent_sheet_says_so_and_passes_to_the_end(new_phone, api, ada):
    bob = api.player("Bob")
    game = ada.set_up(bob, pace="lockstep", rules={"marksBeforeTarget": 9})
    phone = new_phone(player=ada)

    play_on(game, bob, skips=NONE)
    while not all(8 in row["marked"] for row in ada.move(game, ALL)["seats"][0]["sheet"]["rows"]):
        play_on(game, bob, skips=NONE)
    play_on(game, bob, skips=NONE)
    phone.turn_sockets_off()
    phone.page.clock.install()
    phone.open_game(game).sees("You can mark nothing more")
    phone.stop_the_clock()
    with phone.page.expect_response("**/marks*"):
        phone.tap("Pass to the end")
    play_on(game, bob, skips=NONE)
    with phone.page.expect_response(f"**/turns/{ada.view(game)['you']['decision']['turn']}/marks*"):
        phone.page.clock.resume()
        phone.look_again()


def test_a_refused_return_to_the_seat_leaves_the_rematch(new_phone, api, ada):
    bob = api.player("Bob")
    game = ada.set_up(bob, pace="lockstep", turnSeconds=600, rules={"maxTurns": 6})
    while ada.move(game) or bob.move(game):
        if ada.view(game)["turn"]["number"] > 1:
            break
    while ada.view(game)["seats"][0]["status"] != "away":
        bob.move(game) or api.advance(600)
    phone = new_phone(player=ada)
    phone.tolerate("409")
    phone.turn_sockets_off()
    phone.page.clock.install()
    with phone.page.expect_response("**/games/*?after=0"):
        phone.open_game(game)
    phone.stop_the_clock()
    play_on(game, bob)
    phone.tap("Take my seat back")
    phone.page.clock.resume()
    expect(phone.button("Rematch")).to_be_visible()
