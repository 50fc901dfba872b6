"""Measuring how true the coach's costs, luck and chances are.

The points that a player lost should come to their shortfall: how much more the hard bot scores on the same
deals. Luck should come to zero. Chances are sorted into tenths, and compared with how often those seats won.
"""

from collections.abc import Iterator, Sequence
from statistics import fmean

from sixto_core.bots import Bot, hard, medium
from sixto_core.coach.chances import chances_after
from sixto_core.coach.review import Review, review
from sixto_core.rules import Rules, Table, score

from .estimates import estimate
from .games import play_as_people, shares_of_the_win
from .matches import Arena
from .opponents import skip
from .report import Line, measured

Foreseen = list[tuple[float, float]]
"""From one game: for each seat after each turn but the last, its chance and its share of the win."""

_TABLES = {
    "default": Rules().points,
    "0, 1, 2, 3 … 11": tuple(range(12)),
    "0, 0, 1, 2 … 10": (0, *range(11)),
    "0, 1, 3, 6 … 66": tuple(marks * (marks + 1) // 2 for marks in range(12)),
    "0, 11, 21, 30 … 66": tuple(marks * (23 - marks) // 2 for marks in range(12)),
    "100 from eight marks": (0,) * 8 + (100,) * 4,
}


def costs(arena: Arena) -> Iterator[Line]:
    best = [_total(table) for table in _games(arena, "hard alone", [hard])]
    for name, player in [("skip-0", skip(0)), ("skip-2", skip(2)), ("medium", medium)]:
        totals, lost, luck, errors = zip(*_reviewed(arena, f"{name} alone", [player]), strict=True)
        shortfall = estimate([ideal - own for ideal, own in zip(best, totals, strict=True)])
        yield measured(f"{name} alone: shortfall against hard", shortfall, " points")
        yield measured(f"{name} alone: lost", estimate(lost), " points")
        yield measured(f"{name} alone: luck", estimate(luck), " points")
        if player is medium:
            yield measured("medium alone: mistakes or worse", estimate(errors), "")
    _, _, luck, errors = zip(*_reviewed(arena, "medium against hard", [medium, hard]), strict=True)
    yield measured("medium against hard: luck", estimate(luck), " points")
    yield measured("medium against hard: mistakes or worse", estimate(errors), "")


def chances(arena: Arena) -> Iterator[Line]:
    for seats in (2, 4):
        games = [_foreseen(table) for table in _games(arena, f"{seats} hard bots", [hard] * seats)]
        pairs = [pair for game in games for pair in game]
        for tenth in sorted({_tenth(chance) for chance, _ in pairs}):
            given, won = zip(*(pair for pair in pairs if _tenth(pair[0]) == tenth), strict=True)
            name = f"{seats} players, given {100 * fmean(given):.1f}% ({len(given)} times)"
            yield Line(name, f"won {100 * fmean(won):.1f}%")
        if seats == 2:
            brier = fmean((chance - share) ** 2 for chance, share in pairs)
            yield Line("Brier score", f"{brier:.3f}")


def tables(arena: Arena) -> Iterator[Line]:
    """How true the chances would be under other points tables, including those that get none."""
    for name, points in _TABLES.items():
        games = _games(arena, name, [hard] * 2, Rules(points=points))
        pairs = [pair for table in games for pair in _foreseen(table) if 0.7 <= pair[0] < 0.9]
        if pairs:
            given, won = zip(*pairs, strict=True)
            yield Line(f"{name}: given {100 * fmean(given):.1f}%", f"won {100 * fmean(won):.1f}%")


def _games(arena: Arena, name: str, players: Sequence[Bot], rules: Rules | None = None) -> Iterator[Table]:
    for deal in arena.progress.track(range(arena.games), description=name):
        yield play_as_people(players, arena.series, deal, rules)


def _reviewed(arena: Arena, name: str, players: Sequence[Bot]) -> Iterator[tuple[int, float, float, int]]:
    """The first player's total, points lost, luck, and mistakes or worse."""
    for table in _games(arena, name, players):
        found = review(table, 0)
        yield _total(table), found.lost, found.luck, _errors(found)


def _errors(found: Review) -> int:
    return sum(lesson.own.grade in ("mistake", "blunder") for lesson in found.lessons)


def _total(table: Table) -> int:
    return score(table.sheet(0), table.record.rules).total


def _foreseen(table: Table) -> Foreseen:
    shares, turns = shares_of_the_win(table), range(1, table.completed)
    return [pair for turn in turns for pair in zip(chances_after(table, turn), shares, strict=True)]


def _tenth(chance: float) -> int:
    return min(int(10 * chance), 9)
