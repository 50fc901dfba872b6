"""Setting up a game, and taking or freeing a seat in its lobby. Each writes its pointers before the game."""

from collections.abc import Sequence
from typing import NamedTuple

from sixto_core import spelling
from sixto_core.errors import Code, Refused
from sixto_core.games import invitations, lobby
from sixto_core.games.game import HOST, LOBBY_SECONDS, Game, Player, Seat, Settings, no_such_game
from sixto_core.games.news import Shown
from sixto_core.rules import Rules
from sixto_core.services.accounts.merges import dropped
from sixto_core.services.backend import Backend
from sixto_core.services.games import lists, saving
from sixto_core.services.games.saving import Stored
from sixto_core.services.holidays import seats as holiday_seats
from sixto_core.services.standings import pairing
from sixto_core.store import codes
from sixto_core.store.items import ItemKind
from sixto_core.times import DAY

from .admission import as_seated, may_sit

INVITE = ItemKind("invite")
"""An invite code, and the `game` that it leads to."""
LEFT = ItemKind("player/left", merge=dropped)
"""A lobby that the player has left, so that a resent `leave` succeeds."""
KEY_SECONDS = 30 * DAY
"""How long the note of an `Idempotency-Key` is kept."""


class Order(NamedTuple):
    """A request for a new game."""

    host: Player
    settings: Settings
    key: str | None
    """Its `Idempotency-Key`."""
    companions: Sequence[Seat] = ()
    invited: Sequence[str] = ()
    group_id: str | None = None
    rules: Rules | None = None
    """In place of those of the settings. They are no part of the request, since a group may change them."""

    @property
    def request(self) -> str | None:
        """What a resend is compared with, where the game's settings may change or do not say it all."""
        rules = self.settings.rules
        terms = (*self.settings[:5], rules.marks_before_target, rules.points, rules.max_turns)
        request = codes.derived_id(repr(terms), *sorted(self.invited))
        return (
            codes.derived_id(self.group_id, request) if self.group_id else request if self.invited else None
        )


def made_already(backend: Backend, order: Order) -> Game | None:
    """The game that an earlier send of this order has made."""
    stored = saving.find(backend, _game_id(order)) if order.key else None
    return stored and _as_ordered(backend, order, stored)


def draft(backend: Backend, order: Order) -> Game:
    """The game that the order asks for. Nothing is stored until `publish`."""
    host = order.host
    lists.require_room(backend, host.id)
    game = lobby.set_up(
        _game_id(order),
        [host],
        order.settings._replace(rules=order.rules or order.settings.rules),
        backend.new_seed(),
        backend.now(),
        {host.id: order.companions},
    )
    return game._replace(request=order.request, group_id=order.group_id)


def publish(backend: Backend, order: Order, game: Game) -> Game:
    if game.status == "lobby" and game.kind.has_invite_code:
        game = game._replace(invite_code=_new_invite(backend, game.id))
    return _as_ordered(backend, order, store(backend, game, order.host.id))


def _game_id(order: Order) -> str:
    return codes.derived_id("game", order.host.id, order.key) if order.key else codes.new_id()


def _as_ordered(backend: Backend, order: Order, stored: Stored) -> Game:
    seats = [stored.game.seats[number] for number in stored.game.companions(HOST)]
    brought, asked = ([seat.member or seat.name for seat in some] for some in (seats, order.companions))
    is_same = (stored.game.request or stored.game.settings) == (order.request or order.settings)
    if not is_same or brought != asked:
        raise key_reused(gameId=stored.game.id)
    return saving.catch_up(backend, stored, Shown(order.host.id))


def store(backend: Backend, game: Game, caller: str) -> Stored:
    for player_id in game.people:
        backend.database.write(lists.pointing(backend, player_id, game.id))
    return saving.create(backend, holiday_seats.bring_into(backend, game, *game.people), caller)


def invited_to(backend: Backend, typed_code: str) -> Stored:
    code = spelling.read_code(typed_code, codes.INVITE_LENGTH)
    invite = backend.database.get(INVITE.key(code)) if code else None
    stored = saving.find(backend, invite["game"]) if invite else None
    if stored is None or stored.game.invite_code != code:
        raise Refused(Code.NOT_FOUND, "No game has this invite code. Check it, or ask for the link.")
    return stored


def may_join(backend: Backend, game: Game, visitor: str | None) -> bool:
    """Whether the visitor could take a seat now, or with no visitor a new player."""
    has_seat = game.status == "lobby" and lobby.has_seat_for(game, visitor or "")
    return has_seat and (visitor is None or may_sit(backend, game.kind, visitor, game.people))


def join(
    backend: Backend, stored: Stored, player: Player, *, by_id: bool = False, member: int | None = None
) -> Game:
    """Seat a player who has the game's code, or with `by_id` an invitation, or is a `member` of its group."""

    def take_seat(game: Game, now: float) -> Game:
        if by_id:
            invitations.require_invited(game, player.id)
        if game.find_seat(player.id) is not None:
            return game
        if game.status == "lobby" and not may_sit(backend, game.kind, player.id, game.people):
            raise lobby.game_full()
        joined = lobby.join(game, as_seated(backend, game.kind, player), now, member)
        lists.require_room(backend, player.id)
        backend.database.write(lists.pointing(backend, player.id, game.id))
        return holiday_seats.bring_into(backend, joined, player.id)

    return saving.apply(backend, stored, take_seat, player.id)


def leave(backend: Backend, stored: Stored, player_id: str) -> None:
    # The game forgets who left it, so this note is what tells a resend from a stranger's request.
    note = LEFT.key(player_id, stored.game.id)
    pointer = None

    def free_seat(game: Game, now: float) -> Game:
        nonlocal pointer
        pointer = None
        seat = game.find_seat(player_id)
        if seat is None:
            if backend.database.get(note) is None:
                raise no_such_game()
            return game
        left = lobby.leave(game, seat, now)
        if left.find_seat(player_id) is None:
            backend.database.put(note, {"expiresAt": int(now) + LOBBY_SECONDS})
            # Read while they are still seated, so that it is not the pointer of a later join.
            pointer = backend.database.get(lists.ACTIVE.key(player_id, game.id))
        return left

    pairing.give_back(backend, saving.apply(backend, stored, free_seat, player_id), player_id)
    if pointer:
        lists.drop(backend, pointer)


def _new_invite(backend: Backend, game_id: str) -> str:
    while True:
        code = codes.new_code(codes.INVITE_LENGTH)
        if backend.database.claim(INVITE.key(code), {"game": game_id})["game"] == game_id:
            return code


def key_reused(**facts: str) -> Refused:
    detail = "This Idempotency-Key has been used for another request. Send a new key for each new thing."
    return Refused(Code.IDEMPOTENCY_KEY_REUSED, detail, **facts)
