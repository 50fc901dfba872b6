import re
from urllib.error import HTTPError

import pytest
from playwright.sync_api import expect

HOUR = 3600


def test_a_name_and_one_more_tap_start_a_game_against_a_bot(new_phone):
    phone = new_phone().open("/")
    phone.page.get_by_label("Your name").fill("x" * 31)
    phone.tolerate("422")
    phone.tap("Play a bot")
    phone.sees("A name has 1 to 30 characters")
    phone.page.get_by_label("Your name").fill("Ada")
    phone.tap("Play a bot")
    expect(phone.lit_cells.first).to_be_visible()
    assert [seat.get("bot") for seat in phone.player.view(phone.game)["seats"]] == [None, "medium"]


def test_the_preview_shows_what_is_skipped_and_the_score_that_the_server_then_gives(new_phone, ada):
    game = ada.set_up(seats=1, rules={"points": [0, 1, 7, 20, 50, 90, 150, 0, 0, 0, 0, 0]})
    options = ada.view(game)["you"]["decision"]["options"]
    phone = new_phone(player=ada).open_game(game)
    expect(phone.lit_cells).to_have_count(len(options))
    for _ in options:
        phone.lit_cells.first.tap()

    skips = sum(option["skips"] for option in options)
    expect(phone.sheet.locator(".skipping")).to_have_count(skips)
    phone.sees(f"Skips {skips} cells")
    promised = int(phone.page.locator(".preview b").inner_text())
    assert ada.view(game)["turn"]["number"] == 1
    phone.tap(f"Mark {len(options)} cells")
    phone.sees("Turn 2 of 20")
    assert ada.view(game)["seats"][0]["score"]["total"] == promised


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


def test_the_second_half_of_a_double_tap_starts_no_rematch(new_phone, ada):
    game = ada.set_up(seats=1, rules={"maxTurns": 1})
    phone = new_phone(player=ada).open_game(game)
    phone.page.evaluate("""() => new MutationObserver((_, observer) => {
      if (!document.querySelector(".ranking")) return;
      observer.disconnect();
      document.querySelector(".board button.primary").click();
    }).observe(document.body, { childList: true, subtree: true })""")
    phone.lit_cells.first.tap()
    phone.decide.tap()
    expect(phone.button("Rematch")).to_be_enabled()
    assert "rematchId" not in ada.view(game)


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
    phone.sees("Every seat in this game is taken")
    phone.sees("2 of 2 seats taken")
    expect(phone.page.locator("main .button")).to_have_text(["Start a game of my own"])


def test_a_deadline_that_passes_on_screen_shows_at_once_and_says_so(new_phone, api, ada):
    phone = new_phone(player=ada)
    phone.page.clock.install()
    phone.open("/").sees("Play a bot")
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


def test_whoever_was_away_reads_what_happened_takes_their_seat_back_and_may_resign(new_phone, api, ada):
    bob = api.player("Bob")
    game = ada.set_up(bob, turnSeconds=HOUR, pace="lockstep")
    while ada.view(game)["seats"][0]["status"] != "away":
        while bob.move(game):
            pass
        api.advance(HOUR)

    phone = new_phone(player=ada).open_game(game)
    expect(phone.page.locator(".recent")).to_contain_text("YouStand-in")
    expect(phone.page.locator(".seats .seat-status")).to_have_text(["Away"])
    phone.check_screen()
    phone.tap("Take my seat back")
    expect(phone.button("Take my seat back")).to_have_count(0)
    assert ada.view(game)["seats"][0]["status"] == "playing"

    phone.tap("Resign")
    phone.confirm("Not now")
    assert ada.view(game)["status"] == "playing"
    phone.tap("Resign")
    phone.confirm("Resign")
    phone.sees(re.compile("Bob. wins"))


def test_the_home_screen_has_the_most_urgent_game_on_top(new_phone, ada):
    ada.set_up(seats=3)
    ada.set_up(bots=["easy"], turnSeconds=14 * 24 * HOUR)
    urgent = ada.set_up(bots=["hard"], turnSeconds=10 * 24 * HOUR)
    phone = new_phone(player=ada).open("/")
    expect(phone.page.locator("h2").first).to_have_text("Your turn")
    expect(phone.page.locator(".entry")).to_contain_text(
        [re.compile(r"Hard bot.*\d+ days left"), "Easy bot", "1 of 3 seats taken"]
    )
    expect(phone.page).to_have_title("(2) Sixto")
    phone.page.locator(".entry").first.tap()
    expect(phone.sheet).to_be_visible()
    assert phone.game == urgent


def test_a_game_gets_the_chosen_settings_and_starts_without_its_empty_seats(new_phone, ada):
    phone = new_phone(player=ada).open("/#/new")
    phone.tap("Hard bot: one more")
    phone.page.get_by_label("Time per move").select_option(label="5 minutes")
    phone.page.get_by_label("Pace").select_option(label="Turn by turn")
    phone.page.get_by_label("Allow hints").uncheck()
    phone.page.get_by_text("House rules").tap()
    phone.page.get_by_label("Marks needed").fill("0")
    phone.page.get_by_label(re.compile("^3 ")).fill("6")
    phone.tap("Create and invite")
    phone.sees("2 of 3 seats taken")
    phone.tap("Start without the others")
    phone.confirm("Start now")
    expect(phone.decide).to_be_visible()
    expect(phone.button("Hint")).to_have_count(0)

    view = ada.view(phone.game)
    assert (view["turnSeconds"], view["pace"], view["seats"][1]["bot"]) == (300, "lockstep", "hard")
    assert (view["rules"]["marksBeforeTarget"], view["rules"]["points"][:5]) == (0, [0, -5, 0, 6, 10])


def test_a_typed_code_finds_its_lobby_and_a_guest_learns_that_it_was_cancelled(new_phone, api, ada):
    bob = api.player("Bob")
    game = bob.set_up(seats=3)
    phone = new_phone(player=ada).open("/#/code")
    phone.tolerate("404")
    phone.page.get_by_label("Invitation code").fill("nonsense")
    phone.tap("Find the game")
    phone.sees("There is no invitation with this code")
    phone.page.get_by_label("Invitation code").fill("-".join(bob.view(game)["inviteCode"].lower()))
    phone.tap("Find the game")
    phone.tap("Join the game")
    phone.sees("Give up my seat")
    bob.call("POST", f"/games/{game}/leave")
    phone.sees("This game was cancelled")


def test_a_player_moves_to_another_phone_and_deletes_his_account_there(new_phone, ada):
    ada.set_up(bots=["easy"])
    old = new_phone(player=ada).open("/#/account")
    old.tap("Show a code")
    new = new_phone().open("/")
    new.tap("Bring my games over")
    new.page.get_by_label("Code from your other phone").fill(old.page.locator("p.code").inner_text())
    new.tap("Sign in")
    new.sees("Easy bot")

    new.tap("Account")
    new.tap("Delete account")
    new.confirm("Delete account")
    expect(new.button("Play with friends")).to_be_visible()
    assert new.page.evaluate("localStorage.length") == 0
    old.tolerate("401")
    old.tap("Back")
    old.sees("This phone is no longer signed in")


def test_a_player_gives_up_a_seat_changes_his_name_and_signs_out(new_phone, api, ada):
    bob = api.player("Bob")
    game = bob.set_up(ada, seats=3)
    phone = new_phone(player=ada).open(f"/#/games/{game}")
    phone.tap("Give up my seat")
    phone.tap("Account")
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
