"""A seat's game as the coach tells it: each decision, the luck, and how the chances went."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from sixto_core.bots import Choice
from sixto_core.bots.evaluation import Evaluation
from sixto_core.games.game import Game
from sixto_core.games.placing import winners
from sixto_core.rules import Sight, Table

from .chances import chances_after, has_chances
from .decisions import as_seen, finished_table, own_decisions, turns_played
from .facts import Reason
from .grading import Graded, graded_choices
from .luck import luck_of_turn
from .reasons import reasons_against, reasons_for_best
from .tries import Try, second_try


class Lesson(NamedTuple):
    """One decision."""

    seen: Sight
    own: Graded
    best: Choice
    reasons: list[Reason]
    """Why the seat's own choice was not the best."""
    advice: list[Reason]
    """What a hint would have said."""
    tries: list[Try]


class Review(NamedTuple):
    lessons: list[Lesson]
    luck: float

    @property
    def lost(self) -> float:
        return round(sum([lesson.own.cost for lesson in self.lessons], 0.0), 1)


def review(table: Table, seat: int) -> Review:
    """The seat's lessons and luck. It reads only the rolls of turns that the seat has had."""

    @cache
    def position(turn: int, roll: int) -> Evaluation:
        return Evaluation(as_seen(table, seat, turn, roll))

    lessons = [_lesson(position(seen.turn, seen.roll), own) for seen, own in own_decisions(table, seat)]
    luck = [_luck(table, seat, turn, position) for turn in range(1, turns_played(table, seat) + 1)]
    return Review(lessons, round(sum(luck, 0.0), 1))


def chances(game: Game) -> list[list[float]]:
    """Each seat's chance after each complete turn. A game that was played out ends with its result."""
    table = finished_table(game)
    if not has_chances(table.record.rules):
        return []
    away = {number: table.last_own_turn(number) for number in table.seats if game.account(number).is_away}

    def after(turn: int) -> list[float]:
        return chances_after(table, turn, frozenset(seat for seat, last in away.items() if last < turn))

    if table.record.reason in ("resigned", "abandoned"):
        return list(map(after, range(1, table.completed + 1)))
    won = winners(game)
    result = [1 / len(won) if seat in won else 0.0 for seat in table.seats]
    return [*map(after, range(1, table.completed)), result]


def _lesson(position: Evaluation, own: Choice) -> Lesson:
    choices = {graded.choice: graded for graded in graded_choices(position)}
    best = next(graded.choice for graded in choices.values() if graded.grade == "best")
    reasons, advice = reasons_against(position, own), reasons_for_best(position)
    tries = [second_try(position, tried, choices[own]) for tried in choices.values()]
    return Lesson(position.seen, choices[own], best, reasons, advice, tries)


def _luck(table: Table, seat: int, turn: int, position: Callable[[int, int], Evaluation]) -> float:
    rolls = [table.faces(turn, roll) for roll in range(1, table.roll(turn) + 1)]
    return luck_of_turn(position(turn, 1 if table.active_seat(turn) == seat else len(rolls)), rolls)
