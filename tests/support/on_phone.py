"""A game on the phone, and the same one on the server beside it."""

import json
from random import Random
from urllib.parse import urlencode

from sixto_core.services.games import saving
from tests.support.world import START

# Who plays is known differently, and the phone has no deadlines.
_APART = {"id", "playerId", "deadline", "turnSeconds", "rematchId", "rematchOf"}


class PhoneGame:
    """`ask` is `on_phone.answer`, wherever that runs."""

    def __init__(self, ask, saved=None):
        self._ask, self.saved = ask, saved

    def call(self, seed=bytes(32), **request):
        request = {"now": START, "newId": "phone1", "seed": seed.hex(), **request}
        answer = json.loads(self._ask(json.dumps(request)))
        self.saved = answer["save"][-1] if answer["save"] else self.saved
        return answer["body"]

    def send(self, path="", body=None, seed=bytes(32), **query):
        parts, query = path.split("/") if path else [], {name: str(value) for name, value in query.items()}
        return self.call(seed, saved=self.saved, path=parts, query=query, body=body or {})


def _shared(part):
    if isinstance(part, dict):
        return {name: _shared(value) for name, value in part.items() if name not in _APART}
    return list(map(_shared, part)) if isinstance(part, list) else part


def _any_game(chance):
    people = chance.choice([0, 0, 1, 3])
    bots = chance.choices(["easy", "medium", "hard"], k=chance.randint(0, 2))
    rules = {"maxTurns": chance.choice([3, 12, 80]), "marksBeforeTarget": chance.randint(0, 5)}
    return {
        "seats": 1 + people + len(bots),
        "bots": bots,
        "companions": [{"name": f"Guest {number}"} for number in range(people)],
        "pace": chance.choice(["run_ahead", "lockstep"]),
        "rules": chance.choice([{}, rules, rules | {"points": sorted(chance.sample(range(-20, 90), 12))}]),
    }


def play_on_both(world, ask, number):
    """Play a seeded game, and require the same answer from both to each call. Returns how many there were."""
    chance, ada, phone, calls = Random(number), world.person("Ada"), PhoneGame(ask), []
    settings = _any_game(chance)
    view = ada.create(**settings)
    game = view["id"]

    def seed_of(game):
        return saving.load(world.backend, game).game.seed

    def both(method, path="", body=None, **query):
        there = ada.send(method, f"/v1/games/{game}/{path}".rstrip("/") + f"?{urlencode(query)}", body).json
        here = phone.send(path, body, seed_of(there["id"]) if path == "rematch" else bytes(32), **query)
        there.pop("title", None)
        assert _shared(here) == _shared(there), (number, path, query)
        calls.append(path)
        return there

    assert _shared(phone.call(seed_of(game), name="Ada", body=settings)) == _shared(view)
    while "result" not in view:
        seat = view["you"].get("nextSeat", 0)
        decision = both("GET", seat=seat, after=0)["you"]["decision"]
        turn, luck = f"turns/{decision['turn']}", chance.random()
        colors = [one["color"] for one in decision["options"] if chance.random() < 0.6]
        if luck < 0.005:
            view = both("POST", "resign", seat=seat, party=chance.choice(["true", "false"]))
        elif luck < 0.2 and decision["canReroll"]:
            view = both("POST", f"{turn}/reroll", seat=seat, after=0)
        else:
            if luck > 0.9:
                both("GET", "hint", seat=seat)
                assert "code" in both("PUT", "turns/99/marks", {"roll": 1, "colors": []}, seat=seat)
            marks = {"roll": decision["roll"], "colors": colors}
            for _ in range(1 + (luck > 0.8)):
                view = both("PUT", f"{turn}/marks", marks, seat=seat, after=decision["turn"] - 1)
    both("GET", "review", seat=len(settings["companions"]))
    both("POST", "rematch")
    return len(calls)
