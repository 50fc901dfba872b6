"""What a newcomer is shown: the tips, the rules page, and what a move or a turn is about to bring."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.remote_player import ALL, play_on

pytestmark = pytest.mark.slow


def test_every_tip_is_on_screen_with_the_buttons(new_phone, ada):
    phone = new_phone(player=ada).open_game(ada.set_up(bots=["easy"]))
    tip = phone.page.locator(".lesson p")
    for turn in (1, 2, 3):
        phone.sees(f"Turn {turn}.")
        for width, height in ((1366, 650), (740, 360), (360, 560)):
            phone.page.set_viewport_size({"width": width, "height": height})
            for part in (tip, phone.decide):
                expect(part).to_be_in_viewport(ratio=0.9)
        phone.mark_a_cell()


def test_the_rules_show_a_whole_sheet_and_lead_to_a_game(new_phone):
    phone = new_phone().open("/#/rules")
    sheet = phone.page.get_by_role("table", name="An example sheet")
    expect(sheet.locator(".cell")).to_have_count(72)
    expect(sheet.get_by_role("columnheader", name="Target")).to_be_visible()
    expect(sheet.locator(".fresh")).to_have_count(3)
    phone.sees(f"three ringed marks scores {sheet.locator('tfoot .points').nth(3).inner_text()}.")
    phone.tap("Play")
    expect(phone.page.get_by_label("Your name")).to_be_visible()


def test_the_preview_says_when_a_mark_ends_a_row_and_when_it_ends_the_game(new_phone, ada):
    game = ada.set_up(seats=1, rules={"marksBeforeTarget": 9})
    view = ada.view(game)
    while not (last := [one for one in view["you"]["decision"]["options"] if one["lastInRow"]]):
        view = ada.move(game, ALL)
    phone = new_phone(player=ada).open_game(game)
    phone.page.locator(f".slot.{last[0]['color']}").tap()
    phone.sees(f"Your last mark in {last[0]['color'].title()}.")

    game = ada.set_up(seats=1, rules={"marksBeforeTarget": 0, "maxTurns": 80})
    view = ada.view(game)
    while True:
        decision = view["you"]["decision"]
        closing = [one["color"] for one in decision["options"] if one["closesRow"]]
        if len(view["removedDice"] + closing) >= 3:
            break
        safe = [one["color"] for one in decision["options"] if not one["lastInRow"]]
        view = ada.mark(game, decision, sorted({*closing, *safe}))
    phone.open_game(game).sees(f"Turn {decision['turn']}.")
    for color in closing[: 3 - len(view["removedDice"])]:
        expect(phone.page.get_by_text("Ends the game!")).to_have_count(0)
        phone.page.locator(f".slot.{color}").tap()
    phone.sees("Ends the game!")


@pytest.mark.parametrize(("motion", "is_played"), [("no-preference", True), ("reduce", False)])
def test_a_reroll_is_played_back_and_the_result_counts_up_unless_motion_is_reduced(
    new_phone, api, ada, motion, is_played
):
    bob = api.player("Bob")
    game = ada.set_up(bob, rules={"maxTurns": 2})
    watcher, ahead = (ada, bob) if ada.view(game)["turn"]["activeSeat"] == 0 else (bob, ada)
    watcher.call("POST", f"/games/{game}/turns/1/reroll")
    ahead.move(game, ALL)
    ahead.call("POST", f"/games/{game}/turns/2/reroll")
    ahead.move(game, ALL)
    phone = new_phone(player=watcher, reduced_motion=motion).open("/")
    phone.record_texts(".status, .verdict")
    phone.open_game(game)
    for roll in ("Your second roll", "s second roll"):
        phone.sees(roll)
        phone.mark_a_cell()
    expect(phone.page.locator(".verdict")).to_contain_text("win")
    seen = " ".join(phone.page.evaluate("seen"))
    for moment in ("rolls this, and re-rolls", "makes 6 marks", "Adding up"):
        assert (moment in seen) == is_played, moment
    expect(phone.page.locator(".log .replaced .chip")).to_have_count(12)


def test_namesakes_are_told_apart_and_no_seat_is_offered_back_after_the_end(new_phone, api, ada):
    one, other = api.player("Robin"), api.player("Robin")
    game = ada.set_up(one, other, seats=4, bots=["easy"], turnSeconds=600, pace="lockstep")
    other.resign(game)
    while ada.view(game)["seats"][0]["status"] != "away":
        play_on(game, one)
        api.advance(600)
    phone = new_phone(player=ada, reduced_motion="no-preference")
    phone.turn_sockets_off()
    phone.page.clock.install()
    with phone.page.expect_response("**/games/*?after=0"):
        phone.open_game(game)
    expect(phone.page.locator(".seats .seat-status")).to_have_text(["Away", "Declined"])
    names = phone.page.locator(".seats .name-tag:has(.namesake)")
    expect(names).to_have_text([re.compile("Robin.?1"), re.compile("Robin.?2")])
    assert phone.clipped(".seats .name-tag:has(.namesake) .name") == []
    expect(phone.button("Take my seat back")).to_be_visible()

    phone.stop_the_clock()
    play_on(game, one)
    with phone.page.expect_response(lambda answer: answer.status == 200 and "after=" in answer.url):
        phone.look_again()
    assert "result" in ada.view(game)
    expect(phone.button("Skip")).to_be_visible()
    expect(phone.button("Take my seat back")).to_have_count(0)
