from sixto_core.games import play

from ..http.call import Call
from ..http.routing import Routes
from .access import act, load, read, show
from .cursors import active_place, cursor_at, place_of
from .requests import ListQuery
from .responses import GameList, GameView
from .views import listed_game

routes = Routes(tag="games")


@routes("GET", "/v1/games/<game_id>", reads="If-None-Match")
def get_game(call: Call, game_id: str) -> GameView:
    """Read a game

    Send the `ETag` of the view that you hold as `If-None-Match`, and get 304 while nothing has changed.
    """
    game, _ = read(call, game_id, shown=True)
    return show(call, game, unless_held=call.headers.get("if-none-match", ""))


@routes("GET", "/v1/games")
def list_games(call: Call, query: ListQuery) -> GameList:
    """List your games

    The active list is the home screen: games that wait for you first, the nearest deadline on top. The
    finished list has the newest first, with cancelled games and those that you resigned from.
    """
    player_id, game_lists = call.session().player_id, call.backend.game_lists
    after = query.cursor and place_of(query.cursor, query.status)
    active = game_lists.active(player_id, shown=query.status == "active")
    if query.status == "active":
        by_place = {active_place(game, game.seat_of(player_id)): game for game in active}
        places = sorted(place for place in by_place if place > (after or ""))
        page = [by_place[place] for place in places[: query.limit]]
        last = places[query.limit - 1] if len(places) > query.limit else None
    else:
        page, last = game_lists.finished(player_id, query.limit, after)
    answer: GameList = {
        "games": [listed_game(game, game.seat_of(player_id)) for game in page],
        "yourTurnCount": sum(game.awaits(player_id) for game in active),
    }
    if last:
        answer["nextCursor"] = cursor_at(last)
    return answer


@routes("POST", "/v1/games/<game_id>/resign", refusals="not_started game_over")
def resign(call: Call, game_id: str) -> GameView:
    """Resign

    Your marks stay and you rank last. You may watch on; your list has the game as finished.
    """
    return act(call, game_id, play.resign)


@routes("POST", "/v1/games/<game_id>/resume", refusals="not_started game_over")
def resume(call: Call, game_id: str) -> GameView:
    """Take your seat back from the stand-in

    For a seat that is `away`. For any other it changes nothing.
    """
    return act(call, game_id, play.resume)


@routes(
    "POST",
    "/v1/games/<game_id>/rematch",
    refusals="game_not_over not_started already_started too_few_players too_many_games",
)
def rematch(call: Call, game_id: str) -> GameView:
    """Start or open the game's one rematch

    It starts at once with the same settings and bots, the first caller as its host, and the others who
    were neither resigned, away nor deleted. Whoever it started without gets `already_started`.
    """
    return show(call, call.backend.seating.rematch(load(call, game_id), call.session().player_id))
