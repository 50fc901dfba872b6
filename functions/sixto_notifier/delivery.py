"""Sending the pushes that one write of a game owes."""

from sixto_core.backend import Backend
from sixto_core.games.game import Game
from sixto_core.games.news import Kind, is_still_news
from sixto_core.play.games import open_game
from sixto_core.push.payloads import Push
from sixto_core.store import keys

# A stream keeps a record for a day, so none comes again after this.
_NOTE_SECONDS = 2 * 24 * 3600


def deliver(backend: Backend, then: Game, owed: dict[int, Kind]) -> int:
    """Send what is still news and not yet noted as sent. A send that fails is raised after the others."""
    note_key = keys.pushed(then.id, then.version)
    item, note = backend.database.get_many(keys.game(then.id), note_key)
    if item is None:
        return 0
    game, noted = open_game(item).game, set(note["sent"].split() if note else ())
    sent: set[str] = set()
    failures = []
    try:
        for seat, kind in owed.items():
            player_id = game.seats[seat].player_id
            if player_id is None or not is_still_news(kind, seat, then, game):
                continue
            # Salted with the game, so that the note says nothing of a device once its player is deleted.
            devices = {
                keys.digest(game.id, device.token)[:8]: device
                for device in backend.phones.reachable(player_id)
            }
            if not devices.keys() - noted:
                continue
            push = Push.about(game, seat, kind, backend.game_lists.count_awaiting(player_id))
            for mark in sorted(devices.keys() - noted):
                try:
                    if backend.phones.send(devices[mark], push):
                        sent.add(mark)
                except Exception as error:
                    failures.append(error)
    finally:
        if sent:
            expires_at = int(backend.now()) + _NOTE_SECONDS
            backend.database.put(note_key, {"sent": " ".join(sorted(noted | sent)), "expiresAt": expires_at})
    if failures:
        raise failures[0]
    return len(sent)
