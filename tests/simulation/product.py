"""All that the simulation takes from the product beyond its public names."""

from sixto_api import handler as api
from sixto_clock import handler as clock
from sixto_core.backend import CLIENT_CONFIG, Backend
from sixto_core.push.channel import PushLater
from sixto_core.push.web.posting import PATIENCE_SECONDS, Reply
from sixto_core.store.faults import TryAgain
from sixto_core.store.game_format import unpack
from sixto_notifier import handler as notifier

__all__ = ["CLIENT_CONFIG", "PATIENCE_SECONDS", "PushLater", "Reply", "TryAgain", "game_in", "handler_of"]


def handler_of(function, config, connect, now, sleep, post_web_push):
    backend = Backend(config, connect=connect, now=now, sleep=sleep, post_web_push=post_web_push)
    return {"API": api, "clock": clock, "notifier": notifier}[function].create_handler(backend)


def game_in(item):
    return unpack(item["pk"].removeprefix("game#"), item["version"], item["state"])
