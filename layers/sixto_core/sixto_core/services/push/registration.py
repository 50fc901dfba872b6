"""Registering a player's devices, and dropping them."""

from collections.abc import Callable

from sixto_core.services.accounts import players
from sixto_core.services.accounts.merges import dropped
from sixto_core.services.backend import Backend
from sixto_core.store.database import Value, Write, key_of
from sixto_core.store.items import Item, ItemKind, Key

from . import devices
from .devices import Device
from .notices import ALL_KINDS
from .platforms import channel_to

MAX_DEVICES = 10

DEVICE = ItemKind("player/device", erase=lambda backend, item: drop(backend, Device.of(item)), merge=dropped)
"""A device: `platform`, `token`, `session`, `registeredAt` in milliseconds, `language` and `kinds`.

An app's also has SNS's `endpoint` and perhaps `revived`, and a browser's has `webKeys` and `origin`.
"""


def devices_of(backend: Backend, player_id: str) -> list[Device]:
    return devices_among(backend, backend.database.query(DEVICE.key(player_id), 2 * MAX_DEVICES))


def devices_among(backend: Backend, items: list[Item]) -> list[Device]:
    found = []
    for item in items:
        if key_of(item).kind is DEVICE:
            try:
                found.append(Device.of(item))
            except KeyError:
                backend.logger.exception("A device is left out of a list", player_id=key_of(item).id)
    return found


def is_registered(backend: Backend, device: Device, known: list[Device]) -> bool:
    """Whether registering it would change nothing. An app sends the same every day."""
    device = device.normalized()
    latest = max(known, key=lambda old: old.registered_at, default=None)
    return (
        latest is not None
        and latest._replace(registered_at=device.registered_at, endpoint=None) == device
        and len(known) <= MAX_DEVICES
        and devices.is_sole_holder(backend, device)
    )


def register(backend: Backend, device: Device, known: list[Device]) -> None:
    """Add the device to the player's `known` ones."""
    device = device.normalized()
    endpoint = next((old.endpoint for old in known if old.claim_key == device.claim_key), None)
    device = channel_to(backend, device).attach(device._replace(endpoint=endpoint))
    for old in known:
        if old.id == device.id and old.claim_key != device.claim_key:
            drop(backend, old._replace(endpoint=None) if old.endpoint == device.endpoint else old)
    # At first with an earlier time, so that a `drop` that came before the claim cannot leave it behind.
    backend.database.put(_key(device), _item(device._replace(registered_at=device.registered_at - 1)))
    announce(backend, device.session.player_id)
    # Last, since a resend looks at it to see whether all is done.
    devices.claim_token(backend, device, Write(_key(device), _item(device)))
    others = sorted((old for old in known if old.id != device.id), key=lambda old: -old.registered_at)
    for old in others[MAX_DEVICES - 1 :]:
        drop(backend, old)


def unregister(backend: Backend, player_id: str, matches: Callable[[Device], bool]) -> None:
    for device in filter(matches, devices_of(backend, player_id)):
        drop(backend, device)
    announce(backend, player_id)


def drop(backend: Backend, device: Device) -> None:
    """Remove a device. It is silent from the first write, even if its channel is down."""
    devices.silence(backend, device)
    # One token has one endpoint, which now serves whoever registered the token last.
    if device.endpoint and not devices.has_lost_its_token(backend, device):
        channel_to(backend, device).detach(device)
    backend.database.delete(_key(device), _same_registration(device))


def announce(backend: Backend, player_id: str) -> None:
    """Note on each session whether the player has a device elsewhere, so that a move need not look."""
    known = devices_of(backend, player_id)
    players.mark_sessions(
        backend, player_id, "elsewhere", lambda session: bool(devices.elsewhere(known, session))
    )


def note_endpoint(backend: Backend, device: Device) -> None:
    backend.database.put(_key(device), _item(device), _same_registration(device))


def _key(device: Device) -> Key:
    return DEVICE.key(device.session.player_id, device.id)


def _item(device: Device) -> dict[str, Value]:
    attributes: dict[str, Value | None] = {
        **_same_registration(device),
        "session": device.session.id,
        "platform": device.platform,
        "endpoint": device.endpoint,
        "revived": 1 if device.is_revived else None,
        "language": device.language,
        "kinds": None if device.kinds == ALL_KINDS else " ".join(device.kinds),
        "webKeys": device.web_keys,
        "origin": device.origin,
    }
    return {name: value for name, value in attributes.items() if value is not None}


def _same_registration(device: Device) -> dict[str, Value]:
    return {"token": device.token, "registeredAt": device.registered_at}
