"""Sending a notice to a player's devices, each through its channel."""

from collections.abc import Iterator
from contextlib import contextmanager

from sixto_core.services.backend import Backend

from . import queue, registration
from .channel import BadPushToken, PushLater, PushRefused, Receipt
from .devices import Device
from .notices import Notice
from .platforms import channel_to

RETRY_SECONDS = (60, 300, 1500, 7200)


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


def tell(backend: Backend, notice: Notice, devices: list[Device], sending: Sending) -> None:
    """Send to each device that wants the notice and has not been reached. A failure stops no other."""
    by_mark = {
        device.mark(notice.game_id): device
        for device in devices
        if device.wants(notice) and channel_to(backend, device).can_reach(device)
    }
    for mark in sorted(by_mark.keys() - sending.reached):
        device = by_mark[mark]
        _send(backend, device, notice._replace(language=device.language or "en"), sending)


def wait_for(backend: Backend, sending: Sending) -> None:
    for device, notice, receipt in sending.on_their_way:
        with _outcome(backend, device, notice, sending):
            receipt()
            _arrived(backend, device, notice, sending)


def _send(backend: Backend, device: Device, notice: Notice, sending: Sending) -> None:
    with _outcome(backend, device, notice, sending):
        sent = channel_to(backend, device).send(device, notice)
        if callable(sent):
            sending.on_their_way.append((device, notice, sent))
            return
        if sent != device:
            registration.note_endpoint(backend, sent)
        _arrived(backend, device, notice, sending)


def _arrived(backend: Backend, device: Device, notice: Notice, sending: Sending) -> None:
    sending.reached.add(device.mark(notice.game_id))
    sending.sent += 1
    if backend.on_push:
        backend.on_push(device, notice)


@contextmanager
def _outcome(backend: Backend, device: Device, notice: Notice, sending: Sending) -> Iterator[None]:
    facts = {"player_id": notice.player_id, "platform": device.platform}
    with sending.noting_failure():
        try:
            yield
        except BadPushToken as error:
            cause = {"cause": str(error)}
            backend.logger.warning("A device is dropped, because its token is dead", extra=facts | cause)
            registration.drop(backend, device)
        except (PushRefused, PushLater) as error:
            if isinstance(error, PushLater) and notice.tries < len(RETRY_SECONDS):
                # Through the queue, since a repeat by the stream would hold up other players' pushes.
                again = notice._replace(device_id=device.id, tries=notice.tries + 1)
                queue.add(backend, again, max(RETRY_SECONDS[notice.tries], error.seconds))
            else:
                backend.logger.warning("A push is given up", extra=facts | {"cause": str(error)})
            sending.reached.add(device.mark(notice.game_id))
