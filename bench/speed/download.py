"""What the download for play with no connection costs the built web function, and the bill.

Each time is processor time, and the median of 21 fresh starts. A file's runs from the call to the serialised
answer. A cold start is the import and the first page, in turns with a build that lacks these files. The time
that Lambda takes to load the function and to pass on an answer is not measured.
"""

import json
import shutil
from collections import Counter
from pathlib import Path
from statistics import median
from typing import Any

from rich.table import Table

from sixto_local.lambda_events import http_event
from sixto_local.template import read_template
from sixto_web.download import ROUTE

from . import price
from .figures import Figure, table_of
from .recorder import Invocation
from .sandbox import Sandbox

_STARTS = 21
_BUILT = "task/sixto_web/built"


def tables(folder: Path) -> list[Table]:
    web, without = (Sandbox(folder / name, bytecode=True, function="WebFunction") for name in ("web", "less"))
    shutil.rmtree(folder / "less" / _BUILT / "app/offline")
    built = folder / "web" / _BUILT
    files = [_fetch(web, built, file) for file in built.glob("app/offline/**/*.gz")]
    largest = max(files, key=lambda one: one.counts["wire_bytes"])
    millis, name = largest.thinking_seconds * 1000, Path(largest.event["rawPath"]).name

    starts = [[_start(one, _event("/"))["cold"] * 1000 for one in (web, without)] for _ in range(_STARTS)]
    page, bare = map(median, zip(*starts, strict=True))
    figures = [
        Figure("the download, bytes", price.total_of(files)["wire_bytes"], None, f"{len(files)} files"),
        Figure("its largest file, bytes", largest.counts["wire_bytes"], None, name),
        Figure("Lambda's answer with it, MiB", _start(web, largest.event)["bytes"] / 2**20, 6),
        Figure("7 times its processor time, ms", 7 * millis, 1000, f"{millis:.1f} ms"),
        Figure("the page's cold start / without the files", page / bare, 1.1, f"{page:.1f} / {bare:.1f} ms"),
    ]
    rate = read_template()["Resources"]["Stage"]["Properties"]["RouteSettings"][ROUTE]["ThrottlingRateLimit"]
    return [
        table_of(figures),
        price.table_of_bill("1,000 downloads", price.games_bill(files, 0, 1000)),
        price.table_of_bill("An hour's flood", price.games_bill([largest], 0, rate * 3600)),
    ]


def _fetch(web: Sandbox, built: Path, file: Path) -> Invocation:
    event = _event(f"/{file.relative_to(built).with_suffix('')}")
    seconds = median(_start(web, event)["answer"] for _ in range(_STARTS))
    return Invocation("web", event, counts=Counter(wire_bytes=file.stat().st_size), thinking_seconds=seconds)


def _event(path: str) -> dict[str, Any]:
    return http_event("GET", path, {"Accept-Encoding": "gzip"})


def _start(web: Sandbox, event: dict[str, Any]) -> Any:
    return json.loads(web.run("web.py", json.dumps(event)))
