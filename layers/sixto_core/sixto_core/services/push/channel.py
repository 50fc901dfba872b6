"""What a way of reaching devices must do."""

from collections.abc import Callable
from typing import Protocol

from .devices import Device
from .notices import Notice

Receipt = Callable[[], None]
"""Waits for the answer to a push that is on its way, and raises if the push was not taken."""


class BadPushToken(Exception):
    """The push service does not take this token, or no longer does."""


class PushRefused(Exception):
    """The push service does not take this push, though the device may be well."""


class PushLater(Exception):
    """The push service is busy, down or silent."""

    def __init__(self, cause: str, seconds: int = 0) -> None:
        super().__init__(cause)
        self.seconds = seconds


class Channel(Protocol):
    def can_reach(self, device: Device) -> bool:
        """Whether the device's platform is set up."""

    def attach(self, device: Device) -> Device:
        """The device, with what the channel must remember of it."""

    def send(self, device: Device, notice: Notice) -> Device | Receipt:
        """The device, changed if it had to be attached again. A channel that may be slow gives a receipt."""

    def detach(self, device: Device) -> None: ...
