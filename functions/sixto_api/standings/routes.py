from sixto_core.accounts.players import living_player
from sixto_core.errors import Code, Refused
from sixto_core.games.review import review
from sixto_core.people.opponents import Versus
from sixto_core.standings.standing import Standing
from sixto_core.store import codes, keys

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
    session, found = call.authenticate(*([keys.player(player_id)] if codes.is_id(player_id) else []))
    player = living_player(found[0]) if found else None
    if player is None or found[0] is None:
        raise Refused(Code.NOT_FOUND, "No player has this id. They may have deleted their account.")
    people = call.backend.people
    is_complete = people.tally.fold_in(found[0], call.has_time)
    item, versus = call.backend.database.get_many(
        keys.standing(player_id), keys.under_player(session.player_id, keys.OPPONENT, player_id)
    )
    standing = Standing.of(item)
    profile: Profile = {
        "id": player_id,
        "name": people.names.of(player).name,
        "stats": stats_view(standing),
        "rating": rating_view(standing),
    }
    if versus:
        profile["versus"] = versus_view(Versus.of(versus))
    if not is_complete:
        profile["counting"] = True
    return profile


@routes("GET", "/v1/leaderboard")
def get_leaderboard(call: Call) -> Leaderboard:
    """Read the best 100

    To be on it you need 20 rated games, five different opponents who were not provisional, and a rated game
    in the last 30 days.
    """
    call.session()
    names, best = call.backend.people.names, call.backend.standings.leaderboard.best()
    return {
        "players": [
            {"rank": rank, "id": player.id, "name": names.of(player).name, "rating": rating, "games": games}
            for rank, (player, rating, games) in enumerate(best, 1)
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
