"""Entering a game that was played on paper, correcting it, and taking any result back."""

from collections.abc import Mapping

from sixto_core.errors import Code, Refused, invalid
from sixto_core.services.backend import Backend
from sixto_core.services.seating.lobbies import KEY_SECONDS, key_reused
from sixto_core.store import codes
from sixto_core.store.database import Write
from sixto_core.store.items import Item, ItemKind

from . import results, saving, seasons
from .group import Group, no_such_group
from .results import RESULT, Result, place_at
from .saving import Change
from .scoring import Entry, entries_on_paper

ENTERED = ItemKind("group/entered")
"""The paper result that an `Idempotency-Key` gave: its id in `result`, and a copy of its attributes."""
REDATED = ItemKind("group/redated")
"""The `place` that a result has moved to with a new date, under its id."""

Totals = Mapping[str, int]
"""By the members' ids."""


def enter(
    backend: Backend, group: Group, player_id: str, totals: Totals, ended_at: float | None, key: str | None
) -> Result:
    name = codes.derived_id(player_id, key) if key else codes.new_id()
    note_key, now = ENTERED.key(group.id, name), backend.now()
    request = codes.derived_id(name, repr(sorted(totals.items())), *([str(ended_at)] if ended_at else []))

    def entered(group: Group) -> Change | None:
        if backend.database.get(note_key):
            return None
        # Only now, so that a resend succeeds though somebody in it has left since.
        entries = entries_on_paper(_by_number(group, totals))
        share = results.spend_share(backend, group, player_id)
        if share is None:
            detail = (
                f"You may enter {results.ENTERED_A_DAY} results of a group in a day. Enter this one tomorrow."
            )
            raise Refused(Code.TOO_MANY_RESULTS, detail)
        place = place_at(ended_at or now, codes.new_id())
        result = Result(place, place, group.season, entries, entered_by=group.member(player_id).number)
        kept: Item = {"result": result.id, "request": request, "expiresAt": int(now) + KEY_SECONDS}
        return Change(
            group, [Write(note_key, result.item | kept), share, *results.adding(backend, group, result)]
        )

    saving.change(backend, group, entered)
    note = backend.database.get(note_key)
    if note is None:
        raise no_such_group()
    if note["request"] != request:
        raise key_reused()
    return Result.of(note["result"], note).as_shown(group)


def correct(
    backend: Backend,
    group: Group,
    player_id: str,
    result_id: str,
    totals: Totals | None,
    ended_at: float | None,
) -> Result:
    def corrected(group: Group) -> Change | None:
        old = _require(backend, group, result_id)
        _require_right(group, old, player_id)
        if old.game_id:
            raise Refused(Code.NOT_ON_PAPER, "This game was played on the server, so its totals stand.")
        new = old._replace(
            entries=_with_totals(group, old, totals) if totals else old.entries,
            place=place_at(ended_at, old.id) if ended_at else old.place,
        )
        if new == old:
            return None
        new = new._replace(corrected_by=group.member(player_id).number)
        writes = [
            Write(RESULT.key(group.id, new.place), new.item),
            seasons.adding(backend, group, old.season, new.entries, instead_of=old.entries),
        ]
        if new.place != old.place:
            writes += [
                Write(RESULT.key(group.id, old.place), None),
                Write(REDATED.key(group.id, old.id), {"place": new.place}),
            ]
        return Change(group, writes)

    group = saving.change(backend, group, corrected)
    return _require(backend, group, result_id).as_shown(group)


def take_back(backend: Backend, group: Group, player_id: str, result_id: str) -> None:
    def taken_back(group: Group) -> Change | None:
        result = _find(backend, group, result_id)
        if result is None:
            return None
        _require_right(group, result, player_id)
        table = seasons.adding(backend, group, result.season, (), instead_of=result.entries)
        gone = RESULT.key(group.id, result.place), REDATED.key(group.id, result.id)
        return Change(group, [table, *(Write(key, None) for key in gone)])

    saving.change(backend, group, taken_back)


def _find(backend: Backend, group: Group, result_id: str) -> Result | None:
    if not codes.is_id(result_id):
        raise _no_such_result()
    place = (backend.database.get(REDATED.key(group.id, result_id)) or {}).get("place", result_id)
    item = backend.database.get(RESULT.key(group.id, place))
    return Result.of(place, item) if item and item.get("id", place) == result_id else None


def _require(backend: Backend, group: Group, result_id: str) -> Result:
    result = _find(backend, group, result_id)
    if result is None:
        raise _no_such_result()
    return result


def _require_right(group: Group, result: Result, player_id: str) -> None:
    if result.as_shown(group).may_be_taken_back_by(group, group.member(player_id)):
        return
    if result.season < group.season:
        raise Refused(Code.SEASON_CLOSED, "This result's season is closed. Ask the group's owner.")
    detail = "Only the owner may change this. With `enteredBy`, that member and its players may too."
    raise Refused(Code.OWNER_ONLY, detail)


def _by_number(group: Group, totals: Totals) -> dict[int, int]:
    numbers = {member.id: member.number for member in group.members}
    for place, member_id in enumerate(totals):
        if member_id not in numbers:
            raise invalid((f"totals.{place}.memberId", "This is no member of the group"))
    return {numbers[member_id]: total for member_id, total in totals.items()}


def _with_totals(group: Group, result: Result, totals: Totals) -> list[Entry]:
    """Those who have left the group keep their totals."""
    new, shown = _by_number(group, totals), [line.member for line in result.as_shown(group).entries]
    if new.keys() != set(shown) & set(group.numbers):
        raise invalid(("totals", "Name each member who is in the result, and no other"))
    corrected = {}
    for line, number in zip(result.entries, shown, strict=True):
        # The worse line of two merged accounts is nobody's, and must stay so if it becomes the better one.
        is_spare = number not in new and group.number_now(line.member) in new
        corrected[-line.member if is_spare else line.member] = new.get(number, line.total)
    return entries_on_paper(corrected)


def _no_such_result() -> Refused:
    return Refused(Code.NOT_FOUND, "The group has no result with this `id`. It may have been taken back.")
