"""Registering a player's devices, and sending a notice to each through its channel."""

import logging
from collections.abc import Callable, Mapping

from .channel import BadPushToken, Channel
from .devices import MAX_DEVICES, Device, Devices
from .notices import Notice

OnPush = Callable[[Device, Notice], None]

_log = logging.getLogger("sixto")


class Pushes:
    def __init__(
        self,
        devices: Devices,
        channels: Mapping[str, Channel],
        count_awaiting: Callable[[str], int],
        on_push: OnPush | None,
    ) -> None:
        """`channels` are by platform. `count_awaiting` gives a player's badge."""
        self._devices = devices
        self._channels = channels
        self._count_awaiting = count_awaiting
        self._on_push = on_push

    def register(self, device: Device) -> None:
        device = self._channels[device.platform].attach(device.normalized())
        known = self._devices.of(device.session.player_id)
        for old in known:
            if old.id == device.id and old.claim_key != device.claim_key:
                self.drop(old._replace(endpoint=None) if old.endpoint == device.endpoint else old)
        self._devices.add(device)
        others = sorted((old for old in known if old.id != device.id), key=lambda old: -old.registered_at)
        for old in others[MAX_DEVICES - 1 :]:
            self.drop(old)

    def unregister(self, player_id: str, matches: Callable[[Device], bool]) -> None:
        for device in filter(matches, self._devices.of(player_id)):
            self.drop(device)

    def drop(self, device: Device) -> None:
        """The device is silent from the first write, even if its channel is down."""
        self._devices.silence(device)
        # One token has one endpoint, which now serves whoever registered the token last.
        if device.endpoint and not self._devices.has_lost_its_token(device):
            self._channels[device.platform].detach(device)
        self._devices.remove(device)

    def reachable(self, player_id: str) -> list[Device]:
        devices = self._devices.reachable(player_id)
        return [device for device in devices if self._channels[device.platform].can_reach(device)]

    def tell(self, notice: Notice, reached: set[str]) -> None:
        """Send to each device whose mark is not in `reached`, and add it. A failure is raised last."""
        devices = {device.mark(notice.game_id): device for device in self.reachable(notice.player_id)}
        missing = sorted(devices.keys() - reached)
        if not missing:
            return
        notice, failures = notice._replace(badge=self._count_awaiting(notice.player_id)), []
        for mark in missing:
            try:
                if self._send(devices[mark], notice):
                    reached.add(mark)
            except Exception as error:
                failures.append(error)
        if failures:
            raise failures[0]

    def _send(self, device: Device, notice: Notice) -> bool:
        try:
            attached = self._channels[device.platform].send(device, notice)
        except BadPushToken as error:
            facts = {"player_id": notice.player_id, "platform": device.platform, "cause": str(error)}
            _log.warning("A device is dropped, because its token is dead", extra=facts)
            self.drop(device)
            return False
        if attached != device:
            self._devices.note_endpoint(attached)
        if self._on_push:
            self._on_push(device, notice)
        return True
