"""Blocks, and with them the one rule of who may sit with whom.

A block is an item under the blocker. Its twin under the blocked player lets their deletion find it.
"""

from sixto_core.accounts.players import Players
from sixto_core.errors import Code, Refused
from sixto_core.games.game import Player
from sixto_core.store import keys
from sixto_core.store.database import Database, Item, Write, key_of

MAX_BLOCKS = 500


class Blocks:
    def __init__(self, database: Database, players: Players) -> None:
        self._database = database
        self._players = players

    def may_sit(self, player_id: str, *others: str) -> bool:
        """Whether the player may be newly seated with all of these. Every way of seating asks this."""
        pairs = [pair for other in others for pair in ((player_id, other), (other, player_id))]
        return not self._database.get_typed(*(keys.under_player(one, keys.BLOCK, two) for one, two in pairs))

    def blocked_among(self, player_id: str, *others: str) -> set[str]:
        """Only the player's own blocks, since those of others are never shown."""
        found = self._database.get_typed(*(keys.under_player(player_id, keys.BLOCK, one) for one in others))
        return {key.name for key in found}

    def of(self, player_id: str) -> list[Player]:
        return list(self._players.living(*self.ids_of(player_id)).values())

    def add(self, player_id: str, other: str) -> None:
        blocked = self.ids_of(player_id)
        if other in blocked:
            return
        self._players.require_other(player_id, other)
        if len(blocked) >= MAX_BLOCKS:
            raise Refused(Code.TOO_MANY_BLOCKS, "Your list of blocks is full. Unblock somebody first.")
        self._set(player_id, other, {"format": 2})

    def remove(self, player_id: str, other: str) -> None:
        self._set(player_id, other, None)

    def erase(self, item: Item) -> None:
        key = key_of(item)
        twin = keys.BLOCKED_BY if key.prefix == keys.BLOCK else keys.BLOCK
        self._database.delete(keys.under_player(key.name, twin, key.id))

    def ids_of(self, player_id: str) -> list[str]:
        items = self._database.query(keys.under_player(player_id, keys.BLOCK, ""), 2 * MAX_BLOCKS)
        return [key_of(item).name for item in items]

    def _set(self, player_id: str, other: str, item: Item | None) -> None:
        both = (
            keys.under_player(player_id, keys.BLOCK, other),
            keys.under_player(other, keys.BLOCKED_BY, player_id),
        )
        for _ in self._database.attempts():
            if self._database.transact(Write(key, item) for key in both):
                return
