from sixto_core.errors import Code, Refused
from sixto_core.games.review import review
from sixto_core.people.public_names import in_public
from sixto_core.standings import leaderboard, tally
from sixto_core.standings.standing import seen_by

from ..games.access import read
from ..http.call import Call
from ..http.routing import Routes
from .responses import Leaderboard, Profile, Review
from .views import choice_view, rating_view, stats_view, versus_view

routes = Routes(tag="standings")


@routes("GET", "/v1/players/<player_id>")
def get_profile(call: Call, player_id: str) -> Profile:
    """Read a player's statistics and rating

    Your own too. For an opponent it also says how you two stand.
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


@routes("GET", "/v1/games/<game_id>/review", refusals="game_not_over not_started")
def get_review(call: Call, game_id: str) -> Review:
    """Compare your finished game with the hard bot's play

    Also for a game that had no hints. The view's `turns` have the dice and marks to draw it with.
    """
    compared = review(*read(call, game_id, shown=False))
    return {
        "turns": [
            {"turn": turn, "roll": roll, "yours": choice_view(own), "bot": choice_view(bot)}
            for turn, roll, own, bot in compared
        ],
        "agreed": sum(one.agrees for one in compared),
    }
