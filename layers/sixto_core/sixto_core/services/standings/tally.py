"""Counting each finished game once, towards all that is kept of its people.

One transaction holds a marker for the game and every count, so a repeat finds the marker and does nothing.
"""

from sixto_core.games.game import Game
from sixto_core.games.placing import pairs_to_rate
from sixto_core.services.accounts.merges import dropped
from sixto_core.services.accounts.players import PLAYER, Profile, settled_profile
from sixto_core.services.backend import Backend
from sixto_core.services.games import lists, saving
from sixto_core.services.people import opponents
from sixto_core.store.database import ABSENT, Write, is_due, key_of, waking_at
from sixto_core.store.items import HasTime, Item, ItemKind, Key

from . import counting

COUNTED = ItemKind("counted")
"""The marker of a finished game that is in its players' statistics."""
FOLDED = ItemKind(
    "player/folded", wake=lambda backend, key, has_time: _wake(backend, key, has_time), merge=dropped
)
"""How far the games from format 1, which kept no statistics, have been counted. `foldedTo` is the last
pointer that is done, and the item is empty once all are."""

_GAMES_IN_A_PIECE = 25


def count(backend: Backend, game: Game) -> None:
    if game.status != "finished":
        return
    marker = COUNTED.key(game.id)
    people = [player_id for seat in game.counted if (player_id := game.seats[seat].player_id)]
    for _ in backend.database.attempts():
        found, *items = backend.database.get_many(marker, *map(PLAYER.key, people))
        if found:
            return
        living = [player.id for player in map(settled_profile, items) if player]
        writes = opponents.count(backend, game, living) + counting.count(backend, game, living)
        if backend.database.transact([Write(marker, {}, ABSENT), *writes]):
            if pairs_to_rate(game):
                saving.announce(backend, game.id)
            return


def fold_in(backend: Backend, profile: Profile, has_time: HasTime) -> bool:
    """Count the games that a player finished in format 1. False if the clock must go on."""
    if profile.created_at is not None:
        return True
    key = FOLDED.key(profile.id)
    progress = backend.database.get(key) or backend.database.claim(key, waking_at(int(backend.now())))
    return _fold(backend, progress, has_time)


def _wake(backend: Backend, key: Key, has_time: HasTime) -> None:
    progress = backend.database.get(key)
    if progress and is_due(progress, backend.now()):
        _fold(backend, progress, has_time)


def _fold(backend: Backend, progress: Item, has_time: HasTime) -> bool:
    key = key_of(progress)
    while "wakeAt" in progress:
        after = was = progress.get("foldedTo")
        pointers = lists.last_finished(backend, key.id, _GAMES_IN_A_PIECE, after)
        is_done = len(pointers) < _GAMES_IN_A_PIECE
        for pointer, stored in lists.follow(backend, pointers):
            if not has_time():
                is_done = False
                break
            if stored:
                count(backend, stored.game)
            after = key_of(pointer).sk
        else:
            after = key_of(pointers[-1]).sk if pointers else after
        if after == was and not is_done:
            return False
        expected = {"foldedTo": was, "wakeAt": progress["wakeAt"]}
        progress = {} if is_done else {"foldedTo": after, **waking_at(int(backend.now()))}
        if not backend.database.put(key, progress, expected):
            return is_done
    return True
