"""`sixto admin restore`: replacing the table with a backup, in steps that are safe to run again."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import gettempdir

from filelock import FileLock, Timeout

from sixto_core.services.accounts.players import PLAYER
from sixto_core.services.push.registration import DEVICE
from sixto_core.services.push.sns import is_endpoint_of
from sixto_core.store.database import Typed, key_of_typed
from sixto_core.store.items import Item

from ..stack import RESTORING
from ..trouble import Trouble
from . import ended, recovering
from .backup_file import Backup
from .context import Admin
from .progress import counted
from .targets import Target
from .terminal import Report, say
from .times import moment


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
    with _alone(target):
        begun = database.get(RESTORING) or {}
        is_resumed = begun.get("file") == backup.digest
        if not (replaces or is_resumed) and (begun or _has_players(admin)):
            holds = "half of another backup" if begun else "players"
            raise Trouble(f"{target.name} has {holds}; add --replace to put the backup in their place")
        old_table = ended.old_table(admin, notes_from) if notes_from else None
        made = f" of {moment(backup.made_at)}" if backup.made_at else ""
        admin.confirm(f"lose every player and move that is not in the backup{made}, {plan}")
        try:
            knows_players = _fill(admin, backup, begun if is_resumed else _start(admin, backup, begun))
            knows_players |= bool(old_table and ended.keep(admin, old_table))
            facts = recovering.carry_out(admin, plan)
        except BaseException:
            say("The restore has not finished. Nobody can play until you run it again.")
            raise
        database.delete(RESTORING, {"file": backup.digest})
    if not target.folder:
        say(f"To let players in: make deploy STACK={target.stack_name} PARAMS=Maintenance=false")
    unchecked = ended.unchecked(admin, knows_players, backup.made_at)
    return Report({"items": backup.count, "madeAt": moment(backup.made_at), **facts, "notChecked": unchecked})


@contextmanager
def _alone(target: Target) -> Iterator[None]:
    """One restore at a time on this computer. `_advance` notices one from another."""
    file = Path(target.folder or gettempdir(), f"restoring-{target.backend.config.table_name}")
    try:
        with FileLock(file, timeout=0):
            yield
    except Timeout:
        raise Trouble(f"another restore is running in {target.name}") from None


def _has_players(admin: Admin) -> bool:
    return any(key_of_typed(one).kind is PLAYER for one in admin.items())


def _start(admin: Admin, backup: Backup, abandoned: Item) -> Item:
    state: Item = {"file": backup.digest, "knowsPlayers": int(ended.knows_players(admin, backup.items()))}
    # The bans in a half-filled table are the other backup's.
    if "hasBans" in abandoned and "isFilled" not in abandoned:
        state["hasBans"] = 1
    admin.backend.database.put(RESTORING, state)
    return state


def _fill(admin: Admin, backup: Backup, state: Item) -> bool:
    """Gives whether the table had any of the backup's players."""
    if "hasBans" not in state:
        ended.keep_bans(admin, admin.items())
        state = _advance(admin, state, "hasBans")
    if "isFilled" not in state:
        everything = counted(admin.items(), "Cleared")
        admin.delete_all(one for one in everything if not ended.is_kept(key_of_typed(one)))
        admin.put_all(_as_restored(admin, one) for one in counted(backup.items(), "Restored"))
        state = _advance(admin, state, "isFilled")
    return bool(state["knowsPlayers"])


def _advance(admin: Admin, state: Item, step: str) -> Item:
    if not admin.backend.database.put(RESTORING, state | {step: 1}, {"file": state["file"]}):
        admin.backend.database.put(RESTORING, {"file": "mixed", "hasBans": 1})
        raise Trouble("somebody has restored another file meanwhile, so the two may be mixed")
    return state | {step: 1}


def _as_restored(admin: Admin, typed: Typed) -> Typed:
    # The stream would send these pushes a second time.
    left_out = {"owed", "actedBy"}
    if key_of_typed(typed).kind is DEVICE and "endpoint" in typed:
        applications = admin.backend.config.applications.values()
        # Another home's endpoint could not be deleted from here. The first push makes a new one.
        if not any(is_endpoint_of(one, typed["endpoint"]["S"]) for one in applications):
            left_out.add("endpoint")
    return {name: value for name, value in typed.items() if name not in left_out}
