"""Items and games, fit to be sent to their player. Secrets are told by their name or their shape."""

import re
from collections.abc import Collection

from sixto_core.games.activity import days_moved
from sixto_core.games.game import Game
from sixto_core.store.database import key_of
from sixto_core.store.items import Item
from sixto_core.times import date_of, timestamp
from sixto_core.views.game import game_view
from sixto_core.views.history import past_turns

from .responses import ExportedGame, ExportedItem

WITHHELD = "(withheld)"

_SECRET_NAME = re.compile("token|endpoint|subscription|secret|hash|seed|auth$|key|p256dh", re.IGNORECASE)
_HASH = re.compile("[0-9a-f]{64}")


def exported_item(item: Item, withheld: Collection[str] = (), without: Collection[str] = ()) -> ExportedItem:
    key = key_of(item)
    attributes = {
        name: WITHHELD if name in withheld or _SECRET_NAME.search(name) else _without_secrets(value)
        for name, value in sorted(item.items())
        if name not in ("pk", "sk", "format", *without)
    }
    return {
        "kind": key.kind_name,
        "id": _HASH.sub(WITHHELD, key.sk.partition("#")[2] or key.id),
        "attributes": attributes,
    }


def has_secret(text: str) -> bool:
    return _HASH.search(text) is not None


def _without_secrets(value: object) -> object:
    if isinstance(value, bytes):
        return WITHHELD
    return _HASH.sub(WITHHELD, value) if isinstance(value, str) else value


def exported_game(game: Game, seat: int) -> ExportedGame:
    """A game through its own views, which know what the seat may not see yet."""
    exported: ExportedGame = {
        **game_view(game, seat, public_url=""),
        "timeouts": game.seats[seat].timeouts,
        "daysMoved": [date_of(day) for day in days_moved(game, game.seats[seat])],
        "turns": past_turns(game, seat, after=0),
    }
    for code in ("inviteCode", "inviteUrl", "watchUrl"):
        if code in exported:
            exported[code] = WITHHELD
    if (ended_at := game.over_for(seat)) is not None:
        exported["endedAt"] = timestamp(ended_at)
    return exported
