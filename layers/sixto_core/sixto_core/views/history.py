"""The turns so far, as one seat sees them."""

from typing import cast

from sixto_core import rules
from sixto_core.games.game import Game

from . import game_shapes as shapes


def past_turns(game: Game, seat: int, after: int) -> list[shapes.PastTurn]:
    if game.table is None:
        return []
    sheets = rules.sight(game.table, seat).sheets
    return [_past_turn(turn, sheets) for turn in rules.history(game.table, seat, after)]


def _past_turn(turn: rules.PastTurn, sheets: tuple[rules.Sheet, ...]) -> shapes.PastTurn:
    return {
        "number": turn.number,
        "activeSeat": turn.active_seat,
        "rolls": [cast(shapes.Dice, roll) for roll in turn.rolls],
        "removedDice": list(turn.removed),
        "complete": turn.complete,
        "decisions": [
            {
                "seat": decision.seat,
                "marks": [_mark(sheets[decision.seat], *mark) for mark in decision.marks.items()],
                "scoreChange": decision.score_change,
                "decidedBy": decision.decided_by,
            }
            for decision in turn.decisions
        ],
    }


def _mark(sheet: rules.Sheet, color: rules.Color, column: int) -> shapes.Mark:
    mark: shapes.Mark = {"color": color, "column": column}
    if rules.closed_its_row(sheet, color, column):
        mark["closes"] = True
    return mark
