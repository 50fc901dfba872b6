"""Several people who pass one phone round."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.phone import MARKUP_NAME

pytestmark = pytest.mark.slow

SMALL = {"width": 360, "height": 640}


def take_the_phone(phone):
    """The seat of whoever is next, or None at the end."""
    take = phone.page.locator(".hand-over .button")
    expect(take.or_(phone.page.locator(".ranking"))).to_be_visible()
    if not take.count():
        return None
    take.tap()
    return int(phone.sheet.get_attribute("id").removeprefix("sheet-"))


def choose(phone):
    """Taps the dice that skip little, and returns their colours."""
    dice = phone.page.locator(".tray").get_by_label(re.compile("Skips (nothing|[1-4] )")).all()
    for die in dice:
        die.dispatch_event("click")
    return [die.get_attribute("aria-label").split()[0].lower() for die in dice]


def send(phone, colors):
    phone.decide.tap()
    if not colors:
        phone.tap("Yes, pass")


def shown_marks(phone):
    return phone.page.locator(".cell.marked").count()


def send_over_a_bad_connection(phone, colors):
    """The phone is offline and reloaded. Then the move arrives, but its first answer is lost."""
    phone.go_offline()
    send(phone, colors)
    phone.page.reload()
    phone.sees("The move is saved")
    phone.check_screen()
    phone.lose_an_answer("**/marks?*")
    with phone.page.expect_response("**/marks?*") as resent:
        phone.go_online()
    assert resent.value.ok


def test_three_people_finish_a_game_on_one_phone_that_loses_its_connection(new_phone):
    phone = new_phone(viewport=SMALL, service_workers="allow").open("/")
    phone.page.get_by_label("Your name").fill("Ada")
    phone.tap("Share one phone")
    phone.page.get_by_label("Person 2").fill("Gran")
    phone.tap("Add a person")
    phone.page.keyboard.type(MARKUP_NAME)
    phone.check_screen()
    phone.tap("Start the game")
    phone.page.evaluate("navigator.serviceWorker.ready.then(() => {})")

    made, was_offline = {}, False
    while (seat := take_the_phone(phone)) is not None:
        turn = int(re.search(r"\d+", phone.page.locator("h1").inner_text())[0])
        assert shown_marks(phone) == sum(len(marks) for (at, _), marks in made.items() if at < turn)
        assert (turn, seat) not in made
        made[turn, seat] = colors = choose(phone)
        if turn >= 4 and seat == 1 and colors and not was_offline:
            phone.check_screen()
            send_over_a_bad_connection(phone, colors)
            was_offline = True
        else:
            send(phone, colors)

    assert was_offline
    game, ada = phone.game, phone.player
    assert {
        (turn["number"], one["seat"]): [mark["color"] for mark in one["marks"]]
        for turn in ada.history(game)
        for one in turn["decisions"]
        if one["decidedBy"] != "automatic"
    } == made
    for seat in ada.view(game)["seats"]:
        sheet = phone.page.locator(f"#sheet-{seat['seat']}")
        assert phone.marks(sheet) == [row["marked"] for row in seat["sheet"]["rows"]]
    phone.check_screen()

    with phone.page.expect_response("**/review?seat=1"):
        phone.page.get_by_role("link", name=re.compile("Review for .Gran")).tap()
    phone.tap("Go through every decision")
    expect(phone.page.locator(".main-sheet table")).to_have_accessible_name(re.compile("Gran"))
    phone.open(f"/#/games/{game}").tap("Rematch")
    expect(phone.page.locator(".hand-over .button")).to_be_visible()
    assert phone.game != game
    phone.open("/#/new/phone")
    expect(phone.page.get_by_label("Person 2", exact=True)).to_have_value("Gran")


def test_a_hand_over_keeps_the_marks_secret_and_stops_a_double_tap(new_phone, ada):
    game = ada.set_up(companions=[{"name": "Gran"}, {"name": "Kid"}])
    phone = new_phone(player=ada, viewport=SMALL, reduced_motion="no-preference").open(f"/#/games/{game}")
    take = phone.page.locator(".hand-over .button")
    box = take.bounding_box()
    phone.page.evaluate("msBetweenTaps = 100")
    for _ in range(2):
        phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    phone.sees("Tap a die")
    phone.page.evaluate("msBetweenTaps = 1000")

    phone.tap("Hint")
    phone.sees("hard bot")
    phone.page.reload()
    take_the_phone(phone)
    for _ in range(2):
        if not phone.sheet.locator(".chosen").count():
            phone.lit_cells.first.tap()
        phone.decide.tap()
        expect(take).to_be_visible()
        assert (shown_marks(phone), phone.page.locator(".turns").count()) == (0, 0)
        take_the_phone(phone)
        phone.sees("Tap a die")
    phone.mark_a_cell()
    for name in ("Ada", "Gran", "Kid"):
        expect(phone.page.locator(".tray")).to_contain_text(re.compile(f"{name}. makes"))
    expect(take).to_be_visible()
    phone.page.reload()
    expect(take).to_be_visible(timeout=3000)


def test_another_phone_sees_companions_as_people_who_resign_singly_or_together(new_phone, api, ada):
    bo = api.player("Bo")
    game = ada.set_up(bo, seats=5, companions=[{"name": "Gran"}, {"name": "Kid"}], bots=["easy"])
    other = new_phone(player=bo).open_game(game)
    expect(other.page.locator("#sheet-1 h2")).to_contain_text("Gran")
    expect(other.page.locator("#sheet-1 a")).to_have_attribute("href", f"#/players/{ada.id}/{game}")

    bo.move(game)
    phone = new_phone(player=ada).open(f"/#/games/{game}")
    take_the_phone(phone)
    send(phone, choose(phone))
    expect(phone.page.locator(".hand-over .button")).to_be_visible()
    expect(phone.page.locator(".hand-over")).to_contain_text(re.compile(r"\d+ \w+ left"))
    phone.page.get_by_text("Stop playing").tap()
    phone.page.get_by_role("button", name=re.compile("Gran. resigns")).tap()
    phone.confirm("Resign")
    expect(phone.page.locator(".seat.resigned")).to_have_text(re.compile("Gran"))
    phone.tap("Everybody here stops")
    phone.confirm("End the game")
    phone.sees("You have resigned")
    assert [seat["status"] for seat in bo.view(game)["seats"]] == ["resigned"] * 3 + ["playing"] * 2


def test_all_stop_in_one_request_and_a_hidden_mark_decides(new_phone, ada):
    game = ada.set_up(companions=[{"name": "Gran"}], rules={"points": list(range(12))})
    phone = new_phone(player=ada).open(f"/#/games/{game}")
    first = ada.view(game)["seats"][take_the_phone(phone)]["name"]
    phone.mark_a_cell()
    expect(phone.page.locator(".hand-over .button")).to_be_visible()
    phone.page.get_by_text("Stop playing").tap()
    calls = phone.requests_to("/resign")
    phone.lose_an_answer("**/resign?*")
    phone.tap("Everybody here stops")
    expect(phone.page.get_by_role("dialog")).to_contain_text("your totals decide")
    phone.confirm("End the game")
    phone.sees("The players stopped together")
    assert [call.url.endswith("party=true") for call in calls] == [True, True]
    expect(phone.page.locator(".ranking li").first).to_contain_text(first)
    expect(phone.page.locator(".seat-status")).to_have_count(0)
    phone.sees("at least two people have made a move")
    phone.check_screen()


def test_a_win_by_stopping_together_is_no_win_by_resignation(new_phone, ada):
    game = ada.set_up(companions=[{"name": "Gran"}], rules={"points": list(range(12))})
    for _ in range(2):
        seat = ada.view(game)["you"]["nextSeat"]
        query = f"?seat={seat}" if seat else ""
        decision = ada.call("GET", f"/games/{game}{query}")["you"]["decision"]
        marks = {"roll": 1, "colors": [] if seat else [decision["options"][0]["color"]]}
        ada.call("PUT", f"/games/{game}/turns/1/marks{query}", marks)
    ada.call("POST", f"/games/{game}/resign?party=true")
    phone = new_phone(player=ada).open(f"/#/games/{game}")
    phone.sees(re.compile("Ada. wins.*stopped together"))
    phone.check_screen()
    phone.tap("My games")
    expect(phone.page.locator(f"#game-{game}")).to_contain_text("Won")
    expect(phone.page.locator(f"#game-{game}")).not_to_contain_text("resignation")
