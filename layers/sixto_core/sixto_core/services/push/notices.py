"""What a player is told, whichever channel carries it."""

from typing import NamedTuple

from sixto_core import words
from sixto_core.games.game import Game

BADGE = "badge"
"""The kind of the silent push, which only corrects the badge. It has no text, and no device can choose it."""

ALL_KINDS = (
    "your_turn",
    "reminder",
    "timed_out",
    "game_over",
    "cancelled",
    "started",
    "invited",
    "holiday_over",
)


class Notice(NamedTuple):
    player_id: str
    kind: str
    game_id: str = ""
    others: str = ""
    """The other players' names."""
    badge: int = 0
    language: str = "en"
    """A BCP 47 tag."""
    device_id: str = ""
    """Set if only one of the player's devices has yet to get it."""
    tries: int = 0
    group: str = ""
    """The name of the game's group."""

    @classmethod
    def about(cls, game: Game, player_id: str, kind: str) -> "Notice":
        names = [seat.name for seat in game.seats if seat.player_id != player_id and seat.name]
        return cls(player_id, kind, game.id, ", ".join(names), group=game.group_name or "")

    @property
    def topic(self) -> str:
        """A phone is asked to replace its earlier notice of the same topic."""
        return self.game_id or self.kind

    @property
    def data(self) -> dict[str, str]:
        return {"kind": self.kind} | ({"gameId": self.game_id} if self.game_id else {})

    @property
    def text_language(self) -> str:
        return words.spoken(self.language) or "en"

    @property
    def is_translated(self) -> bool:
        return words.spoken(self.language) is not None

    @property
    def text(self) -> str:
        if self.kind == BADGE:
            return ""
        names_group = self.kind == "invited" and self.group
        form = "pushInGroup" if names_group else "pushWithOthers" if self.others else "push"
        return words.say(self.language, f"{form}.{self.kind}", others=self.others, group=self.group)
