"""A group's results: its games, each counted once, and those that were played on paper."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import reduce
from typing import NamedTuple

from sixto_core.errors import Code, Refused
from sixto_core.games.game import Game
from sixto_core.services.backend import Backend
from sixto_core.services.games import saving as game_saving
from sixto_core.services.games.pages import next_cursor, place_in
from sixto_core.services.games.saving import Stored
from sixto_core.services.seating.lobbies import KEY_SECONDS, key_reused
from sixto_core.store import codes
from sixto_core.store.database import Write, key_of, read_item
from sixto_core.store.faults import TryAgain
from sixto_core.store.items import HasTime, Item, ItemKind, Key
from sixto_core.times import DAY, day_of

from . import saving, seasons
from .games import TABLE, uncounted
from .group import Group, Member, no_such_group
from .saving import Change
from .scoring import Entry, after_joins, entries_of, entries_on_paper, taking_part

RESULT = ItemKind("group/result")
ENTERED = ItemKind("group/entered")
"""The paper result that an `Idempotency-Key` gave."""
SHARE = ItemKind("group/share")
"""How many results one player has entered on one day."""

ENTERED_A_DAY = 100
_TIME_DIGITS = 12


class NoMember(Exception):
    """A paper result names this id, which is no member's."""


class Result(NamedTuple):
    id: str
    """It begins with the milliseconds of the end, so that results sort by that."""
    season: int
    entries: list[Entry]
    game_id: str | None = None
    entered_by: int | None = None
    """The member who vouches for it: they typed it in, or all its members sat at their phone."""

    @classmethod
    def of(cls, result_id: str, item: Item) -> "Result":
        entries = [Entry(*entry) for entry in json.loads(item["entries"])]
        return cls(result_id, item["season"], entries, item.get("game"), item.get("by"))

    @property
    def item(self) -> Item:
        item = {
            "season": self.season,
            "entries": json.dumps(self.entries),
            "game": self.game_id,
            "by": self.entered_by,
        }
        return {name: value for name, value in item.items() if value is not None}

    @property
    def ended_at(self) -> float:
        return int(self.id[:_TIME_DIGITS], 16) / 1000

    def as_shown(self, group: Group) -> "Result":
        """With the numbers that its members have today."""
        entered_by = reduce(
            lambda number, join: join.kept if number == join.gone else number, group.joins, self.entered_by
        )
        return self._replace(entries=after_joins(self.entries, group.joins), entered_by=entered_by)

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


def enter(
    backend: Backend, group: Group, player_id: str, totals: Mapping[str, int], key: str | None
) -> Result:
    """Add a game that was played on paper. `totals` are by the members' ids."""
    name = codes.derived_id(player_id, key) if key else codes.new_id()
    note_key, now = ENTERED.key(group.id, name), backend.now()
    request = codes.derived_id(name, repr(sorted(totals.items())))

    def entered(group: Group) -> Change | None:
        if backend.database.get(note_key):
            return None
        # Only now, so that a resend succeeds though somebody in it has left since.
        numbers = {member.id: member.number for member in group.members}
        if outsiders := [member_id for member_id in totals if member_id not in numbers]:
            raise NoMember(outsiders[0])
        entries = entries_on_paper({numbers[member_id]: total for member_id, total in totals.items()})
        share = _spend_share(backend, group, player_id)
        if share is None:
            detail = f"You may enter {ENTERED_A_DAY} results of a group in a day. Enter this one tomorrow."
            raise Refused(Code.TOO_MANY_RESULTS, detail)
        result = Result(_id_at(now, name), group.season, entries, entered_by=group.member(player_id).number)
        kept: Item = {"result": result.id, "request": request, "expiresAt": int(now) + KEY_SECONDS}
        note = Write(note_key, result.item | kept)
        return Change(group, [note, share, *_adding(backend, group, result)])

    saving.change(backend, group, entered)
    note = backend.database.get(note_key)
    if note is None:
        raise no_such_group()
    if note["request"] != request:
        raise key_reused()
    return Result.of(note["result"], note).as_shown(group)


def take_back(backend: Backend, group: Group, player_id: str, result_id: str) -> None:
    def taken_back(group: Group) -> Change | None:
        key = RESULT.key(group.id, result_id)
        item = backend.database.get(key)
        if item is None:
            return None
        result = Result.of(result_id, item)
        if not result.as_shown(group).may_be_taken_back_by(group, group.member(player_id)):
            if result.season < group.season:
                raise Refused(Code.SEASON_CLOSED, "This result's season is closed. Ask the group's owner.")
            detail = (
                "Only the owner may take this back. With `enteredBy`, that member and its players may too."
            )
            raise Refused(Code.OWNER_ONLY, detail)
        return Change(
            group, [Write(key, None), seasons.adding(backend, group, result.season, result.entries, -1)]
        )

    if not codes.is_id(result_id):
        raise Refused(Code.NOT_FOUND, "That is no `id` of a result.")
    saving.change(backend, group, taken_back)


def page(backend: Backend, group: Group, limit: int, cursor: str | None) -> tuple[list[Result], str | None]:
    """A page of results, the latest first, and the next cursor."""
    after = place_in(cursor, codes.ID_PATTERN)
    items = backend.database.query(
        RESULT.key(group.id), limit + 1, descending=True, after=after and RESULT.key(group.id, after).sk
    )
    results = [Result.of(key_of(item).name, item).as_shown(group) for item in items]
    return results[:limit], next_cursor([result.id for result in results], limit)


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
    result = Result(_id_at(game.ended_at or 0, game.id), group.season, entries, game.id)
    if not entries or backend.database.get(RESULT.key(group.id, result.id)):
        return []
    named = {entry.member for entry in entries}
    phone, *others = {game.account_seat(seat) for seat, member in members.items() if member in named}
    if others:
        return _adding(backend, group, result)
    [holder] = (one for one in group.members if one.number == group.number_in(game, phone))
    share = _spend_share(backend, group, holder.id)
    return [share, *_adding(backend, group, result._replace(entered_by=holder.number))] if share else []


def _spend_share(backend: Backend, group: Group, player_id: str) -> Write | None:
    """The write that counts one more result of today, or None if the player has had theirs."""
    today, key = day_of(backend.now()), _share_key(backend, group, player_id)
    so_far = (backend.database.get(key) or {}).get("results", 0)
    if so_far >= ENTERED_A_DAY:
        return None
    return Write(key, {"results": so_far + 1, "expiresAt": (today + 1) * DAY})


def _share_key(backend: Backend, group: Group, player_id: str) -> Key:
    return SHARE.key(group.id, codes.derived_id(group.id, player_id, str(day_of(backend.now()))))


def _id_at(time: float, an_id: str) -> str:
    return f"{round(time * 1000):0{_TIME_DIGITS}x}{an_id[_TIME_DIGITS:]}"


def _adding(backend: Backend, group: Group, result: Result) -> list[Write]:
    table = seasons.adding(backend, group, result.season, result.entries)
    return [Write(RESULT.key(group.id, result.id), result.item), table]
