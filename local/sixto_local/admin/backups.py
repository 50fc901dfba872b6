"""Writing the whole table to a file."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from sixto_core.store.database import Typed, key_of_typed

from ..data_folder import is_part_of, snapshot
from ..stack import RESTORING
from ..trouble import Trouble
from . import backup_file
from .context import Admin
from .terminal import Report, say


def backup(admin: Admin, file: Path) -> Report:
    target, place = admin.target, file.resolve()
    if place.exists():
        if not place.is_file() or (target.folder and is_part_of(target.folder, place)):
            raise Trouble(f"{file} is no place for a backup; name a file of its own, such as sixto.jsonl.gz")
        admin.confirm(f"write a backup over the file {file}")
    with closing(snapshot(target.folder) if target.folder else admin.items()) as items:
        count = backup_file.write(place, _of_a_whole_table(items))
    is_of_one_moment = bool(target.folder) or not target.is_serving
    if not is_of_one_moment:
        say(
            "Maintenance is off. Every game in this backup will open and be listed, but counts made during "
            "the scan may be off. To move to another server, turn Maintenance on and back up again."
        )
    return Report({"file": str(file), "items": count, "ofOneMoment": is_of_one_moment})


def _of_a_whole_table(items: Iterator[Typed]) -> Iterator[Typed]:
    for typed in items:
        key = key_of_typed(typed)
        if key == RESTORING:
            raise Trouble("a restore has not finished here, so the table is not whole; run that again first")
        if key.pk != RESTORING.pk:
            yield typed
