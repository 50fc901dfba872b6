"""Whom a player has played, and how they stand: an item for each opponent, under both players."""

from collections.abc import Collection, Sequence
from itertools import permutations
from typing import NamedTuple

from sixto_core.accounts.players import Players
from sixto_core.games.game import Game, Player
from sixto_core.games.placing import places
from sixto_core.play.game_lists import GameLists
from sixto_core.play.pages import newest_first, next_cursor, place_in
from sixto_core.store import keys
from sixto_core.store.codes import ID_LENGTH
from sixto_core.store.database import Database, Item, Write, key_of

from .blocks import Blocks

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


class Opponents:
    def __init__(self, database: Database, players: Players, game_lists: GameLists, blocks: Blocks) -> None:
        self._database = database
        self._players = players
        self._game_lists = game_lists
        self._blocks = blocks

    def count(self, game: Game, living: Sequence[str]) -> list[Write]:
        pairs = list(permutations(living, 2))
        wanted = [keys.under_player(one, keys.OPPONENT, other) for one, other in pairs]
        ranks, ended = [place.rank for place in places(game)], round((game.ended_at or 0) * 1000)
        writes = []
        for pair, key, item in zip(pairs, wanted, self._database.get_many(*wanted), strict=True):
            (own, theirs), was = (ranks[game.seat_of(player_id)] for player_id in pair), Versus.of(item)
            now = Versus(
                max(was.last, ended), was.played + 1, was.won + (own < theirs), was.lost + (own > theirs)
            )
            writes.append(Write(key, {"format": 2, **now._asdict()}, {"played": was.played or None}))
        return writes

    def page(
        self, player_id: str, limit: int, cursor: str | None
    ) -> tuple[list[tuple[Player, Versus]], str | None]:
        """The latest first, without those whom the player has blocked."""
        after = place_in(cursor, f"[0-9]{{14}}#[0-9a-f]{{{ID_LENGTH}}}") or ""
        items = self._database.query(keys.under_player(player_id, keys.OPPONENT, ""), MOST_LISTED)
        blocked = set(self._blocks.ids_of(player_id) if items else ())
        by_place = {
            f"{newest_first(item['last'] / 1000)}#{key_of(item).name}": item
            for item in items
            if key_of(item).name not in blocked
        }
        order = sorted(place for place in by_place if place > after)
        shown = {key_of(by_place[place]).name: Versus.of(by_place[place]) for place in order[:limit]}
        living = self._players.living(*shown)
        return [(living[one], shown[one]) for one in shown if one in living], next_cursor(order, limit)

    def strangers_among(self, player_id: str, others: Collection[str]) -> set[str]:
        counted = self._database.get_typed(
            *(keys.under_player(player_id, keys.OPPONENT, one) for one in others)
        )
        strangers = set(others) - {key.name for key in counted}
        # A game is counted only after its end. This order is the one in which its pointer moves.
        if strangers:
            strangers -= _met_in(
                [stored.game for stored in self._game_lists.pointed_to(player_id)], player_id
            )
        if strangers:
            finished = keys.under_player(player_id, keys.FINISHED, "")
            pointers = self._database.query(finished, _LATEST_GAMES, descending=True)
            strangers -= _met_in(self._game_lists.games_at(pointers), player_id)
        return strangers

    def erase(self, item: Item) -> None:
        key = key_of(item)
        self._database.delete(keys.under_player(key.name, keys.OPPONENT, key.id))


def _met_in(games: list[Game], player_id: str) -> set[str]:
    return {other for game in games if game.table and player_id in game.people for other in game.people}
