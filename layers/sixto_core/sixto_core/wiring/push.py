from typing import TYPE_CHECKING

from sixto_core.erasure import Eraser
from sixto_core.play.audience import Audience
from sixto_core.push.channel import Channel
from sixto_core.push.devices import Device, Devices
from sixto_core.push.pushes import OnPush, Pushes
from sixto_core.push.sns import Sns
from sixto_core.push.sns_payloads import SNS_PLATFORMS
from sixto_core.push.web.channel import WebPush
from sixto_core.push.web.posting import Post, Poster
from sixto_core.push.web.vapid import Vapid
from sixto_core.store import keys

if TYPE_CHECKING:
    from sixto_core.backend import Backend


class Push:
    def __init__(self, backend: "Backend", on_push: OnPush | None, post: Post | None) -> None:
        devices = Devices(backend.database)
        self.vapid = Vapid(backend.database, backend.now)
        channels: dict[str, Channel] = {
            **dict.fromkeys(SNS_PLATFORMS, Sns(lambda: backend.client("sns"), backend.config.applications)),
            "web": WebPush(self.vapid, post or Poster()),
        }
        self.pushes = Pushes(devices, channels, backend.notice_queue, on_push)
        self.audience = Audience(backend.database, devices)
        self.erasers: dict[str, Eraser] = {
            keys.DEVICE: lambda item: self.pushes.drop(Device.of(item)),
            keys.NOTICE: lambda item: None,
        }
