"""Forcing a name on a player, and freeing it."""

from pydantic import TypeAdapter, ValidationError

from sixto_api.http.names import Name
from sixto_core.games.game import Game
from sixto_core.services import features
from sixto_core.services.accounts import players
from sixto_core.services.games import saving
from sixto_core.services.games.lists import INVITED, UNSEEN
from sixto_core.services.seating.admission import as_seated
from sixto_core.services.standings.standing import refresh_place

from ..trouble import Trouble
from .context import Admin
from .reports import close_all_of
from .terminal import Report


def rename(admin: Admin, player_id: str, typed_name: str) -> Report:
    try:
        name = TypeAdapter(Name).validate_python(typed_name)
    except ValidationError as error:
        raise Trouble(f"that cannot be a name: {error.errors()[0]['msg']}") from None
    before = admin.player(player_id)
    admin.confirm(f'rename "{before.name}" to "{name}", in their games too, and lock that name')
    renamed = players.change_profile(admin.backend, player_id, {"name": name, "nameLocked": 1}).player
    refresh_place(admin.backend, player_id)

    def rename_seat(game: Game, now: float) -> Game:
        shown = as_seated(admin.backend, game.kind, renamed)
        invited, declined = (
            tuple(shown if one.id == player_id else one for one in people)
            for people in (game.invited, game.declined)
        )
        seats = tuple(
            seat._replace(name=shown.name) if seat.player_id == player_id else seat for seat in game.seats
        )
        changed = game._replace(seats=seats, invited=invited, declined=declined)
        return game if changed == game else changed

    changed = 0
    for stored in admin.games_of(player_id, *features.SEATED_IN, INVITED, UNSEEN):
        with admin.going_past(saving.GAME.key(stored.game.id)):
            changed += saving.amend(admin.backend, stored, rename_seat)
    closed = close_all_of(admin, player_id, "renamed", reason="name")
    return Report(
        {"id": player_id, "name": name, "nameLocked": True, "gamesChanged": changed, "reportsClosed": closed}
    )


def free_name(admin: Admin, player_id: str) -> Report:
    name = admin.player(player_id).name
    admin.confirm(f'let "{name}" choose their name again')
    players.change_profile(admin.backend, player_id, {"nameLocked": None})
    return Report({"id": player_id, "name": name, "nameLocked": False})
