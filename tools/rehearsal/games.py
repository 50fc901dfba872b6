"""Games that the last release begins, and today's code ends."""

from typing import Any, NamedTuple

from sixto_local.demo import play_out
from sixto_local.demo.audit import audit
from sixto_local.demo.phone import Phone

from .checks import expect


class GameInPlay(NamedTuple):
    path: str
    phones: tuple[Phone, ...]
    view: Any


def start_a_game(url: str, bots: list[str]) -> GameInPlay:
    tokens = [Phone(url).call("POST", "/v1/players", {"name": name})["token"] for name in ("Ada", "Bob")]
    host, guest = phones = tuple(Phone(url, token) for token in tokens)
    lobby = host.call("POST", "/v1/games", {"seats": 2 + len(bots), "bots": bots})
    guest.call("POST", f"/v1/invites/{lobby['inviteCode']}/join")
    path = f"/v1/games/{lobby['id']}"
    for phone in phones * 3:
        if decision := phone.call("GET", path)["you"].get("decision"):
            colors = [option["color"] for option in decision["options"]][:1]
            phone.call(
                "PUT", f"{path}/turns/{decision['turn']}/marks", {"roll": decision["roll"], "colors": colors}
            )
    return GameInPlay(path, phones, host.call("GET", path))


def play_on(game: GameInPlay) -> None:
    host = game.phones[0]
    expect(host.call("GET", game.path)["version"] == game.view["version"], "the upgrade changed a game")
    view = play_out(game.path, game.phones)
    audit(game.view["fairness"]["commitment"], view, host.call("GET", f"{game.path}/turns")["turns"])
