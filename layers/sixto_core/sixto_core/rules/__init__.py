"""The rules of Sixto: pure, immutable, and on the standard library alone."""

from sixto_core.errors import Refused

from .designs import DESIGNS
from .dice import COLORS, Color, Dice, commitment
from .ending import Result, Standing, result
from .history import PastTurn, history
from .reasons import blocked, closed_its_row, is_last_in_row
from .record import DecidedBy, Reason, Record
from .scoring import Score, score
from .settings import Pace, Rules, default_rules
from .sheet import Sheet
from .sight import Decision, Option, Sight, sight
from .table import Table
from .turns import abandon, begin, mark, reroll, resign

__all__ = [
    "COLORS",
    "DESIGNS",
    "Color",
    "DecidedBy",
    "Decision",
    "Dice",
    "Option",
    "Pace",
    "PastTurn",
    "Reason",
    "Record",
    "Refused",
    "Result",
    "Rules",
    "Score",
    "Sheet",
    "Sight",
    "Standing",
    "Table",
    "abandon",
    "begin",
    "blocked",
    "closed_its_row",
    "commitment",
    "default_rules",
    "history",
    "is_last_in_row",
    "mark",
    "reroll",
    "resign",
    "result",
    "score",
    "sight",
]
