"""Players' reports for the operator, in one partition. A link under both players lets a deletion find one."""

from collections.abc import Iterator
from itertools import permutations

from sixto_core.errors import Code, Refused
from sixto_core.games.game import Game
from sixto_core.services.accounts import players
from sixto_core.services.accounts.merges import Merge, Writes, dropped
from sixto_core.services.backend import Backend
from sixto_core.services.games import saving
from sixto_core.store import codes
from sixto_core.store.database import Expected, Write, attributes_of, key_of, read_item
from sixto_core.store.items import Item, ItemKind
from sixto_core.times import DAY, day_of

from .allowance import Allowance

REPORT = ItemKind("reports/report")
"""One day's reports of a `player` by a `reporter`: the `name` that it was about, `reason`, `game`, `note`
and the time `at`. The operator adds `closedAt` and `outcome`."""
LINK: ItemKind = ItemKind(
    "player/report",
    erase=lambda backend, link: _erase(backend, link),
    merge=lambda backend, link, merge: _hand_over(backend, link, merge),
    is_exported=False,
)
"""A link to a report, under each of its two players. `other` is the second one."""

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
    name = _name(reporter, player_id, now)
    stored = saving.find_many(backend, [game_id]).get(game_id) if game_id and codes.is_id(game_id) else None
    is_shared = stored and all(_was_in(stored.game, one) for one in (reporter, player_id))
    details = dict(zip(_DETAILS, (reason, game_id if is_shared else None, note), strict=True))
    expiry: Item = {"expiresAt": now + KEPT_SECONDS}
    first: Item = {"reporter": reporter, "player": player_id, "name": player.name, "at": now, **expiry}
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
        if backend.database.transact([write, *_links(name, first)]):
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


def _name(reporter: str, player_id: str, at: int) -> str:
    return f"{day_of(at):06d}-{codes.derived_id(reporter, player_id)}"


def _links(name: str, report: Item) -> list[Write]:
    return [
        Write(LINK.key(one, name), {"expiresAt": report["expiresAt"], "other": other})
        for one, other in permutations((report["reporter"], report["player"]))
    ]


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


def _hand_over(backend: Backend, link: Item, merge: Merge) -> Writes:
    """The report names the heir. If there is one of the same day and people, the two become one."""
    other, old = link["other"], backend.database.get(REPORT.key(name=key_of(link).name))
    if old is None or other == merge.heir_id or not players.lives_on(backend, other):
        return dropped(backend, link, merge)
    report: Item = attributes_of(old) | {"reporter" if is_reporters(link) else "player": merge.heir_id}
    name = _name(report["reporter"], report["player"], report["at"])
    same = backend.database.get(REPORT.key(name=name)) or {}
    for field in same.keys() & _DETAILS:
        lines = dict.fromkeys([*same[field].splitlines(), *report.get(field, "").splitlines()])
        report[field] = "\n".join(lines)[: 2 * MOST_CHARACTERS]
    if same and is_open(same):
        report = {field: report[field] for field in report if field not in CLOSING}
    return [
        Write(key_of(old), None, _as_it_was(old)),
        Write(LINK.key(other, key_of(old).name), None),
        Write(REPORT.key(name=name), report, _as_it_was(same)),
        *_links(name, report),
    ]
