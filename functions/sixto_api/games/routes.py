from sixto_core.games import play
from sixto_core.play.pages import BadCursor

from ..http.call import Call
from ..http.problems import invalid
from ..http.routing import Routes
from .access import act, load, read, show
from .requests import ListQuery
from .responses import GameList, GameView
from .views import listed_game

routes = Routes(tag="games")


@routes("GET", "/v1/games/<game_id>", reads="If-None-Match")
def get_game(call: Call, game_id: str) -> GameView:
    """Read a game

    Send the `ETag` of the view that you hold as `If-None-Match`, and get 304 while nothing has changed.
    """
    game, _ = read(call, game_id, shown=call.method == "GET")
    return show(call, game, unless_held=call.headers.get("if-none-match", ""))


@routes("GET", "/v1/games")
def list_games(call: Call, query: ListQuery) -> GameList:
    """List your games

    The active list is the home screen: games that wait for you first, the nearest deadline on top. The
    finished list has the newest first, with cancelled games and those that you resigned from.
    """
    player_id, pages = call.session().player_id, call.backend.pages
    try:
        if query.status == "active":
            page = pages.active(player_id, query.limit, query.cursor, is_shown=call.method == "GET")
        else:
            page = pages.finished(player_id, query.limit, query.cursor)
    except BadCursor:
        reason = f"This is no nextCursor of the {query.status} list. Leave it out to begin again"
        raise invalid(("cursor", reason)) from None
    answer: GameList = {
        "games": [listed_game(game, game.seat_of(player_id)) for game in page.games],
        "yourTurnCount": page.your_turn_count,
    }
    if page.next_cursor:
        answer["nextCursor"] = page.next_cursor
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
    creates=True,
    refusals="game_not_over not_started already_started too_few_players too_many_games",
)
def rematch(call: Call, game_id: str) -> GameView:
    """Start or open the game's one rematch

    It starts at once with the same settings and bots, the first caller as its host, and the others who
    were neither resigned, away nor deleted. Whoever it started without gets `already_started`.
    """
    return show(call, call.backend.seating.rematch(load(call, game_id), call.session().player_id))
