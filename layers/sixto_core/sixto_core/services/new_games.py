"""Setting a game up, answering an invitation and asking for a rematch, each as fits the game."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from sixto_core.errors import Refused, invalid
from sixto_core.games.game import Game, Player, Seat
from sixto_core.services.accounts.players import Profile
from sixto_core.services.backend import Backend
from sixto_core.services.games import saving
from sixto_core.services.games.saving import Stored
from sixto_core.services.groups import calling, calls, membership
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
    companions: Sequence[Companion],
    named_rules: Collection[str],
    has_time: HasTime,
) -> Game:
    if host.id in order.invited:
        raise invalid(("invite", "You have a seat already. Invite only others"))
    group = groups.load(backend, order.group_id, host.id) if order.group_id else None
    order = order._replace(companions=_seats_for(companions, group))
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
    former = group.former_seats(game) if group else []
    if fresh := by_rematch.draft(backend, stored, player_id, former):
        if group:
            group_games.require_room(backend, group, player_id)
        by_rematch.pay_for(backend, saving.as_of(backend, game, backend.now()), fresh)
        # The group may be deleted meanwhile.
        with suppress(Refused):
            fresh = group_games.adopt(backend, group, fresh) if group else fresh
    return by_rematch.enter(backend, stored, player_id, fresh)


def _seats_for(companions: Sequence[Companion], group: Group | None) -> list[Seat]:
    seats: list[Seat] = []
    for place, (name, member_id) in enumerate(companions):
        member = group and group.find(member_id)
        seat = Seat(name=member.name, member=member.number) if member else Seat(name=name)
        if member_id and (seat.name is None or seat in seats):
            reason = "This must be a member of the group in groupId who has no account, and is named once"
            raise invalid((f"companions.{place}.memberId", reason))
        seats.append(seat)
    return seats
