"""Ways of playing in the web client. Each leaves what it cost in the phones' recorder.

The browser has the client's files already. The host starts from the home screen, and the others open the
link 10 s apart. A player thinks for 2 to 14 s, never re-rolls, and closes the page 10 s after their last
action. They mark what skips at most one cell, or two in a live game, which has 60 s a turn. During a second
live game, both pages still poll for a rematch of the first.
"""

from collections.abc import Sequence
from random import Random

from sixto_core.times import DAY

from .browsers import LIVE_TURN_SECONDS, THINKING_SECONDS
from .phones import Phones
from .players import MEAN_REPLY_SECONDS

_LOOKING_SECONDS = 10
_MOST_SECONDS_FOR_A_MOVE = 120


def over_days(phones: Phones, tokens: Sequence[str], chance: Random) -> None:
    """Whoever is awaited taps their push some hours later."""
    game_id = _gather(phones, tokens)
    _leave(phones)
    while awaited := _awaited(phones, game_id, tokens):
        phones.recorder.pass_time(round(chance.expovariate(len(awaited) / MEAN_REPLY_SECONDS)))
        phones.open(chance.choice(awaited), f"/#/games/{game_id}")
        _play(phones, game_id, chance, most_skipped=1)
        _leave(phones)
    for token in tokens:
        phones.open(token, f"/#/games/{game_id}")
        _leave(phones)


def live(phones: Phones, tokens: Sequence[str], chance: Random) -> None:
    _play(phones, _gather(phones, tokens, turnSeconds=LIVE_TURN_SECONDS), chance, most_skipped=2)
    _leave(phones)


def daily(phones: Phones, tokens: Sequence[str], chance: Random) -> None:
    """As the only player of the next date, who therefore pays for the bot's total."""
    [token] = tokens
    phones.recorder.pass_time(DAY)
    page = phones.open(token, "/")
    page.locator(".daily-card button").first.click()
    page.wait_for_selector(".own-sheet")
    _play(phones, page.url.rpartition("/")[2], chance, most_skipped=1)
    phones.wait(_LOOKING_SECONDS)
    with page.expect_response("**/review"):
        page.locator("a[href^='#/review/']").click()
    _leave(phones)


def _gather(phones: Phones, tokens: Sequence[str], **settings: int) -> str:
    """The host sets a game up from the home screen, and the others open its link. Gives its id."""
    phones.open(tokens[0], "/")
    phones.wait(2)
    lobby = phones.recorder.send("setup", tokens[0], "POST", "/v1/games", {"seats": len(tokens), **settings})
    phones.open(tokens[0], f"/#/games/{lobby['id']}")
    for token in tokens[1:]:
        phones.wait(_LOOKING_SECONDS)
        page = phones.open(token, f"/join/{lobby['inviteCode']}")
        with page.expect_response("**/join"):
            page.get_by_role("button", name="Join the game").click()
    return str(lobby["id"])


def _play(phones: Phones, game_id: str, chance: Random, most_skipped: int) -> None:
    """Until the game waits for none of the open pages."""
    now, moves_at = phones.recorder.stack.now, dict[str, float]()
    moved_at = now()
    while awaited := _awaited(phones, game_id, list(phones.pages)):
        for token in awaited:
            page = phones.pages[token]
            if page.evaluate("state()") != "due":
                continue
            if token not in moves_at:
                moves_at[token] = now() + chance.uniform(*THINKING_SECONDS)
            elif now() >= moves_at[token]:
                with page.expect_response("**/marks?*"):
                    page.evaluate(f"move({most_skipped})")
                del moves_at[token]
                moved_at = now()
        if now() > moved_at + _MOST_SECONDS_FOR_A_MOVE:
            raise RuntimeError("the game is stuck")
        phones.wait(1)


def _leave(phones: Phones) -> None:
    phones.wait(_LOOKING_SECONDS)
    for token in list(phones.pages):
        phones.close(token)
    phones.recorder.pass_time(60)


def _awaited(phones: Phones, game_id: str, tokens: Sequence[str]) -> list[str]:
    game = phones.recorder.peek(game_id)
    return [token for token in tokens if game.awaits(token.partition(".")[0])]
