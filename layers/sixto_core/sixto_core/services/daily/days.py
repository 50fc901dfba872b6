"""Each date's dice, and each player's one game with them."""

from typing import NamedTuple

from sixto_core import rules
from sixto_core.bots import hard, take_action
from sixto_core.errors import Code, Refused
from sixto_core.games import dates, lobby, play
from sixto_core.games.game import HOST, Game, Player, Seat, Settings
from sixto_core.games.versions import lifted_version
from sixto_core.services.accounts.merges import Merge, Writes, dropped, moved
from sixto_core.services.backend import Backend
from sixto_core.services.games import lists, saving
from sixto_core.services.games.saving import Stored
from sixto_core.store import codes
from sixto_core.store.database import read_item
from sixto_core.store.faults import TryAgain
from sixto_core.store.items import Item, ItemKind

DEAL = ItemKind("day")
"""A date's daily game: the `seed` of its dice, and the hard bot's score with them in `botTotal`."""
PLAYED = ItemKind(
    "player/played",
    erase=lists.take_out_of_game,
    merge=lambda backend, pointer, merge: _hand_over(backend, pointer, merge),
)
"""A pointer to a daily game. No list reads it, but a deletion and an export do."""
TAKEN_OVER = ItemKind("player/takenover", merge=dropped)
"""The daily `game` that a merged player had on that date, since its id follows from theirs."""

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


def games_on(backend: Backend, date: str, *player_ids: str) -> dict[str, Stored]:
    """The game of each player who has one on that date: their own, or else one that they took over."""
    own = {one: saving.GAME.key(game_id(one, date)) for one in player_ids}
    found = backend.database.get_typed(*own.values(), *(TAKEN_OVER.key(one, date) for one in player_ids))
    taken = {
        key.id: saving.GAME.key(read_item(typed)["game"])
        for key, typed in found.items()
        if key.kind is TAKEN_OVER and own[key.id] not in found
    }
    keys = own | taken
    found |= backend.database.get_typed(*taken.values())
    return {one: saving.open_game(read_item(found[key])) for one, key in keys.items() if key in found}


def find(backend: Backend, player_id: str, date: str) -> Stored | None:
    stored = games_on(backend, date, player_id).get(player_id)
    if stored and stored.game.people and player_id not in stored.game.people:
        raise TryAgain("the daily game is changing hands in a merge")
    return stored


def begin(backend: Backend, player: Player, date: str) -> Game:
    """The player's game of that date, which is set up if they have none."""
    own_id, now = game_id(player.id, date), backend.now()
    stored = find(backend, player.id, date)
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


def _hand_over(backend: Backend, pointer: Item, merge: Merge) -> Writes:
    stored = lists.confirming(backend, pointer)
    if stored is None:
        return merge.unconfirmed
    date = stored.game.daily or ""
    shown = games_on(backend, date, merge.heir_id, merge.other_id)
    first = shown.get(merge.heir_id) or shown.get(merge.other_id) or stored

    def without_second_try(game: Game, now: float) -> Game:
        return play.resign(game, HOST, now) if game.status == "playing" else game

    if first.game.id != stored.game.id:
        saving.apply(backend, stored, without_second_try)
    backend.database.claim(TAKEN_OVER.key(merge.heir_id, date), {"game": first.game.id})
    backend.database.write(*moved(backend, pointer, merge))
    merge.take_seat(saving.load(backend, stored.game.id))
    return []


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
