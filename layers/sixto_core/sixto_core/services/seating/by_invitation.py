"""Inviting people whom one has played. The lobby holds their seats, and each has a pointer to it."""

from collections.abc import Collection, Sequence

from sixto_core.errors import Code, Refused
from sixto_core.games import invitations
from sixto_core.games.game import HOST, Game, Player
from sixto_core.games.game_kinds import BY_INVITATION
from sixto_core.services.accounts import players
from sixto_core.services.accounts.players import Profile
from sixto_core.services.backend import Backend
from sixto_core.services.games import lists, saving
from sixto_core.services.people import blocks, opponents
from sixto_core.services.people.allowance import Allowance
from sixto_core.services.standings import tally
from sixto_core.store.faults import TryAgain
from sixto_core.store.items import HasTime, Item, ItemKind
from sixto_core.times import DAY

from . import lobbies
from .admission import as_seated, in_the_way, may_sit
from .lobbies import Order

INVITATIONS_A_DAY = 3
MOST_SHOWN = 20

# Far longer than a lobby lasts, since a deletion finds the lobby through the pointer.
_POINTER_SECONDS = 365 * DAY


def create(
    backend: Backend, host: Profile, order: Order, friends: Collection[str], has_time: HasTime
) -> Game:
    """Set up a game that holds seats for the invited: people whom the host has played, or `friends`."""
    shown = [
        seat._replace(
            name=as_seated(backend, BY_INVITATION, Player(f"{host.id}/{number}", seat.name or "")).name
        )
        for number, seat in enumerate(order.companions)
    ]
    order = order._replace(host=as_seated(backend, BY_INVITATION, host.player), companions=shown)
    if game := lobbies.made_already(backend, order):
        return game
    game = lobbies.draft(backend, order)
    _require_met(backend, host, [one for one in order.invited if one not in friends], has_time)
    return lobbies.publish(backend, order, hold_seats(backend, game, order.invited))


def hold_seats(backend: Backend, game: Game, invited: Sequence[str]) -> Game:
    living, kind = players.living(backend, *invited), invitations.invite(game, ()).kind
    for player_id in invited:
        if player_id not in living or living[player_id].is_banned:
            raise stranger(player_id)
    spend(backend, game.people[HOST], invited, game.id)
    for player_id in invited:
        is_blocked = blocks.is_between(backend, player_id, game.people[HOST])
        point_to(backend, game, player_id, lists.UNSEEN if is_blocked else lists.INVITED)
    return invitations.invite(game, [as_seated(backend, kind, living[one].player) for one in invited])


def stranger(player_id: str) -> Refused:
    detail = f"You have not played with {player_id}, or their account is closed. Share the invite link."
    return Refused(Code.STRANGER, detail)


def decline(backend: Backend, stored: saving.Stored, player_id: str) -> None:
    def turn_down(game: Game, now: float) -> Game:
        if game.invites(player_id):
            backend.database.put(lists.UNSEEN.key(player_id, game.id), {})
            game = game._replace(
                declined=(*game.declined, *(one for one in game.invited if one.id == player_id))
            )
        return invitations.decline(game, player_id, now)

    saving.apply(backend, stored, turn_down)


def spend(backend: Backend, host_id: str, invited: Sequence[str], game_id: str) -> None:
    pairs = ((host_id, player_id) for player_id in invited)
    if not Allowance("invitation", INVITATIONS_A_DAY).spend(backend, game_id, *pairs):
        detail = f"You may invite one player {INVITATIONS_A_DAY} times in 24 hours. Try again later."
        raise Refused(Code.TOO_MANY_INVITATIONS, detail)


def stands(backend: Backend, game: Game, player_id: str) -> bool:
    """Whether the player could accept now."""
    return game.invites(player_id) and may_sit(backend, game.kind, player_id, game.people)


def open_to(backend: Backend, player_id: str, pointers: Sequence[Item]) -> list[Game]:
    """The lobbies that the player could accept now, the newest first. Outdated pointers are tidied."""
    games = {}
    for pointer, stored in lists.follow(backend, pointers):
        if stored and (game := saving.as_of(backend, stored.game, backend.now())).invites(player_id):
            games[game.id] = game
        elif stored is None or not stored.game.invites(player_id):
            lists.drop_if_stray(backend, pointer)
    hosts = [game.people[HOST] for game in games.values()]
    unfit = in_the_way(backend, BY_INVITATION, player_id, hosts) if hosts else set()
    return [game for game in games.values() if game.people[HOST] not in unfit][:MOST_SHOWN]


def _require_met(backend: Backend, host: Profile, invited: Sequence[str], has_time: HasTime) -> None:
    is_complete = tally.fold_in(backend, host, has_time)
    strangers = opponents.strangers_among(backend, host.id, invited)
    if strangers and not is_complete:
        raise TryAgain("older games are still being counted")
    if strangers:
        raise stranger(min(strangers, key=invited.index))


def point_to(backend: Backend, game: Game, player_id: str, kind: ItemKind = lists.INVITED) -> None:
    now, key = int(backend.now()), lists.lobby_key(kind, game, player_id)
    backend.database.put(key, {"stamp": now, "expiresAt": now + _POINTER_SECONDS})
