"""What the product counts at a game's end is the same when it is counted afresh from the records."""

from collections import defaultdict

from .. import reckoning
from ..phone import Request


def check_at_rest(run, person):
    games = [game for game in run.ledger.games() if game.status == "finished" and person.id in game.people]
    yield from _check_opponents(person, games)


def _check_opponents(person, games):
    results = defaultdict(list)
    for game in games:
        merits = {one: reckoning.merit(game, reckoning.seat_of(game, one)) for one in game.people}
        own = merits.pop(person.id)
        for other, theirs in merits.items():
            results[other].append((1, own > theirs, own < theirs))
    blocked = [one["id"] for one in person.send(Request("blocks", "GET", "/v1/me/blocks")).ok["blocks"]]
    counted = {
        other: tuple(map(sum, zip(*each, strict=True)))
        for other, each in results.items()
        if other not in blocked
    }
    listed = person.send(Request("opponents", "GET", "/v1/me/opponents")).ok["opponents"]
    if {one["id"]: (one["played"], one["won"], one["lost"]) for one in listed} != counted:
        yield "count wrong", f"{person.id} has the opponents {listed}, and the records give {counted}"
