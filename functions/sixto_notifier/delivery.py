"""Sending the pushes that one write owes: all are begun first, and the slow ones awaited later."""

from collections.abc import Callable
from typing import NamedTuple, cast

from sixto_core.games.game import Game
from sixto_core.games.news import Kind, is_still_news
from sixto_core.services.backend import Backend
from sixto_core.services.games import audience, saving
from sixto_core.services.games.audience import Listener
from sixto_core.services.games.saving import open_game
from sixto_core.services.groups import calls
from sixto_core.services.holidays.seats import booking_of
from sixto_core.services.push import pushes, queue
from sixto_core.services.push.devices import elsewhere
from sixto_core.services.push.notices import Notice
from sixto_core.services.push.pushes import Sending
from sixto_core.services.seating import by_invitation
from sixto_core.store.database import read_item
from sixto_core.store.items import Item
from sixto_core.times import DAY

# A stream keeps a record for a day, so none comes again after this.
_NOTE_SECONDS = 2 * DAY


class Delivery(NamedTuple):
    sending: Sending
    take_note: Callable[[], None] = lambda: None
    """Keeps a repeat of the record from sending the same pushes again."""

    def finish(self, backend: Backend) -> None:
        pushes.wait_for(backend, self.sending)
        self.take_note()
        if self.sending.failures:
            raise self.sending.failures[0]


def begin_game(backend: Backend, then: Game, owed: dict[int, Kind], acted_by: str) -> Delivery:
    """Send what is still news and not yet noted as sent."""
    game_key, note_key = saving.GAME.key(then.id), audience.PUSHED.key(f"{then.id}#{then.version}")
    players = {seat: player_id for seat in owed if (player_id := _player_at(then, seat))}
    sending = Sending()
    listeners, found = audience.look_up(backend, players.values(), sending, game_key, note_key)
    noted = frozenset(read_item(found[note_key])["sent"].split() if note_key in found else ())
    sending.reached |= noted
    if game_key not in found:
        return Delivery(sending)
    game = open_game(read_item(found[game_key])).game
    for seat, player_id in players.items():
        with sending.noting_failure():
            if player_id in listeners and _is_news(backend, owed[seat], player_id, then, game):
                listener = listeners[player_id]
                if owed[seat] == "badge":
                    listener = listener._replace(devices=elsewhere(listener.devices, acted_by))
                _tell(backend, Notice.about(game, player_id, owed[seat]), listener, sending)

    def take_note() -> None:
        if sending.reached != noted:
            sent, expires_at = " ".join(sorted(sending.reached)), int(backend.now()) + _NOTE_SECONDS
            backend.database.put(note_key, {"sent": sent, "expiresAt": expires_at})

    return Delivery(sending, take_note)


def begin_queued(backend: Backend, item: Item) -> Delivery:
    sending, queued = Sending(), queue.waiting(backend, item)
    if queued and (notice := _brought_up_to_date(backend, queued)):
        for listener in audience.look_up(backend, [notice.player_id], sending)[0].values():
            _tell(backend, notice, listener, sending)

    def take_note() -> None:
        if queued and not sending.failures:
            queue.remove(backend, item)

    return Delivery(sending, take_note)


def _player_at(game: Game, seat: int) -> str | None:
    return game.seats[seat].player_id if seat < len(game.seats) else game.invited[seat - len(game.seats)].id


def _is_news(backend: Backend, kind: Kind, player_id: str, then: Game, game: Game) -> bool:
    if kind == "invited" and game.calls_members:
        return calls.is_worth_a_push(backend, game, player_id)
    if kind == "invited":
        return by_invitation.stands(backend, game, player_id)
    seat = game.find_seat(player_id)
    return seat is not None and is_still_news(kind, seat, then, game)


def _tell(backend: Backend, notice: Notice, listener: Listener, sending: Sending) -> None:
    pushes.tell(backend, notice._replace(badge=listener.badge), listener.devices, sending)


def _brought_up_to_date(backend: Backend, notice: Notice) -> Notice | None:
    if notice.kind == "holiday_over":
        return None if booking_of(backend, notice.player_id).is_on(backend.now()) else notice
    stored = saving.find(backend, notice.game_id)
    if not (
        stored and _is_news(backend, cast(Kind, notice.kind), notice.player_id, stored.game, stored.game)
    ):
        return None
    about = Notice.about(stored.game, notice.player_id, notice.kind)
    return about._replace(device_id=notice.device_id, tries=notice.tries)
