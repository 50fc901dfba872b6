"""Sending the pushes that one write of a game owes."""

from sixto_core.backend import Backend
from sixto_core.games.game import Game
from sixto_core.games.news import Kind, is_still_news
from sixto_core.play.games import open_game
from sixto_core.push.notices import Notice
from sixto_core.store import keys

# A stream keeps a record for a day, so none comes again after this.
_NOTE_SECONDS = 2 * 24 * 3600


def deliver(backend: Backend, then: Game, owed: dict[int, Kind]) -> int:
    """Send what is still news and not yet noted as sent. A send that fails is raised after the others."""
    note_key = keys.pushed(then.id, then.version)
    item, note = backend.database.get_many(keys.game(then.id), note_key)
    if item is None:
        return 0
    noted = frozenset(note["sent"].split() if note else ())
    reached, failures = set(noted), []
    try:
        for notice in _notices(then, open_game(item).game, owed):
            try:
                backend.pushes.tell(notice, reached)
            except Exception as error:
                failures.append(error)
    finally:
        if reached != noted:
            expires_at = int(backend.now()) + _NOTE_SECONDS
            backend.database.put(note_key, {"sent": " ".join(sorted(reached)), "expiresAt": expires_at})
    if failures:
        raise failures[0]
    return len(reached - noted)


def _notices(then: Game, game: Game, owed: dict[int, Kind]) -> list[Notice]:
    return [
        Notice.about(game, player_id, kind)
        for seat, kind in owed.items()
        if (player_id := game.seats[seat].player_id) and is_still_news(kind, seat, then, game)
    ]
