"""Each quick match is rated once, and a pair of players at most three times in 24 hours."""

from collections import defaultdict
from itertools import combinations

from . import accounts

_DAY = 24 * 3600


def check(run):
    ratings = []
    for writes in run.ledger.writes.values():
        game = writes[-1].after
        rated = [w for w in writes if w.before and w.before.rating_changes != w.after.rating_changes]
        if len(rated) != _is_rated(game):
            yield "rating wrong", f"{game} was rated {len(rated)} times"
        ratings += rated
    yield from _check_changes(sorted(ratings, key=lambda write: write.at), accounts.deletions(run))


def _is_rated(game):
    if not game.is_matched or game.status != "finished":
        return False
    return sum(seat.bot is None for seat in game.seats) > 1 and game.table.record.reason != "abandoned"


def _check_changes(ratings, deleted):
    rated_at = defaultdict(list)
    for write in ratings:
        game, with_an_opponent = write.after, set()
        for pair in combinations(sorted(game.people), 2):
            if sum(at > write.at - _DAY for at in rated_at[pair]) < 3:
                rated_at[pair].append(write.at)
                with_an_opponent.update(pair)
        # Whoever has deleted their account by then counts as a newcomer, for whom there is no limit.
        may_have_a_newcomer = any(seat.is_deleted or seat.player_id in deleted for seat in game.seats)
        for seat, change in zip(game.seats, game.rating_changes, strict=True):
            if seat.is_deleted or seat.player_id in deleted:
                continue
            if change is None:
                if seat.player_id in with_an_opponent:
                    yield "rating wrong", f"{seat.player_id} was not rated in {game}"
            elif seat.bot or (change > 0 and game.table.record.rolled < 5):
                yield "rating wrong", f"{seat.name} got {change} in {game}"
            elif seat.player_id not in with_an_opponent and not may_have_a_newcomer:
                yield "pair rated too often", f"{seat.player_id} got {change} in {game}"
