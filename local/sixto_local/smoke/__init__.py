"""`sixto smoke`: whether each part of a deployed stack is alive."""

import time
from collections.abc import Callable
from contextlib import ExitStack

from botocore.exceptions import BotoCoreError, ClientError

from ..demo import by_the_contract, play_demo, sign_up
from ..demo.phone import Phone
from ..trouble import Trouble
from .live import socket_fault
from .watch import Watch

_POLL_SECONDS = 3


def smoke_test(stack: str, url: str | None, wait_seconds: int) -> None:
    try:
        faults = _faults(Watch(stack), url, wait_seconds)
    except (BotoCoreError, ClientError) as error:
        raise Trouble(f"cannot look at the stack {stack!r}: {error}") from None
    if faults:
        raise Trouble("\n".join([f"the stack {stack!r} is not well", *faults]))


def _faults(watch: Watch, url: str | None, wait_seconds: int) -> list[str]:
    url = url or watch.outputs["ApiUrl"]
    with ExitStack() as leaving:
        with by_the_contract(url):
            is_closed = Phone(url).call("GET", "/v1/config").get("signUp") == "invited"
        code = leaving.enter_context(watch.sign_up_code()) if is_closed else None
        game_id = _cancel_a_lobby(url, code, leaving)
        give_up = time.monotonic() + wait_seconds
        play_demo(url, code)
        print(f"The API is alive, with release {Phone(url).call('GET', '/v1/health').get('release')!r}.")
        faults = []
        if "SocketUrl" in watch.outputs:
            player = sign_up(url, "Smoke listener", leaving, code)
            faults.append(_await("socket", lambda: socket_fault(player), give_up=0))
        print(f"Waiting up to {wait_seconds} seconds for the stream and the schedule.", flush=True)
        checks = {"stream": watch.stream_fault, "schedule": lambda: watch.schedule_fault(game_id)}
        faults += [_await(part, check, give_up) for part, check in checks.items()]
        return [fault for fault in faults if fault]


def _cancel_a_lobby(url: str, code: str | None, leaving: ExitStack) -> str:
    """Make one write that owes a push and leaves a game for the clock to finish. Returns the game's id."""
    host, guest = (sign_up(url, name, leaving, code) for name in ("Smoke host", "Smoke guest"))
    lobby = host.call("POST", "/v1/games", {"seats": 3})
    guest.call("POST", f"/v1/invites/{lobby['inviteCode']}/join")
    host.call("POST", f"/v1/games/{lobby['id']}/leave")
    return str(lobby["id"])


def _await(part: str, find_fault: Callable[[], str | None], give_up: float) -> str | None:
    while fault := find_fault():
        if time.monotonic() > give_up:
            return f"The {part} does not work: {fault}"
        time.sleep(_POLL_SECONDS)
    print(f"The {part} is alive.", flush=True)
    return None
