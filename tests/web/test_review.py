"""The review of a finished game."""

import pytest
from playwright.sync_api import expect

from tests.web.remote_player import ALL

pytestmark = pytest.mark.slow

_COLUMNS = "(cells) => cells.map((cell) => cell.closest('td').cellIndex - 1)"


def play_badly(player, game):
    """Re-rolls once and marks every die. Returns the player's marks after each decision."""
    stood = []
    while decision := (view := player.view(game))["you"].get("decision"):
        if decision["canReroll"] and decision["turn"] <= 2:
            after = player.call("POST", f"/games/{game}/turns/{decision['turn']}/reroll")
        else:
            after = player.move(game, ALL)
        stood.append([row["marked"] for row in after["seats"][view["you"]["seat"]]["sheet"]["rows"]])
    return stood


def test_a_review_tells_the_story_lets_you_try_again_and_keeps_its_place(new_phone, ada):
    game = ada.set_up(bots=["easy"], hints=False, rules={"maxTurns": 8})
    phone = new_phone(player=ada, viewport={"width": 320, "height": 640})
    page = phone.page
    phone.tolerate("409")
    phone.open(f"/#/review/{game}").sees("The game is not over yet")
    stood = play_badly(ada, game)
    review = ada.call("GET", f"/games/{game}/review")
    decisions = review["turns"]
    phone.refuse("**/review", 429, times=1, code="rate_limited", retryAfter=50)
    phone.tap("Load the review again")
    phone.sees("too many requests")
    phone.tap("Load the review again")
    phone.sees(f"agreed on {review['agreed']} of {len(decisions)}")
    expect(page.get_by_role("img", name="Your chance after each turn")).to_be_visible()
    phone.check_screen()

    page.get_by_role("link", name="Try again").first.tap()
    phone.sees("What would you do now?")
    page.reload()
    phone.sees("What would you do now?")
    expect(page.locator(".suggested, .compared .bots")).to_have_count(0)
    phone.check_screen()
    best = decisions[int(page.url.split("/")[-1].removesuffix("-try")) - 1]["bot"]
    for color in best["colors"]:
        page.locator(f".tray .slot.{color}").tap()
    phone.button("Re-roll").tap() if best["reroll"] else page.locator(".controls .primary").tap()
    phone.sees("That is the best choice!")
    expect(page.locator(".main-reason")).to_contain_text("Right")
    phone.check_screen()

    page.go_back()
    phone.sees("Points lost")
    for step, (decision, marks) in enumerate(zip(decisions, stood, strict=True), 1):
        page.keyboard.press("ArrowRight")
        phone.sees(f"Decision {step} of")
        assert phone.marks() == marks
        columns = [cell["column"] for cell in decision["bot"]["cells"]]
        assert phone.sheet.locator(".suggested").evaluate_all(_COLUMNS) == columns
    page.keyboard.press("ArrowLeft")
    page.reload()
    phone.sees(f"Decision {len(decisions) - 1} of")

    phone.tap("Back")
    page.get_by_label("Let me try each slip").check()
    phone.open(f"/#/review/{game}/1").tap("Next slip")
    phone.sees("What would you do now?")

    resigned = ada.set_up(bots=["easy"])
    ada.resign(resigned)
    phone.open(f"/#/review/{resigned}").sees("nothing to compare")


def test_a_hint_gives_its_reason_and_moves_nothing(new_phone, ada):
    game = ada.set_up(seats=1)
    phone = new_phone(player=ada, viewport={"width": 320, "height": 640}).open_game(game)
    place = phone.sheet.bounding_box()
    phone.tap("Hint")
    expect(phone.page.locator(".tray .reason")).to_contain_text(":")
    assert phone.sheet.bounding_box() == place
    phone.check_screen()
    phone.page.locator(".tray .slot").first.tap()
    expect(phone.page.locator(".tray .reason")).to_be_empty()
