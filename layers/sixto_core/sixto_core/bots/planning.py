"""The hard bot, which plays for its lead over the strongest rival."""

from collections.abc import Mapping

from sixto_core.rules import COLORS, Sight

from .choice import Choice
from .columns import column_values
from .forecast import expected_marks, turns_behind
from .last_turn import Cells, ends_game, markable, selections, total_to_beat, total_with
from .outlook import Outlook, outlook
from .programme import row_gains
from .spots import NUMBERS

Gains = Mapping[int, Mapping[int, float]]
"""For each row in play and each number that can be marked in it, what the mark adds to a seat's lead."""

_LOST, _UNDECIDED, _WON = -1, 0, 1


def hard(seen: Sight) -> Choice:
    if seen.decision is None:
        raise ValueError("the seat has nothing to decide")
    ahead = outlook(seen, seen.seat)
    # The rows whose dice do not fit matter only to a re-roll.
    fitting = {row for row, _ in markable(seen, seen.seat)}
    gains = _gains(seen, seen.seat, ahead, None if seen.decision.can_reroll else fitting)
    verdict, cells = _best_marks(seen, gains)
    if seen.decision.can_reroll and (
        verdict == _LOST or (verdict == _UNDECIDED and _luck(seen, gains) < _rivals_luck(seen, ahead.rival))
    ):
        return Choice(reroll=True)
    return Choice(colors=tuple(COLORS[row] for row, _ in cells))


def _gains(seen: Sight, seat: int, ahead: Outlook, only: set[int] | None = None) -> Gains:
    sheet, rules = seen.sheets[seat], seen.rules
    columns = column_values(sheet._replace(marks=expected_marks(seen, seat)), ahead.prospects, rules)
    return {
        row: row_gains(sheet, row, prospects, columns[row], rules)
        for row, prospects in ahead.prospects.items()
        if only is None or row in only
    }


def _best_marks(seen: Sight, gains: Gains) -> tuple[int, Cells]:
    """The marks that gain something, unless the game can end now: then winning it comes first."""
    possible = markable(seen, seen.seat)
    gain = {row: gains[row][seen.dice[COLORS[row]]] for row, _ in possible}
    if not ends_game(seen, possible):
        return _UNDECIDED, [(row, column) for row, column in possible if gain[row] >= 0]
    to_beat, ends_anyway = total_to_beat(seen), ends_game(seen, ())

    def merit(cells: Cells) -> tuple[int, float]:
        total = total_with(seen, seen.seat, cells)
        if to_beat is not None and total != to_beat and ends_game(seen, cells):
            return _WON if total > to_beat else _LOST, total
        return _UNDECIDED, total if ends_anyway else sum([gain[row] for row, _ in cells])

    best = max(selections(possible), key=merit)
    return merit(best)[0], best


def _luck(seen: Sight, gains: Gains) -> float:
    """How much more the dice on the table give a seat than an average roll."""
    return sum(
        max(by_number.get(seen.dice[COLORS[row]], 0), 0)
        - sum([gain for gain in by_number.values() if gain > 0]) / len(NUMBERS)
        for row, by_number in gains.items()
    )


def _rivals_luck(seen: Sight, rival: int | None) -> float:
    if rival is None:
        return 0
    # The further the rival is behind, the less their sheet says about what these dice will give them.
    return _luck(seen, _gains(seen, rival, outlook(seen, rival))) / (1 + turns_behind(seen, rival))
