"""Recovery keys: one for each player, which signs in any number of phones until it is replaced.

A key spells its player's id before its secret. So it needs just one item, which one write replaces.
"""

from sixto_core import spelling
from sixto_core.errors import Code, Refused
from sixto_core.services.backend import Backend
from sixto_core.store import codes
from sixto_core.store.items import ItemKind

from . import players
from .players import SignedIn

RECOVERY = ItemKind("player/recovery")

_SECRET_LENGTH = 20
_LENGTH = spelling.SPELLED_ID_LENGTH + _SECRET_LENGTH
_GROUP = 5


def issue(backend: Backend, player_id: str) -> str:
    code = spelling.spell_id(player_id) + codes.new_code(_SECRET_LENGTH)
    backend.database.put(RECOVERY.key(player_id), {"hash": codes.digest(code)})
    return "-".join(code[start : start + _GROUP] for start in range(0, _LENGTH, _GROUP))


def redeem(backend: Backend, typed_key: str) -> SignedIn:
    if code := spelling.read_code(typed_key, _LENGTH):
        player_id = spelling.id_spelled(code[: spelling.SPELLED_ID_LENGTH])
        item = backend.database.get(RECOVERY.key(player_id))
        if item and item["hash"] == codes.digest(code) and (signed_in := players.sign_in(backend, player_id)):
            return signed_in
    raise Refused(Code.UNAUTHENTICATED, "This recovery key is mistyped, or a newer one has replaced it.")
