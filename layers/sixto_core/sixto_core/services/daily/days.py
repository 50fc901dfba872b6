"""Each date's dice, and each player's one game with them."""

from typing import NamedTuple

from sixto_core import rules
from sixto_core.bots import hard, take_action
from sixto_core.errors import Code, Refused
from sixto_core.games import dates, lobby
from sixto_core.games.game import Game, Player, Seat, Settings
from sixto_core.games.versions import lifted_version
from sixto_core.services.backend import Backend
from sixto_core.services.games import lists, saving
from sixto_core.store import codes
from sixto_core.store.items import Item, ItemKind

DEAL = ItemKind("day")
PLAYED = ItemKind("player/played", erase=lists.take_out_of_game)
"""A pointer to a daily game. No list reads it, but a deletion and an export do."""

_SETTINGS = Settings(
    seats=1, pace="lockstep", turn_seconds=dates.OPEN_SECONDS, hints=False, rules=rules.default_rules(1)
)


class Deal(NamedTuple):
    seed: bytes
    bot_total: int

    @classmethod
    def of(cls, item: Item) -> "Deal":
        return cls(item["seed"], item["botTotal"])


def game_id(player_id: str, date: str) -> str:
    return codes.derived_id("daily", player_id, date)


def begin(backend: Backend, player: Player, date: str) -> Game:
    """The player's game of that date, which is set up if they have none."""
    own_id, now = game_id(player.id, date), backend.now()
    stored = saving.find(backend, own_id)
    if stored is None:
        if not dates.is_open(date, now):
            raise Refused(Code.DAY_NOT_OPEN, f"It is not {date} anywhere on Earth. Check the phone's date.")
        seats = (Seat(player.id, player.name),)
        # An app may still hold a game with this id, which a restore has undone.
        version = lifted_version(now)
        game = Game(own_id, _SETTINGS, _deal(backend, date).seed, seats, now, now, version, daily=date)
        backend.database.put(PLAYED.key(player.id, f"{date}#{own_id}"), {})
        stored = saving.create(backend, lobby.start_if_full(game, now), player.id)
    return saving.catch_up(backend, stored)


def _deal(backend: Backend, date: str) -> Deal:
    item = backend.database.get(DEAL.key(date))
    if item is None:
        seed = backend.new_seed()
        item = backend.database.claim(DEAL.key(date), {"seed": seed, "botTotal": _bot_total(seed)})
    return Deal.of(item)


def _bot_total(seed: bytes) -> int:
    table = rules.begin(seed, 1, _SETTINGS.rules)
    while not table.is_over:
        table = take_action(table, 0, hard)
    return rules.score(table.sheet(0), _SETTINGS.rules).total
