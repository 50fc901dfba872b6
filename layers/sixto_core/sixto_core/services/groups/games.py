"""A group's games. It has a pointer to each, from before the game is stored until it has been counted."""

from contextlib import suppress
from functools import partial

from sixto_core.errors import Code, Refused
from sixto_core.games import lobby, play
from sixto_core.games.banning import shut_out
from sixto_core.games.game import HOST, Game, Player, no_such_game
from sixto_core.games.stakes import may_decline
from sixto_core.services.backend import Backend
from sixto_core.services.games import lists
from sixto_core.services.games import saving as game_saving
from sixto_core.services.games.saving import Stored
from sixto_core.services.seating import by_invitation, lobbies
from sixto_core.services.seating.admission import as_seated
from sixto_core.services.seating.lobbies import Order
from sixto_core.store.database import Write, key_of
from sixto_core.store.items import HasTime, Item, ItemKind

from . import calling, companions, saving
from .group import Group
from .saving import Change

TABLE = ItemKind("group/game")
"""A pointer to a game, with a `stamp` and an `attempt`. With `started`, the game is known to be no lobby."""

MOST_SET_UP = 100
"""Unfinished games, beyond which only a round adds any."""
MOST_HOSTED = 20
"""One member's share of those."""
_MOST_READ = 200
# A transaction holds 100 writes.
_MOST_TAKEN_BACK = 90


def create(backend: Backend, group: Group, order: Order) -> Game:
    if game := lobbies.made_already(backend, order):
        return game
    game = lobbies.draft(backend, order)
    if outsiders := [one for one in order.invited if one not in group.accounts]:
        raise Refused(Code.STRANGER, f"{outsiders[0]} is no member of this group who has an account.")
    companions.require_welcome(backend, group, game)
    require_room(backend, group, order.host.id)
    if order.invited:
        game = by_invitation.hold_seats(backend, game, order.invited)
    game = adopt(backend, group, game)
    calling.prepare(backend, game)
    return lobbies.publish(backend, order, game)


def join(backend: Backend, stored: Stored, player: Player) -> Game:
    group = saving.find(backend, stored.game.group_id or "")
    if group and (member := group.find(player.id)):
        if group.seats_as_companion(stored.game, player.id):
            raise lobby.game_full()
        player = saving.named(backend, group).get(member.number, player)
        return lobbies.join(backend, stored, player, member=member.number)
    if stored.game.find_seat(player.id) is None:
        raise no_such_game()
    return game_saving.catch_up(backend, stored)


def adopt(backend: Backend, group: Group, game: Game) -> Game:
    """Make a new game the group's."""
    started = {"started": 1} if game.table else {}
    pointer = Write(TABLE.key(group.id, game.id), lists.new_pointer(backend) | started)
    saving.change(backend, group, lambda group: Change(group, [pointer]))
    names = saving.named(backend, group)
    for number, seat in enumerate(game.seats):
        member = group.number_in(game, number)
        if seat.player_id and member:
            seat = seat._replace(member=member)
        if seat.name and member in names:
            seat = seat._replace(name=as_seated(backend, game.kind, names[member]).name)
        game = game.with_seat(number, seat)
    by_id = {one.id: as_seated(backend, game.kind, one) for one in names.values() if game.invites(one.id)}
    invited = tuple(by_id.get(one.id, one) for one in game.invited)
    return game._replace(group_id=group.id, group_name=group.name, invited=invited)


def uncounted(backend: Backend, group_id: str) -> list[Stored]:
    """Its lobbies and running games, and those that have only just ended."""
    return [stored for _, stored in _follow(backend, _pointers(backend, group_id))]


def latest(backend: Backend, group_id: str, running: int) -> tuple[list[Stored], int]:
    """Its lobbies and the newest of its other uncounted games, and how many more there are."""
    pointers = sorted(_pointers(backend, group_id), key=lambda pointer: -pointer["stamp"])
    unread = [pointer for pointer in pointers if "started" in pointer][running:]
    found = _follow(backend, [pointer for pointer in pointers if pointer not in unread])
    for pointer, stored in found:
        if stored.game.status == "playing" and "started" not in pointer:
            backend.database.put(key_of(pointer), pointer | {"started": 1}, {"attempt": pointer["attempt"]})
    return [stored for _, stored in found], len(unread)


def _pointers(backend: Backend, group_id: str) -> list[Item]:
    return backend.database.query(TABLE.key(group_id), _MOST_READ)


def _follow(backend: Backend, pointers: list[Item]) -> list[tuple[Item, Stored]]:
    found = lists.follow(backend, pointers)
    for pointer, stored in found:
        if stored is None:
            lists.drop_if_stray(backend, pointer)
    return [(pointer, stored) for pointer, stored in found if stored]


def withdraw(backend: Backend, group_id: str, player_id: str, has_time: HasTime) -> bool:
    """Take a former member out of the games in which they have made no move. False if time ran out."""

    def withdrawn(game: Game, now: float) -> Game:
        seat = game.find_seat(player_id)
        if seat is None or game.status == "lobby":
            return shut_out(game, player_id, now)
        return play.resign(game, seat, now) if may_decline(game, seat) else game

    is_done = _change_all(backend, group_id, withdrawn, has_time, player_id)
    return is_done and _disown(backend, group_id, has_time)


def taking_back(backend: Backend, group: Group, player_id: str) -> list[Write]:
    """The pointers to the running games that the group let go when this player left it."""
    own = [stored.game for stored in lists.pointed_to(backend, player_id) if player_id in stored.game.people]
    keys = [TABLE.key(group.id, game.id) for game in own if game.group_id == group.id and not game.ended_at]
    kept = backend.database.get_typed(*keys)
    return [Write(key, lists.new_pointer(backend)) for key in keys if key not in kept][:_MOST_TAKEN_BACK]


def cancel_lobbies(backend: Backend, group_id: str, has_time: HasTime) -> bool:
    """Cancel the lobbies of a group that has gone. False if time ran out."""

    def cancelled(game: Game, now: float) -> Game:
        return lobby.leave(game, HOST, now) if game.status == "lobby" else game

    return _change_all(backend, group_id, cancelled, has_time)


def _change_all(
    backend: Backend, group_id: str, change: game_saving.Change, has_time: HasTime, caller: str | None = None
) -> bool:
    for stored in uncounted(backend, group_id):
        if change(stored.game, backend.now()) is not stored.game:
            if not has_time():
                return False
            game_saving.apply(backend, stored, change, caller)
    return True


def _disown(backend: Backend, group_id: str, has_time: HasTime) -> bool:
    """Let go of the games that are left to former members, who could otherwise fill the group with them."""

    def let_go(game: Game, group: Group) -> Change | None:
        return (
            None
            if group.has_somebody_in(game)
            else Change(group, [Write(TABLE.key(group.id, game.id), None)])
        )

    running = [stored.game for stored in uncounted(backend, group_id) if stored.game.status == "playing"]
    # Read after the games, so that it knows everybody who sits in them.
    group = saving.find(backend, group_id)
    # The group may be deleted meanwhile.
    with suppress(Refused):
        for game in running:
            if group and not group.has_somebody_in(game):
                if not has_time():
                    return False
                group = saving.change(backend, group, partial(let_go, game))
    return True


def require_room(backend: Backend, group: Group, host_id: str) -> None:
    games = [stored.game for stored in uncounted(backend, group.id)]
    unfinished = [game for game in games if game.ended_at is None and group.has_somebody_in(game)]
    if sum(game.seats[HOST].player_id == host_id and not game.is_dealt for game in unfinished) >= MOST_HOSTED:
        detail = f"You host {MOST_HOSTED} of this group's unfinished games. Finish or cancel one first."
        raise Refused(Code.TOO_MANY_GAMES, detail)
    if len(unfinished) >= MOST_SET_UP:
        raise Refused(
            Code.TOO_MANY_GAMES, f"The group has {MOST_SET_UP} unfinished games. Join one of those."
        )
