"""The leaderboard: one partition, in the order of the ratings, with an entry for each who qualifies.

An entry changes only together with its player's standing, which keeps two changes from crossing.
"""

from itertools import islice
from typing import NamedTuple

from sixto_core.accounts import players
from sixto_core.backend import Backend
from sixto_core.games.game import Player
from sixto_core.store.database import Write, key_of, read_item
from sixto_core.store.items import Item, ItemKind, Key
from sixto_core.times import DAY

from .ratings import RIVALS_KEPT, Rating

PLACE = ItemKind("leaderboard/place")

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


def best(backend: Backend) -> list[Entry]:
    items = map(read_item, islice(backend.database.walk(PLACE.key(), page=_PAGE), _MOST_READ))
    current = islice((item for item in items if item["expiresAt"] > backend.now()), SIZE)
    return [Entry(Player(key_of(item).name, item["name"]), item["rating"], item["games"]) for item in current]


def move(backend: Backend, player_id: str, was: Rating, rating: Rating) -> list[Write]:
    """Call this after reading the standing, whose write fails if the profile has changed since."""
    if not _qualifies(rating):
        return []
    profile, key = players.find(backend, player_id), _key(player_id, rating)
    entry = (
        _entry(profile.player, rating) if profile and profile.is_listed and not profile.is_banned else None
    )
    old = [Write(_key(player_id, was), None)] if _qualifies(was) and _key(player_id, was) != key else []
    return [*old, Write(key, entry)]


def remove(backend: Backend, player_id: str, rating: Rating) -> None:
    if _qualifies(rating):
        backend.database.delete(_key(player_id, rating))


def _qualifies(rating: Rating) -> bool:
    return rating.games >= FEWEST_GAMES and len(rating.rivals) >= RIVALS_KEPT


def _key(player_id: str, rating: Rating) -> Key:
    return PLACE.key(name=f"{round((1000 - rating.mu) * 10**6):010d}#{player_id}")


def _entry(player: Player, rating: Rating) -> Item:
    expires_at = rating.last_rated + IDLE_SECONDS
    return {"name": player.name, "rating": rating.value, "games": rating.games, "expiresAt": expires_at}
