"""Forcing a name on a player, a member of a group or a companion."""

from collections.abc import Callable, Iterable

from pydantic import TypeAdapter, ValidationError

from sixto_api.http.names import Name
from sixto_core.errors import Refused
from sixto_core.games.game import Game
from sixto_core.services import features
from sixto_core.services.accounts import players
from sixto_core.services.games import saving
from sixto_core.services.games.lists import INVITED, UNSEEN
from sixto_core.services.games.saving import Stored
from sixto_core.services.groups import games, members
from sixto_core.services.groups.membership import groups_of
from sixto_core.services.groups.results import RESULT
from sixto_core.services.groups.saving import GROUP, open_group
from sixto_core.services.seating.admission import as_seated
from sixto_core.services.standings.standing import refresh_place
from sixto_core.store.database import read_item

from ..trouble import Trouble
from .context import Admin
from .reports import close_all_of
from .terminal import Report


def rename(admin: Admin, player_id: str, typed_name: str) -> Report:
    name, before = _checked(typed_name), admin.player(player_id)
    admin.confirm(f'rename "{before.name}" to "{name}", in their games too, and lock that name')
    renamed = players.change_profile(admin.backend, player_id, {"name": name, "nameLocked": 1}).player
    refresh_place(admin.backend, player_id)
    for group in groups_of(admin.backend, player_id):
        members.forget_nickname(admin.backend, group, player_id)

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

    changed = _amend_all(admin, admin.games_of(player_id, *features.SEATED_IN, INVITED, UNSEEN), rename_seat)
    closed = close_all_of(admin, player_id, "renamed", reason="name")
    return Report(
        {"id": player_id, "name": name, "nameLocked": True, "gamesChanged": changed, "reportsClosed": closed}
    )


def rename_member(admin: Admin, group_id: str, member_id: str, typed_name: str) -> Report:
    name, group = _checked(typed_name), open_group(admin.item(GROUP.key(group_id)))
    admin.confirm(f'call the member {member_id} "{name}" in the group "{group.name}" and its games')
    try:
        group = members.rename(admin.backend, group, None, member_id, name)
    except Refused as refusal:
        raise Trouble(refusal.detail) from None
    number = group.member(member_id).number

    def played() -> Iterable[Stored]:
        yield from games.uncounted(admin.backend, group_id)
        for result in map(read_item, admin.backend.database.walk(RESULT.key(group_id))):
            if "game" in result and (stored := saving.find(admin.backend, result["game"])):
                yield stored

    changed = _amend_all(
        admin, played(), _naming(lambda game, seat: group.number_in(game, seat) == number, name)
    )
    return Report({"id": member_id, "name": name, "gamesChanged": changed})


def rename_companion(admin: Admin, player_id: str, old_name: str, typed_name: str) -> Report:
    name, player = _checked(typed_name), admin.player(player_id)

    def is_meant(game: Game, seat: int) -> bool:
        is_theirs = seat in game.all_companions and game.account(seat).player_id == player_id
        return is_theirs and game.seats[seat].name == old_name

    renaming = _naming(is_meant, name)
    found = [
        one for one in admin.games_of(player_id, *features.SEATED_IN) if renaming(one.game, 0) is not one.game
    ]
    if not found:
        raise Trouble(f'no game of "{player.name}" has a companion of theirs called "{old_name}"')
    admin.confirm(f'rename "{old_name}" to "{name}" in {len(found)} of the games of "{player.name}"')
    return Report({"id": player_id, "name": name, "gamesChanged": _amend_all(admin, found, renaming)})


def free_name(admin: Admin, player_id: str) -> Report:
    name = admin.player(player_id).name
    admin.confirm(f'let "{name}" choose their name again')
    players.change_profile(admin.backend, player_id, {"nameLocked": None})
    return Report({"id": player_id, "name": name, "nameLocked": False})


def _checked(typed_name: str) -> str:
    try:
        return TypeAdapter(Name).validate_python(typed_name)
    except ValidationError as error:
        raise Trouble(f"that cannot be a name: {error.errors()[0]['msg']}") from None


def _naming(is_meant: Callable[[Game, int], bool], name: str) -> saving.Change:
    def renamed(game: Game, now: float) -> Game:
        for number, seat in enumerate(game.seats):
            if seat.name not in (None, "", name) and is_meant(game, number):
                game = game.with_seat(number, seat._replace(name=name))
        return game

    return renamed


def _amend_all(admin: Admin, found: Iterable[Stored], change: saving.Change) -> int:
    changed = 0
    for stored in found:
        with admin.going_past(saving.GAME.key(stored.game.id)):
            changed += saving.amend(admin.backend, stored, change)
    return changed
