"""What one finished game does to its people's standings, as writes for the tally's transaction."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from sixto_core.backend import Backend
from sixto_core.games.game import Game
from sixto_core.games.placing import awaits_rating, places
from sixto_core.people.allowance import Allowance
from sixto_core.play import saving
from sixto_core.store import codes
from sixto_core.store.database import Write

from . import leaderboard
from .ratings import Entrant, Rating, rated
from .standing import STANDING, Standing
from .statistics import company_in

RATED_A_DAY = 3


def count(backend: Backend, game: Game, living: Sequence[str]) -> list[Write]:
    items = backend.database.get_many(*map(STANDING.key, living))
    standings = dict(zip(living, map(Standing.of, items), strict=True))
    ratings = {player_id: standing.rating for player_id, standing in standings.items()}
    new_ratings, writes = _rate(backend, game, ratings) if awaits_rating(game) else ({}, [])
    company, by_seat = company_in(game), places(game)
    for player_id, standing in standings.items():
        record = standing.record(company).after(game, by_seat[game.seat_of(player_id)])
        rating = new_ratings.get(player_id, standing.rating)
        writes.append(
            standing._replace(records={**standing.records, company: record}, rating=rating).write(player_id)
        )
    return writes


def _rate(
    backend: Backend, game: Game, ratings: Mapping[str, Rating]
) -> tuple[dict[str, Rating], list[Write]]:
    """From each player's rating of now. Somebody who has deleted their account counts as a newcomer."""
    pairs = list(combinations(sorted(ratings), 2))
    spendings = dict(
        zip(pairs, Allowance("rating", RATED_A_DAY).spendings(backend, game.id, *pairs), strict=True)
    )
    used_up = [set(pair) for pair, spending in spendings.items() if spending is None]
    writes = [spending for spending in spendings.values() if spending]
    people = [
        (seat.player_id or "", place)
        for seat, place in zip(game.seats, places(game), strict=True)
        if seat.bot is None
    ]
    new_ratings = {}
    for player_id, rating in ratings.items():
        entrant, *opponents = (
            Entrant(codes.digest(player_id, other)[:8], ratings.get(other, Rating()), place)
            for other, place in sorted(people, key=lambda person: person[0] != player_id)
            if {player_id, other} not in used_up
        )
        if opponents:
            new_ratings[player_id] = rated(game, entrant, opponents)
            writes += leaderboard.move(backend, player_id, rating, new_ratings[player_id])
    changes = {player_id: new.value - ratings[player_id].value for player_id, new in new_ratings.items()}
    stored = saving.load(backend, game.id)
    by_seat = tuple(changes.get(seat.player_id or "") for seat in game.seats)
    write, _ = saving.write_of(stored, stored.game._replace(rating_changes=by_seat), None)
    return new_ratings, [*writes, write]
