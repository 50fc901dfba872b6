"""A season's table, as one item. So reading it costs the same however many results there are.

The current season is of today's members. A closed one keeps those who were members at its close.
"""

import json
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import islice

from sixto_core.services.accounts import players
from sixto_core.services.backend import Backend
from sixto_core.store.database import Write
from sixto_core.store.items import Item, ItemKind

from .group import Group, Join
from .saving import as_json
from .scoring import Entry, Row, Season, after_joins, pairs_of

SEASON = ItemKind("group/season")
"""A season's table, in JSON. `rows` has `[member, points, played, won]` for each row, and `met` has
`[member, member, games]` for each pair that has met."""


def read(backend: Backend, group: Group, *numbers: int) -> list[Season]:
    items = backend.database.get_many(*(SEASON.key(group.id, str(number)) for number in numbers))
    return [_open(group, number, item) for number, item in zip(numbers, items, strict=True)]


def shown(backend: Backend, group: Group, *numbers: int) -> list[Season]:
    """The seasons as today's members see them."""
    return [
        reduce(Season.closed_before, (join for join in group.joins if join.season > number), season)
        for number, season in zip(numbers, read(backend, group, *numbers), strict=True)
    ]


def adding(
    backend: Backend, group: Group, number: int, entries: Sequence[Entry], instead_of: Sequence[Entry] = ()
) -> Write:
    """The write that adds one result's lines to a season, and takes another's out."""
    [season], joins = read(backend, group, number), [join for join in group.joins if join.season <= number]
    ranked = group.numbers if number == group.season else season.rows
    changed = season.adding(after_joins(instead_of, joins), -1).adding(after_joins(entries, joins))
    return _write(group, number, changed.among(ranked))


def closing(backend: Backend, group: Group) -> Write:
    """The write that fixes who is ranked in the current season."""
    [season] = read(backend, group, group.season)
    living = players.settled(backend, *group.accounts)
    ranked = (one.number for one in group.members if not one.has_account or one.id in living)
    return _write(group, group.season, season.among(ranked))


def joining(backend: Backend, group: Group, join: Join, results: Iterable[Sequence[Entry]]) -> Write:
    """The write that gives two members one row in the current season.

    Of its `results`, only so many are read as it takes to find those in which the two met.
    """
    [season], [pair] = read(backend, group, group.season), pairs_of(join[:2])
    joined = (after_joins(entries, group.joins) for entries in results)
    shared = (entries for entries in joined if {entry.member for entry in entries}.issuperset(pair))
    met = list(islice(shared, season.meetings.get(pair, 0)))
    for entries in met:
        season = season.adding(entries, -1)
    season = season.with_one_row(join)
    for entries in met:
        season = season.adding(after_joins(entries, [join]))
    return _write(group, group.season, season.among(set(group.numbers) - {join.gone}))


def _write(group: Group, number: int, season: Season) -> Write:
    rows = [[member, *row] for member, row in season.rows.items()]
    meetings = [[*pair, count] for pair, count in season.meetings.items()]
    return Write(SEASON.key(group.id, str(number)), {"rows": as_json(rows), "met": as_json(meetings)})


def _open(group: Group, number: int, item: Item | None) -> Season:
    rows, meetings = json.loads(item["rows"] if item else "[]"), json.loads(item["met"] if item else "[]")
    season = Season(
        {member: Row(*row) for member, *row in rows}, {(one, two): count for one, two, count in meetings}
    )
    if number == group.season:
        return season.among(group.numbers)
    return season.among(group.unfixed_members) if number < group.unfixed_before else season
