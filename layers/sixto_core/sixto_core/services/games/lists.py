"""Each player's lists of pointers: to their active games, their finished ones and their invitations.

A pointer is written before the seat that it points to, and counts only if the game confirms it.
"""

from collections.abc import Sequence

from sixto_core.errors import Code, Refused
from sixto_core.games.forgetting import forget
from sixto_core.games.game import Game
from sixto_core.games.news import Shown
from sixto_core.services.accounts import players
from sixto_core.services.accounts.merges import Merge, Writes, moved
from sixto_core.services.backend import Backend
from sixto_core.store import codes
from sixto_core.store.database import Write, key_of
from sixto_core.store.items import Item, ItemKind, Key

from . import saving
from .saving import NOT_SHOWN, Stored

MAX_UNFINISHED_GAMES = 100
MOST_POINTERS = 200
"""What one request reads. The room above the limit is for others' rematches and for joins that failed."""

# An unconfirmed pointer that is younger may belong to a join in flight.
_STRAY_SECONDS = 300
_END_OF_TIME = 10**14 - 1
MOST_INVITATIONS = 100


def take_out_of_game(backend: Backend, pointer: Item) -> bool:
    """Take a deleted player out of the game that they point to. False if it did not know them."""
    player_id, stored = key_of(pointer).id, confirming(backend, pointer)
    if stored:
        saving.apply(backend, stored, lambda game, now: forget(game, player_id, now), player_id)
    return stored is not None


def hand_over(backend: Backend, pointer: Item, merge: Merge) -> Writes:
    stored = confirming(backend, pointer)
    if stored is None:
        return merge.unconfirmed
    merge.take_seat(stored)
    return []


# Active games, invitations and devices sort close together, so that one query serves a screen or a push.
ACTIVE = ItemKind("player/active", erase=take_out_of_game, merge=hand_over)
"""A pointer to an unfinished game. `stamp` is the time of joining, and a random `attempt` tells two joins
apart."""
INVITED = ItemKind("player/asked", erase=take_out_of_game, merge=hand_over, is_exported=False)
"""A pointer to a lobby that invites the player, with a `stamp`. Its key counts the milliseconds down, so
the newest comes first. One that outlives its invitation would tell of a block, so no export has it."""
CALLED = ItemKind("player/called", merge=moved, is_exported=False)
"""A pointer to a group's lobby, which does not name the player. These sort like the invitations but after
them, and crowd none out."""
UNSEEN = ItemKind("player/unseen", erase=take_out_of_game, merge=hand_over, is_exported=False)
"""A pointer to an invitation that was declined, or is across a block. No list reads it, but a deletion
needs it to take the name out of the lobby."""
FINISHED = ItemKind("player/finished", erase=take_out_of_game, merge=hand_over)
"""A pointer to a game that is over for the player. These are kept apart, so that old games do not slow the
home screen."""


def confirming(backend: Backend, pointer: Item) -> Stored | None:
    """The pointer's game, if that names its player."""
    stored = saving.find(backend, key_of(pointer).name)
    return stored if stored and stored.game.names(key_of(pointer).id) else None


def newest_first(time: float) -> str:
    return f"{_END_OF_TIME - round(time * 1000):014d}"


def lobby_key(kind: ItemKind, game: Game, player_id: str) -> Key:
    return kind.key(player_id, f"{newest_first(game.created_at)}#{game.id}")


def new_pointer(backend: Backend) -> Item:
    return {"stamp": int(backend.now()), "attempt": codes.new_stamp()}


def pointing(backend: Backend, player_id: str, game_id: str) -> Write:
    return Write(ACTIVE.key(player_id, game_id), new_pointer(backend))


def drop(backend: Backend, pointer: Item) -> None:
    """Delete a pointer, unless another join has written it again."""
    backend.database.delete(key_of(pointer), {name: pointer.get(name) for name in ("stamp", "attempt")})


def drop_if_stray(backend: Backend, unconfirmed: Item) -> None:
    if unconfirmed.get("stamp", 0) <= backend.now() - _STRAY_SECONDS:
        drop(backend, unconfirmed)


def move_to_finished(backend: Backend, game: Game) -> None:
    if game.kind.is_listed:
        for seat in range(len(game.seats)):
            _move_to_finished(backend, game, seat)


def relist(backend: Backend, game: Game) -> list[str]:
    """Give its people the pointers that a backup's scan has missed. Gives those who have no profile."""
    keys = {
        one: finished_key(game, one) or ACTIVE.key(one, game.id) for one in game.people if game.kind.is_listed
    }
    found = backend.database.get_typed(*keys.values())
    unlisted = [one for one, key in keys.items() if key not in found]
    living = players.living(backend, *unlisted)
    for player_id in living:
        if not backend.database.get(ACTIVE.key(player_id, game.id)):
            key = keys[player_id]
            backend.database.put(key, new_pointer(backend) if key.kind is ACTIVE else {})
    return [one for one in unlisted if one not in living]


def drop_if_unfinished(backend: Backend, finished: Item) -> None:
    """A backup's scan may have met the game before its end, and this pointer after it."""
    stored = saving.find(backend, key_of(finished).name)
    if stored and finished_key(stored.game, key_of(finished).id) is None:
        backend.database.delete(key_of(finished))


def require_room(backend: Backend, player_id: str) -> None:
    if is_full(backend, player_id):
        detail = f"You have {MAX_UNFINISHED_GAMES} unfinished games. Finish, leave or resign one first."
        raise Refused(Code.TOO_MANY_GAMES, detail)


def is_full(backend: Backend, player_id: str) -> bool:
    # Pointers overcount, so the games are read only when it matters.
    if len(_pointers(backend, player_id)) < MAX_UNFINISHED_GAMES:
        return False
    return len(active(backend, player_id)) >= MAX_UNFINISHED_GAMES or not can_show_another(backend, player_id)


def can_show_another(backend: Backend, player_id: str) -> bool:
    """Whether one more game would be in the player's list. One that is not would time out unseen."""
    return len(_pointers(backend, player_id)) < MOST_POINTERS


def active(backend: Backend, player_id: str) -> list[Game]:
    """Their unfinished games, with passed deadlines applied. Outdated pointers are tidied."""
    return _active(backend, player_id, _pointers(backend, player_id), NOT_SHOWN)


def home(backend: Backend, player_id: str, shown: Shown) -> tuple[list[Game], list[Item], list[Item]]:
    """Their unfinished games, and from the same query the pointers to their newest invitations and calls."""
    kinds = ACTIVE, INVITED, CALLED
    items = backend.database.query_kinds(player_id, kinds, MOST_POINTERS + MOST_INVITATIONS)
    pointers, invitations, calls = ([item for item in items if key_of(item).kind is kind] for kind in kinds)
    games = _active(backend, player_id, pointers[:MOST_POINTERS], shown)
    return games, invitations[:MOST_INVITATIONS], calls[:MOST_INVITATIONS]


def _active(backend: Backend, player_id: str, pointers: list[Item], shown: Shown) -> list[Game]:
    active = []
    for pointer, stored in follow(backend, pointers):
        game = stored and saving.catch_up(backend, stored, shown)
        seat = game and game.find_seat(player_id)
        if game is None or seat is None:
            drop_if_stray(backend, pointer)
        elif game.over_for(seat) is None:
            active.append(game)
        else:
            _move_to_finished(backend, game, seat)
    return active


def pointed_to(backend: Backend, player_id: str) -> list[Stored]:
    """The games of the active list as they are stored, whether or not they confirm their pointers."""
    return [stored for _, stored in follow(backend, _pointers(backend, player_id)) if stored]


def games_at(backend: Backend, pointers: Sequence[Item]) -> list[Game]:
    """The games that confirm these pointers, with passed deadlines applied."""
    games = (
        (pointer, saving.catch_up(backend, stored)) for pointer, stored in follow(backend, pointers) if stored
    )
    return [game for pointer, game in games if game.find_seat(key_of(pointer).id) is not None]


def last_finished(backend: Backend, player_id: str, most: int, after: str | None = None) -> list[Item]:
    """Pointers to finished games, the newest first. `after` is a sort key."""
    return backend.database.query(FINISHED.key(player_id), most, descending=True, after=after)


def finished_key(game: Game, player_id: str) -> Key | None:
    """The key of the player's pointer, if the game is over for them."""
    seat = game.find_seat(player_id)
    over_at = None if seat is None else game.over_for(seat)
    return None if over_at is None else FINISHED.key(player_id, f"{round(over_at * 1000):014d}#{game.id}")


def _move_to_finished(backend: Backend, game: Game, seat: int) -> None:
    player_id = game.seats[seat].player_id
    if player_id and (key := finished_key(game, player_id)):
        backend.database.put(key, {})
        backend.database.delete(ACTIVE.key(player_id, game.id))


def _pointers(backend: Backend, player_id: str) -> list[Item]:
    return backend.database.query(ACTIVE.key(player_id), MOST_POINTERS)


def follow(backend: Backend, pointers: Sequence[Item]) -> list[tuple[Item, Stored | None]]:
    games = saving.find_many(backend, [key_of(pointer).name for pointer in pointers])
    return [(pointer, games[name]) for pointer in pointers if (name := key_of(pointer).name) in games]
