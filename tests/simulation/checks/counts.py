"""What the product counts at a game's end is the same when it is counted afresh from the records."""

import math
from collections import defaultdict

from sixto_core.rules import Rules

from .. import reckoning
from ..phone import Request


def check_at_rest(run, person):
    games = [game for game in run.ledger.games() if game.status == "finished" and person.id in game.people]
    yield from _check_opponents(person, games)
    profile = person.send(Request("profile", "GET", f"/v1/players/{person.id}")).ok
    for name, counted in (("stats", _stats(person, games)), ("rating", _rating(person, games))):
        if profile[name] != counted:
            yield f"{name} miscounted", f"{person.id} has {profile[name]}, and the records give {counted}"


def _stats(person, games):
    groups = {"withPeople": [], "withBots": [], "alone": []}
    for game in games:
        people = sum(seat.bot is None for seat in game.seats)
        groups["withPeople" if people > 1 else "withBots" if len(game.seats) > 1 else "alone"].append(game)
    return {name: _record(person, group) for name, group in groups.items()}


def _record(person, games):
    record, totals = {"played": len(games), "won": 0, "left": 0}, []
    for game in games:
        merits = [reckoning.merit(game, seat) for seat in range(len(game.seats))]
        own = merits.pop(reckoning.seat_of(game, person.id))
        if own == -math.inf:
            record["left"] += 1
            continue
        record["won"] += bool(merits) and own >= max(merits)
        has_default_rules = game.settings.rules == Rules(max_turns=80 if merits else 20)
        if has_default_rules and game.table.record.reason not in ("resigned", "abandoned"):
            totals.append(own)
    if totals:
        record |= {"best": max(totals), "average": round(sum(totals) / len(totals), 1)}
    return record


def _rating(person, games):
    own = (game.rating_changes[reckoning.seat_of(game, person.id)] for game in games if game.rating_changes)
    changes = [change for change in own if change is not None]
    return {"value": 1500 + sum(changes), "games": len(changes), "provisional": len(changes) < 10}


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
