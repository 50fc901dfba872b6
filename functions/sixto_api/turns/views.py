from typing import cast

from sixto_core import rules

from ..games.responses import Dice
from . import responses


def past_turn(turn: rules.PastTurn) -> responses.PastTurn:
    return {
        "number": turn.number,
        "activeSeat": turn.active_seat,
        "rolls": [cast(Dice, roll) for roll in turn.rolls],
        "removedDice": list(turn.removed),
        "complete": turn.complete,
        "decisions": [
            {
                "seat": decision.seat,
                "marks": [{"color": color, "column": column} for color, column in decision.marks.items()],
                "scoreChange": decision.score_change,
                "decidedBy": decision.decided_by,
            }
            for decision in turn.decisions
        ],
    }
