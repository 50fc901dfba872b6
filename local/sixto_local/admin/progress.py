"""Showing how far a command has got."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from .terminal import say

Thing = TypeVar("Thing")

_STEP = 1000


def counted(items: Iterable[Thing], done: str) -> Iterator[Thing]:
    """Pass the items on, with a line that is redrawn in a terminal, and one for each thousand elsewhere."""
    columns = (SpinnerColumn(), TextColumn(done + " {task.completed:,} items"), TimeElapsedColumn())
    is_terminal, count = sys.stderr.isatty(), 0
    with Progress(
        *columns, console=Console(stderr=True), transient=True, disable=not is_terminal
    ) as progress:
        for count, item in enumerate(progress.track(items, total=float("inf")) if is_terminal else items, 1):
            yield item
            if not is_terminal and count % _STEP == 0:
                say(f"{done} {count:,} items")
    if not is_terminal and count % _STEP:
        say(f"{done} {count:,} items")
