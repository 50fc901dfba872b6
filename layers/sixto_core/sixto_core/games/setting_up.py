"""From what a player asks for to a game's settings."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sixto_core.errors import invalid
from sixto_core.rules import Pace, default_rules
from sixto_core.rules.settings import MAX_SEATS
from sixto_core.times import DAY

from .game import Settings

LONGEST_WAIT = 14 * DAY
MAX_NAME_LENGTH = 30


def settings_for(
    seats: int | None = None,
    bots: Sequence[str] = (),
    pace: Pace | None = None,
    turn_seconds: int | None = None,
    hints: bool | None = None,
    rules: dict[str, Any] | None = None,
    companions: int = 0,
    invited: int = 0,
) -> Settings:
    """The settings, with a default for all that is left out. `rules` has the fields of `Rules` to change."""
    usual, others = Settings(), len(bots) + companions + invited
    if others >= MAX_SEATS:
        field = "companions" if companions else "invite"
        raise invalid((field, f"A game has at most {MAX_SEATS} seats, with the bots and you"))
    if seats is not None and seats <= others:
        included = "your companions, " * bool(companions) + "the invited, " * bool(invited)
        raise invalid(
            ("seats", f"Seats include {included}the bots and you, so there must be more than {others}")
        )
    seats, turn_seconds = seats or max(usual.seats, others + 1), turn_seconds or usual.turn_seconds
    if turn_seconds > LONGEST_WAIT and seats - len(bots) - companions > 1:
        raise invalid(("turnSeconds", f"With a second account, a turn has at most {LONGEST_WAIT} seconds"))
    return Settings(
        seats,
        tuple(bots),
        "lockstep" if companions else pace or usual.pace,
        turn_seconds,
        usual.hints if hints is None else hints,
        replace(default_rules(seats), **rules or {}),
    )
