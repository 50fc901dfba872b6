"""Fit the weights of the coach's chances to games between hard bots: python -m bench.chances"""

import argparse
from collections.abc import Iterator, Mapping, Sequence

from sixto_core.bots import hard
from sixto_core.coach.chances import chances_from, promises
from sixto_core.coach.decisions import seen_after

from .arena.games import play_as_people, shares_of_the_win

SERIES = "fitting"

Position = tuple[Mapping[int, float], Sequence[float]]
"""Each seat's promise, and its share of the win."""


def positions(seats: int, games: int) -> Iterator[Position]:
    for deal in range(games):
        table = play_as_people([hard] * seats, SERIES, deal)
        for turn in range(1, table.completed):
            yield promises(seen_after(table, turn)), shares_of_the_win(table)


def fit(seen: Sequence[Position]) -> float:
    """The weight under which the winners were likeliest, by Newton's method."""
    weight = 0.0
    for _ in range(10):
        slope = bend = 0.0
        for seats, shares in seen:
            chances = chances_from(seats, weight)
            mean = sum(chances[seat] * promise for seat, promise in seats.items())
            slope += sum(shares[seat] * (promise - mean) for seat, promise in seats.items())
            bend += sum(chances[seat] * (promise - mean) ** 2 for seat, promise in seats.items())
        weight += slope / bend
    return weight


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.chances", description="Fit the coach's chances.")
    parser.add_argument("--games", type=int, default=1000, help="games for each weight (default: 1000)")
    games = parser.parse_args().games
    for name, seats in (("WEIGHT_FOR_TWO", 2), ("WEIGHT_FOR_MORE", 4)):
        print(f"{name} = {fit(list(positions(seats, games))):.2f}")


if __name__ == "__main__":
    main()
