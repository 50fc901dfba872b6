"""Seating an heir in the place of a merged player. As ever, the pointer is written before the seat."""

from sixto_core.games.game import HOST, Game, Player
from sixto_core.games.merging import hand_over
from sixto_core.games.placing import pairs_to_rate
from sixto_core.games.stakes import rivals_of
from sixto_core.services.backend import Backend
from sixto_core.services.games import lists, saving
from sixto_core.services.games.saving import Stored
from sixto_core.services.holidays import seats as holiday_seats
from sixto_core.services.people import blocks

from . import by_invitation
from .admission import as_seated


def take_seat(backend: Backend, other_id: str, heir: Player, is_rated: bool, stored: Stored) -> None:
    def taken(before: Game, now: float) -> Game:
        if not before.names(other_id):
            return before
        game = hand_over(
            holiday_seats.swap(backend, before, other_id, heir.id),
            other_id,
            as_seated(backend, before.kind, heir),
            now,
            is_rated=is_rated,
            is_blocked=before.status == "lobby" and _is_blocked(backend, before, other_id, heir.id),
        )
        if game.kind.is_listed:
            _point(backend, before, game, heir.id)
        return game

    saving.apply(backend, stored, taken, heir.id)


def matches_at_stake(backend: Backend, player_id: str) -> list[Stored]:
    """The matches that have begun, and have yet to change the player's rating."""
    running = lists.pointed_to(backend, player_id)
    ended = lists.follow(backend, lists.last_finished(backend, player_id, lists.MOST_POINTERS))

    def is_at_stake(game: Game) -> bool:
        is_open = game.status == "playing" or bool(pairs_to_rate(game))
        return is_open and player_id in game.people and bool(rivals_of(game, game.seat_of(player_id)))

    return [
        stored for stored in (*running, *(one for _, one in ended)) if stored and is_at_stake(stored.game)
    ]


def _is_blocked(backend: Backend, lobby: Game, other_id: str, heir_id: str) -> bool:
    meets_everybody = lobby.kind.blocks_reach_everybody or lobby.people[HOST] == other_id
    met = lobby.people if meets_everybody else lobby.people[:1]
    return blocks.is_between(backend, heir_id, *(one for one in met if one != other_id))


def _point(backend: Backend, before: Game, game: Game, heir_id: str) -> None:
    was, finished = lists.finished_key(before, heir_id), lists.finished_key(game, heir_id)
    if game.invites(heir_id):
        by_invitation.point_to(backend, game, heir_id)
    elif finished and before.ended_at is not None:
        backend.database.put(finished, {})
    elif heir_id in game.people:
        backend.database.write(lists.pointing(backend, heir_id, game.id))
    # The heir had resigned a seat of their own, and the game must not be listed twice.
    if was and was != finished:
        backend.database.delete(was)
