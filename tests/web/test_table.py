"""A game in play: what is shown of each turn, what the sheet says, and that it all fits the screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.phone import CALLS
from tests.web.remote_player import ALL, NONE, play_on

pytestmark = pytest.mark.slow

NEVER_IN_TARGET = {"marksBeforeTarget": 9}
_TIGHT = ".points span, .controls .buttons, .controls .button, h1, .namesake"


def test_a_move_is_one_call_and_the_others_turn_is_played_back(new_phone, api, ada):
    bob = api.player("Bob")
    game = ada.set_up(bob, pace="lockstep")
    if not bob.view(game)["you"].get("decision"):
        ada.call("POST", f"/games/{game}/turns/1/reroll")
    bob.move(game, ALL)
    phone = new_phone(player=ada, reduced_motion="no-preference")
    phone.page.clock.install()
    calls = phone.requests_to(CALLS)
    with phone.page.expect_response(lambda answer: answer.status == 304 and "/games/" in answer.url):
        phone.open_game(game)
    phone.stop_the_clock()
    phone.lit_cells.first.tap()
    phone.tap("Mark 1 cell")

    phone.sees(re.compile("Bob. makes 6 marks"))
    staged = phone.page.locator(".staged")
    assert phone.marks(staged) == [row["marked"] for row in bob.view(game)["seats"][1]["sheet"]["rows"]]
    expect(staged.locator(".fresh")).to_have_count(6)
    # The game, its socket's address, the game again as that opens, and the move.
    assert [call.method for call in calls] == ["GET", "POST", "GET", "PUT"]
    staged.tap()
    expect(phone.sheet).to_be_visible()
    expect(phone.page.locator("#sheet-1 .fresh")).to_have_count(6)
    expect(phone.page.locator(".recent .roll").last.locator(".chip")).to_have_count(6)


def test_a_refused_die_says_why_and_a_roll_that_fits_nothing_is_shown(new_phone, ada):
    game = ada.set_up(bots=["easy"], rules=NEVER_IN_TARGET)
    phone = new_phone(player=ada)
    phone.page.clock.install()
    phone.open_game(game)
    expect(phone.sheet.locator(".locked")).to_have_count(18)
    view = ada.move(game, ALL)
    while not view["you"]["decision"]["blocked"]:
        view = ada.move(game, ALL)
    phone.page.reload()
    phone.sees(f"Turn {view['turn']['number']}.")
    phone.page.locator(".tray").get_by_role("button", name="does not fit").first.tap()
    reasons = {"target_locked": "is in the target area", "no_matching_cell": "has no cell to the right"}
    phone.sees(reasons[view["you"]["decision"]["blocked"][0]["rule"]])

    while "result" not in view:
        view = ada.move(game, ALL)
    phone.stop_the_clock()
    phone.look_again()
    phone.sees("No die of this roll fits your sheet")
    expect(phone.page.locator(".staged .dead").first).to_be_visible()
    phone.page.locator(".tray .useless").first.tap()
    phone.sees(re.compile("can no longer get the 9 marks|has no cell to the right"))
    phone.tap("Skip")
    expect(phone.page.locator(".log")).to_contain_text(re.compile("Youno die fit"))


def test_closing_a_row_is_announced_played_back_and_logged(new_phone, ada):
    game = ada.set_up(seats=1, rules={"marksBeforeTarget": 0, "maxTurns": 80})
    view = ada.view(game)
    while not (closing := [one for one in view["you"]["decision"]["options"] if one["closesRow"]]):
        decision = view["you"]["decision"]
        colors = [one["color"] for one in decision["options"] if one["closesRow"] or not one["lastInRow"]]
        view = ada.mark(game, decision, colors)
    color = closing[0]["color"]
    phone = new_phone(player=ada).open_game(game)
    phone.page.locator(f".slot.{color}").tap()
    phone.sees(f"Closes {color.title()}.")
    phone.decide.tap()
    expect(phone.page.locator(".tray")).to_contain_text(f"You close {color.title()}!")
    expect(phone.page.locator(".log")).to_contain_text(f"You close {color.title()}!")


def test_a_first_game_teaches_and_a_late_hint_leaves_the_choice_alone(new_phone, ada):
    game = ada.set_up(seats=1, rules={"maxTurns": 2})
    phone, held = new_phone(player=ada).open_game(game), []
    phone.sees("Cells that you skip are lost")
    expect(phone.page.locator(".tray time")).to_have_count(0)
    phone.page.route("**/hint", lambda route: held.append(route))
    with phone.page.expect_request("**/hint"):
        phone.tap("Hint")
    phone.lit_cells.first.tap()
    phone.sees("A lone mark in a row or column costs 5")
    held[0].fulfill(json={"turn": 1, "roll": 1, "reroll": False, "colors": ["blue", "purple"], "reasons": []})
    phone.sees(re.compile(r"The hard bot would mark Blue\s\d and Purple\s\d"))
    expect(phone.sheet.locator("tr:has(.chosen)")).to_have_class([re.compile("red")])
    phone.tap("Mark 1 cell")
    phone.sees("Last turn!")
    phone.sees("Every row and every column scores")
    phone.tap("Skip the tips")
    expect(phone.page.locator(".lesson")).to_have_count(0)


def test_no_repeated_tap_and_no_held_key_passes_a_turn(new_phone, ada):
    game = ada.set_up(seats=1, hints=False)
    phone = new_phone(player=ada).open_game(game)
    phone.lit_cells.first.tap()
    box = phone.decide.bounding_box()
    phone.decide.tap()
    phone.sees("Turn 2 of 20")
    for _ in range(4):
        phone.page.touchscreen.tap(box["x"] + 2, box["y"] + box["height"] / 2)
    phone.decide.focus()
    for _ in range(6):
        phone.page.keyboard.down("Enter")
    phone.sees("Pass anyway?")
    assert ada.view(game)["turn"]["number"] == 2
    phone.tap("Yes, pass")
    phone.sees("Turn 3 of 20")


def test_five_bots_are_told_apart_and_nothing_is_covered_cut_or_moved(new_phone, ada):
    game = ada.set_up(bots=["medium"] * 5, rules={"points": [0, -20, *range(10)]})
    while not ada.view(game)["you"]["decision"]["canReroll"]:
        ada.move(game)
    phone = new_phone(player=ada, locale="de").open_game(game)
    for width, height in ((1366, 650), (1280, 580), (740, 360), (360, 560), (320, 568)):
        phone.page.set_viewport_size({"width": width, "height": height})
        for part in (".tray", ".own-sheet", ".controls"):
            expect(phone.page.locator(part)).to_be_in_viewport(ratio=0.99)
        sheet, controls = phone.sheet.bounding_box(), phone.page.locator(".controls").bounding_box()
        assert (
            controls["y"] >= sheet["y"] + sheet["height"] or controls["x"] + controls["width"] <= sheet["x"]
        )
        phone.lit_cells.first.tap()
        assert phone.clipped(_TIGHT) == [], width
        phone.sheet.locator(".chosen").tap()
    expect(phone.page.locator(".seats .namesake")).to_have_text(["1", "2", "3", "4", "5"])
    before = phone.sheet.bounding_box()
    ada.move(game)
    phone.look_again()
    phone.sees("Dein Zug. ")
    assert phone.sheet.bounding_box() == before


def test_whoever_waits_sees_the_deadline_and_then_the_winner_without_scrolling(new_phone, api, ada):
    bob = api.player("Bob")
    game = ada.set_up(bob, pace="lockstep", turnSeconds=7200)
    while not bob.move(game):
        ada.move(game)
    play_on(game, ada)
    phone = new_phone(player=ada).open_game(game)
    expect(phone.page.locator(".tray time")).to_contain_text("left")
    phone.button("Resign").scroll_into_view_if_needed()
    bob.resign(game)
    expect(phone.page.get_by_text("You win!")).to_be_in_viewport()
    expect(phone.page.locator(".cup")).to_be_visible()
    expect(phone.page.locator(".ended")).to_have_text(re.compile(r"\d+ \w+ 20\d\d"))
    phone.sees(re.compile("A rematch would be without .Bob"))
    expect(phone.button("Rematch")).to_have_count(0)


@pytest.mark.parametrize(("bots", "verdict"), [([], "points"), (["easy"], "Game abandoned")])
def test_a_game_alone_or_abandoned_has_no_trophy(new_phone, api, ada, bots, verdict):
    game = ada.set_up(seats=1 + len(bots), bots=bots, turnSeconds=600)
    while "result" not in ada.view(game):
        api.advance(600) if bots else ada.move(game)
    phone = new_phone(player=ada).open(f"/#/games/{game}")
    expect(phone.page.locator(".verdict")).to_contain_text(verdict)
    expect(phone.page.locator(".cup, .winner")).to_have_count(0)
    expect(phone.page.get_by_text("a stand-in played")).to_have_count(len(bots))


def test_a_failed_resignation_is_seen_and_a_game_that_is_gone_is_forgotten(new_phone, ada):
    game = ada.set_up(bots=["easy"] * 3)
    phone = new_phone(player=ada).open_game(game)
    phone.refuse("**/v1/games/*/resign*", 503, code="maintenance")
    phone.tap_and_confirm("Resign")
    expect(phone.page.locator(".notice.bad")).to_be_in_viewport()

    phone.refuse(f"**/games/{game}?*", 404, code="not_found")
    phone.page.reload()
    phone.sees("This game does not exist")
    assert [key for key in phone.page.evaluate("Object.keys(localStorage)") if f"view:{game}" in key] == []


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
    phone.stop_the_clock(12)
    phone.sees("Turn 2 of 20")
    notice = phone.page.get_by_text("a stand-in played turn 1. Miss the next one too, and you count as away.")
    phone.page.reload()
    expect(notice).to_be_in_viewport()
    phone.tap("Dismiss")
    expect(notice).to_have_count(0)


def test_whoever_comes_back_reaches_all_missed_turns_and_the_notice_goes_with_their_move(new_phone, api, ada):
    bob = api.player("Bob")
    game = ada.set_up(bob, turnSeconds=600, pace="lockstep")
    while len(missed := bob.history(game)) < 6:
        bob.move(game, NONE) or api.advance(601)
    phone = new_phone(player=ada).open_game(game)
    phone.page.get_by_text("earlier turns").tap()
    expect(phone.page.locator(".recent h3").last).to_contain_text("Turn 1 ")
    expect(phone.page.locator(".recent h3").nth(len(missed) - 2)).to_be_visible()
    phone.check_screen()

    phone.refuse("**/link", 409, times=1, code="game_over")
    phone.tap("Share this game")
    expect(phone.page.locator(".notice.bad")).to_be_visible()
    phone.tap("Take my seat back")
    notice = phone.page.get_by_text("a stand-in played")
    expect(notice).to_be_visible()
    expect(phone.page.locator(".notice.bad")).to_have_count(0)
    while not ada.move(game, NONE):
        bob.move(game, NONE)
    phone.look_again()
    expect(notice).to_have_count(0)
