"""Every screen, with the names most likely to break it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.phone import MARKUP_NAME, WIDE_NAME

pytestmark = pytest.mark.slow

DESKTOP = {"width": 1280, "height": 800}
WORDS = Path(__file__).parents[2] / "clients/web/src/words"
HARD_TO_TAP = """(targets) => targets
  .filter((target) => target.offsetHeight > 0 && target.offsetHeight < 40)
  .map((target) => target.outerHTML)"""
CUT_OR_BROKEN = """(labels) => labels.filter((label) => {
  const [text] = label.childNodes, word = new Range();
  return label.scrollWidth > label.clientWidth || [...text.data.matchAll(/\\p{L}+/gu)].some((found) => {
    word.setStart(text, found.index);
    word.setEnd(text, found.index + found[0].length);
    return word.getClientRects().length > 1;
  });
}).map((label) => label.textContent)"""


@pytest.mark.parametrize(
    ("language", "options"),
    [
        *(
            pytest.param(
                tag[:2], {"locale": tag, "viewport": {"width": 320, "height": 640}}, id=f"phone-{tag}"
            )
            for tag in ("de-AT", "fr-FR", "nl-BE", "it")
        ),
        pytest.param("en", {"locale": "sv", "color_scheme": "dark", "viewport": DESKTOP}, id="desktop-dark"),
    ],
)
def test_every_screen_fits_shows_names_as_text_and_passes_axe(new_phone, api, language, options):
    wide, markup = api.player(WIDE_NAME), api.player(MARKUP_NAME)
    lobby = wide.set_up(markup, seats=3)
    finished = markup.set_up(wide)
    markup.resign(finished)
    game = wide.set_up(markup, seats=3, bots=["easy"])
    while wide.view(game)["turn"]["number"] < 3 or "decision" not in wide.view(game)["you"]:
        markup.move(game) or wide.move(game)

    def visit(phone, address, ready):
        phone.open(address)
        expect(phone.page.locator(ready).first).to_be_visible()
        for folded in phone.page.locator("summary").all():
            folded.tap()
        phone.check_screen()
        assert phone.page.locator("a, .button, summary").evaluate_all(HARD_TO_TAP) == []
        assert (
            phone.page.locator(".button > span, .stepper .name, .switch:not(.person) .name").evaluate_all(
                CUT_OR_BROKEN
            )
            == []
        )

    stranger = new_phone(**options)
    visit(stranger, "/", ".logo")
    assert stranger.page.locator("html").get_attribute("lang") == language
    stranger.sees(json.loads((WORDS / f"{language}.json").read_bytes())["yourName"])
    visit(stranger, f"/#/join/{wide.view(lobby)['inviteCode']}", ".verdict")
    stranger.sees(WIDE_NAME)
    visit(stranger, "/#/rules", ".steps")

    phone = new_phone(player=wide, **options)
    visit(phone, "/", ".game-list ~ .game-list ~ .game-list")
    phone.sees(MARKUP_NAME)
    visit(phone, "/#/play", ".quick-match")
    visit(phone, "/#/you", ".menu")
    visit(phone, "/#/new", ".stepper")
    visit(phone, "/#/sign-in", "input.code")
    visit(phone, "/#/account", "input[autocomplete=nickname]")
    visit(phone, f"/#/games/{lobby}", ".free")
    visit(phone, f"/#/games/{finished}", ".ranking")
    phone.open_game(game).lit_cells.first.tap()
    visit(phone, f"/#/games/{game}", ".log")
    phone.sees(MARKUP_NAME)
    assert len({path.get_attribute("d") for path in phone.sheet.locator("th .shape path").all()}) == 6


def test_the_largest_points_fit_their_cells(new_phone, ada):
    game = ada.set_up(seats=1, rules={"points": [-999] * 12})
    phone = new_phone(player=ada).open_game(game)
    assert phone.clipped(".points span") == []
    phone.tap("How to play")
    expect(phone.page.locator(".points-table")).to_be_visible()
    assert phone.clipped(".points-table td") == []
