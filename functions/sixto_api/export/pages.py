"""Going through a player's partition, whatever kinds of item it holds."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from sixto_core.services import features
from sixto_core.services.accounts.players import PLAYER
from sixto_core.services.backend import Backend
from sixto_core.services.games import saving
from sixto_core.services.games.pages import cursor_at, place_in
from sixto_core.services.people import reports
from sixto_core.store.database import Typed, key_of_typed, read_item
from sixto_core.store.items import Key
from sixto_core.times import timestamp

from .entries import exported_game, exported_item, has_secret
from .responses import Export

MOST_ITEMS = 500
MOST_GAMES_AND_REPORTS = 25


def page_after(
    backend: Backend,
    player_id: str,
    cursor: str | None,
    around_each: Callable[[Key], AbstractContextManager[None]] = lambda key: nullcontext(),
) -> Export:
    page: Export = {
        "id": player_id,
        "exportedAt": timestamp(backend.now()),
        "items": [],
        "reportsMade": [],
        "games": [],
    }
    after = place_in(cursor, "-|[a-z]+#[!-~]{0,200}", "an export")
    for typed in backend.database.walk(PLAYER.partition(player_id), after=after):
        key, is_shown = key_of_typed(typed), False
        with around_each(key):
            is_shown = _add(backend, page, typed)
        # The cursor spells the key, so a page ends only with one that the player may see.
        if is_shown and _is_full(page) and not has_secret(key.sk):
            page["nextCursor"] = cursor_at(key.sk)
            break
    return page


def _is_full(page: Export) -> bool:
    return (
        len(page["items"]) >= MOST_ITEMS
        or len(page["games"]) + len(page["reportsMade"]) >= MOST_GAMES_AND_REPORTS
    )


def _add(backend: Backend, page: Export, typed: Typed) -> bool:
    """Add the item and what it points to. False if it is not for the player's eyes."""
    key, item = key_of_typed(typed), read_item(typed)
    if key.kind is reports.LINK and reports.is_reporters(item):
        if report := backend.database.get(reports.REPORT.key(name=key.name)):
            # The name is the real one, which the reporter may never have been shown.
            page["reportsMade"].append(exported_item(report, withheld=("name",), without=reports.CLOSING))
        return True
    if key.kind and not key.kind.is_exported:
        return False
    page["items"].append(exported_item(item))
    stored = saving.find(backend, key.name) if key.kind in features.SEATED_IN else None
    if stored and key.id in stored.game.people:
        page["games"].append(exported_game(stored.game, stored.game.seat_of(key.id)))
    return True
