"""Writing the whole table to a file, and putting a file in the table's place."""

from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path

from sixto_core.services.accounts.endings import ENDING
from sixto_core.services.accounts.players import PLAYER
from sixto_core.services.accounts.sign_up_codes import SIGN_UP_CODE
from sixto_core.services.push.registration import DEVICE
from sixto_core.services.push.sns import is_endpoint_of
from sixto_core.store.database import Typed, key_of_typed

from ..data_folder import snapshot
from ..stack import RESTORING
from ..trouble import Trouble
from . import backup_file, ended, recovering
from .backup_file import Backup
from .context import Admin
from .progress import counted
from .terminal import Report, say
from .times import moment

_PLAYERS_COMPARED = 100


def backup(admin: Admin, file: Path) -> Report:
    target = admin.target
    if file.is_dir():
        raise Trouble(f"{file} is a folder; name a file, such as {file / 'sixto.jsonl.gz'}")
    if file.exists():
        admin.confirm(f"write a backup over the file {file}")
    with closing(snapshot(target.folder) if target.folder else admin.items()) as items:
        count = backup_file.write(file, _of_a_whole_table(items))
    is_of_one_moment = bool(target.folder) or not target.is_serving
    if not is_of_one_moment:
        say(
            "Maintenance is off. Every game in this backup will open and be listed, but counts made during "
            "the scan may be off. To move to another home, turn Maintenance on and back up again."
        )
    return Report({"file": str(file), "items": count, "ofOneMoment": is_of_one_moment})


def restore(
    admin: Admin,
    backup: Backup,
    replaces: bool,
    until: str | None,
    notes_from: str | None,
    undoes_deletions: bool,
) -> Report:
    target, database = admin.target, admin.backend.database
    plan = recovering.Plan.of(admin, until, undoes_deletions)
    # A local server rests by itself.
    if target.is_serving and not target.folder:
        raise Trouble(
            "players and the clock would meet a half-filled table, so turn maintenance on first: "
            f"make deploy STACK={target.stack_name} PARAMS=Maintenance=true"
        )
    begun = database.get(RESTORING)
    is_resumed = begun is not None and begun["file"] == backup.digest
    if not (replaces or is_resumed) and (
        begun or any(key_of_typed(one).kind is PLAYER for one in admin.items())
    ):
        holds = "half of another backup" if begun else "players"
        raise Trouble(f"{target.name} has {holds}; add --replace to put the backup in their place")
    old_table = ended.old_table(admin, notes_from) if notes_from else None
    made = f"of {moment(backup.made_at)} " if backup.made_at else ""
    admin.confirm(f"replace everything with the backup {made}({backup.count:,} items), {plan}")

    if begun is None:
        ended.drop_kept_bans(admin)
    if not (begun and is_resumed):
        ended.keep(admin, admin.items(), with_notes=False)
        begun = {"file": backup.digest, "knowsPlayers": int(_knows_players(admin, backup))}
        database.put(RESTORING, begun)
    if "isFilled" not in begun:
        everything = counted(admin.items(), "Cleared")
        admin.delete_all(one for one in everything if not ended.is_kept(key_of_typed(one)))
        items = (one for one in backup.items() if key_of_typed(one).kind is not SIGN_UP_CODE)
        admin.put_all(_as_restored(admin, one) for one in counted(items, "Restored"))
        database.put(RESTORING, begun | {"isFilled": 1})
    if old_table:
        ended.keep(admin, old_table)
    facts = recovering.carry_out(admin, plan)
    database.delete(RESTORING)

    unchecked = ended.unchecked(admin, bool(begun["knowsPlayers"] or old_table), backup.made_at)
    if not target.folder:
        say(f"To let players in: make deploy STACK={target.stack_name} PARAMS=Maintenance=false")
    return Report({"items": backup.count, "madeAt": moment(backup.made_at), **facts, "notChecked": unchecked})


def _of_a_whole_table(items: Iterator[Typed]) -> Iterator[Typed]:
    for typed in items:
        key = key_of_typed(typed)
        if key == RESTORING:
            raise Trouble("a restore has not finished here, so the table is not whole; run that again first")
        if key.pk != RESTORING.pk:
            yield typed


def _knows_players(admin: Admin, backup: Backup) -> bool:
    """Whether the table that is replaced is the backup's own, or another that has had its players."""
    database = admin.backend.database
    keys = (key for key in map(key_of_typed, backup.items()) if key.kind is PLAYER)
    return any(
        database.get_typed(key) or database.query(ENDING.key(key.id), 1)
        for key in islice(keys, _PLAYERS_COMPARED)
    )


def _as_restored(admin: Admin, typed: Typed) -> Typed:
    # The stream would send these pushes a second time.
    left_out = {"owed", "actedBy"}
    if key_of_typed(typed).kind is DEVICE and "endpoint" in typed:
        applications = admin.backend.config.applications.values()
        # Another home's endpoint could not be deleted from here. The first push makes a new one.
        if not any(is_endpoint_of(one, typed["endpoint"]["S"]) for one in applications):
            left_out.add("endpoint")
    return {name: value for name, value in typed.items() if name not in left_out}
