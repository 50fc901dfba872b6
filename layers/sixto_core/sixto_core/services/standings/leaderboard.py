"""The leaderboard: one partition, in the order of the ratings, with an entry for each who qualifies.

An entry changes only together with its player's standing, which keeps two changes from crossing.
"""

from itertools import islice
from typing import NamedTuple

from sixto_core.games.game import Player
from sixto_core.services.accounts import players
from sixto_core.services.backend import Backend
from sixto_core.store.database import Write, key_of, read_item
from sixto_core.store.items import Item, ItemKind, Key
from sixto_core.times import DAY

from .ratings import Rating

PLACE = ItemKind("leaderboard/place")
"""A player's `name`, `rating` and `games`. The key has (1000 - mu) * 1,000,000, so the best comes first."""

SIZE = 100
IDLE_SECONDS = 30 * DAY

# DynamoDB takes days to remove an entry that has expired.
_MOST_READ = 1000


class Missing(NamedTuple):
    """What a player still needs to be on the leaderboard."""

    games: int
    rivals: int


class Entry(NamedTuple):
    rank: int
    player: Player
    rating: int
    games: int


def best(backend: Backend) -> list[Entry]:
    items = map(read_item, islice(backend.database.walk(PLACE.key()), _MOST_READ))
    current = list(islice((item for item in items if item["expiresAt"] > backend.now()), SIZE))
    ratings = [item["rating"] for item in current]
    return [
        Entry(1 + ratings.index(rating), Player(key_of(item).name, item["name"]), rating, item["games"])
        for item, rating in zip(current, ratings, strict=True)
    ]


def missing(backend: Backend, rating: Rating) -> Missing:
    config, is_idle = backend.config, rating.last_rated + IDLE_SECONDS <= backend.now()
    games = max(config.leaderboard_games - rating.games, int(is_idle))
    return Missing(games, max(config.leaderboard_rivals - len(rating.rivals), 0))


def move(backend: Backend, player_id: str, was: Rating, rating: Rating) -> list[Write]:
    """The writes that move the player's entry.

    Call this after reading the standing, whose write fails if the profile has changed since.
    """
    # Whoever has a rated game may have an entry, from a time when the operator asked for less.
    entries: dict[Key, Item | None] = {_key(player_id, was): None} if was.games else {}
    profile = None if any(missing(backend, rating)) else players.find(backend, player_id)
    if profile and profile.is_listed and not profile.is_banned:
        entries[_key(player_id, rating)] = _entry(profile.player, rating)
    return [Write(key, entry) for key, entry in entries.items()]


def remove(backend: Backend, player_id: str, rating: Rating) -> None:
    for write in leaving(player_id, rating):
        backend.database.write(write)


def leaving(player_id: str, rating: Rating) -> list[Write]:
    return [Write(_key(player_id, rating), None)] if rating.games else []


def _key(player_id: str, rating: Rating) -> Key:
    return PLACE.key(name=f"{round((1000 - rating.mu) * 10**6):010d}#{player_id}")


def _entry(player: Player, rating: Rating) -> Item:
    expires_at = rating.last_rated + IDLE_SECONDS
    return {"name": player.name, "rating": rating.value, "games": rating.games, "expiresAt": expires_at}
