"""For whom a game counts, and who is rated against whom."""

from .game import Game


def account_seats(game: Game) -> list[int]:
    return [number for number, seat in enumerate(game.seats) if not seat.bot and seat.companion_of is None]


def has_moved(game: Game, seat: int) -> bool:
    """Whether anybody of the seat's party has marked, passed or re-rolled themselves."""
    return any(game.seats[number].has_moved for number in game.party(seat))


def counted_seats(game: Game) -> tuple[int, ...]:
    """The people for whom the game would count if it ended now: those who moved, but not one of several."""
    people = [number for number, seat in enumerate(game.seats) if not seat.bot]
    movers = tuple(one for one in people if game.kind.counts_without_a_move or game.seats[one].has_moved)
    return movers if len(movers) >= min(2, len(people)) else ()


def may_decline(game: Game, seat: int) -> bool:
    """Whether the seat can still resign from a game with others, and have it count for nothing."""
    if game.status != "playing" or game.kind.counts_without_a_move or game.seats[seat].has_resigned:
        return False
    accounts = account_seats(game)
    return seat in accounts and len(accounts) > 1 and not has_moved(game, seat)


def rivals_of(game: Game, seat: int) -> list[int]:
    """The seats that this one is rated against."""
    pairs = () if game.seats[seat].is_unrated else game.rated_pairs
    return [other for pair in pairs if seat in pair for other in pair if other != seat]
