"""The devices that get a player's pushes.

A device counts only while its session exists and its push token's claim names it. So signing out, or
the token moving to another player, silences it at once, whether or not the item is tidied away.
"""

import logging
from typing import NamedTuple

from sixto_core.accounts.players import Session
from sixto_core.store import keys
from sixto_core.store.database import Database, Item, Value, key_of
from sixto_core.store.keys import Key

from .notices import FIRST_KINDS, Notice

MAX_DEVICES = 10

_HEX_PLATFORMS = ("apns", "apns_sandbox")

_log = logging.getLogger("sixto")


class Device(NamedTuple):
    session: Session
    id: str
    platform: str
    token: str
    """For a browser, its subscription's address."""
    registered_at: int
    endpoint: str | None = None
    language: str | None = None
    kinds: tuple[str, ...] = FIRST_KINDS
    web_keys: bytes | None = None
    """A browser's public key, and then its secret."""
    origin: str | None = None
    """Where a browser has the web client from."""

    @classmethod
    def of(cls, item: Item) -> "Device":
        key = key_of(item)
        session = Session(key.id, item["session"])
        return cls(
            session,
            key.name,
            item["platform"],
            item["token"],
            item["registeredAt"],
            endpoint=item.get("endpoint"),
            language=item.get("language"),
            kinds=tuple(item["kinds"].split()) if "kinds" in item else FIRST_KINDS,
            web_keys=item.get("webKeys"),
            origin=item.get("origin"),
        )

    def wants(self, notice: Notice) -> bool:
        return notice.kind in self.kinds and notice.device_id in ("", self.id)

    def normalized(self) -> "Device":
        return self._replace(token=self.token.lower()) if self.platform in _HEX_PLATFORMS else self

    def mark(self, salt: str) -> str:
        """Stands for the device in a note of what was sent, and says nothing once its player is deleted."""
        return keys.digest(salt, self.token)[:8]

    @property
    def key(self) -> Key:
        return keys.under_player(self.session.player_id, keys.DEVICE, self.id)

    @property
    def claim_key(self) -> Key:
        return keys.push_token(self.platform, self.token)

    @property
    def rival_keys(self) -> list[Key]:
        """The claims on the same token in another case. The first release stored tokens as they came."""
        cases = {self.token.lower(), self.token.upper()} if self.platform in _HEX_PLATFORMS else set()
        return [keys.push_token(self.platform, token) for token in sorted(cases - {self.token})]

    @property
    def proof_keys(self) -> list[Key]:
        """The items that say whether the device counts."""
        return [self.session.key, self.claim_key, *self.rival_keys]

    @property
    def holder(self) -> str:
        # A hash, since two registrations of one device at once can leave a claim that nothing lists.
        return keys.digest(self.session.player_id, self.id)


def devices_among(items: list[Item]) -> list[Device]:
    devices = []
    for item in items:
        if key_of(item).prefix == keys.DEVICE:
            try:
                devices.append(Device.of(item))
            except KeyError:
                _log.exception("A device is left out of a list", extra={"player_id": key_of(item).id})
    return devices


class Devices:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player_id: str) -> list[Device]:
        return devices_among(
            self._database.query(keys.under_player(player_id, keys.DEVICE, ""), 2 * MAX_DEVICES)
        )

    def that_count(self, devices: list[Device], proofs: dict[Key, Item]) -> list[Device]:
        """`proofs` are the items at the devices' `proof_keys`."""
        heard = {key for key, item in proofs.items() if "banned" not in item}
        return [each for each in devices if each.session.key in heard and self._holds_its_token(each, proofs)]

    def is_sole_holder(self, device: Device) -> bool:
        claims = self._database.get_readable(device.claim_key, *device.rival_keys)
        return [(key, claim["holder"]) for key, claim in claims.items()] == [
            (device.claim_key, device.holder)
        ]

    def add(self, device: Device) -> None:
        self._database.put(device.key, _item(device))
        self._database.put(device.claim_key, _claim(device))
        for key in device.rival_keys:
            self._database.delete(key)

    def note_endpoint(self, device: Device) -> None:
        self._database.put(device.key, _item(device), _same_registration(device))

    def has_lost_its_token(self, device: Device) -> bool:
        claim = self._database.get(device.claim_key)
        return claim is not None and claim["holder"] != device.holder

    def silence(self, device: Device) -> None:
        if self._database.delete(device.claim_key, {"holder": device.holder}):
            # Or an earlier holder would have the token again.
            for key, rival in self._database.get_readable(*device.rival_keys).items():
                if rival.get("registeredAt", 0) < device.registered_at:
                    self._database.delete(key, {"holder": rival["holder"]})

    def remove(self, device: Device) -> None:
        self._database.delete(device.key, _same_registration(device))

    def _holds_its_token(self, device: Device, found: dict[Key, Item]) -> bool:
        claim = found.get(device.claim_key)
        if claim is None or claim["holder"] != device.holder:
            return False
        rivals = [rival for key in device.rival_keys if (rival := found.get(key))]
        if any(rival.get("registeredAt", 0) > device.registered_at for rival in rivals):
            self.silence(device)
            return False
        if rivals and "registeredAt" not in claim:
            # The rival cannot find this device, so the claim must say which of the two came last.
            self._database.put(device.claim_key, _claim(device), {"holder": device.holder})
        return True


def _claim(device: Device) -> dict[str, Value]:
    return {"holder": device.holder, "registeredAt": device.registered_at}


def _item(device: Device) -> dict[str, Value]:
    endpoint = {"endpoint": device.endpoint} if device.endpoint else {}
    choices: dict[str, Value | None] = {
        "language": device.language,
        "kinds": None if device.kinds == FIRST_KINDS else " ".join(device.kinds),
        "webKeys": device.web_keys,
        "origin": device.origin,
    }
    chosen = {name: value for name, value in choices.items() if value is not None}
    return {
        "format": 2 if chosen else 1,
        **chosen,
        **_same_registration(device),
        "session": device.session.id,
        "platform": device.platform,
        **endpoint,
    }


def _same_registration(device: Device) -> dict[str, Value]:
    return {"token": device.token, "registeredAt": device.registered_at}
