"""All that a push needs to know of its players, in one query for each and one more call for all of them."""

from collections.abc import Iterable
from typing import NamedTuple

from sixto_core.services.backend import Backend
from sixto_core.services.push.devices import Device, that_count
from sixto_core.services.push.pushes import Sending
from sixto_core.services.push.registration import DEVICE, devices_among
from sixto_core.store.database import Typed, key_of, readable
from sixto_core.store.items import ItemKind, Key

from .lists import ACTIVE, MOST_POINTERS
from .saving import GAME, open_all

PUSHED = ItemKind("pushed")
"""The devices that the pushes of one write have reached. `sent` has their marks, for a retry to skip."""

# Devices come first in this order, so a flood of pointers can only make the badge too low.
_MOST_READ = 3 * MOST_POINTERS


class Listener(NamedTuple):
    devices: list[Device]
    badge: int
    """How many games wait for the player."""


def look_up(
    backend: Backend, player_ids: Iterable[str], sending: Sending, *also: Key
) -> tuple[dict[str, Listener], dict[Key, Typed]]:
    """The players who have a device, and the items of `also`, which are read only if somebody has one.

    A failure with one player's items is noted in `sending`, and leaves out only that player.
    """
    devices, game_ids, listeners = {}, {}, {}
    for player_id in player_ids:
        with sending.noting_failure():
            items = backend.database.query_kinds(player_id, (ACTIVE, DEVICE), _MOST_READ, descending=True)
            if own := devices_among(backend, items):
                devices[player_id] = own
                game_ids[player_id] = [key.name for key in map(key_of, items) if key.kind is ACTIVE]
    proofs = {key for own in devices.values() for device in own for key in device.proof_keys}
    every_game = sorted({game_id for own in game_ids.values() for game_id in own})
    wanted = [*sorted(proofs), *map(GAME.key, every_game), *also]
    found = backend.database.get_typed(*wanted) if devices else {}
    games = open_all(backend, every_game, found)
    for player_id, own in devices.items():
        with sending.noting_failure():
            proven = readable(found[key] for device in own for key in device.proof_keys if key in found)
            listeners[player_id] = Listener(
                that_count(backend, own, {key_of(item): item for item in proven}),
                sum(
                    stored.game.awaits(player_id) for stored in map(games.get, game_ids[player_id]) if stored
                ),
            )
    return listeners, found
