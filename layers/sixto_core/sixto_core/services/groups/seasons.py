"""A season's table, as one item. So reading it costs the same however many results there are.

The current season is of today's members. A closed one keeps those who were members at its close.
"""

import json
from collections.abc import Sequence

from sixto_core.services.backend import Backend
from sixto_core.store.database import Write
from sixto_core.store.items import Item, ItemKind

from .group import Group
from .saving import as_json, named
from .scoring import Entry, Row, Season

SEASON = ItemKind("group/season")


def read(backend: Backend, group: Group, *numbers: int) -> list[Season]:
    items = backend.database.get_many(*(SEASON.key(group.id, str(number)) for number in numbers))
    return [_open(group, number, item) for number, item in zip(numbers, items, strict=True)]


def adding(backend: Backend, group: Group, number: int, entries: Sequence[Entry], times: int = 1) -> Write:
    [season] = read(backend, group, number)
    ranked = group.numbers if number == group.season else season.rows
    return _write(group, number, season.adding(entries, times).among(ranked))


def closing(backend: Backend, group: Group) -> Write:
    """The write that fixes who is ranked in the current season."""
    [season] = read(backend, group, group.season)
    return _write(group, group.season, season.among(named(backend, group)))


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
