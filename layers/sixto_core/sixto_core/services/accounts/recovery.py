"""Recovery keys: one for each player, which signs in any number of phones until it is replaced.

A key spells its player's id before its secret. So it needs just one item, which one write replaces.
"""

from sixto_core import spelling
from sixto_core.errors import Code, Refused
from sixto_core.services.backend import Backend
from sixto_core.store import codes
from sixto_core.store.database import ABSENT, Write
from sixto_core.store.items import ItemKind

from . import endings, players
from .merges import dropped
from .players import Arrival, SignedIn

RECOVERY = ItemKind("player/recovery", merge=dropped)
"""The `hash` of the recovery key."""

_SECRET_LENGTH = 20
_LENGTH = spelling.SPELLED_ID_LENGTH + _SECRET_LENGTH
_GROUP = 5


def issue(backend: Backend, player_id: str) -> str:
    code = spelling.spell_id(player_id) + codes.new_code(_SECRET_LENGTH)
    _replace(backend, player_id, codes.digest(code))
    return "-".join(code[start : start + _GROUP] for start in range(0, _LENGTH, _GROUP))


def redeem(backend: Backend, typed_key: str, device_name: str | None) -> SignedIn:
    if code := spelling.read_code(typed_key, _LENGTH):
        player_id = spelling.id_spelled(code[: spelling.SPELLED_ID_LENGTH])
        item, arrival = backend.database.get(RECOVERY.key(player_id)), Arrival("recovery_key", device_name)
        is_good = item and item["hash"] == codes.digest(code)
        if is_good and (signed_in := players.sign_in(backend, player_id, arrival)):
            return signed_in
    raise Refused(Code.UNAUTHENTICATED, "This recovery key is mistyped, or a newer one has replaced it.")


def _replace(backend: Backend, player_id: str, new_hash: str) -> None:
    key = RECOVERY.key(player_id)
    for _ in backend.database.attempts():
        old = backend.database.get(key)
        if old and old["hash"] == new_hash:
            return
        ending = [endings.writing(backend, "key", player_id, old["hash"])] if old else []
        new = Write(key, {"hash": new_hash}, {"hash": old["hash"]} if old else ABSENT)
        if backend.database.transact([new, *ending]):
            return
