"""All that a push needs to know of its players, in one query for each and one more call for all of them."""

from collections.abc import Iterable
from typing import NamedTuple

from sixto_core.push.devices import Device, Devices, devices_among
from sixto_core.push.pushes import Sending
from sixto_core.store import keys
from sixto_core.store.database import Database, Typed, key_of, readable
from sixto_core.store.keys import Key

from .game_lists import MOST_POINTERS
from .games import open_all

# Devices come first in this order, so a flood of pointers can only make the badge too low.
_MOST_READ = 3 * MOST_POINTERS


class Listener(NamedTuple):
    devices: list[Device]
    badge: int
    """How many games wait for the player."""


class Audience:
    def __init__(self, database: Database, devices: Devices) -> None:
        self._database = database
        self._devices = devices

    def look_up(
        self, player_ids: Iterable[str], sending: Sending, *also: Key
    ) -> tuple[dict[str, Listener], dict[Key, Typed]]:
        """Those of the players who have a device, and the other items. With no device, those are not read.

        A failure with one player's items is noted in `sending`, and leaves out only that player.
        """
        devices, game_ids, listeners = {}, {}, {}
        for player_id in player_ids:
            with sending.noting_failure():
                first = keys.under_player(player_id, keys.ACTIVE, "")
                items = self._database.query(first, _MOST_READ, descending=True, through=keys.DEVICE)
                if own := devices_among(items):
                    devices[player_id] = own
                    game_ids[player_id] = [
                        key.name for key in map(key_of, items) if key.prefix == keys.ACTIVE
                    ]
        proofs = {key for own in devices.values() for device in own for key in device.proof_keys}
        every_game = sorted({game_id for own in game_ids.values() for game_id in own})
        wanted = [*sorted(proofs), *map(keys.game, every_game), *also]
        found = self._database.get_typed(*wanted) if devices else {}
        games = open_all(every_game, found)
        for player_id, own in devices.items():
            with sending.noting_failure():
                proven = readable(found[key] for device in own for key in device.proof_keys if key in found)
                listeners[player_id] = Listener(
                    self._devices.that_count(own, {key_of(item): item for item in proven}),
                    sum(
                        stored.game.awaits(player_id)
                        for stored in map(games.get, game_ids[player_id])
                        if stored
                    ),
                )
        return listeners, found
