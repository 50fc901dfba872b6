"""Dealing people to tables so that each meets those whom they have met least. Pure."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations
from math import ceil
from random import Random

from .scoring import Pair, pairs_of

Tables = list[list[int]]

# Each try shuffles, and then swaps people while that helps. A large round gets fewer, to take the same time.
_TRIES_TIMES_PAIRS = 8000
_COST_OF_A_BLOCK = 10**12


def deal(
    people: Sequence[int], table_size: int, meetings: Counter[Pair], apart: Collection[Pair], chance: Random
) -> Tables:
    """Tables of nearly equal size that keep the sum of the squares of each pair's meetings small.

    The pairs in `apart` get different tables where that can be done. Whoever would sit alone gets none.
    """
    count, costs = ceil(len(people) / table_size), {one: {one: 0} for one in people}
    for pair in pairs_of(people):
        # One more meeting adds 2m + 1 to the square of m. Among equal sums, spare those who have met most.
        (one, two), met = pair, meetings[pair]
        costs[one][two] = costs[two][one] = _COST_OF_A_BLOCK * (pair in apart) + 1000 * (2 * met + 1) + met**3

    def one_try() -> Tables:
        shuffled = chance.sample(people, len(people))
        tables = [shuffled[first::count] for first in range(count)]
        while sum(_swap_if_better(costs, one, two) for one, two in combinations(tables, 2)):
            pass
        return tables

    tries = [one_try() for _ in range(1 + _TRIES_TIMES_PAIRS // max(len(people), 12) ** 2)]
    best = min(
        tries, key=lambda tables: sum(costs[one][two] for table in tables for one, two in pairs_of(table))
    )
    return [table for table in best if len(table) > 1]


def _swap_if_better(costs: dict[int, dict[int, int]], left: list[int], right: list[int]) -> bool:
    def saving(mover: int, own: list[int], other: list[int]) -> int:
        return sum([costs[mover][one] for one in own]) - sum([costs[mover][one] for one in other])

    for here, one in enumerate(left):
        for there, two in enumerate(right):
            if saving(one, left, right) + saving(two, right, left) + 2 * costs[one][two] > 0:
                left[here], right[there] = two, one
                return True
    return False
