"""Two browsers play a live game against `sixto serve`."""

import json
import shutil
import time
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from playwright.sync_api import Browser, BrowserContext, Page, Playwright, Request, WebSocket, sync_playwright

from sixto_local.process import running_server

from .players import NAMES

LIVE_TURN_SECONDS = 60
THINKING_SECONDS = (2, 14)

_IN_PAGE = Path(__file__).with_name("in_page.js")
_MOST_SECONDS = 900
_CALLS_TO_SET_UP = 3
"""Creating the game, reading its invitation and joining it."""


class Played(NamedTuple):
    requests: int
    """Calls to the API, and the sockets' handshakes and pings."""
    delays: list[float]
    """For each move, the seconds from its tap to the other screen."""
    seconds: float


def launch(playwright: Playwright) -> Browser:
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if chromium is None:
        raise SystemExit("This part of the benchmark needs Chromium on the PATH.")
    return playwright.chromium.launch(executable_path=chromium)


def signed_in(browser: Browser, session: Any, **options: Any) -> BrowserContext:
    context = browser.new_context(viewport={"width": 360, "height": 740}, locale="en-GB", **options)
    stored = json.dumps({"playerId": session["player"]["id"], "token": session["token"]})
    context.add_init_script(f"localStorage.sixto_session ??= {json.dumps(stored)}")
    context.add_init_script(path=_IN_PAGE)
    return context


def play(*, sockets: bool, turn_seconds: int, thinking: tuple[float, float], idle_seconds: int = 0) -> Played:
    """Before each move, a player thinks for a time between the two of `thinking`."""
    options = ["--seed=1"] if sockets else ["--seed=1", "--no-live-updates"]
    with running_server(*options) as server, sync_playwright() as playwright:
        api = playwright.request.new_context(base_url=server.url)
        sessions = [api.post("/v1/players", data={"name": name}).json() for name in NAMES[:2]]
        host, guest = ({"Authorization": f"Bearer {session['token']}"} for session in sessions)
        lobby = api.post("/v1/games", data={"seats": 2, "turnSeconds": turn_seconds}, headers=host).json()
        sent: list[str] = []
        pages = [_page(launch(playwright), session, sent) for session in sessions]
        api.post(f"/v1/invites/{lobby['inviteCode']}/join", headers=guest)
        started = time.monotonic()
        for page in pages:
            page.goto(f"{server.url}/#/games/{lobby['id']}")
            page.wait_for_selector(".own-sheet")
        pages[0].wait_for_timeout(1000 * idle_seconds)
        delays = _play_to_the_end(pages, thinking)
        return Played(_CALLS_TO_SET_UP + len(sent), delays, time.monotonic() - started)


def _page(browser: Browser, session: Any, sent: list[str]) -> Page:
    def note_request(request: Request) -> None:
        if "/v1/" in request.url:
            sent.append(request.url)

    def note_socket(socket: WebSocket) -> None:
        sent.append(socket.url)
        socket.on("framesent", lambda _: sent.append(socket.url))

    page = signed_in(browser, session, service_workers="block").new_page()
    page.on("request", note_request)
    page.on("websocket", note_socket)
    return page


def _play_to_the_end(pages: list[Page], thinking: tuple[float, float]) -> list[float]:
    chances = [Random(seat) for seat in range(len(pages))]
    moves_at: dict[int, float] = {}
    moves = []
    give_up_at = time.monotonic() + _MOST_SECONDS
    while set(states := [page.evaluate("state()") for page in pages]) != {"over"}:
        if (now := time.monotonic()) > give_up_at:
            raise RuntimeError(f"the game is stuck: {states}")
        for seat, page in enumerate(pages):
            if states[seat] == "due" and seat not in moves_at:
                moves_at[seat] = now + chances[seat].uniform(*thinking)
            elif states[seat] == "due" and now >= moves_at[seat]:
                with page.expect_response("**/marks?*") as answer:
                    tapped_at = page.evaluate("move(2)")
                moves.append((pages[1 - seat], answer.value.json()["version"], tapped_at))
                del moves_at[seat]
                break
        pages[0].wait_for_timeout(200)
    return [(_drawn_at(other, version) - tapped_at) / 1000 for other, version, tapped_at in moves]


def _drawn_at(page: Page, version: int) -> float:
    return min(float(at) for drawn, at in page.evaluate("drawn") if drawn >= version)
