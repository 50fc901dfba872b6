"""What a bot is: a function from one seat's sight to its choice."""

from collections.abc import Callable
from typing import NamedTuple

from sixto_core.rules import Color, DecidedBy, Sight, Table, mark, reroll, sight


class Choice(NamedTuple):
    reroll: bool = False
    colors: tuple[Color, ...] = ()


Bot = Callable[[Sight], Choice]


def take_action(table: Table, seat: int, bot: Bot, decided_by: DecidedBy = "bot") -> Table:
    """Let the bot re-roll or mark for a seat that has something to decide."""
    seen = sight(table, seat)
    choice = bot(seen)
    if choice.reroll:
        return reroll(table, seat, seen.turn, decided_by)
    return mark(table, seat, seen.turn, seen.roll, choice.colors, decided_by)
