"""The bar, and the ways to start a game."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_newcomer_finds_an_opponent_and_gets_around_by_the_bar(new_phone):
    phone = new_phone().open("/#/rules")
    bar, heading = phone.page.get_by_role("navigation"), phone.page.locator("h1")
    expect(heading).to_have_text("How to play")
    expect(bar).to_have_count(0)
    phone.tap("Back")
    phone.page.get_by_label("Your name").fill("Ada")
    phone.tap("Find an opponent")
    expect(phone.page.get_by_role("radio", name="Daily")).to_be_visible()

    phone.tap("You")
    for screen in ("Your profile", "Leaderboard", "People", "Account", "How to play", "Support and privacy"):
        phone.tap(screen)
        expect(heading).to_have_text(screen)
        expect(bar.locator("[aria-current]")).to_have_text("You")
        phone.tap("Back")
        expect(heading).to_have_text("You")

    phone.open("/#/recover").sees("recovery key")
    expect(bar.locator("[aria-current]")).to_have_text("You")

    phone.follow("Games", "Start a game", "Play with friends")
    phone.button("Create and invite").tap(trial=True)
    phone.follow("Back", "Play alone")
    expect(phone.sheet).to_be_visible()
    expect(bar).to_be_hidden()
    phone.page.set_viewport_size({"width": 1366, "height": 650})
    expect(bar.locator("[aria-current]")).to_have_text("Games")


def test_a_newcomer_whose_first_game_was_refused_keeps_their_name_and_taps_again(new_phone):
    phone = new_phone().open("/")
    phone.refuse("**/v1/games", 409, times=1, code="too_many_games")
    name = phone.page.get_by_label("Your name")
    name.fill("Dee")

    phone.tap("Play a bot")
    expect(phone.page.get_by_role("alert")).not_to_be_empty()

    expect(name).to_have_value("Dee")
    phone.tap("Play a bot")
    expect(phone.sheet).to_be_visible()
