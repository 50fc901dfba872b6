"""All that the simulation takes from the product beyond its public names."""

from sixto_api import handler as api
from sixto_clock import handler as clock
from sixto_core.games.game import Game
from sixto_core.games.stored_form import pack, unpack
from sixto_core.services import features
from sixto_core.services.backend import CLIENT_CONFIG, Backend
from sixto_core.services.push.channel import PushLater
from sixto_core.services.push.web.posting import PATIENCE_SECONDS, Reply
from sixto_core.store.faults import TryAgain
from sixto_core.views.game import result_view
from sixto_notifier import handler as notifier

__all__ = [
    "CLIENT_CONFIG",
    "PATIENCE_SECONDS",
    "Game",
    "PushLater",
    "Reply",
    "TryAgain",
    "game_in",
    "handler_of",
    "result_view",
    "with_game",
]


def handler_of(function, config, connect, now, sleep, post_web_push):
    backend = Backend(config, connect=connect, now=now, sleep=sleep, post_web_push=post_web_push)
    if function == "operator":
        return lambda event, _: _operate(backend, **event)
    return {"API": api, "clock": clock, "notifier": notifier}[function].create_handler(backend)


def _operate(backend, command, player_id, seconds=None):
    """It answers as the API does, so that the checks can read it like any request."""
    if command == "ban":
        features.ban(backend, player_id, until=seconds and int(backend.now()) + seconds)
    else:
        features.unban(backend, player_id)
    return {"statusCode": 204}


def with_game(typed_item, change):
    """A game's item as it goes over the wire, with the game changed."""
    state = pack(change(unpack("", 0, typed_item["state"]["B"])))
    return typed_item | {"state": {"B": state}}


def game_in(item):
    return unpack(item["pk"].removeprefix("game#"), item["version"], item["state"])
