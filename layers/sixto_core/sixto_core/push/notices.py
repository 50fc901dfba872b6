"""What a player is told, whichever channel carries it."""

from typing import NamedTuple

from sixto_core.games.game import Game

_TEXTS = {
    "your_turn": "It is your turn in {game}.",
    "reminder": "Your time is running out in {game}.",
    "timed_out": "Your time ran out in {game}, and a stand-in played for you.",
    "game_over": "See how {game} ended.",
    "cancelled": "Nothing came of {game}: it was cancelled.",
}


class Notice(NamedTuple):
    player_id: str
    kind: str
    game_id: str
    others: str
    """The other players' names."""
    badge: int = 0

    @classmethod
    def about(cls, game: Game, player_id: str, kind: str) -> "Notice":
        names = [seat.name for seat in game.seats if seat.player_id != player_id and seat.name]
        return cls(player_id, kind, game.id, ", ".join(names))

    @property
    def text(self) -> str:
        return _TEXTS[self.kind].format(game=f"your game with {self.others}" if self.others else "your game")
