"""What one finished game does to its people's standings, as writes for the tally's transaction."""

from collections.abc import Mapping, Sequence

from sixto_core.games.game import Game
from sixto_core.games.placing import pairs_to_rate, places
from sixto_core.services.backend import Backend
from sixto_core.services.games import saving
from sixto_core.store import codes
from sixto_core.store.database import Write

from . import leaderboard
from .ratings import Entrant, Rating, rated
from .standing import STANDING, Standing
from .statistics import company_in


def count(backend: Backend, game: Game, counted: Sequence[str]) -> list[Write]:
    items = backend.database.get_many(*map(STANDING.key, counted))
    standings = dict(zip(counted, map(Standing.of, items), strict=True))
    ratings = {
        player_id: standing.rating
        for player_id, standing in standings.items()
        if not game.seats[game.seat_of(player_id)].is_unrated
    }
    new_ratings, writes = _rate(backend, game, ratings) if pairs_to_rate(game) else ({}, [])
    company = company_in(game)
    for player_id, standing in standings.items():
        records = {**standing.records, company: standing.record(company).after(game, game.seat_of(player_id))}
        rating = new_ratings.get(player_id, standing.rating)
        writes.append(standing._replace(records=records, rating=rating).write(player_id))
    return writes


def _rate(
    backend: Backend, game: Game, ratings: Mapping[str, Rating]
) -> tuple[dict[str, Rating], list[Write]]:
    """The new ratings, from those of now, and their writes. A deleted player counts as a newcomer."""
    writes: list[Write] = []
    ids, by_seat, new_ratings = [seat.player_id or "" for seat in game.seats], places(game), {}
    pairs = pairs_to_rate(game)
    before = [ratings.get(player_id, Rating()) for player_id in ids]
    origins = [rating.origin or player_id for rating, player_id in zip(before, ids, strict=True)]
    for player_id, rating in ratings.items():
        own = game.seat_of(player_id)
        rivals = [other for pair in pairs if own in pair for other in pair if other != own]
        entrant, *opponents = (
            Entrant(codes.digest(origins[own], origins[seat])[:8], before[seat], by_seat[seat])
            for seat in (own, *rivals)
        )
        if opponents:
            new_ratings[player_id] = rated(game, entrant, opponents)
            writes += leaderboard.move(backend, player_id, rating, new_ratings[player_id])
    changes = {player_id: new.value - ratings[player_id].value for player_id, new in new_ratings.items()}
    stored = saving.load(backend, game.id)
    noted = stored.game._replace(rating_changes=tuple(map(changes.get, ids)))
    return new_ratings, [*writes, saving.write_of(stored, noted, None)[0]]
