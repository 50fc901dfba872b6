import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_game_is_polled_with_its_etag_and_only_while_visible(new_phone, api, ada):
    game = ada.set_up(seats=3)
    phone = new_phone(player=ada)
    phone.page.clock.install()
    phone.open(f"/#/games/{game}").sees("1 of 3 seats taken")
    with phone.page.expect_response(f"**/games/{game}?*") as polled:
        phone.page.clock.fast_forward(60_000)
    assert polled.value.status == 304

    phone.set_hidden(True)
    phone.page.evaluate("""() => {
      const original = fetch;
      window.calls = 0;
      window.fetch = (...call) => (window.calls++, original(...call));
    }""")
    api.player("Bob").join(ada.view(game)["inviteCode"])
    phone.page.clock.fast_forward(600_000)
    assert phone.page.evaluate("calls") == 0
    phone.set_hidden(False)
    phone.sees("2 of 3 seats taken")


def test_chosen_marks_outlast_a_reload_and_a_move_that_comes_too_late_is_explained(new_phone, api, ada):
    game = ada.set_up(seats=1, turnSeconds=600)
    phone = new_phone(player=ada).open_game(game)
    # The stand-in would not skip this much, so its marks differ.
    for _ in range(phone.lit_cells.count()):
        phone.lit_cells.first.tap()
    phone.page.reload()
    expect(phone.sheet.locator(".chosen")).to_have_count(6)

    phone.go_offline()
    phone.decide.tap()
    phone.tap("Back")
    api.advance(600)
    phone.tolerate("409")
    phone.go_online()
    phone.page.get_by_text("Move not counted").tap()
    phone.sees("Your move did not count. Your time had run out, and the stand-in decided for you.")
    expect(phone.button("Pass")).to_be_enabled()
    phone.tap("Back")
    expect(phone.page.locator(".entry")).to_be_visible()
    expect(phone.page.get_by_text("Move not counted")).to_have_count(0)


def test_another_tab_sends_the_move_of_one_that_was_closed(new_phone, ada):
    game = ada.set_up(seats=1)
    phone = new_phone(player=ada).open_game(game)
    closing = phone.context.new_page()
    closing.route("**/marks?*", lambda route: route.abort())
    closing.goto(phone.page.url)
    closing.get_by_role("button", name="Pass").tap()
    closing.get_by_role("button", name="Yes, pass").tap()
    expect(closing.get_by_text("Move pending")).to_be_visible()
    closing.close()
    phone.sees("Turn 2 of 20")


def test_a_lost_answer_leaves_no_second_game(new_phone, ada):
    phone = new_phone(player=ada).open("/#/play")
    phone.lose_the_connection_at("**/v1/games")
    phone.tap("Play a bot")
    phone.sees("The server cannot be reached")
    phone.go_online()
    phone.lose_an_answer("**/v1/games")
    phone.tap("Play a bot")
    expect(phone.sheet).to_be_visible()
    assert len(ada.call("GET", "/games")["games"]) == 1


@pytest.mark.parametrize("file", ["en.json-*.js", "main-*.css"])
def test_the_page_loads_itself_again_when_one_of_its_files_is_lost(new_phone, file):
    phone = new_phone()
    phone.refuse(f"**/{file}", 503, times=2)
    phone.open("/").sees("Play a bot")
    assert phone.page.evaluate("getComputedStyle(document.body).margin") == "0px"


def test_a_browser_that_stores_nothing_still_plays(new_phone):
    phone = new_phone()
    phone.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('No'); } })"
    )
    phone.open("/").page.get_by_label("Your name").fill("Ada")
    phone.tap("Play alone")
    phone.mark_a_cell()
    phone.sees("Turn 2 of 20")
    phone.go_offline()
    phone.mark_a_cell()
    phone.sees("could not be saved on this phone")
    phone.go_online()
    phone.page.reload()
    phone.sees("Turn 2 of 20")


def test_a_countdown_keeps_the_servers_time_after_a_reload_without_an_answer(new_phone, api, ada):
    game = ada.set_up(api.player("Bob"), turnSeconds=5 * 3600 + 1800)
    phone = new_phone(player=ada)
    phone.page.clock.install(time="2020-01-01")
    countdown = phone.open_game(game).page.locator(".tray time")
    expect(countdown).to_contain_text("5 h")
    phone.cut_off("**/v1/**")
    phone.page.reload()
    expect(countdown).to_contain_text("5 h")


def test_a_screen_that_was_never_opened_loads_without_a_connection(new_phone, ada):
    phone = new_phone(player=ada, service_workers="allow").open("/")
    phone.wait_for_the_worker()
    phone.go_offline()
    phone.page.reload()
    phone.follow("You", "Account")
    expect(phone.button("Show a code")).to_be_visible()
