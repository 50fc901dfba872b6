"""Seating a finished game's people in its one rematch."""

from collections.abc import Collection

from sixto_core.errors import Code, Refused
from sixto_core.games import rematch
from sixto_core.games.game import HOST, Game, Player
from sixto_core.games.game_kinds import REMATCH
from sixto_core.games.news import Shown
from sixto_core.services.accounts import players
from sixto_core.services.backend import Backend
from sixto_core.services.games import lists, saving
from sixto_core.services.games.saving import Stored
from sixto_core.store import codes
from sixto_core.times import DAY

from . import by_invitation, lobbies
from .admission import as_seated, may_sit

FREE_REMATCH_SECONDS = 7 * DAY


def draft(backend: Backend, stored: Stored, player_id: str, without: Collection[int] = ()) -> Game | None:
    """The rematch, unless it exists. `without` are seats to leave out, besides the usual ones."""
    seat, game = stored.game.seat_of(player_id), saving.catch_up(backend, stored)
    rematch.require_finished(game)
    if saving.find(backend, _id_after(game)):
        return None
    if seat in without:
        raise Refused(Code.TOO_FEW_PLAYERS, "You have left this game's group. Set up a new game.")
    people = _people(backend, game, player_id, [*without, *rematch.left_out(game, seat)])
    fresh = rematch.rematch_with(game, people, _id_after(game), backend.new_seed(), backend.now(), without)
    lists.require_room(backend, player_id)
    return fresh


def pay_for(backend: Backend, game: Game, fresh: Game) -> None:
    """Count the rematch of an old game as an invitation."""
    if backend.now() > (game.ended_at or 0) + FREE_REMATCH_SECONDS:
        by_invitation.spend(backend, fresh.people[HOST], fresh.people[1:], fresh.id)


def enter(backend: Backend, stored: Stored, player_id: str, fresh: Game | None) -> Game:
    """Store the draft, if there is one, and give the player the rematch."""
    following = (
        lobbies.store(backend, fresh, player_id) if fresh else saving.load(backend, _id_after(stored.game))
    )
    saving.apply(backend, stored, lambda game, now: rematch.note_seats(game, following.game))
    if following.game.find_seat(player_id) is None:
        raise Refused(Code.ALREADY_STARTED, "The rematch has started without you. Set up a new game.")
    return saving.catch_up(backend, following, Shown(player_id))


def _id_after(game: Game) -> str:
    return codes.derived_id("rematch", game.id)


def _people(backend: Backend, game: Game, caller: str, left_out: list[int]) -> list[Player]:
    """Who is seated, from their profiles: a seat keeps an old name, and a deleted player for a while."""
    living = players.living(backend, *game.people)
    if caller not in living:
        raise players.unknown_token()
    without = {game.seats[number].player_id for number in left_out}
    seated = [caller]
    for other in living:
        is_asked = other != caller and other not in without
        if is_asked and may_sit(backend, REMATCH, other, seated) and lists.can_show_another(backend, other):
            seated.append(other)
    return [as_seated(backend, game.kind, living[player_id].player) for player_id in seated]
