"""`sixto demo`: a whole game through the public API alone, checked as an outsider could check it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from rich.console import Console

from ..trouble import Trouble
from .audit import audit
from .drawing import draw_result
from .phone import Phone

_MOST_ROUNDS = 1000


def play_demo(url: str, invite_code: str | None = None) -> None:
    console = Console(highlight=False, markup=False)
    with by_the_contract(url), ExitStack() as leaving:
        host, guest = (sign_up(url, name, leaving, invite_code) for name in ("Demo host", "Demo guest"))
        lobby = host.call("POST", "/v1/games", {"seats": 3, "bots": ["hard"]})
        guest.call("POST", f"/v1/invites/{lobby['inviteCode']}/join")
        console.print(f"Two players and the hard bot are playing at {url}")
        path = f"/v1/games/{lobby['id']}"
        view = play_out(path, (host, guest))
        turns = host.call("GET", f"{path}/turns")["turns"]
        draw_result(console, view, len(turns))
        dice = audit(lobby["fairness"]["commitment"], view, turns)
        console.print(f"All {dice} dice follow from the seed that the server committed to before play.")


@contextmanager
def by_the_contract(url: str) -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, ValueError) as error:
        raise Trouble(f"{url} does not answer as the contract says: {error!r}") from None


def sign_up(url: str, name: str, leaving: ExitStack, invite_code: str | None = None) -> Phone:
    """A guest whom `leaving` deletes."""
    body = {"name": name} | ({"inviteCode": invite_code} if invite_code else {})
    phone = Phone(url, Phone(url).call("POST", "/v1/players", body)["token"])

    def delete(error_type: object, *_: object) -> None:
        # After a fault, that fault is the one to report.
        with suppress(*([Trouble] if error_type else [])):
            phone.call("DELETE", "/v1/me")

    leaving.push(delete)
    return phone


def play_out(path: str, phones: tuple[Phone, ...]) -> Any:
    for _ in range(_MOST_ROUNDS):
        moved = False
        for phone in phones:
            view = phone.call("GET", path)
            while decision := view["you"].get("decision"):
                version, view, moved = view["version"], _decide(phone, path, decision), True
                if view["version"] <= version:
                    raise Trouble(f"a move in turn {decision['turn']} was accepted but changed nothing")
            if view["status"] == "finished":
                return view
        if not moved:
            raise Trouble("the game is stuck: it is not over, and nobody has anything to decide")
    raise Trouble("the game does not end")


def _decide(phone: Phone, path: str, decision: Any) -> Any:
    colors = [option["color"] for option in decision["options"] if option["skips"] <= 1]
    if decision["canReroll"] and len(colors) < 2:
        return phone.call("POST", f"{path}/turns/{decision['turn']}/reroll")
    return phone.call(
        "PUT", f"{path}/turns/{decision['turn']}/marks", {"roll": decision["roll"], "colors": colors}
    )
