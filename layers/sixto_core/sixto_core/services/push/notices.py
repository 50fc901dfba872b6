"""What a player is told, whichever channel carries it."""

from typing import NamedTuple

from sixto_core.games.game import Game

BADGE = "badge"
"""The kind of the silent push, which only corrects the badge. It has no text, and no device can choose it."""

_TEXTS = {
    "en": {
        "your_turn": "It is your turn in your game{others}.",
        "reminder": "Your time is running out in your game{others}.",
        "timed_out": "Your time ran out in your game{others}, and a stand-in played for you.",
        "game_over": "See how your game{others} ended.",
        "cancelled": "Nothing came of your game{others}: it was cancelled.",
        "started": "Your game{others} has begun.",
        "invited": "You are invited to a game{others}.",
        "holiday_over": "Your holiday is over. You have at least a day for each of your turns.",
    },
    "de": {
        "your_turn": "Du bist dran in deinem Spiel{others}.",
        "reminder": "In deinem Spiel{others} wird deine Zeit knapp.",
        "timed_out": "In deinem Spiel{others} ist deine Zeit abgelaufen. Eine Vertretung hat gespielt.",
        "game_over": "Sieh nach, wie dein Spiel{others} ausgegangen ist.",
        "cancelled": "Dein Spiel{others} wurde abgesagt.",
        "started": "Dein Spiel{others} hat begonnen.",
        "invited": "Du bist zu einem Spiel{others} eingeladen.",
        "holiday_over": "Dein Urlaub ist vorbei. Für jeden deiner Züge hast du mindestens einen Tag.",
    },
}
_WITH = {"en": " with ", "de": " mit "}

ALL_KINDS = tuple(_TEXTS["en"])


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

    @classmethod
    def about(cls, game: Game, player_id: str, kind: str) -> "Notice":
        names = [seat.name for seat in game.seats if seat.player_id != player_id and seat.name]
        return cls(player_id, kind, game.id, ", ".join(names))

    @property
    def topic(self) -> str:
        """A phone is asked to replace its earlier notice of the same topic."""
        return self.game_id or self.kind

    @property
    def data(self) -> dict[str, str]:
        return {"kind": self.kind} | ({"gameId": self.game_id} if self.game_id else {})

    @property
    def text_language(self) -> str:
        return self._primary_language if self.is_translated else "en"

    @property
    def is_translated(self) -> bool:
        return self._primary_language in _TEXTS

    @property
    def text(self) -> str:
        if self.kind == BADGE:
            return ""
        others = self.others and _WITH[self.text_language] + self.others
        return _TEXTS[self.text_language][self.kind].format(others=others)

    @property
    def _primary_language(self) -> str:
        return self.language.partition("-")[0].lower()
