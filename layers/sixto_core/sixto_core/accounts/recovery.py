"""Recovery keys: one for each player, which signs in any number of phones until it is replaced.

A key spells its player's id before its secret. So it needs just one item, which one write replaces.
"""

from sixto_core.errors import Code, Refused
from sixto_core.store import codes, keys
from sixto_core.store.database import Database

from .players import Players, SignedIn

_SECRET_LENGTH = 20
_LENGTH = codes.SPELLED_ID_LENGTH + _SECRET_LENGTH
_GROUP = 5


class Recovery:
    def __init__(self, database: Database, players: Players) -> None:
        self._database = database
        self._players = players

    def issue(self, player_id: str) -> str:
        code = codes.spell_id(player_id) + codes.new_code(_SECRET_LENGTH)
        self._database.put(keys.recovery(player_id), {"hash": keys.digest(code)})
        return "-".join(code[start : start + _GROUP] for start in range(0, _LENGTH, _GROUP))

    def redeem(self, typed_key: str) -> SignedIn:
        if code := codes.read_code(typed_key, _LENGTH):
            player_id = codes.id_spelled(code[: codes.SPELLED_ID_LENGTH])
            item = self._database.get(keys.recovery(player_id))
            if item and item["hash"] == keys.digest(code) and (signed_in := self._players.sign_in(player_id)):
                return signed_in
        raise Refused(Code.UNAUTHENTICATED, "This recovery key is mistyped, or a newer one has replaced it.")
