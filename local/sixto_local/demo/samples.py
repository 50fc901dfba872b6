"""`sixto demo --samples`: an account with a game in each state, to build an app's screens against."""

import json
from contextlib import ExitStack
from datetime import datetime, timedelta
from typing import Any

from sixto_core.times import DAY, HOUR

from ..trouble import Trouble
from . import by_the_contract, play_out, sign_up
from .phone import Phone

_SHORTEST_TURN = 60
_SHORTEST_TURN_WITH_HOLIDAYS = 8 * HOUR
_LONGEST_TURN = 14 * DAY
_LONGEST_TURN_ALONE = 365 * DAY


def leave_samples(url: str, invite_code: str | None = None) -> None:
    with by_the_contract(url), ExitStack() as on_failure:
        you, friend, traveller = (
            sign_up(url, name, on_failure, invite_code) for name in ("Sam", "Ada", "Bo")
        )
        has_clock = _has_clock(you)
        # First, so that moving the clock takes no time from the other samples.
        games = [_away_now(you, friend)] if has_clock else []
        games += [_away_later(you, traveller), *_ordinary_games(you, friend)]
        key = you.call("POST", "/v1/me/recovery-key")["recoveryKey"]
        on_failure.pop_all()
    print(f"Sam has these games at {you.url}:\n")
    for state, view, note in games:
        print(f"  {state:<10}  {view['id']}  {note}")
    print(f"\nSign in as Sam with the recovery key {key}. This call gives a token:\n")
    print(_curl(f"{you.url}/v1/sessions", {"recoveryKey": key}))
    if has_clock:
        print(f"The server's clock was moved on by {2 * _SHORTEST_TURN} seconds, for every game on it.")
        print('To be away in "away later" at once, move it by 16 hours. Other games may then time out:\n')
        print(_curl(f"{you.url}/_local/clock", {"advanceSeconds": 2 * _SHORTEST_TURN_WITH_HOLIDAYS}))
    else:
        print("This server's clock cannot be moved from here, so Sam is not away in any game yet.")


def _has_clock(phone: Phone) -> bool:
    try:
        phone.call("POST", "/_local/clock", {"advanceSeconds": 0})
    except Trouble:
        return False
    return True


def _away_now(you: Phone, friend: Phone) -> tuple[str, Any, str]:
    """It cannot last: no holiday stops so short a clock, so the friend goes away too."""
    game = _left_to_you(you, friend, _SHORTEST_TURN)
    you.call("POST", "/_local/clock", {"advanceSeconds": 2 * _SHORTEST_TURN})
    view = friend.call("GET", f"/v1/games/{game['id']}")
    ends = _time(view["you"]["decision"]["deadline"], _SHORTEST_TURN)
    return "away", view, f"Only for two minutes: at {ends} Ada is away too, and it is abandoned."


def _away_later(you: Phone, traveller: Phone) -> tuple[str, Any, str]:
    """The other's holiday keeps it from being abandoned."""
    traveller.call("PUT", "/v1/me/holiday", {"days": 30})
    view = _left_to_you(you, traveller, _SHORTEST_TURN_WITH_HOLIDAYS)
    away = _time(view["you"]["decision"]["deadline"], _SHORTEST_TURN_WITH_HOLIDAYS)
    return "away later", view, f"Your turn now. Do not move, and you are away from {away}, for 30 days."


def _left_to_you(you: Phone, other: Phone, turn_seconds: int) -> Any:
    """The other has decided this turn and you roll the next, so you can miss two deadlines in a row."""
    path = _start(other, you, turn_seconds)
    _pass(you, path)
    _pass(other, path)
    return you.call("GET", path)


def _ordinary_games(you: Phone, friend: Phone) -> list[tuple[str, Any, str]]:
    lobby = you.call("POST", "/v1/games", {"seats": 3, "turnSeconds": _LONGEST_TURN})
    yours = you.call("POST", "/v1/games", {"bots": ["medium"], "turnSeconds": _LONGEST_TURN_ALONE})
    waiting = _pass(you, _start(you, friend, _LONGEST_TURN))
    finished = play_out(_start(you, friend, _LONGEST_TURN), (you, friend))
    group = you.call("POST", "/v1/groups", {"name": "Friday dice"})
    friend.call("POST", f"/v1/group-invites/{group['inviteCode']}/join")
    groups = you.call("POST", "/v1/games", {"groupId": group["id"], "turnSeconds": _LONGEST_TURN})
    friend.call("POST", f"/v1/games/{groups['id']}/accept")
    _pass(friend, f"/v1/games/{groups['id']}")
    return [
        ("lobby", lobby, f"Open for 14 days, with the code {lobby['inviteCode']}."),
        ("your turn", yours, "Against a bot, with a year to move."),
        ("waiting", waiting, "Ada has 14 days to move."),
        ("finished", finished, "Played to the end against Ada."),
        ("group", groups, f"Your turn for 14 days, in the group {group['id']}."),
    ]


def _start(host: Phone, guest: Phone, turn_seconds: int) -> str:
    """The game's path."""
    lobby = host.call("POST", "/v1/games", {"seats": 2, "pace": "lockstep", "turnSeconds": turn_seconds})
    guest.call("POST", f"/v1/invites/{lobby['inviteCode']}/join")
    return f"/v1/games/{lobby['id']}"


def _pass(phone: Phone, path: str) -> Any:
    """Until the game waits for somebody else. Who rolls first is drawn, so that may be at once."""
    view = phone.call("GET", path)
    while decision := view["you"].get("decision"):
        marks = {"roll": decision["roll"], "colors": []}
        view = phone.call("PUT", f"{path}/turns/{decision['turn']}/marks", marks)
    return view


def _time(deadline: str, later_by: int) -> str:
    return f"{datetime.fromisoformat(deadline) + timedelta(seconds=later_by):%Y-%m-%d %H:%M:%S} UTC"


def _curl(url: str, body: object) -> str:
    return f"  curl '{url}' -H 'Content-Type: application/json' -d '{json.dumps(body)}'\n"
