"""Players' reports for the operator, in one partition. A link under both players lets a deletion find one."""

from collections.abc import Iterator

from sixto_core.errors import Code, Refused
from sixto_core.games.game import Game
from sixto_core.services.accounts import players
from sixto_core.services.backend import Backend
from sixto_core.services.games import saving
from sixto_core.store import codes
from sixto_core.store.database import Expected, Write, key_of, read_item
from sixto_core.store.items import Item, ItemKind
from sixto_core.times import DAY, day_of

from .allowance import Allowance

REPORT = ItemKind("reports/report")
LINK: ItemKind = ItemKind(
    "player/report", erase=lambda backend, link: _erase(backend, link), is_exported=False
)

REPORTS_A_DAY = 20
MOST_CHARACTERS = 2500
KEPT_SECONDS = 90 * DAY
CLOSING = ("closedAt", "outcome")
"""What the operator adds to a report. No player sees it."""

_DETAILS = ("reason", "game", "note")


def add(
    backend: Backend, reporter: str, player_id: str, reason: str, game_id: str | None, note: str | None
) -> bool:
    """Make the day's one report of this player by this reporter, or add to it. False if nothing is new."""
    player, now = players.require_other(backend, reporter, player_id), int(backend.now())
    name = f"{day_of(now):06d}-{codes.derived_id(reporter, player_id)}"
    stored = saving.find_many(backend, [game_id]).get(game_id) if game_id and codes.is_id(game_id) else None
    is_shared = stored and all(_was_in(stored.game, one) for one in (reporter, player_id))
    details = dict(zip(_DETAILS, (reason, game_id if is_shared else None, note), strict=True))
    expiry: Item = {"expiresAt": now + KEPT_SECONDS}
    first: Item = {"reporter": reporter, "player": player_id, "name": player.name, "at": now, **expiry}
    links = [
        Write(LINK.key(one, name), expiry | {"other": other})
        for one, other in ((reporter, player_id), (player_id, reporter))
    ]
    is_news = False
    for _ in backend.database.attempts():
        before = backend.database.get(REPORT.key(name=name))
        report = _with(before or first, details)
        if report == before:
            break
        if before is None and not Allowance("report", REPORTS_A_DAY).spend(backend, name, [reporter]):
            raise _enough(f"You may report {REPORTS_A_DAY} players in 24 hours.")
        is_news, reopened = True, {field: report[field] for field in report if field not in CLOSING}
        write = Write(REPORT.key(name=name), reopened, _as_it_was(before or {}))
        if backend.database.transact([write, *links]):
            break
    return is_news


def close(backend: Backend, report: Item, outcome: str) -> bool:
    """Close a report. False if it is gone, or has gained something that the operator has not read."""
    closed = {**report, "closedAt": int(backend.now()), "outcome": outcome}
    return backend.database.put(key_of(report), closed, _as_it_was(report))


def is_open(report: Item) -> bool:
    return "closedAt" not in report


def is_reporters(link: Item) -> bool:
    """Whether the link's player made the report, and is not the one reported."""
    return key_of(link).name.endswith(codes.derived_id(key_of(link).id, link["other"]))


def _as_it_was(report: Item) -> Expected:
    return {field: report.get(field) for field in _DETAILS}


def _was_in(game: Game, player_id: str) -> bool:
    return player_id in game.people or game.mark_of(player_id) in game.asked


def _with(report: Item, details: dict[str, str | None]) -> Item:
    """The report with these details. Each further reason, game or note is a line of its own."""
    report = dict(report)
    for field, text in details.items():
        if text and f"\n{text}\n" not in f"\n{report.get(field, '')}\n":
            report[field] = f"{report[field]}\n{text}" if field in report else text
            if len(report[field]) > MOST_CHARACTERS:
                raise _enough("Today's report of this player is full.")
    return report


def _enough(cause: str) -> Refused:
    return Refused(Code.RATE_LIMITED, f"{cause} You can still block this one.", retryAfter=3600)


def latest(backend: Backend) -> Iterator[Item]:
    """All reports by day, the latest first."""
    return map(read_item, backend.database.walk(REPORT.key(), descending=True))


def _erase(backend: Backend, link: Item) -> None:
    name = key_of(link).name
    backend.database.delete(REPORT.key(name=name))
    backend.database.delete(LINK.key(link["other"], name))
