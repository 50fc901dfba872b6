"""Sending the pushes that one write owes: all are begun first, and the slow ones awaited later."""

from collections.abc import Callable
from typing import NamedTuple

from sixto_core.backend import Backend
from sixto_core.games.game import Game
from sixto_core.games.news import Kind, is_still_news, is_true
from sixto_core.play.audience import Listener
from sixto_core.play.games import open_game
from sixto_core.push.notices import Notice
from sixto_core.push.pushes import Sending
from sixto_core.store import keys
from sixto_core.store.database import Item, read_item
from sixto_core.times import DAY

# A stream keeps a record for a day, so none comes again after this.
_NOTE_SECONDS = 2 * DAY


class Delivery(NamedTuple):
    sending: Sending
    take_note: Callable[[], None] = lambda: None
    """Keeps a repeat of the record from sending the same pushes again."""

    def finish(self, backend: Backend) -> None:
        backend.push.pushes.wait_for(self.sending)
        self.take_note()
        if self.sending.failures:
            raise self.sending.failures[0]


def begin_game(backend: Backend, then: Game, owed: dict[int, Kind]) -> Delivery:
    """Send what is still news and not yet noted as sent."""
    game_key, note_key = keys.game(then.id), keys.pushed(then.id, then.version)
    players = {seat: player_id for seat in owed if (player_id := _player_at(then, seat))}
    sending = Sending()
    listeners, found = backend.push.audience.look_up(players.values(), sending, game_key, note_key)
    noted = frozenset(read_item(found[note_key])["sent"].split() if note_key in found else ())
    sending.reached |= noted
    if game_key not in found:
        return Delivery(sending)
    game = open_game(read_item(found[game_key])).game
    for seat, player_id in players.items():
        with sending.noting_failure():
            if player_id in listeners and _is_news(backend, owed[seat], seat, then, game):
                _tell(backend, Notice.about(game, player_id, owed[seat]), listeners[player_id], sending)

    def take_note() -> None:
        if sending.reached != noted:
            sent, expires_at = " ".join(sorted(sending.reached)), int(backend.now()) + _NOTE_SECONDS
            backend.database.put(note_key, {"sent": sent, "expiresAt": expires_at})

    return Delivery(sending, take_note)


def begin_queued(backend: Backend, item: Item) -> Delivery:
    sending, queued = Sending(), backend.notice_queue.waiting(item)
    if queued and (notice := _brought_up_to_date(backend, queued)):
        for listener in backend.push.audience.look_up([notice.player_id], sending)[0].values():
            _tell(backend, notice, listener, sending)

    def take_note() -> None:
        if queued and not sending.failures:
            backend.notice_queue.remove(item)

    return Delivery(sending, take_note)


def _player_at(game: Game, seat: int) -> str | None:
    return game.seats[seat].player_id if seat < len(game.seats) else game.invited[seat - len(game.seats)].id


def _is_news(backend: Backend, kind: Kind, seat: int, then: Game, game: Game) -> bool:
    if kind == "invited":
        return backend.people.invitations.is_news(game, _player_at(then, seat) or "")
    return not game.seats[seat].is_deleted and is_still_news(kind, seat, then, game)


def _tell(backend: Backend, notice: Notice, listener: Listener, sending: Sending) -> None:
    backend.push.pushes.tell(notice._replace(badge=listener.badge), listener.devices, sending)


def _brought_up_to_date(backend: Backend, notice: Notice) -> Notice | None:
    if notice.kind == "holiday_over":
        is_away_again = any(
            each.is_on(backend.now()) for each in backend.holidays.of(notice.player_id).values()
        )
        return None if is_away_again else notice
    if not notice.game_id:
        return notice
    stored = backend.games.find(notice.game_id)
    if stored is None:
        return None
    game, seat = stored.game, stored.game.find_seat(notice.player_id)
    if notice.kind == "invited":
        is_news = backend.people.invitations.is_news(game, notice.player_id)
    else:
        is_news = seat is not None and is_true(notice.kind, seat, game)
    return (
        notice._replace(others=Notice.about(game, notice.player_id, notice.kind).others) if is_news else None
    )
