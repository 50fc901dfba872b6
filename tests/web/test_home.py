"""The list of games says only what is so."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

YEAR = 31_536_000


def test_bots_and_solo_start_with_a_tap_and_have_no_clock(new_phone):
    phone = new_phone().open("/")
    phone.page.get_by_label("Your name").fill("Ada")
    phone.page.get_by_label("Hard").check()
    phone.tap("How to play")
    phone.tap("Back")
    expect(phone.page.get_by_label("Your name")).to_have_value("Ada")
    for action, bots in (("Play a bot", [None, "hard"]), ("Play alone", [None])):
        phone.tap(action)
        expect(phone.sheet).to_be_visible()
        view = phone.player.view(phone.game)
        assert ([seat.get("bot") for seat in view["seats"]], view["turnSeconds"]) == (bots, YEAR)
        expect(phone.page.locator(".countdown")).to_have_count(0)
        phone.open("/#/").sees("Hard bot")
        expect(phone.page.locator(".countdown")).to_have_count(0)
        phone.tap("Play")


def test_the_list_says_when_it_is_old_and_follows_another_phone(new_phone, ada):
    game = ada.set_up(bots=["medium"] * 5)
    phone = new_phone(player=ada).open("/")
    phone.sees("5 \u00d7 Medium bot")
    with phone.page.expect_response("**/games?views=true") as again:
        phone.look_again()
    assert again.value.status == 304

    phone.tolerate("503")
    phone.page.route(
        "**/v1/config", lambda route: route.fulfill(json={"release": "1", "notice": "Back at 6"})
    )
    for answer, words in (
        ({"content_type": "text/html", "body": "Hotel"}, "This list may be out of date"),
        ({"status": 503, "json": {"status": 503, "code": "maintenance"}}, "Your games are safe. Back at 6"),
    ):
        phone.page.route("**/games?*", lambda route, _, answer=answer: route.fulfill(**answer))
        phone.look_again()
        phone.sees(words)
    phone.check_screen()
    phone.page.unroute("**/games?*")
    ada.move(game)
    ada.resign(game)
    ada.call("PATCH", "/me", {"name": "Lovelace"})
    phone.look_again()
    phone.sees("Resigned")
    expect(phone.page.locator(".stale")).to_have_count(0)
    phone.follow("You", "Account")
    expect(phone.page.get_by_role("textbox")).to_have_value("Lovelace")


def test_a_reordered_list_keeps_its_focus_and_back_keeps_its_place(new_phone, api, ada):
    games = [ada.set_up(seats=1, turnSeconds=86_400) for _ in range(11)]
    phone = new_phone(player=ada).open("/")
    entries = phone.page.locator(".entry")
    first = entries.first.get_attribute("id")
    entries.first.focus()
    api.advance(60)
    ada.move(first.removeprefix("game-"))
    phone.look_again()
    expect(entries.last).to_have_id(first)
    expect(entries.last).to_be_focused()

    phone.page.evaluate("scrollTo(0, 200)")
    entries.nth(4).tap()
    expect(phone.sheet).to_be_visible()
    phone.page.go_back()
    expect(entries).to_have_count(len(games))
    assert phone.page.evaluate("scrollY") == 200
    for tabs in (["Games"], ["You", "Games"]):
        phone.page.evaluate("scrollTo(0, 200)")
        phone.follow(*tabs)
        expect(entries).to_have_count(len(games))
        assert phone.page.evaluate("scrollY") == 0


def test_the_list_is_not_called_empty_before_it_is_read(new_phone, ada):
    phone = new_phone(player=ada).open("/")
    phone.follow("Start a game", "Play alone")
    expect(phone.sheet).to_be_visible()
    phone.page.route("**/v1/games?views=true", lambda route: None)
    with phone.page.expect_request("**/v1/games?views=true"):
        phone.tap("Back")
    expect(phone.page.locator(".home .loading")).to_be_attached()
    expect(phone.page.get_by_text("The table is set")).to_have_count(0)
    phone.page.unroute("**/v1/games?views=true")
    expect(phone.page.locator(".entry")).to_have_count(1)


def test_a_move_made_offline_is_still_your_turn_and_signing_out_warns_of_it(new_phone, ada):
    ada.set_up(seats=1)
    phone = new_phone(player=ada).open("/")
    phone.page.locator(".entry").tap()
    phone.cut_off(re.compile("/marks"))
    phone.mark_a_cell()
    phone.tap("Back")
    expect(phone.page.locator(".entry")).to_contain_text("Move pending")
    expect(phone.page.get_by_role("heading", name="Your turn")).to_be_visible()
    expect(phone.page.locator(".entry .countdown")).to_be_visible()
    phone.follow("You", "Account")
    phone.tap("Sign out")
    expect(phone.page.get_by_role("dialog")).to_contain_text("has not been sent yet")


def test_a_game_alone_is_not_won_and_a_lobby_expires(new_phone, api, ada):
    ada.move(ada.set_up(seats=1, rules={"maxTurns": 1}))
    lobby = ada.set_up()
    api.advance(31 * 86_400)
    assert ada.view(lobby)["cancelReason"] == "expired"
    phone = new_phone(player=ada).open("/")
    phone.sees("On your own")
    phone.sees("Expired")
    expect(phone.page.get_by_text("Won")).to_have_count(0)


def test_the_list_names_away_abandoned_and_rematch(new_phone, api, ada):
    bob, other_bob = api.player("Bob"), api.player("Bob")
    abandoned = ada.set_up(bob, turnSeconds=60)
    api.advance(86_400)
    assert ada.view(abandoned)["result"]["reason"] == "abandoned"
    away = ada.set_up(bob, other_bob, seats=3, turnSeconds=60, pace="lockstep")
    while ada.view(away)["seats"][0]["status"] != "away":
        bob.move(away) or other_bob.move(away) or api.advance(61)
    resigned = ada.set_up(bots=["easy"])
    ada.resign(resigned)
    phone = new_phone(player=ada).open("/")
    phone.sees("A stand-in is playing for you")
    expect(phone.page.locator(f"#game-{away}")).to_contain_text("2 \u00d7 \u2068Bob")
    expect(phone.page.locator(f"#game-{abandoned}")).to_contain_text("Abandoned")

    rematch = phone.page.locator(f"#game-{ada.call('POST', f'/games/{resigned}/rematch')['id']}")
    phone.look_again()
    expect(rematch).to_contain_text("Rematch")


def test_a_game_just_ended_is_finished_offline_and_older_games_fail_in_view(new_phone, ada):
    for _ in range(11):
        ada.resign(ada.set_up(seats=1))
    game = ada.set_up(seats=1)
    phone = new_phone(player=ada).open("/")
    expect(phone.button("Show older games")).to_be_visible()
    ada.resign(game)
    phone.cut_off("**/games?*")
    phone.open(f"/#/games/{game}")
    expect(phone.page.locator(".verdict")).to_be_visible()
    phone.tap("Back")
    expect(phone.page.locator(".game-list h2")).to_have_text(["Finished"])
    expect(phone.page.locator(".entry")).to_have_count(11)
    phone.go_offline()
    phone.tap("Show older games")
    expect(phone.page.get_by_role("alert")).to_be_in_viewport(ratio=1)


def test_older_results_stay_while_other_games_go_on_and_end(new_phone, ada):
    for _ in range(11):
        ada.resign(ada.set_up(seats=1))
    phone = new_phone(player=ada).open("/")
    entries = phone.page.locator(".entry")
    expect(entries).to_have_count(10)
    phone.tap("Show older games")
    expect(entries).to_have_count(11)
    game = ada.set_up(seats=1)
    phone.look_again()
    phone.sees("Your turn")
    expect(entries).to_have_count(12)
    ada.resign(game)
    phone.look_again()
    phone.sees("No game is running")
    expect(entries).to_have_count(12)
