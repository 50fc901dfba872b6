"""Whom a player has played, and how they stand: an item for each opponent, under both players."""

from collections.abc import Collection, Sequence
from itertools import permutations
from typing import NamedTuple

from sixto_core.accounts import players
from sixto_core.backend import Backend
from sixto_core.games.game import Game, Player
from sixto_core.games.placing import places
from sixto_core.play import lists
from sixto_core.play.pages import TIME_AND_ID, newest_first, next_cursor, place_in
from sixto_core.store.database import Write, key_of
from sixto_core.store.items import Item, ItemKind

from . import blocks

OPPONENT: ItemKind = ItemKind(
    "player/opponent", format=2, erase=lambda backend, item: _erase_twin(backend, item)
)

MOST_LISTED = 5000

_LATEST_GAMES = 50


class Versus(NamedTuple):
    last: int = 0
    """When their latest game ended, in milliseconds."""
    played: int = 0
    won: int = 0
    lost: int = 0

    @classmethod
    def of(cls, item: Item | None) -> "Versus":
        return cls(*(item[name] for name in cls._fields)) if item else cls()


def count(backend: Backend, game: Game, living: Sequence[str]) -> list[Write]:
    pairs = list(permutations(living, 2))
    wanted = [OPPONENT.key(one, other) for one, other in pairs]
    ranks, ended = [place.rank for place in places(game)], round((game.ended_at or 0) * 1000)
    writes = []
    for pair, key, item in zip(pairs, wanted, backend.database.get_many(*wanted), strict=True):
        (own, theirs), was = (ranks[game.seat_of(player_id)] for player_id in pair), Versus.of(item)
        now = Versus(
            max(was.last, ended), was.played + 1, was.won + (own < theirs), was.lost + (own > theirs)
        )
        writes.append(Write(key, now._asdict(), {"played": was.played or None}))
    return writes


def page(
    backend: Backend, player_id: str, limit: int, cursor: str | None
) -> tuple[list[tuple[Player, Versus]], str | None]:
    """The latest first, without those whom the player has blocked."""
    after = place_in(cursor, TIME_AND_ID) or ""
    items = backend.database.query(OPPONENT.key(player_id), MOST_LISTED)
    blocked = set(blocks.ids_of(backend, player_id) if items else ())
    by_place = {
        f"{newest_first(item['last'] / 1000)}#{key_of(item).name}": item
        for item in items
        if key_of(item).name not in blocked
    }
    order = sorted(place for place in by_place if place > after)
    shown = {key_of(by_place[place]).name: Versus.of(by_place[place]) for place in order[:limit]}
    living = players.living(backend, *shown)
    return [(living[one].player, shown[one]) for one in shown if one in living], next_cursor(order, limit)


def strangers_among(backend: Backend, player_id: str, others: Collection[str]) -> set[str]:
    counted = backend.database.get_typed(*(OPPONENT.key(player_id, one) for one in others))
    strangers = set(others) - {key.name for key in counted}
    # A game is counted only after its end. This order is the one in which its pointer moves.
    if strangers:
        strangers -= _met_in([stored.game for stored in lists.pointed_to(backend, player_id)], player_id)
    if strangers:
        pointers = lists.last_finished(backend, player_id, _LATEST_GAMES)
        strangers -= _met_in(lists.games_at(backend, pointers), player_id)
    return strangers


def _erase_twin(backend: Backend, item: Item) -> None:
    key = key_of(item)
    backend.database.delete(OPPONENT.key(key.name, key.id))


def _met_in(games: list[Game], player_id: str) -> set[str]:
    return {other for game in games if game.table and player_id in game.people for other in game.people}
