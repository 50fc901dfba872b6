"""What one game gives its members, and a season's sum of that. Pure."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import combinations, permutations
from operator import add
from typing import NamedTuple

from sixto_core.games.game import Game
from sixto_core.games.placing import Duels, duels, places

from .group import Group, Join

POINTS_FOR_A_WIN = 10

Pair = tuple[int, int]


class Entry(NamedTuple):
    """A member's line in a result."""

    member: int
    rank: int
    total: int
    points: int
    won: bool


class Row(NamedTuple):
    points: int = 0
    played: int = 0
    won: int = 0


class Season(NamedTuple):
    rows: Mapping[int, Row]
    meetings: Mapping[Pair, int]

    def adding(self, entries: Sequence[Entry], times: int = 1) -> "Season":
        """The season with a result added. -1 times takes it back."""
        rows, meetings = dict(self.rows), Counter(self.meetings)
        for entry in entries:
            points, played, won = rows.get(entry.member, Row())
            rows[entry.member] = Row(points + times * entry.points, played + times, won + times * entry.won)
        meetings.update(dict.fromkeys(pairs_of([entry.member for entry in entries]), times))
        return Season(rows, meetings)

    def with_one_row(self, join: Join) -> "Season":
        """The two members' rows added up. No result in it may name both."""
        rows, meetings = dict(self.rows), Counter[Pair]()
        rows[join.kept] = Row(*map(add, rows.get(join.kept, Row()), rows.pop(join.gone, Row())))
        for pair, count in self.meetings.items():
            [joined] = pairs_of([join.kept if one == join.gone else one for one in pair])
            meetings[joined] += count
        return Season(rows, meetings)

    def closed_before(self, join: Join) -> "Season":
        """As it shows after the join. Merged accounts move no rank, and keep the better of their rows."""
        theirs, own = self.rows.get(join.gone), self.rows.get(join.kept)
        if theirs and join.is_by_owner:
            return self.with_one_row(join)
        if theirs is None or (own and own.points >= theirs.points):
            return self
        swapped = {join.gone: join.kept, join.kept: join.gone}
        return self._replace(rows={swapped.get(number, number): row for number, row in self.rows.items()})

    def among(self, members: Iterable[int]) -> "Season":
        """The season of only these members."""
        kept = set(members)
        return Season(
            {number: row for number, row in self.rows.items() if number in kept and row.played},
            {pair: count for pair, count in self.meetings.items() if kept.issuperset(pair) and count},
        )


def after_joins(entries: Sequence[Entry], joins: Iterable[Join]) -> list[Entry]:
    """A result's lines under the numbers that stayed. Of two lines of one member, the worse is nobody's."""
    lines = list(entries)
    for gone, kept, *_ in joins:
        places = [place for place, line in enumerate(lines) if line.member in (gone, kept)]
        for place, number in zip(places, (kept, gone), strict=False):
            lines[place] = lines[place]._replace(member=number)
    return lines


def pairs_of(members: Sequence[int]) -> list[Pair]:
    return list(combinations(sorted(members), 2))


def ranked(merits: Mapping[int, int]) -> list[tuple[int, int]]:
    """Each rank and who has it, the highest merit first. Equals share a rank."""
    ranks = [(1 + sum(other > merit for other in merits.values()), who) for who, merit in merits.items()]
    return sorted(ranks)


def entries_on_paper(totals: Mapping[int, int]) -> list[Entry]:
    decided = {
        (one, other): (totals[one] > totals[other]) - (totals[one] < totals[other])
        for one, other in permutations(totals, 2)
    }
    return _entries(decided, totals, may_win=totals)


def taking_part(game: Game, group: Group) -> dict[int, int]:
    """By seat, the members for whom the game counts. A companion needs a member's phone."""
    # Two seats may have become one member's in the course of the game. The first counts.
    seats = {
        number: seat
        for seat in reversed(game.counted)
        if (number := group.number_in(game, seat)) and group.number_in(game, game.account_seat(seat))
    }
    return {seat: number for number, seat in seats.items()}


def entries_of(game: Game, members: Mapping[int, int]) -> list[Entry]:
    """The lines of those of the `members`, by seat, who have a result against another."""
    by_seat, has_winner = places(game), game.require_table().record.reason != "abandoned"
    return _entries(
        {
            (members[one], members[other]): duel
            for (one, other), duel in duels(game).items()
            if one in members and other in members
        },
        {member: by_seat[seat].total for seat, member in members.items()},
        may_win=[member for seat, member in members.items() if has_winner and not by_seat[seat].has_left],
    )


def _entries(decided: Duels, totals: Mapping[int, int], may_win: Collection[int]) -> list[Entry]:
    members, entries = {one for one, _ in decided}, []
    for member in members:
        own, others = [duel for (one, _), duel in decided.items() if one == member], len(members) - 1
        # Rounded with halves going up, which `round` does not do.
        points = (POINTS_FOR_A_WIN * (2 * own.count(1) + own.count(0)) + others) // (2 * others)
        rank = 1 + own.count(-1)
        entries.append(Entry(member, rank, totals[member], points, rank == 1 and member in may_win))
    return sorted(entries, key=lambda entry: (entry.rank, entry.member))
