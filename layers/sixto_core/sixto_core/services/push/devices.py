"""A device that gets a player's pushes, and its claim on its push token.

A device counts only while its session exists and its push token's claim names it. So signing out, or
the token moving to another player, silences it at once, whether or not the item is tidied away.
"""

from typing import NamedTuple

from sixto_core.services.accounts.players import Session
from sixto_core.services.backend import Backend
from sixto_core.store import codes
from sixto_core.store.database import Value, Write, key_of
from sixto_core.store.items import Item, ItemKind, Key

from .notices import ALL_KINDS, BADGE, Notice

TOKEN_CLAIM = ItemKind("pushtoken")
"""The claim on a push token: a hash of the player and device in `holder`, and their `registeredAt`."""

_HEX_PLATFORMS = ("apns", "apns_sandbox")


class Device(NamedTuple):
    session: Session
    id: str
    platform: str
    token: str
    """For a browser, its subscription's address."""
    registered_at: int
    endpoint: str | None = None
    language: str | None = None
    kinds: tuple[str, ...] = ALL_KINDS
    web_keys: bytes | None = None
    """A browser's public key, and then its secret."""
    origin: str | None = None
    """Where a browser has the web client from."""
    is_revived: bool = False
    """Its endpoint was found disabled and was enabled again, since it last registered."""
    is_announced: bool = True
    """Whether the player's other sessions were told of it. Up to format 3 they were not."""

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
            kinds=tuple(item["kinds"].split()) if "kinds" in item else ALL_KINDS,
            web_keys=item.get("webKeys"),
            origin=item.get("origin"),
            is_revived="revived" in item,
            is_announced=item["format"] >= 4,
        )

    @property
    def takes_badges(self) -> bool:
        """Web Push cannot be silent."""
        return self.platform != "web"

    def wants(self, notice: Notice) -> bool:
        if notice.kind == BADGE:
            return self.takes_badges
        return notice.kind in self.kinds and notice.device_id in ("", self.id)

    def normalized(self) -> "Device":
        return self._replace(token=self.token.lower()) if self.platform in _HEX_PLATFORMS else self

    def mark(self, salt: str) -> str:
        """Stands for the device in a note of what was sent, and says nothing once its player is deleted."""
        return codes.digest(salt, self.token)[:8]

    @property
    def claim_key(self) -> Key:
        return TOKEN_CLAIM.key(codes.digest(self.platform, self.token))

    @property
    def rival_keys(self) -> list[Key]:
        """The claims on the same token in another case, since format 1 stored APNs tokens as they came.

        Two players can thus hold one phone's token, and it gets the pushes of both. That ends when the one
        who registered later is sent a push, or registers again. If either signs out first, the phone gets
        no pushes until the app registers again.
        """
        cases = {self.token.lower(), self.token.upper()} if self.platform in _HEX_PLATFORMS else set()
        return [self._replace(token=token).claim_key for token in sorted(cases - {self.token})]

    @property
    def proof_keys(self) -> list[Key]:
        """The items that say whether the device counts."""
        return [self.session.key, self.claim_key, *self.rival_keys]

    @property
    def holder(self) -> str:
        # A hash, since two registrations of one device at once can leave a claim that nothing lists.
        return codes.digest(self.session.player_id, self.id)


def elsewhere(devices: list[Device], session_id: str) -> list[Device]:
    """The devices whose badge this session's move outdates. Of several in one session, any may be another."""
    own = [device for device in devices if device.session.id == session_id]
    return [device for device in devices if device.takes_badges and [device] != own]


def that_count(backend: Backend, devices: list[Device], proofs: dict[Key, Item]) -> list[Device]:
    """The devices that may get pushes, judged by `proofs`: the items at their `proof_keys`."""
    heard = {key for key, item in proofs.items() if "banned" not in item}
    return [each for each in devices if each.session.key in heard and _holds_its_token(backend, each, proofs)]


def is_sole_holder(backend: Backend, device: Device) -> bool:
    claims = backend.database.get_readable(device.claim_key, *device.rival_keys)
    return [(key, claim["holder"]) for key, claim in claims.items()] == [(device.claim_key, device.holder)]


def claim_token(backend: Backend, device: Device, listing: Write) -> None:
    for _ in backend.database.attempts():
        if backend.database.transact([listing, Write(device.claim_key, _claim(device))]):
            break
    for key in device.rival_keys:
        backend.database.delete(key)


def has_lost_its_token(backend: Backend, device: Device) -> bool:
    claim = backend.database.get(device.claim_key)
    return claim is not None and claim["holder"] != device.holder


def silence(backend: Backend, device: Device) -> None:
    if backend.database.delete(device.claim_key, {"holder": device.holder}):
        # Earlier claims go too, or their holders would have the token again.
        for key, rival in backend.database.get_readable(*device.rival_keys).items():
            if rival.get("registeredAt", 0) < device.registered_at:
                backend.database.delete(key, {"holder": rival["holder"]})


def _holds_its_token(backend: Backend, device: Device, found: dict[Key, Item]) -> bool:
    claim = found.get(device.claim_key)
    if claim is None or claim["holder"] != device.holder:
        return False
    rivals = [rival for key in device.rival_keys if (rival := found.get(key))]
    if any(rival.get("registeredAt", 0) > device.registered_at for rival in rivals):
        silence(backend, device)
        return False
    if rivals and "registeredAt" not in claim:
        # The rival cannot find this device, so the claim must say which of the two came last.
        backend.database.put(device.claim_key, _claim(device), {"holder": device.holder})
    return True


def _claim(device: Device) -> dict[str, Value]:
    return {"holder": device.holder, "registeredAt": device.registered_at}
