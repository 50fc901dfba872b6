"""Ending once more what a restore has brought back. Each step goes by a note, and is safe to run again."""

from collections.abc import Callable
from typing import Literal

from sixto_core.services import features, merging
from sixto_core.services.accounts import bans, claims, endings, erasure, players, sessions
from sixto_core.services.accounts.bans import Terms
from sixto_core.services.accounts.endings import Note
from sixto_core.services.accounts.identities import IDENTITY, IDENTITY_CLAIM
from sixto_core.services.accounts.passkeys import PASSKEY, PASSKEY_CLAIM
from sixto_core.services.accounts.players import PLAYER, SESSION
from sixto_core.services.accounts.recovery import RECOVERY
from sixto_core.services.backend import Backend

Outcome = Literal["deletion", "merge", "without_heir", "brought_back"]

_CLAIMED = {"passkey": (PASSKEY, PASSKEY_CLAIM), "identity": (IDENTITY, IDENTITY_CLAIM)}


def end_way_in(backend: Backend, note: Note) -> bool:
    """End the note's session, key, passkey or sign-in. False if that is not there."""
    database = backend.database
    if note.what == "session":
        return database.delete(SESSION.key(note.player_id, note.other_id), {"sk": f"session#{note.other_id}"})
    if note.what == "key":
        return database.delete(RECOVERY.key(note.player_id), {"hash": note.other_id})
    if note.what not in _CLAIMED:
        return False
    kind, claim_kind = _CLAIMED[note.what]
    claim = database.get(claim_kind.key(note.other_id))
    # It may have been ended by the heir of the player who has it now. Anybody else has linked it anew.
    since = {claim["player"]: 0, **_heirs_of(backend, claim["player"])} if claim else {}
    if claim is None or note.player_id not in since or note.at < since[note.player_id]:
        return False
    listing = kind.key(claim["player"], note.other_id)
    database.delete(listing)
    claims.release(backend, listing._asdict())
    return True


def end_account(
    backend: Backend, note: Note, undoes_deletions: bool, ban_of: Callable[[str], Terms | None]
) -> Outcome | None:
    """Delete or merge the note's player, if it says so and they are back."""
    item = backend.database.get(PLAYER.key(note.player_id)) if note.what in ("deletion", "merge") else None
    if item is None:
        return None
    if players.heir_in(item):
        merging.pour_at_once(backend, item, lambda: True)
        return None
    is_alive, heirs = players.Profile.of(item), list(_heirs_of(backend, note.player_id))
    last = [note.player_id, *heirs][-1]
    if is_alive and undoes_deletions and note.what == "deletion":
        backend.database.delete(note.key)
        return "brought_back"
    if not is_alive or (endings.is_deleted(backend, last) and not undoes_deletions):
        erasure.begin(backend, note.player_id, lambda: True)
        erasure.erase_at_once(backend, note.player_id, features.SEEN_BY_OTHERS, lambda: True)
        return "deletion" if is_alive else None
    heir_id = next((one for one in reversed(heirs) if players.find(backend, one)), None)
    if terms := ban_of(last):
        ban(backend, heir_id or note.player_id, terms)
    if heir_id and merging.repeat(backend, heir_id, note.player_id):
        features.after_a_merge(backend, heir_id)
        return "merge"
    # The heir is newer than the backup, so this is all that is left of the two. The merge had ended these.
    for phone in sessions.newest_first(backend, note.player_id):
        sessions.end(backend, phone.session)
    if key := backend.database.get(RECOVERY.key(note.player_id)):
        endings.note(backend, "key", note.player_id, key["hash"])
        backend.database.delete(RECOVERY.key(note.player_id))
    backend.database.delete(note.key)
    return "without_heir"


def ban(backend: Backend, player_id: str, terms: Terms) -> bool:
    """False if the ban is over, or holds already, or its player is not there."""
    player = players.find(backend, player_id)
    if player is None or (terms.until and terms.until <= backend.now() and not player.is_banned):
        return False
    is_new = not player.is_banned or bans.terms_of(backend, player_id) != terms
    features.ban(backend, player_id, *terms)
    return is_new


def _heirs_of(backend: Backend, player_id: str) -> dict[str, int]:
    """Into whom the player was merged, into whom that one was, and so on, and when."""
    heirs: dict[str, int] = {}
    while (merge := endings.merge_of(backend, player_id)) and merge.other_id not in heirs:
        heirs[player_id := merge.other_id] = merge.at
    return heirs
