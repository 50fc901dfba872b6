"""Keeping bans, deletions and sign-outs in force after a restore.

When a player ends something, such as an account or a session, the table keeps a note of it. A restore takes
the bans and these notes from the table that it replaces, and applies them to the restored one.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

from sixto_core.services import ending_again
from sixto_core.services.accounts import players
from sixto_core.services.accounts.bans import SUSPENSION, Terms
from sixto_core.services.accounts.endings import ENDING, KEPT_SECONDS, Note
from sixto_core.services.accounts.players import PLAYER
from sixto_core.services.accounts.sign_up_codes import SIGN_UP_CODE
from sixto_core.services.accounts.transfers import TRANSFER_CLAIM
from sixto_core.store.database import Typed, key_of, key_of_typed, read_item
from sixto_core.store.items import Item, Key
from sixto_core.times import DAY

from ..data_folder import snapshot
from ..stack import RESTORING
from ..trouble import Trouble
from .context import Admin, items_in
from .progress import counted

# Bans wait in the table while it is cleared, so that a restore that is cut off loses none.
_KEPT_BANS = Key(RESTORING.pk, "ban#")
_PLAYERS_COMPARED = 100
_COUNTED_AS = {
    "deletion": "accountsDeleted",
    "merge": "accountsMerged",
    "session": "phonesSignedOut",
    "key": "recoveryKeysEnded",
    "passkey": "passkeysRemoved",
    "identity": "signInsUnlinked",
}
_UNKNOWN = "deleted accounts, bans, signed-out phones, and old keys, passkeys and sign-ins"


def old_table(admin: Admin, name: str) -> Iterator[Typed]:
    """The items of another table or data folder. A wrong name fails here, before anything is written."""
    folder, backend = admin.target.folder, admin.backend
    if Path(name).resolve() == folder.resolve() if folder else name == backend.config.table_name:
        raise Trouble(f"{name} is the one in use now; --notes-from takes the one that was in use before")
    items = snapshot(Path(name)) if folder else items_in(backend.database.beside(name))
    return chain(list(islice(items, 1)), items)


def is_kept(key: Key) -> bool:
    return key.kind is ENDING or key.pk == RESTORING.pk


def knows_players(admin: Admin, backup: Iterable[Typed]) -> bool:
    """Whether the table has had any of a backup's first players."""
    database, keys = admin.backend.database, (key for key in map(key_of_typed, backup) if key.kind is PLAYER)
    return any(
        database.get_typed(key) or database.query(ENDING.key(key.id), 1)
        for key in islice(keys, _PLAYERS_COMPARED)
    )


def keep(admin: Admin, old_table: Iterable[Typed]) -> bool:
    """Take over another table's bans and notes. False if it has nothing to do with these players."""
    is_related, database = False, admin.backend.database

    def notes() -> Iterator[Typed]:
        nonlocal is_related
        for typed in counted(old_table, "Looked for bans and notes in"):
            key = key_of_typed(typed)
            is_related = is_related or (
                key.kind in (PLAYER, ENDING) and bool(database.get_typed(PLAYER.key(key.id)))
            )
            _keep_if_ban(admin, typed)
            if key.kind is ENDING:
                yield typed

    admin.put_all(notes())
    return is_related


def keep_bans(admin: Admin, items: Iterable[Typed]) -> None:
    for typed in counted(items, "Looked for bans in"):
        _keep_if_ban(admin, typed)


def _keep_if_ban(admin: Admin, typed: Typed) -> None:
    """A ban's terms come after its profile, and take that one's place."""
    key = key_of_typed(typed)
    if (key.kind is PLAYER and "banned" in typed) or key.kind is SUSPENSION:
        reason, until = typed.get("reason", {}).get("S"), typed.get("wakeAt", {}).get("N")
        item = {
            "reason": reason,
            "until": until and int(until),
            "expiresAt": int(admin.backend.now()) + KEPT_SECONDS,
        }
        admin.backend.database.put(_kept_ban(key.id), {name: value for name, value in item.items() if value})


def apply(admin: Admin, undoes_deletions: bool) -> dict[str, Any]:
    backend = admin.backend

    def end_way_in(item: Item) -> str | None:
        if key_of(item).kind is not ENDING:
            backend.database.delete(key_of(item))
            return None
        note = Note.of(item)
        return note.what if ending_again.end_way_in(backend, note) else None

    # These codes may have been used or replaced since, which leaves no note.
    done = Counter(admin.scan([ENDING, TRANSFER_CLAIM, SIGN_UP_CODE], end_way_in, "Ended sign-ins among"))
    without_heir = []
    # One at a time, since several may concern one account. Each is over before the scan goes on.
    for note in admin.scan([ENDING], Note.of, "Ended accounts among"):
        with admin.going_past(note.key):
            outcome = ending_again.end_account(
                backend, note, undoes_deletions, lambda one: _ban_of(admin, one)
            )
            done[outcome] += 1
            if outcome == "without_heir":
                without_heir.append(note.player_id)
    for typed in backend.database.walk(_KEPT_BANS):
        with admin.going_past(key := key_of_typed(typed)):
            # The ban of somebody who is not in this backup waits for a later one.
            if players.find(backend, key.name):
                done["ban"] += ending_again.ban(backend, key.name, _terms_in(read_item(typed)))
                backend.database.delete(key)
    return {
        **{name: done[what] for what, name in _COUNTED_AS.items()},
        "bansApplied": done["ban"],
        "accountsBroughtBack": done["brought_back"],
        "mergedIntoLostAccounts": without_heir,
    }


def unchecked(admin: Admin, has_old_table: bool, made_at: int | None) -> str | None:
    """What may be back although somebody ended it."""
    if not has_old_table:
        return (
            "If people played on after the backup, what they ended since is back: "
            f"{_UNKNOWN}. If you still have that table or folder, run after-restore --notes-from with it."
        )
    if made_at and made_at < admin.backend.now() - KEPT_SECONDS:
        return f"Notes last {KEPT_SECONDS // DAY} days. From before that, these may be back: {_UNKNOWN}."
    return None


def _ban_of(admin: Admin, player_id: str) -> Terms | None:
    item = admin.backend.database.get(_kept_ban(player_id))
    return _terms_in(item) if item else None


def _terms_in(kept: Item) -> Terms:
    return Terms(kept.get("reason"), kept.get("until"))


def _kept_ban(player_id: str) -> Key:
    return _KEPT_BANS._replace(sk=_KEPT_BANS.sk + player_id)
