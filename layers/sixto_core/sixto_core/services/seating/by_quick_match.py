"""Quick match. A queue for each size and speed lists the few lobbies that wait.

One transaction takes a seat and moves the player's ticket to that game, so no two requests seat them twice.
"""

from functools import cache, partial
from typing import Literal, NamedTuple, get_args

from sixto_core.errors import Code, Refused
from sixto_core.games import lobby
from sixto_core.games.game import FILLING_BOT, Game, Player, Settings
from sixto_core.games.game_kinds import QUICK_MATCH
from sixto_core.games.news import Shown
from sixto_core.rules import Pace
from sixto_core.services.accounts.merges import dropped
from sixto_core.services.backend import Backend
from sixto_core.services.games import lists, saving
from sixto_core.services.games.saving import Stored
from sixto_core.services.holidays.booking import Booking
from sixto_core.services.holidays.seats import HOLIDAY, take_holiday
from sixto_core.services.standings.pairing import pair_up
from sixto_core.store import codes
from sixto_core.store.database import Write
from sixto_core.store.faults import TryAgain
from sixto_core.store.items import Item, ItemKind
from sixto_core.times import DAY

from .admission import as_seated, in_the_way, may_sit
from .lobbies import KEY_SECONDS, key_reused

QUEUE = ItemKind("queue")
"""The ids of the quick matches that may be waiting for people, in `lobbies`."""
MATCH = ItemKind("player/match", merge=dropped)
"""A quick match, in `game`. Under a speed and size, it is the player's latest, with a `stamp`. Under the
hash of an `Idempotency-Key`, it is the one that the key gave, with the `wish` that was asked for."""

Speed = Literal["live", "daily"]

MOST_SEATS = 4
MOST_LOBBIES = 10
"""A second lobby opens only for somebody who may not sit in the first."""

_TURN_SECONDS = {"live": 60, "daily": 2 * DAY}
_WAIT_SECONDS = {"live": 30, "daily": DAY // 2}


class Wish(NamedTuple):
    seats: int
    speed: Speed

    @property
    def name(self) -> str:
        return f"{self.speed}-{self.seats}"


_WISHES = [Wish(seats, speed) for speed in get_args(Speed) for seats in range(2, MOST_SEATS + 1)]


def find(
    backend: Backend, player: Player, wish: Wish, idempotency_key: str | None, bot: str | None = None
) -> Game:
    """Seat the player in a lobby that waits, or open one that bots of the level `bot` will fill."""
    player = as_seated(backend, QUICK_MATCH, player)
    ticket_key = MATCH.key(player.id, wish.name)
    note_key = MATCH.key(player.id, codes.derived_id(idempotency_key or codes.new_id()))
    queue_key, first_ticket = QUEUE.key(wish.name), None
    require_room = cache(partial(lists.require_room, backend))
    for _ in backend.database.attempts():
        ticket, note, queue, holiday = backend.database.get_many(
            ticket_key, note_key, queue_key, HOLIDAY.key(player.id)
        )
        if note and note["wish"] != wish.name:
            raise key_reused()
        if game := _seating(backend, note, player.id):
            return game
        first_ticket = (ticket or {}) if first_ticket is None else first_ticket
        game, booking = _seating(backend, ticket, player.id), Booking.of(holiday)
        # A ticket that has changed is from a request at the same moment, or from this one's lost answer.
        if game and (game.status == "lobby" or ticket != first_ticket):
            writes: list[Write] = []
        else:
            if booking.is_on(backend.now()):
                raise Refused(
                    Code.ON_HOLIDAY, "Strangers would have to wait for you. End your holiday first."
                )
            require_room(player.id)
            game, writes = _take_seat(backend, player, wish, bot, booking, queue)
            stamp = {"game": game.id, "stamp": codes.new_stamp()}
            writes.append(Write(ticket_key, stamp, {"stamp": ticket["stamp"] if ticket else None}))
        if idempotency_key:
            noted: Item = {"game": game.id, "wish": wish.name, "expiresAt": int(backend.now()) + KEY_SECONDS}
            writes.append(Write(note_key, noted, {"game": note["game"] if note else None}))
        if not writes or backend.database.transact(writes):
            if len(game.people) > 1:
                saving.announce(backend, game.id)
            return game
    raise TryAgain("the queue stayed busy")


def open_to(backend: Backend, player_id: str) -> dict[Wish, Game]:
    """For each wish, the lobby that it would seat the player in now."""
    queues = backend.database.get_readable(*(QUEUE.key(wish.name) for wish in _WISHES))
    listed = {wish: queues.get(QUEUE.key(wish.name), {}).get("lobbies", "").split() for wish in _WISHES}
    games = [one.game for one in _waiting(backend, [game_id for ids in listed.values() for game_id in ids])]
    unfit = in_the_way(backend, QUICK_MATCH, player_id, [one for game in games for one in game.people])
    lobbies = {}
    for wish, game_ids in listed.items():
        waiting = [game for game in games if game.id in game_ids]
        fitting = [game for game in waiting if unfit.isdisjoint((player_id, *game.people))]
        if fitting and not any(player_id in game.people for game in waiting):
            lobbies[wish] = fitting[0]
    return lobbies


def _seating(backend: Backend, item: Item | None, player_id: str) -> Game | None:
    """The game that a ticket or a key's note names, if the player still has their seat there."""
    stored = saving.find(backend, item["game"]) if item else None
    if stored is None or player_id not in stored.game.people:
        return None
    game = saving.catch_up(backend, stored, Shown(player_id))
    return game if player_id in game.people else None


def _take_seat(
    backend: Backend, player: Player, wish: Wish, bot: str | None, booking: Booking, queue: Item | None
) -> tuple[Game, list[Write]]:
    listed = queue["lobbies"] if queue else None
    waiting, writes = _waiting(backend, (listed or "").split()), list[Write]()
    before = next((one for one in waiting if may_sit(backend, QUICK_MATCH, player.id, one.game.people)), None)
    now = backend.now()
    if before:
        game, seat = lobby.join(before.game, player, now), len(before.game.seats)
        # Their own request of the same moment may have seated them here already.
        if player.id not in before.game.people:
            game, writes = pair_up(backend, game, [(other, seat) for other in range(seat)])
    else:
        # With a third seat, a second account that ran ahead could tell the first what is to come.
        pace: Pace = "lockstep" if wish.seats > 2 else "run_ahead"
        settings = Settings(wish.seats, pace=pace, turn_seconds=_TURN_SECONDS[wish.speed], hints=False)
        game = lobby.set_up(codes.new_id(), [player], settings, backend.new_seed(), now)._replace(
            is_matched=True,
            has_public_names=True,
            filling_bot=bot or FILLING_BOT,
            expires_at=int(now) + _WAIT_SECONDS[wish.speed],
        )
        lobbies = [*(one.game.id for one in waiting), game.id][-MOST_LOBBIES:]
        writes.append(Write(QUEUE.key(wish.name), {"lobbies": " ".join(lobbies)}, {"lobbies": listed}))
    write, game = saving.write_of(before, take_holiday(game, player.id, booking.holiday, now), player.id)
    return game, [*writes, write, lists.pointing(backend, player.id, game.id)]


def _waiting(backend: Backend, game_ids: list[str]) -> list[Stored]:
    games = filter(None, saving.find_many(backend, game_ids).values())
    return [one for one in games if one.game.status == "lobby" and backend.now() < one.game.lobby_expires_at]
