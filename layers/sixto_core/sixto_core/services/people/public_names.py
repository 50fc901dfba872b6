"""The name that strangers see: a player's own, unless it offends, advertises, or poses as staff or a bot."""

from collections.abc import Callable
from functools import lru_cache

from sixto_core.games.game import Player
from sixto_core.services.backend import Backend
from sixto_core.store.codes import digest

_HATE_CODE = 1488


def in_public(backend: Backend, player: Player) -> Player:
    if not _is_unfit(backend.config.hidden_words, backend.config.allowed_words)(player.name):
        return player
    number = 1000 + int(digest("name", player.id), 16) % 9000
    return Player(player.id, f"Player {number + 1 if number == _HATE_CODE else number}")


@lru_cache(maxsize=1)
def _is_unfit(hidden_words: tuple[str, ...], allowed_words: tuple[str, ...]) -> Callable[[str], bool]:
    from .name_filter import NameFilter

    return NameFilter(hidden_words, allowed_words).is_unfit
