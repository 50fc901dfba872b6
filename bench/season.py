"""`python -m bench.season`: how many quick matches the ratings need to put bots in their right order.

Four bots get accounts. Each day they pair up at random in quick matches, which the real clock then rates.
"""

import argparse
import os
import random
from collections.abc import Iterator, Mapping
from itertools import islice
from statistics import median

from sixto_core.bots import Bot, easy, hard, medium
from sixto_core.games import play
from sixto_core.games.game import Game
from sixto_core.rules import sight
from sixto_core.services.accounts import players
from sixto_core.services.games import saving
from sixto_core.services.seating import by_quick_match
from sixto_core.services.seating.by_quick_match import Wish
from sixto_core.services.standings.standing import standing_of
from sixto_core.times import DAY
from sixto_local.data_folder import DataFolder
from sixto_local.embedded import shut_out_aws
from sixto_local.stack import Stack, numbered_seeds

from .arena.opponents import skip

STRONGEST_FIRST: Mapping[str, Bot] = {"hard": hard, "skip-2": skip(2), "medium": medium, "easy": easy}


def season(seed: int) -> Iterator[dict[str, int]]:
    """The ratings after each day."""
    stack = Stack(DataFolder(None), {}, wall=lambda: 1_800_000_000, new_seed=numbered_seeds(seed))
    backend, chance = stack.backend, random.Random(seed)
    four = [players.create_guest(backend, name).player for name in STRONGEST_FIRST]
    while True:
        for player in chance.sample(four, len(four)):
            game = by_quick_match.find(backend, player, Wish(2, "daily"), None)
            if game.status == "playing":
                saving.apply(backend, saving.load(backend, game.id), _play_out)
        stack.advance(DAY)
        yield {player.name: standing_of(backend, player.id).rating.value for player in four}


def is_in_order(ratings: Mapping[str, int]) -> bool:
    return list(ratings.values()) == sorted(set(ratings.values()), reverse=True)


def _play_out(game: Game, now: float) -> Game:
    while waiting := [number for number, seat in enumerate(game.seats) if seat.deadline is not None]:
        seat = waiting[0]
        seen = sight(game.require_table(), seat)
        choice = STRONGEST_FIRST[game.seats[seat].name or ""](seen)
        if choice.reroll:
            game = play.reroll(game, seat, seen.turn, now)
        else:
            game = play.mark(game, seat, seen.turn, seen.roll, choice.colors, now)
    return game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=6)
    parser.add_argument("--games", type=int, default=60, help="for each player (default: %(default)s)")
    options = parser.parse_args()
    shut_out_aws()
    os.environ["POWERTOOLS_METRICS_DISABLED"] = "true"
    needed = []
    for seed in range(options.seasons):
        days = list(islice(season(seed), options.games))
        last_wrong = max((day for day, ratings in enumerate(days, 1) if not is_in_order(ratings)), default=0)
        needed.append(last_wrong + 1)
        order = f"in order from game {last_wrong + 1}" if last_wrong < len(days) else "not in order"
        print(f"season {seed}: {order}, {days[-1]}", flush=True)
    right = sum(games <= options.games for games in needed)
    print(f"{right} of {len(needed)} ended in order; the median one from game {median(needed):g} on")


if __name__ == "__main__":
    main()
