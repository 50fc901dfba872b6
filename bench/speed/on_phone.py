"""Games against the hard bot that Chromium plays by itself, in Pyodide.

Each of five games has a new page and a new worker. Times are medians by the wall clock.
"""

from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, sync_playwright

from sixto_local.process import running_server

from .browsers import launch
from .figures import Figure

_STARTS = 5
_SLOWER = 4
"""How much slower a phone is taken to be. Chromium's own slowing skips workers."""

# A move ends when its answer is made, which is after the game is saved.
_TIMERS = """{
  const [Own, json] = [Worker, Response.json];
  const Channel = MessageChannel;
  window.tapped = 0;
  window.moves = [];
  window.inPython = [];
  window.MessageChannel = function () {
    const [channel, asked] = [new Channel(), performance.now()];
    channel.port1.addEventListener("message", () => tapped && inPython.push(performance.now() - asked));
    return channel;
  };
  window.Worker = function (...given) {
    const [worker, began] = [new Own(...given), performance.now()];
    worker.addEventListener("message", () => window.started = performance.now() - began);
    return worker;
  };
  Response.json = (...given) => {
    if (window.tapped) moves.push(performance.now() - tapped);
    window.tapped = 0;
    return json(...given);
  };
}"""
_MOVE = """async () => {
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  document.querySelectorAll(".tray [aria-label*='Skips nothing'], .tray [aria-label*='Skips 1 ']")
    .forEach((die) => die.click());
  await pause(50);
  document.querySelector(".controls .confirm:not(.primary)")?.click();
  // Longer than the guard against double taps.
  await pause(650);
  window.tapped = performance.now();
  (document.querySelector(".controls .really") ?? document.querySelector(".controls .confirm")).click();
  while (window.tapped) await pause(10);
}"""
_DUE = ".controls .confirm[aria-disabled=false], .ranking"


def figures() -> Iterator[Figure]:
    starts, moves, in_python, memory = [], [], [], []
    with running_server() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        context = browser.new_context(base_url=server.url, locale="en-GB", reduced_motion="reduce")
        context.add_init_script(_TIMERS)
        page = context.new_page()
        page.goto("/#/offline")
        page.get_by_role("button", name="Download").click()
        page.get_by_label("Keep new games on this phone").wait_for(timeout=60_000)
        for _ in range(_STARTS):
            page.close()
            page = context.new_page()
            page.goto("/")
            page.get_by_label("Your name").fill("Ada")
            before = _megabytes(browser)
            page.get_by_label("Keep new games on this phone").check()
            starts.append(page.wait_for_function("() => window.started").json_value() / 1000)
            memory.append(_megabytes(browser) - before)
            _play(page)
            moves += page.evaluate("moves")
            in_python += page.evaluate("inPython")
            page.evaluate("localStorage.clear()")
    for what, times in (("from the tap until it is saved", moves), ("in the worker", in_python)):
        detail = (
            f"here {median(times):.0f} ms, 95% within {quantiles(times, n=20)[-1]:.0f}, of {len(times)} moves"
        )
        yield Figure(
            f"a move with the hard bot's answer, {what}, ms on a phone", _SLOWER * median(times), 100, detail
        )
    yield Figure(
        "the worker's start, s on a phone", _SLOWER * median(starts), None, f"here {median(starts):.2f} s"
    )
    yield Figure("the worker's memory, MB", median(memory))


def _play(page: Page) -> None:
    page.get_by_label("Hard").check()
    page.get_by_role("button", name="Play a bot").click()
    while page.locator(_DUE).get_attribute("aria-disabled"):
        page.evaluate(_MOVE)


def _megabytes(browser: Browser) -> float:
    """What the largest of the browser's renderers holds in memory."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    files = (Path(f"/proc/{one['id']}/statm") for one in processes if one["type"] == "renderer")
    return max(int(file.read_text().split()[1]) for file in files if file.exists()) * 4096 / 1e6
