"""The phones that get a player's pushes.

A device counts only while its session exists and its push token's claim names it. So signing out, or
the token moving to another player, silences it at once, whether or not the item is tidied away.
"""

from typing import NamedTuple

from sixto_core.accounts.players import Session
from sixto_core.store import keys
from sixto_core.store.database import Database, Value, key_of
from sixto_core.store.keys import Key


class Device(NamedTuple):
    session: Session
    id: str
    platform: str
    token: str
    registered_at: int
    endpoint: str | None = None

    @property
    def key(self) -> Key:
        return keys.under_player(self.session.player_id, keys.DEVICE, self.id)

    @property
    def claim_key(self) -> Key:
        return keys.push_token(self.platform, self.token)

    @property
    def claim(self) -> dict[str, Value]:
        # A hash, since two registrations of one device at once can leave a claim that nothing lists.
        return {"holder": keys.digest(self.session.player_id, self.id)}


class Devices:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player_id: str) -> list[Device]:
        return [
            Device(
                session=Session(player_id, item["session"]),
                id=key_of(item).sk.removeprefix(keys.DEVICE),
                platform=item["platform"],
                token=item["token"],
                registered_at=item["registeredAt"],
                endpoint=item.get("endpoint"),
            )
            for item in self._database.query(keys.under_player(player_id, keys.DEVICE, ""))
        ]

    def reachable(self, player_id: str) -> list[Device]:
        devices = self.of(player_id)
        proofs = self._database.get_many(
            *(key for device in devices for key in (device.session.key, device.claim_key))
        )
        return [
            device
            for device, session, claim in zip(devices, proofs[::2], proofs[1::2], strict=True)
            if session and claim and device.claim.items() <= claim.items()
        ]

    def add(self, device: Device) -> None:
        self._database.put(device.key, _item(device))
        self._database.put(device.claim_key, device.claim)

    def note_endpoint(self, device: Device) -> None:
        self._database.put(device.key, _item(device), _same_registration(device))

    def has_lost_its_token(self, device: Device) -> bool:
        claim = self._database.get(device.claim_key)
        return claim is not None and not device.claim.items() <= claim.items()

    def remove(self, device: Device) -> None:
        self._database.delete(device.claim_key, device.claim)
        self._database.delete(device.key, _same_registration(device))


def _item(device: Device) -> dict[str, Value]:
    endpoint = {"endpoint": device.endpoint} if device.endpoint else {}
    return {
        **_same_registration(device),
        "session": device.session.id,
        "platform": device.platform,
        **endpoint,
    }


def _same_registration(device: Device) -> dict[str, Value]:
    return {"token": device.token, "registeredAt": device.registered_at}
