"""Carrying bans, and the notes of what people ended, over from the table that a restore replaces."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

from sixto_core.services import ending_again
from sixto_core.services.accounts.bans import SUSPENSION, Terms
from sixto_core.services.accounts.endings import ENDING, KEPT_SECONDS, Note
from sixto_core.services.accounts.players import PLAYER
from sixto_core.services.accounts.sign_up_codes import SIGN_UP_CODE
from sixto_core.services.accounts.transfers import TRANSFER_CLAIM
from sixto_core.store.database import Typed, key_of, key_of_typed
from sixto_core.store.items import Item, Key
from sixto_core.times import DAY

from ..data_folder import snapshot
from ..stack import RESTORING
from .context import Admin, items_in
from .progress import counted

# A newer sign-up link has ended the backup's.
_CARRIED_OVER = (ENDING, SIGN_UP_CODE)
# Bans wait in the table while it is cleared, so that a restore that is cut off loses none.
_KEPT_BANS = Key(RESTORING.pk, "ban#")
_COUNTED_AS = {
    "deletion": "accountsDeleted",
    "merge": "accountsMerged",
    "session": "phonesSignedOut",
    "key": "recoveryKeysEnded",
    "passkey": "passkeysRemoved",
    "identity": "signInsUnlinked",
}
_UNKNOWN = "deleted accounts, bans, signed-out phones, and keys, passkeys and sign-ins that were ended"


def old_table(admin: Admin, name: str) -> Iterator[Typed]:
    """The items of another table or data folder. A wrong name fails here, before anything is written."""
    target = admin.target
    items = snapshot(Path(name)) if target.folder else items_in(admin.backend.database.beside(name))
    return chain(list(islice(items, 1)), items)


def is_kept(key: Key) -> bool:
    return key.kind in _CARRIED_OVER or key.pk == RESTORING.pk


def keep(admin: Admin, items: Iterable[Typed], with_notes: bool = True) -> None:
    def notes() -> Iterator[Typed]:
        for typed in counted(items, "Looked for bans and notes in"):
            key = key_of_typed(typed)
            if key.kind in _CARRIED_OVER and with_notes:
                yield typed
            # A ban's terms come after its profile, and take that one's place.
            elif (key.kind is PLAYER and "banned" in typed) or key.kind is SUSPENSION:
                reason, until = typed.get("reason", {}).get("S"), typed.get("wakeAt", {}).get("N")
                terms = {"reason": reason, "until": until and int(until)}
                kept = _KEPT_BANS._replace(sk=_KEPT_BANS.sk + key.id)
                admin.backend.database.put(kept, {name: term for name, term in terms.items() if term})

    admin.put_all(notes())


def drop_kept_bans(admin: Admin) -> None:
    admin.delete_all(admin.backend.database.walk(_KEPT_BANS))


def apply(admin: Admin, undoes_deletions: bool) -> dict[str, Any]:
    backend = admin.backend

    def end_way_in(item: Item) -> str | None:
        if key_of(item).kind is TRANSFER_CLAIM:
            # It may have been used since.
            backend.database.delete(key_of(item))
            return None
        note = Note.of(item)
        return note.what if ending_again.end_way_in(backend, note) else None

    done = Counter(admin.scan([ENDING, TRANSFER_CLAIM], end_way_in))
    without_heir = []
    # One at a time, since several may concern one account. Each is over before the scan goes on.
    for note in admin.scan([ENDING], Note.of):
        with admin.going_past(note.key):
            outcome = ending_again.end_account(
                backend, note, undoes_deletions, lambda one: _ban_of(admin, one)
            )
            done[outcome] += 1
            if outcome == "without_heir":
                without_heir.append(note.player_id)
    for key in map(key_of_typed, backend.database.walk(_KEPT_BANS)):
        with admin.going_past(key):
            done["ban"] += ending_again.ban(backend, key.name, _ban_of(admin, key.name) or Terms())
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
            f"These are back, if there were any after the backup: {_UNKNOWN}. "
            "If you have the table or folder that was in use since, run after-restore --notes-from with it."
        )
    if made_at and made_at < admin.backend.now() - KEPT_SECONDS:
        return f"Notes last {KEPT_SECONDS // DAY} days. From before that, these may be back: {_UNKNOWN}."
    return None


def _ban_of(admin: Admin, player_id: str) -> Terms | None:
    item = admin.backend.database.get(_KEPT_BANS._replace(sk=_KEPT_BANS.sk + player_id))
    return Terms(item.get("reason"), item.get("until")) if item else None
