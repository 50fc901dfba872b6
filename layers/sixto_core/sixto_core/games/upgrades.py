"""Upgrading a game from an earlier format, by working out what that format did not store."""

from itertools import combinations

from sixto_core.rules.record import decider_of

from .game import Game
from .stakes import account_seats, has_moved


def upgraded(game: Game, has_pairs: bool) -> Game:
    """The game in today's shape. A finished one keeps the result that it showed."""
    if game.is_matched and not has_pairs:
        game = _with_rated_pairs(game)
    for number, seat in enumerate(game.seats):
        if seat.is_away and seat.away_at is None:
            game = game.with_seat(number, seat._replace(away_at=game.ended_at or game.updated_at))
    return _with_moves(game) if game.table else game


def _with_rated_pairs(game: Game) -> Game:
    """Format 2 chose them at the end, and rated no abandoned match."""
    changes, reason = game.rating_changes, game.table and game.table.record.reason
    rated = [seat for seat in account_seats(game) if not changes or changes[seat] is not None]
    if reason == "abandoned" and changes is None:
        changes = (None,) * len(game.seats)
    return game._replace(rated_pairs=tuple(combinations(rated, 2)), rating_changes=changes)


def _with_moves(game: Game) -> Game:
    """Up to format 3, a game counted for accounts, and noted neither who moved nor who declined."""
    for number, decisions in enumerate(game.require_table().record.decisions):
        if "player" in map(decider_of, decisions):
            game = game.with_seat(number, game.seats[number]._replace(has_moved=True))
    accounts = account_seats(game)
    for number in accounts:
        # A re-roll left only this trace, on the seat of the account.
        if game.seats[number].activity and not has_moved(game, number):
            game = game.with_seat(number, game.seats[number]._replace(has_moved=True))
    movers = [number for number in accounts if game.kind.counts_without_a_move or has_moved(game, number)]
    if game.status == "finished":
        counted = [seat for account in movers for seat in game.party(account)]
        return game._replace(counted=tuple(counted) if len(movers) >= min(2, len(accounts)) else ())
    for number, seat in enumerate(game.seats):
        if len(accounts) > 1 and game.has_resigned(number) and game.account_seat(number) not in movers:
            game = game.with_seat(number, seat._replace(resigned_as="declined"))
    return game
