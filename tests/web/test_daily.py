"""The daily game, from its card to its result, and past midnight."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.remote_player import play_on

pytestmark = pytest.mark.slow


def test_a_daily_game_is_finished_after_midnight_and_shared_and_the_next_is_given_up(new_phone, api, ada):
    # At UTC+14 a date stays open for more than a day after its midnight.
    phone = new_phone(
        player=ada, timezone_id="Pacific/Kiritimati", permissions=["clipboard-read", "clipboard-write"]
    ).open("/")
    rows = phone.page.locator(".daily-card > button")
    phone.sees("Not played yet")
    phone.lose_an_answer("**/v1/daily/*")
    rows.tap()
    phone.sees("The same dice for everybody")
    expect(phone.button("Hint")).to_have_count(0)
    game = phone.game
    phone.tap("Back")
    expect(rows).to_contain_text("Turn 1")

    api.advance(86_400)
    phone.look_again()
    expect(rows).to_contain_text(["Not played yet", "Still open"])
    phone.check_screen()
    play_on(game, ada)
    rows.last.tap()
    day = ada.call("GET", f"/daily/{ada.view(game)['daily']}")
    expect(phone.page.locator(".day-chart .label")).to_have_text(
        [
            f"{name} {day[total]}".replace("-", "\u2212")
            for name, total in (("Bot", "botTotal"), ("You", "total"))
        ]
    )
    expect(phone.button("Play again")).to_have_count(0)
    phone.tap("Share")
    phone.sees("Copied")
    assert phone.page.evaluate("navigator.clipboard.readText()") == day["shareText"]
    phone.check_screen()

    phone.tap("Games")
    expect(rows).to_have_text([re.compile("Not played yet.*Streak: 1 dayPlay today to keep it")])
    phone.tap("Earlier days")
    earlier = phone.page.locator(".earlier-days li")
    expect(earlier).to_contain_text(["points", *["Not played"] * 6])
    phone.tap("Show the week before")
    expect(earlier).to_have_count(14)
    phone.check_screen()
    assert phone.clipped(".earlier-days .name") == []
    earlier.get_by_role("link").tap()
    phone.sees("Review your game")
    phone.tap("To today\u2019s game")
    rows.tap()
    phone.tap("Resign")
    expect(phone.page.get_by_role("dialog")).to_contain_text("You cannot play this day again")
    phone.confirm("Resign")
    phone.sees("does not count for your streak")
    phone.tap("Games")
    expect(rows).to_contain_text(re.compile("Given up.*It ends with this day"))
    api.advance(120)
    phone.follow("You", "Your profile")
    expect(phone.page.locator(".record").last).to_contain_text(
        re.compile(f"Daily game.*Best.?{abs(day['total'])}")
    )
    phone.check_screen()


def test_a_result_is_shared_in_german_and_its_link_leads_a_newcomer_to_the_game(new_phone, api, ada):
    phone = new_phone(player=ada, locale="de-DE", permissions=["clipboard-read", "clipboard-write"])
    phone.open("/#/play").tap("Spiel des Tages")
    phone.page.locator(".daily-card > button").tap()
    expect(phone.sheet).to_be_visible()
    play_on(phone.game, ada)
    phone.page.reload()
    phone.tap("Teilen")
    phone.sees("Kopiert")
    text = phone.page.evaluate("navigator.clipboard.readText()")
    assert "Punkte" in text

    newcomer = new_phone().open(text.split()[-1])
    newcomer.page.get_by_label("Your name").fill("Dee")
    newcomer.check_screen()
    newcomer.tap("Play the daily game")
    expect(newcomer.sheet).to_be_visible()
    assert newcomer.player.view(newcomer.game)["daily"] == ada.view(phone.game)["daily"]

    api.advance(3 * 86_400)
    phone.open("/#/daily").page.locator(".earlier-days a").tap()
    expect(phone.page.locator(".fairness dt")).to_have_text(["SHA-256", "Seed"])
