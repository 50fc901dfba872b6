"""A round: the owner names members, and each is dealt to a table.

The tables are stored first, and the games made from them. If that is cut off, a resend or the clock goes on.
"""

import json
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import astuple
from random import Random

from sixto_core.errors import Code, Refused
from sixto_core.games import lobby
from sixto_core.games.game import Game, Settings
from sixto_core.games.game_kinds import IN_A_ROUND
from sixto_core.rules import Rules
from sixto_core.services.accounts import players
from sixto_core.services.backend import Backend
from sixto_core.services.games import lists
from sixto_core.services.games import saving as game_saving
from sixto_core.services.people import blocks
from sixto_core.services.seating import lobbies
from sixto_core.services.seating.admission import in_the_way
from sixto_core.store import codes
from sixto_core.store.database import Write, is_due, key_of, waking_at
from sixto_core.store.faults import TryAgain
from sixto_core.store.items import HasTime, Item, ItemKind, Key
from sixto_core.times import DAY

from . import games, saving, seasons
from .dealing import Tables, deal
from .group import Group, Member, no_such_group
from .saving import Change
from .scoring import pairs_of

ROUND = ItemKind("group/round", wake=lambda backend, key, has_time: _wake(backend, key, has_time))
"""Who sits at which of a round's `tables`. Until each has its game, the item has their settings in `terms`,
and `wakeAt`. After that it expires."""

ROUNDS_A_DAY = 3
MOST_UNFINISHED = 3
"""Games of one group's rounds, for one member."""

# Longer than a request lasts.
_CLOCK_SECONDS = 30


def deal_round(
    backend: Backend,
    group: Group,
    caller: str,
    named: Sequence[str],
    settings: Settings,
    named_rules: Collection[str],
    key: str | None,
    has_time: HasTime,
) -> list[Game]:
    """Deal a round once for each key, and return its games. `settings.seats` is the size of a table."""
    round_key = ROUND.key(group.id, codes.derived_id(group.id, caller, key) if key else codes.new_id())
    request = codes.derived_id(_terms(settings), str(settings.seats), *sorted(named))

    def dealt(group: Group) -> Change | None:
        if backend.database.get(round_key):
            return None
        group.require_owner(caller)
        now = backend.now()
        earlier = tuple(time for time in group.rounds_at if time > now - DAY)
        if len(earlier) >= ROUNDS_A_DAY:
            raise Refused(Code.TOO_MANY_ROUNDS, f"A group has at most {ROUNDS_A_DAY} rounds in 24 hours.")
        tables = _tables(backend, group, named, settings.seats, Random(round_key.name))
        terms = _terms(settings._replace(rules=group.house_rules(settings.rules, named_rules)))
        plan: Item = {"request": request, "terms": terms, "tables": json.dumps(tables)}
        write = Write(round_key, plan | waking_at(int(now) + _CLOCK_SECONDS))
        return Change(group._replace(rounds_at=(*earlier, now)), [write]) if tables else None

    saving.change(backend, group, dealt)
    plan = backend.database.get(round_key)
    if plan and plan["request"] != request:
        raise lobbies.key_reused()
    if plan and "wakeAt" in plan and not _complete(backend, plan, has_time):
        raise TryAgain("some tables of the round have no game yet")
    found = game_saving.find_many(backend, list(_tables_by_game(plan))) if plan else {}
    return [stored.game for stored in found.values() if stored]


def _terms(settings: Settings) -> str:
    return json.dumps([settings.pace, settings.turn_seconds, settings.hints, astuple(settings.rules)])


def _tables(backend: Backend, group: Group, named: Sequence[str], size: int, chance: Random) -> Tables:
    running = [
        game_saving.as_of(backend, one.game, backend.now()) for one in games.uncounted(backend, group.id)
    ]
    people = _who_can_play(backend, group, named, running)
    meetings = Counter(seasons.read(backend, group, group.season)[0].meetings)
    for game in running:
        if game.table:
            meetings.update(pairs_of([seat.member for seat in game.seats if seat.member]))
    numbers = {one.id: one.number for one in people}
    apart = {
        pairs_of([one.number, numbers[other]])[0]
        for one in people
        for other in blocks.ids_of(backend, one.id)
        if other in numbers
    }
    return deal(list(numbers.values()), size, meetings, apart, chance)


def _who_can_play(backend: Backend, group: Group, named: Sequence[str], running: list[Game]) -> list[Member]:
    members = [one for one in group.members if one.has_account and one.id in named]
    unfit = in_the_way(backend, IN_A_ROUND, group.owner_id, [one.id for one in members])
    unfinished = Counter(
        player_id
        for game in running
        for player_id in game.people
        if game.is_dealt and game.over_for(game.seat_of(player_id)) is None
    )
    return [
        one
        for one in members
        if one.id not in unfit and unfinished[one.id] < MOST_UNFINISHED and not lists.is_full(backend, one.id)
    ]


def _tables_by_game(plan: Item) -> dict[str, list[int]]:
    tables = enumerate(json.loads(plan["tables"]))
    return {codes.derived_id("table", key_of(plan).name, str(number)): table for number, table in tables}


def _complete(backend: Backend, plan: Item, has_time: HasTime) -> bool:
    """Make the games that are missing. False if time ran out."""
    key, tables = key_of(plan), _tables_by_game(plan)
    for game_id, stored in game_saving.find_many(backend, list(tables)).items():
        if stored is None:
            if not has_time():
                return False
            _seat(backend, key.id, game_id, tables[game_id], plan["terms"])
    expires_at = plan["wakeAt"] + lobbies.KEY_SECONDS
    done = {"request": plan["request"], "tables": plan["tables"], "expiresAt": expires_at}
    backend.database.put(key, done, {"wakeAt": plan["wakeAt"]})
    return True


def _seat(backend: Backend, group_id: str, game_id: str, table: list[int], terms: str) -> None:
    """Start one table's game, without whoever has left or been banned since the deal."""
    group = saving.find(backend, group_id)
    if group is None:
        raise no_such_group()
    ids = {member.number: member.id for member in group.members}
    living = players.living(backend, *(ids[number] for number in table if number in ids))
    people = [profile.player for profile in living.values() if not profile.is_banned]
    if len(people) > 1:
        pace, turn_seconds, hints, rules = json.loads(terms)
        settings = Settings(len(people), (), pace, turn_seconds, hints, Rules(*rules))
        game = lobby.set_up(game_id, people, settings, backend.new_seed(), backend.now())
        lobbies.store(backend, games.adopt(backend, group, game._replace(is_dealt=True)), caller="")


def _wake(backend: Backend, key: Key, has_time: HasTime) -> None:
    plan = backend.database.get(key)
    if plan and is_due(plan, backend.now()):
        # The group may have been deleted, and then its sweep takes the plan.
        with suppress(Refused):
            _complete(backend, plan, has_time)
