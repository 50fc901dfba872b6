"""Sending the pushes that one write owes: all are begun first, and the slow ones awaited later."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from sixto_core.backend import Backend
from sixto_core.games.game import Game
from sixto_core.games.news import Kind, is_still_news, is_true
from sixto_core.play.games import open_game
from sixto_core.push.notices import Notice
from sixto_core.push.pushes import Sending
from sixto_core.store import keys
from sixto_core.store.database import Item

# A stream keeps a record for a day, so none comes again after this.
_NOTE_SECONDS = 2 * 24 * 3600


class Delivery(NamedTuple):
    sending: Sending
    take_note: Callable[[], None] = lambda: None
    """Keeps a repeat of the record from sending the same pushes again."""

    def finish(self, backend: Backend) -> None:
        backend.pushes.wait_for(self.sending)
        self.take_note()
        if self.sending.failures:
            raise self.sending.failures[0]


def begin_game(backend: Backend, then: Game, owed: dict[int, Kind]) -> Delivery:
    """Send what is still news and not yet noted as sent."""
    note_key = keys.pushed(then.id, then.version)
    item, note = backend.database.get_many(keys.game(then.id), note_key)
    noted = frozenset(note["sent"].split() if note else ())
    sending = Sending(noted)
    for notice in list(_notices(backend, then, open_game(item).game, owed)) if item else ():
        with sending.noting_failure():
            backend.pushes.tell(notice, sending)

    def take_note() -> None:
        if sending.reached != noted:
            sent, expires_at = " ".join(sorted(sending.reached)), int(backend.now()) + _NOTE_SECONDS
            backend.database.put(note_key, {"sent": sent, "expiresAt": expires_at})

    return Delivery(sending, take_note)


def begin_queued(backend: Backend, item: Item) -> Delivery:
    sending, queued = Sending(), backend.notice_queue.waiting(item)
    if queued and (notice := _brought_up_to_date(backend, queued)):
        backend.pushes.tell(notice, sending)

    def take_note() -> None:
        if queued and not sending.failures:
            backend.notice_queue.remove(item)

    return Delivery(sending, take_note)


def _notices(backend: Backend, then: Game, game: Game, owed: dict[int, Kind]) -> Iterator[Notice]:
    for seat, kind in owed.items():
        if kind == "invited":
            invitee = then.invited[seat - len(then.seats)]
            if backend.people.invitations.is_news(game, invitee.id):
                yield Notice.about(game, invitee.id, kind)
        elif (player_id := game.seats[seat].player_id) and is_still_news(kind, seat, then, game):
            yield Notice.about(game, player_id, kind)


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
