"""Reading what players have reported, and closing it."""

from itertools import takewhile

from rich.console import Group, RenderableType
from rich.rule import Rule

from sixto_core.services.people.reports import close, is_open, latest
from sixto_core.store.database import key_of
from sixto_core.store.items import Item
from sixto_core.times import day_of

from ..trouble import Trouble
from .context import Admin
from .terminal import Report, tables, typed_text
from .times import moment


def reports(admin: Admin, days: int, only_open: bool) -> Report:
    if days < 1:
        raise Trouble("--days must be at least 1")
    first_day, every = day_of(admin.backend.now()) - days + 1, latest(admin.backend)
    found = (
        filter(is_open, every) if only_open else takewhile(lambda one: day_of(one["at"]) >= first_day, every)
    )
    rows = [_row(report) for report in sorted(found, key=lambda report: -report["at"])]
    # One block for each, since four ids and a note do not fit side by side.
    blocks: list[RenderableType] = [Group(*tables(row), Rule(style="dim")) for row in rows]
    none = "No open reports." if only_open else f"No reports in the last {days} days."
    return Report({"reports": rows}, blocks or [none])


def close_report(admin: Admin, report_id: str, outcome: str) -> Report:
    outcome = typed_text("--outcome", outcome)
    report = next((one for one in latest(admin.backend) if key_of(one).name == report_id), None)
    if report is None:
        raise Trouble(f"there is no report {report_id!r}; `reports --open` lists their ids")
    admin.confirm(f'close the report of "{report["name"]}"')
    if not close(admin.backend, report, outcome):
        raise Trouble("the report has just changed, so it stays as it is: read it again")
    return Report({"id": report_id, "open": False, "outcome": outcome})


def close_all_of(admin: Admin, player_id: str, outcome: str, reason: str | None = None) -> int:
    """The open reports of a player, or only those that give this reason and no other."""
    return sum(
        close(admin.backend, report, outcome)
        for report in latest(admin.backend)
        if report["player"] == player_id and is_open(report) and reason in (None, report["reason"])
    )


def _row(report: Item) -> dict[str, object]:
    return {
        "id": key_of(report).name,
        "at": moment(report["at"]),
        "playerId": report["player"],
        "name": report["name"],
        "reason": _in_one_line(report["reason"]),
        "reporterId": report["reporter"],
        "gameId": _in_one_line(report.get("game")),
        "note": report.get("note"),
        "open": is_open(report),
        "closedAt": moment(report.get("closedAt")),
        "outcome": report.get("outcome"),
    }


def _in_one_line(lines: str | None) -> str | None:
    return lines and lines.replace("\n", ", ")
