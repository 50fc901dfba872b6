"""Setting a game up, answering an invitation and asking for a rematch, each as fits the game."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from sixto_core.errors import Refused, invalid
from sixto_core.games.game import Game, Player, Seat
from sixto_core.services.accounts.players import Profile
from sixto_core.services.backend import Backend
from sixto_core.services.games import saving
from sixto_core.services.games.saving import Stored
from sixto_core.services.groups import calling, calls, companions, membership
from sixto_core.services.groups import games as group_games
from sixto_core.services.groups import saving as groups
from sixto_core.services.groups.group import Group
from sixto_core.services.seating import by_invitation, by_rematch, lobbies
from sixto_core.services.seating.lobbies import Order
from sixto_core.store.items import HasTime

Companion = tuple[str | None, str | None]
"""A name, or else the id of a member."""


def set_up(
    backend: Backend,
    host: Profile,
    order: Order,
    brought: Sequence[Companion],
    named_rules: Collection[str],
    has_time: HasTime,
) -> Game:
    if host.id in order.invited:
        raise invalid(("invite", "You have a seat already. Invite only others"))
    group = groups.load(backend, order.group_id, host.id) if order.group_id else None
    order = order._replace(companions=_seats_for(order, brought, group))
    if group:
        rules = group.house_rules(order.settings.rules, named_rules)
        game = group_games.create(backend, group, order._replace(rules=rules))
        calling.call_members(backend, game, has_time)
        return game
    if order.invited:
        return by_invitation.create(backend, host, order, membership.fellows_of(backend, host.id), has_time)
    return lobbies.made_already(backend, order) or lobbies.publish(
        backend, order, lobbies.draft(backend, order)
    )


def accept(backend: Backend, stored: Stored, player: Player) -> Game:
    if stored.game.group_id:
        game = group_games.join(backend, stored, player)
        if game.calls_members:
            calls.answered(backend, game, player.id)
        return game
    return lobbies.join(backend, stored, player, by_id=True)


def decline(backend: Backend, stored: Stored, player_id: str) -> None:
    if stored.game.calls_members:
        calls.decline(backend, stored.game, player_id)
    else:
        by_invitation.decline(backend, stored, player_id)


def rematch(backend: Backend, stored: Stored, player_id: str) -> Game:
    """Start or open the rematch. That of a group's game is the group's too, without its former members."""
    game, group = stored.game, groups.find(backend, stored.game.group_id or "")
    without = companions.misplaced(group, game)
    if group:
        without += [*group.former_seats(game), *companions.unwelcome(backend, group, game, player_id)]
    if fresh := by_rematch.draft(backend, stored, player_id, without):
        if group:
            fresh = companions.unnamed(group, fresh)
            group_games.require_room(backend, group, player_id)
        by_rematch.pay_for(backend, saving.as_of(backend, game, backend.now()), fresh)
        # The group may be deleted meanwhile.
        with suppress(Refused):
            fresh = group_games.adopt(backend, group, fresh) if group else fresh
    return by_rematch.enter(backend, stored, player_id, fresh)


def _seats_for(order: Order, brought: Sequence[Companion], group: Group | None) -> list[Seat]:
    seats: list[Seat] = []
    is_one_phone = order.settings.seats == 1 + len(brought) + len(order.settings.bots)
    for place, (name, member_id) in enumerate(brought):
        member, field = group and group.find(member_id), f"companions.{place}.memberId"
        seat = companions.seat_for(member) if member else Seat(name=name)
        if member_id and (not member or member_id == order.host.id or seat in seats):
            raise invalid((field, "This must be another member of the group in groupId, who is named once"))
        if seat.has_account and not is_one_phone:
            raise invalid((field, "A member with an account is a companion only if all sit at your phone"))
        seats.append(seat)
    return seats
