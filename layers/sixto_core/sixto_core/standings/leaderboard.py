"""The leaderboard: one partition, in the order of the ratings, with an entry for each who qualifies.

An entry changes only together with its player's standing, which keeps two changes from crossing.
"""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from sixto_core.accounts.players import living_player
from sixto_core.games.game import Player
from sixto_core.store import keys
from sixto_core.store.database import Database, Item, Write, key_of, read_item
from sixto_core.store.keys import Key
from sixto_core.times import DAY

from .ratings import RIVALS_KEPT, Rating
from .standing import Standing

SIZE = 100
FEWEST_GAMES = 20
IDLE_SECONDS = 30 * DAY

# DynamoDB takes days to remove an entry that has expired.
_MOST_READ = 1000
_PAGE = 200


class Entry(NamedTuple):
    player: Player
    rating: int
    games: int


class Leaderboard:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now

    def best(self) -> list[Entry]:
        items = map(read_item, islice(self._database.walk(keys.leaderboard(""), page=_PAGE), _MOST_READ))
        current = islice((item for item in items if item["expiresAt"] > self._now()), SIZE)
        return [
            Entry(Player(key_of(item).name, item["name"]), item["rating"], item["games"]) for item in current
        ]

    def move(self, player_id: str, was: Rating, rating: Rating) -> list[Write]:
        """Call this after reading the standing, so that a `refresh` in between makes its write fail."""
        if not _qualifies(rating):
            return []
        profile, key = self._database.get(keys.player(player_id)) or {}, _key(player_id, rating)
        player, entry = living_player(profile), None
        if player and "banned" not in profile and "unlisted" not in profile:
            entry = _entry(player, rating)
        old = [Write(_key(player_id, was), None)] if _qualifies(was) and _key(player_id, was) != key else []
        return [*old, Write(key, entry)]

    def refresh(self, player_id: str) -> None:
        """After a change to the profile. Safe to run again."""
        for _ in self._database.attempts():
            standing = Standing.of(self._database.get(keys.standing(player_id)))
            if not standing.rating.games:
                return
            writes = self.move(player_id, standing.rating, standing.rating)
            if self._database.transact([standing.write(player_id), *writes]):
                return

    def erase(self, standing: Item) -> None:
        rating = Standing.of(standing).rating
        if _qualifies(rating):
            self._database.delete(_key(key_of(standing).id, rating))


def _qualifies(rating: Rating) -> bool:
    return rating.games >= FEWEST_GAMES and len(rating.rivals) >= RIVALS_KEPT


def _key(player_id: str, rating: Rating) -> Key:
    return keys.leaderboard(f"{round((1000 - rating.mu) * 10**6):010d}#{player_id}")


def _entry(player: Player, rating: Rating) -> Item:
    expires_at = rating.last_rated + IDLE_SECONDS
    return {"name": player.name, "rating": rating.value, "games": rating.games, "expiresAt": expires_at}
