"""Members who sit at another's phone. The seat of one with an account has their number and no name.

No pointer leads from them to such a game, so their deletion could not take a name out of it.
"""

from collections.abc import Mapping, Sequence

from sixto_core.errors import Code, Refused
from sixto_core.games.game import HOST, Game, Player, Seat
from sixto_core.games.game_kinds import IN_A_GROUP
from sixto_core.games.stakes import account_seats
from sixto_core.services.backend import Backend
from sixto_core.services.seating.admission import in_the_way

from . import saving
from .group import Group, Member


def seat_for(member: Member) -> Seat:
    return Seat(name=member.name, member=member.number, has_account=member.has_account)


def with_accounts(group: Group, game: Game) -> dict[int, str]:
    """By seat, the ids of the companions who have an account today."""
    ids = {one.number: one.id for one in group.members if one.has_account}
    numbers = {seat: group.number_in(game, seat) for seat in game.all_companions}
    return {seat: ids[number] for seat, number in numbers.items() if number in ids}


def require_welcome(backend: Backend, group: Group, game: Game) -> None:
    if seats := unwelcome(backend, group, game, game.people[HOST]):
        member_id = with_accounts(group, game)[seats[0]]
        raise Refused(Code.STRANGER, f"{member_id} cannot sit at your phone. Play without them.")


def unwelcome(backend: Backend, group: Group, game: Game, player_id: str) -> list[int]:
    """The seats of the companions who are banned, or have a block with the player."""
    ids = with_accounts(group, game)
    unfit = in_the_way(backend, IN_A_GROUP, player_id, list(ids.values())) if ids else set()
    return [seat for seat, member_id in ids.items() if member_id in unfit]


def misplaced(group: Group | None, game: Game) -> list[int]:
    """The seats of the companions who could not be seated again as they are, since a merge or a deletion."""
    if group is None:
        return [seat for seat in game.all_companions if game.seats[seat].has_account]
    ids = with_accounts(group, game)
    if len(account_seats(game)) > 1:
        return list(ids)
    numbers = [group.number_in(game, seat) for seat in range(len(game.seats))]
    return [seat for seat in ids if numbers[seat] in numbers[:seat]]


def unnamed(group: Group, game: Game) -> Game:
    """For a rematch, in which a companion may have got an account since the last game."""
    for seat in with_accounts(group, game):
        game = game.with_seat(seat, game.seats[seat]._replace(name=None, has_account=True))
    return game


def named(group: Group, names: Mapping[int, Player], game: Game) -> Game:
    """The game to be shown to a member, and never to be saved."""
    for number, seat in enumerate(game.seats):
        if seat.has_account and (member := names.get(group.number_in(game, number) or 0)):
            game = game.with_seat(number, seat._replace(name=member.name))
    return game


def named_for(backend: Backend, player_id: str, games: Sequence[Game]) -> list[Game]:
    """The games to be shown to a player, who sees these names only while they are in the group."""
    shown = list(games)
    for group_id in sorted({game.group_id or "" for game in games if game.lacks_names}):
        if (group := saving.find(backend, group_id)) and group.find(player_id):
            names = saving.named(backend, group)
            shown = [named(group, names, game) if game.group_id == group_id else game for game in shown]
    return shown
