"""Whom a player has played, and how they stand: an item for each opponent, under both players."""

from collections.abc import Collection, Sequence
from itertools import permutations
from operator import add
from typing import NamedTuple

from sixto_core.games.game import Game, Player
from sixto_core.games.placing import duels
from sixto_core.services.accounts import players
from sixto_core.services.accounts.merges import Merge, Writes, dropped
from sixto_core.services.backend import Backend
from sixto_core.services.games import lists
from sixto_core.services.games.pages import TIME_AND_ID, next_cursor, place_in
from sixto_core.store.database import ABSENT, Write, key_of
from sixto_core.store.items import Item, ItemKind, Key

from . import blocks

OPPONENT: ItemKind = ItemKind(
    "player/opponent",
    erase=lambda backend, item: _erase_twin(backend, item),
    merge=lambda backend, item, merge: _add_up(backend, item, merge),
)
"""The record against one opponent: `played`, `won`, `lost` and `last`."""

MOST_LISTED = 500
"""The opponents read, besides those of the latest games. They are stored by id, so a page sorts them all."""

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

    def plus(self, other: "Versus") -> "Versus":
        return Versus(max(self.last, other.last), *map(add, self[1:], other[1:]))


def count(backend: Backend, game: Game, counted: Sequence[str]) -> list[Write]:
    pairs = list(permutations(counted, 2))
    wanted = [OPPONENT.key(one, other) for one, other in pairs]
    decided, ended = duels(game), round((game.ended_at or 0) * 1000)
    writes = []
    for (one, other), key, item in zip(pairs, wanted, backend.database.get_many(*wanted), strict=True):
        # With no result they have still met, and may invite each other.
        duel = decided.get((game.seat_of(one), game.seat_of(other)))
        writes.append(_adding(key, item, Versus(ended, duel is not None, duel == 1, duel == -1)))
    return writes


def page(
    backend: Backend, player_id: str, limit: int, cursor: str | None
) -> tuple[list[tuple[Player, Versus]], str | None]:
    """A page of opponents, the latest first, and the next cursor. The banned and blocked are left out."""
    after = place_in(cursor, TIME_AND_ID) or ""
    records = _records(backend, player_id)
    by_place = {
        f"{lists.newest_first(versus.last / 1000)}#{other}": other for other, versus in records.items()
    }
    order, looked_at = sorted(place for place in by_place if place > after), 0
    shown: dict[str, tuple[Player, Versus]] = {}
    while len(shown) <= limit and looked_at < len(order):
        some = {by_place[place]: place for place in order[looked_at : 2 * looked_at + limit + 1]}
        blocked = blocks.blocked_among(backend, player_id, *some)
        for other, profile in players.living(backend, *some).items():
            if other not in blocked and not profile.is_banned:
                shown[some[other]] = profile.player, records[other]
        looked_at += len(some)
    return list(shown.values())[:limit], next_cursor(list(shown), limit)


def _records(backend: Backend, player_id: str) -> dict[str, Versus]:
    items = backend.database.query(OPPONENT.key(player_id), MOST_LISTED + 1)
    if len(items) > MOST_LISTED:
        latest = (OPPONENT.key(player_id, other) for other in sorted(_met_lately(backend, player_id)))
        items += backend.database.get_readable(*latest).values()
    return {key_of(item).name: Versus.of(item) for item in items}


def strangers_among(backend: Backend, player_id: str, others: Collection[str]) -> set[str]:
    counted = backend.database.get_typed(*(OPPONENT.key(player_id, one) for one in others))
    strangers = set(others) - {key.name for key in counted}
    # A game is counted only after its end. This order is the one in which its pointer moves.
    if strangers:
        strangers -= _met_in([stored.game for stored in lists.pointed_to(backend, player_id)], player_id)
    if strangers:
        strangers -= _met_lately(backend, player_id)
    return strangers


def _adding(key: Key, item: Item | None, more: Versus) -> Write:
    was = Versus.of(item)
    return Write(key, was.plus(more)._asdict(), {"played": was.played, "last": was.last} if item else ABSENT)


def _add_up(backend: Backend, item: Item, merge: Merge) -> Writes:
    rival, versus = key_of(item).name, Versus.of(item)
    if rival == merge.heir_id or not players.lives_on(backend, rival):
        return dropped(backend, item, merge)
    keys = OPPONENT.key(merge.heir_id, rival), OPPONENT.key(rival, merge.heir_id)
    both_ways = versus, versus._replace(won=versus.lost, lost=versus.won)
    writes = map(_adding, keys, backend.database.get_many(*keys), both_ways)
    return [*writes, Write(OPPONENT.key(rival, merge.other_id), None)]


def _erase_twin(backend: Backend, item: Item) -> None:
    key = key_of(item)
    backend.database.delete(OPPONENT.key(key.name, key.id))


def _met_lately(backend: Backend, player_id: str) -> set[str]:
    return _met_in(lists.games_at(backend, lists.last_finished(backend, player_id, _LATEST_GAMES)), player_id)


def _met_in(games: list[Game], player_id: str) -> set[str]:
    return {other for game in games if game.table and player_id in game.people for other in game.people}
