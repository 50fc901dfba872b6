"""What a way of reaching devices must do."""

from typing import Protocol

from .devices import Device
from .notices import Notice


class BadPushToken(Exception):
    """The push service does not take this token, or no longer does."""


class Channel(Protocol):
    def can_reach(self, device: Device) -> bool:
        """False while the device's platform is not set up."""

    def attach(self, device: Device) -> Device:
        """The device, with what the channel must remember of it."""

    def send(self, device: Device, notice: Notice) -> Device:
        """The device, changed if it had to be attached again."""

    def detach(self, device: Device) -> None: ...
