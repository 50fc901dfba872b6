"""Quick matches: who else waits, bots, and the ways of losing the seat."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.phone import LINKS
from tests.web.remote_player import ALL, play_on

pytestmark = pytest.mark.slow


def wait(player, speed="daily", seats=2):
    return player.call("POST", "/matches", {"speed": speed, "seats": seats})["id"]


def choose(phone, option):
    phone.page.get_by_text("Live · 2 players").tap()
    phone.page.get_by_role("radio", name=option).tap()


def test_the_card_shows_who_waits_and_one_tap_joins_them_in_a_rated_game(new_phone, api, ada):
    bob = api.player("Bob")
    game, gone = wait(bob), wait(bob, "live", 3)
    phone = new_phone(player=ada).open("/#/play")
    offers = phone.page.locator(".quick-match li")
    expect(offers).to_have_count(2)
    phone.check_screen()
    bob.call("POST", f"/games/{gone}/leave")
    phone.look_again()
    expect(offers).to_have_text(["1 person is waitingDaily · 2 playersJoin"])
    phone.lose_an_answer("**/matches")
    phone.tap("Join")
    phone.sees("This game is rated.")
    phone.check_screen()
    assert [one["id"] for one in ada.call("GET", "/games")["games"]] == [game]
    phone.tap("Resign")
    expect(phone.page.get_by_role("dialog")).to_contain_text("costs you rating points")
    phone.confirm("Not now")
    phone.tap("Back")
    phone.sees("Quick match · Rated")
    bob.resign(game)
    api.advance(61)
    phone.open(f"/#/games/{game}").sees("ended before turn 5")
    phone.sees("You win!")
    phone.check_screen()


def test_a_bot_of_the_usual_level_starts_at_once_and_the_game_is_not_rated(new_phone, ada):
    phone = new_phone(player=ada).open("/#/play")
    phone.page.get_by_role("radio", name="Easy").tap()
    phone.page.reload()
    phone.tap("Find an opponent")
    phone.sees("not against bots")
    expect(phone.button("Start with a bot now")).to_be_in_viewport(ratio=1)
    phone.check_screen()
    phone.go_offline()
    phone.tap("Start with a bot now")
    phone.sees("cannot be reached")
    phone.go_online()
    phone.tap("Start with a bot now")
    phone.sees("Not rated: no other person joined.")
    phone.sees("Easy bot")
    phone.check_screen()
    phone.tap_and_confirm("Resign")
    phone.sees("Easy bot wins")
    expect(phone.page.get_by_text("A rematch is not rated")).to_have_count(0)
    phone.sees("Not rated: no other person joined.")


def test_a_hidden_name_is_told_once_before_the_first_match(new_phone, api):
    player = api.player("Sixto Support")
    phone = new_phone(player=player, locale="de-DE").open("/#/play")
    phone.tolerate("404")  # A poll may cross the leaving.
    phone.tap("Gegner finden")
    expect(phone.page.get_by_role("alert")).to_contain_text(player.call("GET", "/me")["publicName"])
    phone.check_screen()
    assert player.call("GET", "/games")["games"] == []
    phone.tap("Trotzdem spielen")
    phone.tap("Suche beenden")
    phone.follow("Spiel starten", "Gegner finden")
    phone.sees("Wir suchen Mitspielende")
    phone.check_screen()


def test_a_live_match_calls_the_player_back_from_another_screen_even_after_a_reload(new_phone, api, ada):
    phone = new_phone(player=ada).open("/#/play")
    phone.tap("Find an opponent")
    phone.sees("we call you back")
    game = phone.game
    phone.open("/#/rules").page.reload()
    phone.sees("How to play")
    assert wait(api.player("Bob"), "live") == game
    expect(phone.page.get_by_role("dialog")).to_contain_text("Your game has begun")
    phone.check_screen()
    phone.confirm("To the game")
    expect(phone.sheet).to_be_visible()
    assert phone.game == game


def test_blocking_somebody_who_waits_with_you_takes_you_out_and_says_so(new_phone, api, ada):
    game = wait(api.player("Pest"), seats=3)
    wait(ada, seats=3)
    phone = new_phone(player=ada).open(f"/#/games/{game}")
    phone.tolerate("404")
    phone.sees("2 of 3")
    expect(phone.button("Start with bots now")).to_be_disabled()
    phone.page.get_by_role("link", name="More about").tap()
    phone.lose_an_answer("**/me/blocks/*")
    phone.tap("Block")
    expect(phone.page.get_by_role("dialog")).to_contain_text("You leave the quick match")
    phone.confirm("Block")
    phone.sees("You have left the quick match")
    phone.check_screen()
    phone.page.go_back()
    expect(phone.page.locator("h1")).to_have_text("Game")
    phone.sees("because you blocked somebody")
    phone.tap("My games")
    expect(phone.page.locator(".home .notice")).to_contain_text("because you blocked somebody")
    expect(phone.page.locator(".entry")).to_have_count(0)
    phone.check_screen()


def test_a_holiday_ends_the_search_and_both_phones_say_so(new_phone, ada):
    game = wait(ada)
    phone, other = new_phone(player=ada).open("/"), new_phone(player=ada).open(f"/#/games/{game}")
    for one in (phone, other):
        one.tolerate("404")
        one.sees("1 of 2")
    phone.follow("You", "Holiday")
    phone.tap("Start the holiday")
    phone.sees("Your holiday has taken you out")
    phone.check_screen()
    other.look_again()
    other.sees(re.compile("no longer waiting"))
    other.check_screen()


def test_two_browsers_find_each_other_after_the_terms_and_play(new_phone, api, ada):
    first = new_phone(player=ada)
    first.show_links()
    first.open("/#/play")
    choose(first, "Daily")
    first.tap("Find an opponent")
    expect(first.page.get_by_role("link", name="Terms of use")).to_have_attribute("href", LINKS["termsUrl"])
    first.check_screen()
    assert ada.call("GET", "/games")["games"] == []
    first.tap("Accept and play")
    first.sees("bots take the empty seats")
    expect(first.page.locator("main .button")).to_have_text(["Start with a bot now", "Stop looking"])
    first.check_screen()
    first.tolerate("404")  # A poll may cross the leaving.
    first.tap("Stop looking")
    first.sees("Start a game")
    first.follow("Play", "Find an opponent")
    first.sees("1 of 2")

    second = new_phone(player=api.player("Sixto Support")).open("/#/play")
    choose(second, "Daily")
    second.lose_an_answer("**/matches")
    second.tap("Find an opponent")
    second.tap("Play anyway")
    for phone in (first, second):
        expect(phone.sheet).to_be_visible()
    assert first.game == second.game
    first.sees(re.compile(r"Player \d+"))
    first_has_the_dice = "decision" in ada.call("GET", f"/games/{first.game}")["you"]
    for phone in (first, second) if first_has_the_dice else (second, first):
        phone.lit_cells.first.tap()
        with phone.page.expect_response("**/marks*"):
            phone.decide.tap()
    assert ada.history(first.game)[0]["complete"]
    second.open("/#/account").sees("others see you as")
    second.check_screen()


def test_a_holiday_is_explained_and_bots_end_the_wait(new_phone, api, ada):
    ada.call("PUT", "/me/holiday", {"days": 2})
    phone = new_phone(player=ada).open("/#/play")
    phone.tolerate("409")
    choose(phone, "4")
    phone.tap("Find an opponent")
    phone.sees("End the holiday")
    phone.check_screen()
    ada.call("DELETE", "/me/holiday")
    phone.tap("Find an opponent")
    phone.sees("1 of 4")
    api.advance(30)
    phone.sees("Medium bot3")


def test_a_match_for_three_shows_the_others_marks_only_once_all_have_decided(new_phone, api):
    players = [api.player(name) for name in ("Ada", "Bob", "Cy")]
    (game,) = {wait(player, seats=3) for player in players}
    first = players.pop(players[0].view(game)["turn"]["activeSeat"])
    second, last = players
    for player in (first, second):
        player.move(game, ALL)
    phone = new_phone(player=second, reduced_motion="no-preference").open_game(game)
    phone.sees(re.compile(f"Waiting for .{last.session['player']['name']}"))
    expect(phone.page.locator(".recent .name-tag")).to_have_text(["You"])
    expect(phone.page.locator(".small-sheet .cell.marked")).to_have_count(0)
    phone.check_screen()
    phone.record_texts(".tray .status")
    last.move(game, ALL)
    expect(phone.page.locator(".recent .name-tag")).to_have_count(3)
    expect(phone.sheet).to_be_visible()
    captions = phone.page.evaluate("seen")
    assert [sum(words in caption for caption in captions) for words in (" makes ", " nothing")] == [2, 0]


def test_the_rematch_of_a_rated_game_is_said_to_be_unrated_and_calls_from_another_screen(new_phone, api, ada):
    bob = api.player("Bob")
    (game,) = {wait(player, "live") for player in (ada, bob)}
    play_on(game, ada, bob, skips=ALL)
    phone = new_phone(player=ada).open(f"/#/games/{game}")
    phone.sees("A rematch is not rated.")
    phone.tap("You")
    phone.sees("Leaderboard")
    rematch = bob.call("POST", f"/games/{game}/rematch")["id"]
    phone.look_again()
    expect(phone.page.get_by_role("dialog")).to_contain_text("only 1 minute for each move")
    phone.confirm("To the game")
    phone.sees("wants a rematch")
    assert phone.game == rematch
