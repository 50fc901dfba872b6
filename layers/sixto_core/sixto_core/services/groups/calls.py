"""The lobbies that call a member. A pointer counts only while they could take a seat."""

from collections.abc import Sequence

from sixto_core.games import lobby
from sixto_core.games.game import HOST, Game, no_such_game
from sixto_core.games.game_kinds import IN_A_GROUP
from sixto_core.services.backend import Backend
from sixto_core.services.games import lists
from sixto_core.services.games import saving as game_saving
from sixto_core.services.holidays.seats import booking_of
from sixto_core.services.seating.admission import in_the_way
from sixto_core.store.database import key_of
from sixto_core.store.items import Item

from .membership import MEMBERSHIP


def open_to(backend: Backend, player_id: str, pointers: Sequence[Item]) -> list[Game]:
    """The lobbies that the player could accept now, the newest first. Outdated pointers are tidied."""
    found = [(pointer, stored and stored.game) for pointer, stored in lists.follow(backend, pointers)]
    calling = _calling(backend, player_id, [game for _, game in found if game])
    for pointer, game in found:
        if game not in calling:
            backend.database.delete(key_of(pointer))
    return _joinable(backend, player_id, calling)


def is_worth_a_push(backend: Backend, game: Game, player_id: str) -> bool:
    return (
        backend.database.get(lists.lobby_key(lists.CALLED, game, player_id)) is not None
        and not booking_of(backend, player_id).is_on(backend.now())
        and bool(_joinable(backend, player_id, _calling(backend, player_id, [game])))
    )


def decline(backend: Backend, game: Game, player_id: str) -> None:
    if backend.database.get(MEMBERSHIP.key(player_id, game.group_id or "")) is None:
        raise no_such_game()
    answered(backend, game, player_id)


def answered(backend: Backend, game: Game, player_id: str) -> None:
    backend.database.delete(lists.lobby_key(lists.CALLED, game, player_id))


def _calling(backend: Backend, player_id: str, games: Sequence[Game]) -> list[Game]:
    lobbies = [game for game in games if game.status == "lobby" and player_id not in game.people]
    keys = [MEMBERSHIP.key(player_id, game.group_id or "") for game in lobbies]
    groups = {key.name for key in backend.database.get_typed(*keys)}
    return [game for game in lobbies if game.group_id in groups and lobby.has_seat_for(game, player_id)]


def _joinable(backend: Backend, player_id: str, lobbies: Sequence[Game]) -> list[Game]:
    """Without those that are closed to the player for a reason that may pass."""
    waiting = [game for game in lobbies if game_saving.as_of(backend, game, backend.now()).status == "lobby"]
    if not waiting or lists.is_full(backend, player_id):
        return []
    unfit = in_the_way(backend, IN_A_GROUP, player_id, [game.people[HOST] for game in waiting])
    return [game for game in waiting if unfit.isdisjoint((player_id, game.people[HOST]))]
