"""A group's results, and counting each of its games once."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from sixto_core.errors import Refused
from sixto_core.games.game import Game
from sixto_core.services.backend import Backend
from sixto_core.services.games import saving as game_saving
from sixto_core.services.games.pages import next_cursor, place_in
from sixto_core.services.games.saving import Stored
from sixto_core.store import codes
from sixto_core.store.database import Write, key_of, read_item
from sixto_core.store.faults import TryAgain
from sixto_core.store.items import HasTime, Item, ItemKind, Key
from sixto_core.times import DAY, day_of

from . import saving, seasons
from .games import TABLE, uncounted
from .group import Group, Member
from .saving import Change
from .scoring import Entry, after_joins, entries_of, taking_part

RESULT = ItemKind("group/result")
"""The result of a `game`, or one from paper, in a `season`. `entries` are `[member, rank, total, points,
won]`.

`by` is the member who vouches for it, and `correctedBy` who changed it. Its key begins with the
milliseconds of the end, in hex. So a new date moves the item, which then keeps its first `id`.
"""
SHARE = ItemKind("group/share")
"""How many `results` one player has entered on one day."""

ENTERED_A_DAY = 100
_TIME_DIGITS = 12


class Result(NamedTuple):
    id: str
    place: str
    """Its name in the table, which begins with the milliseconds of the end. At first it is the id."""
    season: int
    entries: list[Entry]
    game_id: str | None = None
    entered_by: int | None = None
    """The member who vouches for it: they typed it in, or all its members sat at their phone."""
    corrected_by: int | None = None

    @classmethod
    def of(cls, place: str, item: Item) -> "Result":
        entries = [Entry(*entry) for entry in json.loads(item["entries"])]
        details = map(item.get, ("game", "by", "correctedBy"))
        return cls(item.get("id", place), place, item["season"], entries, *details)

    @property
    def item(self) -> Item:
        item = {
            "id": None if self.id == self.place else self.id,
            "season": self.season,
            "entries": json.dumps(self.entries),
            "game": self.game_id,
            "by": self.entered_by,
            "correctedBy": self.corrected_by,
        }
        return {name: value for name, value in item.items() if value is not None}

    @property
    def ended_at(self) -> float:
        return int(self.place[:_TIME_DIGITS], 16) / 1000

    def as_shown(self, group: Group) -> "Result":
        """With the numbers that its members have today."""
        return self._replace(
            entries=after_joins(self.entries, group.joins),
            entered_by=group.number_now(self.entered_by),
            corrected_by=group.number_now(self.corrected_by),
        )

    def may_be_taken_back_by(self, group: Group, member: Member) -> bool:
        involved = (self.entered_by, *(entry.member for entry in self.entries))
        is_open = self.entered_by is not None and self.season == group.season
        return member.id == group.owner_id or (is_open and member.number in involved)


def count(backend: Backend, game: Game) -> None:
    """Add an ended game to its group's results. Its pointer goes with that, so a repeat does nothing."""

    def counted(group: Group) -> Change | None:
        pointer = TABLE.key(group.id, game.id)
        if backend.database.get(pointer) is None:
            return None
        return Change(group, [Write(pointer, None), *_writes_for(backend, group, game)])

    if game.group_id and (group := saving.find(backend, game.group_id)):
        # The group may be deleted meanwhile.
        with suppress(Refused):
            saving.change(backend, group, counted)


def settle(
    backend: Backend, group: Group, has_time: HasTime, games: list[Stored] | None = None
) -> list[Game]:
    """Count what has just ended, ahead of the clock, of all games or these. Returns the unfinished ones."""
    unfinished = []
    for stored in uncounted(backend, group.id) if games is None else games:
        game = game_saving.catch_up(backend, stored) if has_time() else stored.game
        if game.ended_at is None:
            unfinished.append(game)
        elif has_time():
            count(backend, game)
    return list(filter(group.has_somebody_in, unfinished))


def settle_first(backend: Backend, group: Group, has_time: HasTime) -> None:
    """Settle in full before the season or the members change, so a game counts as things stood at its end."""
    settle(backend, group, has_time)
    if not has_time():
        raise TryAgain("the group's latest games are still being counted")


def page(backend: Backend, group: Group, limit: int, cursor: str | None) -> tuple[list[Result], str | None]:
    """A page of results, the latest first, and the next cursor."""
    after = place_in(cursor, codes.ID_PATTERN)
    items = backend.database.query(
        RESULT.key(group.id), limit + 1, descending=True, after=after and RESULT.key(group.id, after).sk
    )
    results = [Result.of(key_of(item).name, item).as_shown(group) for item in items]
    return results[:limit], next_cursor([result.place for result in results], limit)


def of_this_season(backend: Backend, group: Group) -> Iterator[list[Entry]]:
    """The lines of each result, the latest first."""
    items = map(read_item, backend.database.walk(RESULT.key(group.id), descending=True, page=1000))
    return (Result.of(key_of(item).name, item).entries for item in items if item["season"] == group.season)


def adding_shares(backend: Backend, group: Group, other_id: str, heir_id: str) -> list[Write]:
    """The writes that count a merged player's results of today as their heir's."""
    key, theirs = _share_key(backend, group, heir_id), _share_key(backend, group, other_id)
    own, added = backend.database.get_many(key, theirs)
    if added is None:
        return []
    results = added["results"] + (own["results"] if own else 0)
    return [Write(key, {"results": results, "expiresAt": added["expiresAt"]}), Write(theirs, None)]


def _writes_for(backend: Backend, group: Group, game: Game) -> list[Write]:
    """What a game adds. With all its members at one phone, it is one of that phone's results of the day."""
    members = taking_part(game, group)
    entries = entries_of(game, members) if members else []
    place = place_at(game.ended_at or 0, game.id)
    result = Result(place, place, group.season, entries, game.id)
    if not entries or backend.database.get(RESULT.key(group.id, result.id)):
        return []
    named = {entry.member for entry in entries}
    phone, *others = {game.account_seat(seat) for seat, member in members.items() if member in named}
    if others:
        return adding(backend, group, result)
    [holder] = (one for one in group.members if one.number == group.number_in(game, phone))
    share = spend_share(backend, group, holder.id)
    return [share, *adding(backend, group, result._replace(entered_by=holder.number))] if share else []


def spend_share(backend: Backend, group: Group, player_id: str) -> Write | None:
    """The write that counts one more result of today, or None if the player has had theirs."""
    today, key = day_of(backend.now()), _share_key(backend, group, player_id)
    so_far = (backend.database.get(key) or {}).get("results", 0)
    if so_far >= ENTERED_A_DAY:
        return None
    return Write(key, {"results": so_far + 1, "expiresAt": (today + 1) * DAY})


def _share_key(backend: Backend, group: Group, player_id: str) -> Key:
    return SHARE.key(group.id, codes.derived_id(group.id, player_id, str(day_of(backend.now()))))


def place_at(time: float, an_id: str) -> str:
    return f"{round(time * 1000):0{_TIME_DIGITS}x}{an_id[_TIME_DIGITS:]}"


def adding(backend: Backend, group: Group, result: Result) -> list[Write]:
    table = seasons.adding(backend, group, result.season, result.entries)
    return [Write(RESULT.key(group.id, result.place), result.item), table]
