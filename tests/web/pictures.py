"""Takes the manual's pictures from the real client: `.venv/bin/python -m tests.web.pictures`."""

import re
from base64 import b64decode, b64encode
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from sixto_local.process import running_server
from tests.web.phone import Phone, launch
from tests.web.remote_player import Api

DOCS = Path(__file__).parents[2] / "docs"
STRIP = ("turn", "review", "daily", "group")
TODAY = f"/daily/{datetime.now(UTC).date()}"

_whim = Random(1)


def play(game, *players, turns=99, skips=(2,)):
    for _ in range(turns):
        if not [player for player in players if player.move(game, _whim.choice(skips))]:
            break
    return game


def found_a_family(ada, *others):
    group = ada.call("POST", "/groups", {"name": "Sunday table"})
    path = f"/groups/{group['id']}"
    for other in others:
        other.call("POST", f"/group-invites/{group['inviteCode']}/join")
    members = [player.id for player in (ada, *others)] + [
        ada.call("POST", f"{path}/members", {"name": "Gran"})["id"]
    ]
    for totals in ((61, 48, 35, 74), (70, 41, 52, 66), (39, 58, 44, 81), (77, 63, 68, 50), (55, 60, 31, 72)):
        scores = [{"memberId": member, "total": total} for member, total in zip(members, totals, strict=True)]
        ada.call("POST", f"{path}/results", {"totals": scores})
    return group["id"]


def scenes(api, phone, ada):
    """Brings each picture onto the phone, and yields its name."""
    ben, mia = api.player("Ben"), api.player("Mia")
    game = play(ada.set_up(ben, pace="lockstep"), ada, ben, turns=9)
    play(game, ben)
    phone.open_game(game).tap("Skip the tips")
    for die in phone.page.locator(".tray").get_by_label(re.compile("Skips (nothing|[12] )")).all():
        die.tap()
    yield "turn"

    finished = play(ada.set_up(bots=["medium"]), ada)
    phone.open(f"/#/review/{finished}").sees("Points lost")
    yield "review"

    play(play(ada.set_up(mia), ada, mia, turns=4), ada)
    phone.open("/").sees("Not played yet")
    yield "home"

    for player in (ben, mia, *(api.player("Guest") for _ in range(38))):
        play(player.call("POST", TODAY)["id"], player, skips=(1, 2, 3))
    daily = play(ada.call("POST", TODAY)["id"], ada, skips=(1,))
    api.advance(120)
    phone.open(f"/#/games/{daily}").page.locator(".day-chart").wait_for()
    yield "daily"

    phone.open(f"/#/group/{found_a_family(ada, ben, mia)}").sees("Gran")
    yield "group"

    phone.open(f"/#/games/{ada.set_up(companions=[{'name': 'Gran'}, {'name': 'Leo'}])}")
    phone.page.locator(".hand-over").wait_for()
    yield "one-phone"


def save(page, path, scale=1.5):
    page.wait_for_timeout(1000)
    wish = {"format": "webp", "quality": 75, "clip": {"x": 0, "y": 0, "scale": scale, **page.viewport_size}}
    shot = page.context.new_cdp_session(page).send("Page.captureScreenshot", wish)
    path.write_bytes(b64decode(shot["data"]))


def main():
    with running_server("--seed=1") as server, sync_playwright() as playwright:
        browser, api = launch(playwright), Api(server.url)
        ada = api.player("Ada")
        # Or each screen would offer one.
        ada.call("POST", "/me/recovery-key")
        phone = Phone(browser, server.url, ada, timezone_id="UTC")
        for name in scenes(api, phone, ada):
            save(phone.page, DOCS / "pictures" / f"{name}.webp")

        strip = browser.new_page(viewport={"width": 4 * 384 + 24, "height": 788})
        pictures = [b64encode((DOCS / "pictures" / f"{name}.webp").read_bytes()).decode() for name in STRIP]
        strip.set_content(
            "<style>body { display: flex; gap: 24px; margin: 24px; background: #22302b }"
            "img { width: 360px; border-radius: 20px }</style>"
            + "".join(f'<img src="data:image/webp;base64,{picture}">' for picture in pictures)
        )
        save(strip, DOCS / "pictures/screens.webp", scale=1.25)


if __name__ == "__main__":
    main()
