"""Who did better than whom in a finished game. Results, statistics, groups and ratings all read it here."""

from itertools import permutations
from math import inf
from typing import NamedTuple

from sixto_core.rules.ending import Leaving, ranked

from .game import Game

Duels = dict[tuple[int, int], int]
"""For each pair that has a result, in both orders: 1 if the first won, 0 for a tie, -1 if the first lost."""


class Place(NamedTuple):
    rank: int
    """From 1. Those who stayed rank by their totals. Below come those who left, the last to leave first."""
    total: int
    has_left: bool
    has_won: bool


def places(game: Game) -> list[Place]:
    """Each seat's place, in the order of the seats, once the game has ended."""
    left = {
        number: Leaving(at, by_total=seat.resigned_as == "party")
        for number, seat in enumerate(game.seats)
        if (at := _left_at(game, number)) < inf
    }
    result = ranked(game.require_table(), left)
    if result is None:
        return []
    return [
        Place(rank, total, seat in left, seat in result.winners)
        for seat, rank, total in sorted(result.ranking)
    ]


def winners(game: Game) -> list[int]:
    return [seat for seat, place in enumerate(places(game)) if place.has_won]


def duels(game: Game) -> Duels:
    """Who beat whom. An abandoned game says only that whoever resigned lost to those who were still there."""
    ranks = [place.rank for place in places(game)]

    def has_given_way(one: int, other: int) -> bool:
        return (game.seats[one].resigned_at or inf) < _left_at(game, other)

    return {
        (one, other): (ranks[one] < ranks[other]) - (ranks[one] > ranks[other])
        for one, other in permutations(range(len(ranks)), 2)
        if not _is_abandoned(game) or has_given_way(one, other) or has_given_way(other, one)
    }


def pairs_to_rate(game: Game) -> list[tuple[int, int]]:
    """The pairs of seats whose ratings the game has yet to change."""
    if game.status != "finished" or game.rating_changes is not None or not game.rated_pairs:
        return []
    decided = duels(game)
    return [pair for pair in game.rated_pairs if pair in decided]


def _is_abandoned(game: Game) -> bool:
    return game.require_table().record.reason == "abandoned"


def _left_at(game: Game, seat: int) -> float:
    return min(game.seats[seat].resigned_at or inf, game.account(seat).away_at or inf)
