"""The processor time of the hard bot, for one decision and within a whole request, and of a review.

A request goes through the real API function, and includes moto's DynamoDB. One person plays `GAMES` games
against five hard bots. The bots' caches are emptied before each request, and only those in which bots move
count. A review is timed from the stored game to the JSON, also with empty caches.
"""

import gc
import json
import logging
import sys
from collections.abc import Iterator
from statistics import median
from time import process_time
from typing import Any

from pydantic_core import to_json

from sixto_core.bots import Choice, hard
from sixto_core.games.game import Player, Settings
from sixto_core.games.lobby import set_up
from sixto_core.games.play import carry_on
from sixto_core.games.stored_form import pack, unpack
from sixto_core.rules import Rules, Sight, Table
from sixto_core.views.coach import review_view
from sixto_local.data_folder import DataFolder
from sixto_local.embedded import shut_out_aws
from sixto_local.lambda_events import body_of, http_event
from sixto_local.stack import Stack, numbered_seeds

from .games import play_as_people, seed_of
from .matches import Arena
from .opponents import skip
from .report import Line, duration

GAMES = 40

_RULES: dict[str, dict[str, Any]] = {
    "default rules": {},
    # No two steps of this table are equal, so the bot has to tell every number of marks apart, and a late
    # target area makes the game last, so it plans far ahead.
    "uneven points": {"marksBeforeTarget": 7, "points": [0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66]},
}


def timings(arena: Arena) -> Iterator[Line]:
    arena = arena._replace(games=min(arena.games, GAMES))
    for seats in (2, 6):
        yield duration(f"median decision, {seats} players", median(_decisions(arena, seats)))
    for name, rules in _RULES.items():
        seconds = _requests(arena, name, rules)
        yield duration(f"median request, {name}", median(seconds))
        yield duration(f"slowest of {len(seconds)}, {name}", max(seconds))


def reviews(arena: Arena) -> Iterator[Line]:
    deals = range(min(arena.games, GAMES))
    seconds = [_review(play_as_people([skip(2), hard], arena.series, deal)) for deal in deals]
    yield duration("median game of two", median(seconds))
    yield duration(f"slowest of {len(seconds)} games of two", max(seconds))
    for name, chosen in _RULES.items():
        rules = Rules(chosen.get("marksBeforeTarget", 4), chosen.get("points", Rules().points), max_turns=100)
        tables = [play_as_people([_never_mark] * 6, arena.series, deal, rules) for deal in deals[::8]]
        yield duration(f"slowest game of six over 100 turns, {name}", max(map(_review, tables)))


def bot_caches() -> list[Any]:
    modules = [module for name, module in sys.modules.items() if name.startswith("sixto_core.bots.")]
    return [member for module in modules for member in vars(module).values() if hasattr(member, "cache_info")]


def _decisions(arena: Arena, seats: int) -> list[float]:
    seconds = []

    def timed(seen: Sight) -> Choice:
        began = process_time()
        choice = hard(seen)
        seconds.append(process_time() - began)
        return choice

    list(arena.results(f"decisions, {seats} players", [timed, *[skip(2)] * (seats - 1)]))
    return seconds


def _never_mark(seen: Sight) -> Choice:
    """So that the coach has every row to plan in every turn, and every re-roll to judge."""
    return Choice(reroll=not seen.final)


def _review(table: Table) -> float:
    people = [Player(str(seat), "Ada") for seat in table.seats]
    settings = Settings(len(people), pace=table.record.pace, rules=table.record.rules)
    stored = pack(carry_on(set_up("", people, settings, table.record.seed, 0), table, 0))
    for cache in bot_caches():
        cache.cache_clear()
    began = process_time()
    to_json(review_view(unpack("", 1, stored), 0))
    return process_time() - began


def _requests(arena: Arena, name: str, rules: dict[str, object]) -> list[float]:
    """A person's requests that make hard bots move, five at the table, through the API function on moto."""
    shut_out_aws()
    logging.disable(logging.INFO)
    stack = Stack(DataFolder(None), {}, new_seed=numbered_seeds(int.from_bytes(seed_of(arena.series, 0))))
    headers, caches, seconds = {"content-type": "application/json"}, bot_caches(), []

    def send(method: str, target: str, body: object) -> Any:
        event = http_event(method, target, headers, json.dumps(body).encode())
        for cache in caches:
            cache.cache_clear()
        began = process_time()
        answer = stack.request(event)
        took = process_time() - began
        # Most requests only catch up with the bots, and would flatter the median.
        if any(cache.cache_info().currsize for cache in caches):
            seconds.append(took)
        if answer["statusCode"] >= 300:
            raise RuntimeError(f"{method} {target} was refused: {body_of(answer).decode()}")
        return json.loads(body_of(answer))

    headers["authorization"] = f"Bearer {send('POST', '/v1/players', {'name': 'Ada'})['token']}"
    # As the deployed function does after its start. Or a full collection would walk all of moto's objects.
    gc.freeze()
    for _ in arena.progress.track(range(arena.games), description=f"requests, {name}"):
        view = send("POST", "/v1/games", {"bots": ["hard"] * 5, "rules": rules})
        while decision := view["you"].get("decision"):
            colors = [option["color"] for option in decision["options"] if option["skips"] <= 2]
            target = f"/v1/games/{view['id']}/turns/{decision['turn']}/marks"
            view = send("PUT", target, {"roll": decision["roll"], "colors": colors})
    gc.unfreeze()
    return seconds
