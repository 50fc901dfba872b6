"""The main ways through the client. These are the browser tests of `make test`, so keep them few."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.remote_player import play_on

HOUR = 3600


def test_the_welcome_screen_takes_at_most_6_requests_and_70_kb_and_a_lost_screen_comes_again(new_phone):
    phone = new_phone(locale="de")
    asked = phone.requests_to(".")
    phone.open("/").sees("Gegen einen Bot")
    assert len(asked) <= 6, asked
    assert 40_000 < sum(one.sizes()["responseBodySize"] for one in asked) <= 70_000
    phone.refuse("**/screens-*.js", 503, times=1)
    phone.tap("Mit Code beitreten")
    phone.sees("Einladungscode")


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
    phone.tap("Find the invitation")
    phone.sees("There is no invitation with this code")
    phone.page.get_by_label("Invitation code").fill("-".join(bob.view(game)["inviteCode"].lower()))
    phone.tap("Find the invitation")
    phone.tap("Join the game")
    phone.sees("Give up my seat")
    bob.call("POST", f"/games/{game}/leave")
    phone.sees("This game was cancelled")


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


def test_whoever_was_away_reads_what_happened_takes_their_seat_back_and_may_resign(new_phone, api, ada):
    bob = api.player("Bob")
    game = ada.set_up(bob, turnSeconds=HOUR, pace="lockstep")
    while ada.view(game)["seats"][0]["status"] != "away":
        play_on(game, bob)
        api.advance(HOUR)

    phone = new_phone(player=ada).open_game(game)
    expect(phone.page.locator(".recent")).to_contain_text("YouStand-in")
    expect(phone.page.locator(".seats .seat-status")).to_have_text(["Away"])
    phone.check_screen()
    phone.tap("Take my seat back")
    expect(phone.button("Take my seat back")).to_have_count(0)
    assert ada.view(game)["seats"][0]["status"] == "playing"

    expect(phone.button("Decline")).to_be_visible()
    while not ada.move(game):
        bob.move(game)
    bob.move(game)
    phone.page.reload()
    phone.tap("Resign")
    phone.confirm("Not now")
    assert ada.view(game)["status"] == "playing"
    phone.tap_and_confirm("Resign")
    phone.sees(re.compile("Bob. wins"))


def test_a_move_outlasts_a_busy_gateway_and_a_lost_answer_and_counts_once(new_phone, ada):
    game = ada.set_up(seats=1)
    phone = new_phone(player=ada).open_game(game)
    phone.lose_an_answer("**/marks?*")
    phone.refuse("**/marks?*", 503, times=1, message="Busy")
    phone.mark_a_cell()
    phone.sees("Move pending")
    expect(phone.button("Pass")).to_be_enabled()
    assert [len(turn["decisions"]) for turn in ada.history(game)] == [1, 0]
    assert sum(map(len, phone.marks())) == 1


def test_a_player_moves_to_another_phone_and_deletes_their_account_there(new_phone, ada):
    ada.set_up(bots=["easy"])
    old = new_phone(player=ada).open("/#/account")
    old.tap("Show a code")
    new = new_phone().open("/")
    new.tap("I already play")
    new.page.get_by_label("Code from your other phone").fill(old.page.locator("p.code").inner_text())
    new.tap("Sign in")
    new.sees("Easy bot")

    new.follow("You", "Account")
    new.tap_and_confirm("Delete account")
    expect(new.button("Play with friends")).to_be_visible()
    assert new.page.evaluate("Object.keys(localStorage)") == ["sixto:web:config.last"]
    old.tolerate("401")
    old.tap("Back")
    old.sees("This phone is no longer signed in")


def test_checking_a_screen_finds_a_button_without_a_name(new_phone):
    phone = new_phone().open("/")
    phone.sees("Play a bot")
    phone.page.evaluate("void document.body.append(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        phone.check_screen()
