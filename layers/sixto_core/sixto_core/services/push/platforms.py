"""The channel that reaches each platform."""

from sixto_core.services.backend import Backend

from .channel import Channel
from .devices import Device
from .sns import Sns
from .web.web_push import WebPush


def channel_to(backend: Backend, device: Device) -> Channel:
    if device.platform == "web":
        return WebPush(backend)
    return Sns(lambda: backend.client("sns"), backend.config.applications)
