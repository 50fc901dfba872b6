"""How everybody did on a date.

A total is counted in one of 16 items, so games that end together seldom meet. The player's calendar changes
in the same transaction, and is the marker that stops a second count.
"""

from collections import Counter

from sixto_core.games.game import HOST, Game
from sixto_core.games.placing import places
from sixto_core.services.accounts.players import PLAYER, settled_profile
from sixto_core.services.backend import Backend
from sixto_core.store.database import Write, key_of, readable
from sixto_core.store.items import ItemKind

from .streaks import CALENDAR, Calendar

TOTAL = ItemKind("day/total")
"""How many `games` of a date ended with one total. The key's digit is the first of the game's id."""


def total_of(game: Game) -> int | None:
    """The player's points, or None unless they played the game to its end."""
    if game.status != "finished":
        return None
    place = places(game)[HOST]
    return None if place.has_left else place.total


def count(backend: Backend, game: Game) -> None:
    if not (game.daily and game.people) or (total := total_of(game)) is None:
        return
    player_id, key = game.people[HOST], TOTAL.key(game.daily, f"{game.id[0]}#{total}")
    for _ in backend.database.attempts():
        profile, calendar, same = backend.database.get_many(
            PLAYER.key(player_id), CALENDAR.key(player_id), key
        )
        before, games = Calendar.of(calendar), same["games"] if same else 0
        after = before.with_date(game.daily)
        if after == before or settled_profile(profile) is None:
            return
        one_more = Write(key, {"games": games + 1}, {"games": games or None})
        if backend.database.transact([after.write(player_id, before), one_more]):
            return


def totals_on(backend: Backend, date: str) -> dict[int, int]:
    """How many reached each total, from the lowest up."""
    found: Counter[int] = Counter()
    for item in readable(backend.database.walk(TOTAL.key(date), page=1000)):
        found[int(key_of(item).name)] += item["games"]
    return dict(sorted(found.items()))
