"""The name that strangers see: a player's own, unless it offends, advertises, or poses as staff or a bot."""

from collections.abc import Callable, Sequence
from functools import cached_property

from sixto_core.games.game import Player
from sixto_core.store import keys


class PublicNames:
    def __init__(self, hidden_words: Sequence[str], allowed_words: Sequence[str]) -> None:
        self._words = hidden_words, allowed_words

    def of(self, player: Player) -> Player:
        if not self._is_unfit(player.name):
            return player
        return Player(player.id, f"Player {1000 + int(keys.digest('name', player.id), 16) % 9000}")

    @cached_property
    def _is_unfit(self) -> Callable[[str], bool]:
        from .name_filter import NameFilter

        return NameFilter(*self._words).is_unfit
