"""Whom a player has played, and how they stand: an item for each opponent, under both players."""

from collections.abc import Collection, Sequence
from itertools import permutations
from typing import NamedTuple

from sixto_core.games.game import Game, Player
from sixto_core.games.placing import duels
from sixto_core.services.accounts import players
from sixto_core.services.backend import Backend
from sixto_core.services.games import lists
from sixto_core.services.games.pages import TIME_AND_ID, newest_first, next_cursor, place_in
from sixto_core.store.database import ABSENT, Write, key_of
from sixto_core.store.items import Item, ItemKind

from . import blocks

OPPONENT: ItemKind = ItemKind("player/opponent", erase=lambda backend, item: _erase_twin(backend, item))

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


def count(backend: Backend, game: Game, counted: Sequence[str]) -> list[Write]:
    pairs = list(permutations(counted, 2))
    wanted = [OPPONENT.key(one, other) for one, other in pairs]
    decided, ended = duels(game), round((game.ended_at or 0) * 1000)
    writes = []
    for (one, other), key, item in zip(pairs, wanted, backend.database.get_many(*wanted), strict=True):
        # With no result they have still met, and may invite each other.
        duel, was = decided.get((game.seat_of(one), game.seat_of(other))), Versus.of(item)
        now = Versus(
            max(was.last, ended),
            was.played + (duel is not None),
            was.won + (duel == 1),
            was.lost + (duel == -1),
        )
        writes.append(Write(key, now._asdict(), {"played": was.played, "last": was.last} if item else ABSENT))
    return writes


def page(
    backend: Backend, player_id: str, limit: int, cursor: str | None
) -> tuple[list[tuple[Player, Versus]], str | None]:
    """A page of opponents, the latest first, and the next cursor. The banned and blocked are left out."""
    after = place_in(cursor, TIME_AND_ID) or ""
    records = _records(backend, player_id)
    by_place = {f"{newest_first(versus.last / 1000)}#{other}": other for other, versus in records.items()}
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


def _erase_twin(backend: Backend, item: Item) -> None:
    key = key_of(item)
    backend.database.delete(OPPONENT.key(key.name, key.id))


def _met_lately(backend: Backend, player_id: str) -> set[str]:
    return _met_in(lists.games_at(backend, lists.last_finished(backend, player_id, _LATEST_GAMES)), player_id)


def _met_in(games: list[Game], player_id: str) -> set[str]:
    return {other for game in games if game.table and player_id in game.people for other in game.people}
