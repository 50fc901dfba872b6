"""Open a data folder and finish its games. `test_rollback.py` runs this on the release."""

import json
import sys
from pathlib import Path

import sixto_core
from tests.support.people import Person, play_out
from tests.support.world import World


def screens(person):
    """All that a player can read of their account and games."""
    paths = ["/v1/me", "/v1/games", "/v1/games?status=finished"]
    for listed in person.games()["games"] + person.games("status=finished")["games"]:
        paths += [f"/v1/games/{listed['id']}", f"/v1/games/{listed['id']}/turns"]
    return {path: person.send("GET", path).ok for path in paths}


def play_on(folder, sessions, transfer_code, games):
    world = World(seed=1, folder=Path(folder))
    ada, bo = people = [Person(world.send, session) for session in sessions]
    found = list(map(screens, people))
    bo.join(ada.view(games["lobby"])["inviteCode"])
    for name in ("lobby", "playing", "rematch"):
        play_out(games[name], people)
    ada.post(games["playing"], "rematch").ok  # noqa: B018
    pushed = [push["playerId"] for push in world.pushes()]
    session = world.send("POST", "/v1/sessions", {"transferCode": transfer_code}).ok
    world.advance(120)
    return {"found": found, "left": list(map(screens, people)), "pushed": pushed, "session": session}


if __name__ == "__main__":
    print(json.dumps(play_on(**json.load(sys.stdin)) | {"ran": sixto_core.__file__}))
