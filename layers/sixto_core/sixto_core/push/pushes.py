"""Registering a player's devices, and sending a notice to each through its channel."""

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from .channel import BadPushToken, Channel, PushLater, PushRefused, Receipt
from .devices import MAX_DEVICES, Device, Devices
from .notices import Notice
from .queue import NoticeQueue

OnPush = Callable[[Device, Notice], None]

RETRY_SECONDS = (60, 300, 1500, 7200)

_log = logging.getLogger("sixto")


class Sending:
    """How far the notices of one write have got."""

    def __init__(self) -> None:
        self.reached: set[str] = set()
        """The marks of the devices that need no further try."""
        self.sent = 0
        self.on_their_way: list[tuple[Device, Notice, Receipt]] = []
        self.failures: list[Exception] = []

    @contextmanager
    def noting_failure(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.failures.append(error)


class Pushes:
    def __init__(
        self,
        devices: Devices,
        channels: Mapping[str, Channel],
        queue: NoticeQueue,
        on_push: OnPush | None,
    ) -> None:
        """`channels` are by platform."""
        self._devices = devices
        self._channels = channels
        self._queue = queue
        self._on_push = on_push

    def register(self, device: Device) -> None:
        device, known = device.normalized(), self._devices.of(device.session.player_id)
        endpoint = next((old.endpoint for old in known if old.claim_key == device.claim_key), None)
        device = self._channels[device.platform].attach(device._replace(endpoint=endpoint))
        latest = max(known, key=lambda old: old.registered_at, default=None)
        # An app sends the same every day, and writing it again would change nothing.
        is_unchanged = latest and latest._replace(registered_at=device.registered_at) == device
        if is_unchanged and len(known) <= MAX_DEVICES and self._devices.is_sole_holder(device):
            return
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

    def tell(self, notice: Notice, devices: list[Device], sending: Sending) -> None:
        """Send to each device that wants the notice and has not been reached. A failure stops no other."""
        by_mark = {
            device.mark(notice.game_id): device
            for device in devices
            if device.wants(notice) and self._channels[device.platform].can_reach(device)
        }
        for mark in sorted(by_mark.keys() - sending.reached):
            device = by_mark[mark]
            self._send(device, notice._replace(language=device.language or "en"), sending)

    def wait_for(self, sending: Sending) -> None:
        for device, notice, receipt in sending.on_their_way:
            with self._outcome(device, notice, sending):
                receipt()
                self._arrived(device, notice, sending)

    def _send(self, device: Device, notice: Notice, sending: Sending) -> None:
        with self._outcome(device, notice, sending):
            sent = self._channels[device.platform].send(device, notice)
            if callable(sent):
                sending.on_their_way.append((device, notice, sent))
                return
            if sent != device:
                self._devices.note_endpoint(sent)
            self._arrived(device, notice, sending)

    def _arrived(self, device: Device, notice: Notice, sending: Sending) -> None:
        sending.reached.add(device.mark(notice.game_id))
        sending.sent += 1
        if self._on_push:
            self._on_push(device, notice)

    @contextmanager
    def _outcome(self, device: Device, notice: Notice, sending: Sending) -> Iterator[None]:
        facts = {"player_id": notice.player_id, "platform": device.platform}
        with sending.noting_failure():
            try:
                yield
            except BadPushToken as error:
                cause = {"cause": str(error)}
                _log.warning("A device is dropped, because its token is dead", extra=facts | cause)
                self.drop(device)
            except (PushRefused, PushLater) as error:
                if isinstance(error, PushLater) and notice.tries < len(RETRY_SECONDS):
                    # Through the queue, since a repeat by the stream would hold up other players' pushes.
                    again = notice._replace(device_id=device.id, tries=notice.tries + 1)
                    self._queue.add(again, max(RETRY_SECONDS[notice.tries], error.seconds))
                else:
                    _log.warning("A push is given up", extra=facts | {"cause": str(error)})
                sending.reached.add(device.mark(notice.game_id))
