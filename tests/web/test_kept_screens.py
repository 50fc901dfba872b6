"""What the browser keeps of the server's screens for when there is no connection."""

import pytest
from playwright.sync_api import expect

from tests.web.remote_player import play_on

pytestmark = pytest.mark.slow

_FILL = """() => {
  for (let size = 1 << 22, filler = ""; size > 0; size >>= 1) {
    try {
      localStorage.filler = filler + "x".repeat(size);
      filler = localStorage.filler;
    } catch {}
  }
}"""


def finish(player):
    game = player.set_up(bots=["easy"], rules={"maxTurns": 3})
    play_on(game, player)
    return game


def test_what_was_opened_shows_offline_and_the_rest_says_that_it_needs_a_connection(new_phone, api, ada):
    opened, unopened = finish(ada), finish(ada)
    ada.set_up(bots=["hard"])
    group = ada.call("POST", "/groups", {"name": "Club"})["id"]
    api.advance(120)
    kept = {
        "": "Finished",
        f"games/{opened}": "Rematch",
        f"review/{opened}": "Points lost",
        f"group/{group}": "Enter a paper game",
        "groups": "Club",
    }
    phone = new_phone(player=ada, service_workers="allow")
    for address, text in kept.items():
        phone.open(f"/#/{address}").sees(text)
    phone.wait_for_the_worker()

    phone.go_offline()
    others = [f"games/{unopened}", f"review/{unopened}", f"group-results/{group}", "leaderboard", "people"]
    shown = kept | {"rules": "after 4 marks", "new": "Time per move"}
    for address, text in (shown | dict.fromkeys(others, "needs a connection")).items():
        phone.open(f"/#/{address}").page.reload()
        phone.sees(text)
        expect(phone.page.get_by_text("Loading")).to_have_count(0)
    phone.open("/#/").sees("Hard bot")


def test_results_make_way_for_a_draft_and_for_an_unsent_move(new_phone, ada):
    game = ada.set_up(seats=1)
    phone = new_phone(player=ada)
    for _ in range(2):
        phone.open(f"/#/review/{finish(ada)}").sees("Points lost")
    phone.open_game(game).page.evaluate(_FILL)
    phone.lit_cells.first.tap()
    phone.page.reload()
    expect(phone.sheet.locator(".chosen")).to_have_count(1)

    phone.cut_off("**/marks?*")
    phone.page.evaluate("delete localStorage.filler")
    phone.page.evaluate(_FILL)
    phone.decide.tap()
    phone.sees("Move pending")
    phone.page.reload()
    phone.sees("Move pending")
    phone.page.unroute("**/marks?*")
    phone.page.reload()
    phone.sees("Turn 2 of 20")
