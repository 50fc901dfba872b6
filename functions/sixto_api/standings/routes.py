from sixto_core.errors import Code, Refused
from sixto_core.services.people.public_names import in_public
from sixto_core.services.standings import leaderboard, tally
from sixto_core.services.standings.standing import seen_by

from ..http.call import Call
from ..http.routing import Routes
from .responses import Leaderboard, Profile
from .views import rating_view, stats_view, versus_view

routes = Routes(tag="standings")


@routes("GET", "/v1/players/<player_id>")
def get_profile(call: Call, player_id: str) -> Profile:
    """Read a player's statistics and rating

    Your own too. For an opponent it also says how you two stand. It takes two or three calls to the database,
    however many games they have.
    """
    backend, found = call.backend, call.profile_of(player_id)
    if found is None:
        raise Refused(Code.NOT_FOUND, "No player has this id. They may have deleted their account.")
    is_complete = tally.fold_in(backend, found, call.has_time)
    standing, versus = seen_by(backend, call.session().player_id, player_id)
    profile: Profile = {
        "id": player_id,
        "name": in_public(backend, found.player).name,
        "stats": stats_view(standing),
        "rating": rating_view(standing),
    }
    if player_id == call.session().player_id:
        games, rivals = leaderboard.missing(backend, standing.rating)
        profile["rating"]["toLeaderboard"] = {"games": games, "rivals": rivals}
    if versus.played:
        profile["versus"] = versus_view(versus)
    if not is_complete:
        profile["counting"] = True
    return profile


@routes("GET", "/v1/leaderboard")
def get_leaderboard(call: Call) -> Leaderboard:
    """Read the best 100

    To be on it you need 20 rated games, five different opponents who were not provisional, and a rated game
    in the last 30 days. The operator may ask for less: your profile's `toLeaderboard` says what is missing.

    Lowered demands reach each player with their next rated game. The leaderboard has nobody who is banned or
    deleted, or whose player has `listed: false`.
    """
    call.session()
    best = leaderboard.best(call.backend)
    return {
        "players": [
            {
                "rank": rank,
                "id": player.id,
                "name": in_public(call.backend, player).name,
                "rating": rating,
                "games": games,
            }
            for rank, player, rating, games in best
        ]
    }
