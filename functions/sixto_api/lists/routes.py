from sixto_core.services.games import pages
from sixto_core.services.groups import calls, companions
from sixto_core.services.seating import by_invitation
from sixto_core.views.list_shapes import GameList
from sixto_core.views.lists import invitation, listed_game, waiting_view

from ..http.call import Call
from ..http.routing import Routes
from .requests import ListQuery

routes = Routes(tag="games")

MOST_VIEWS = 20


@routes("GET", "/v1/games", reads="If-None-Match", sets="ETag")
def list_games(call: Call, query: ListQuery) -> GameList:
    """List your games

    The active list is the home screen: games that wait for you first, the nearest deadline on top. The
    finished list has the newest first, with cancelled games and those that you resigned from. Send a page's
    `ETag` as `If-None-Match`, and get 304 while it is the same.

    Poll the active list every 20 seconds to 2 minutes, and every 5 seconds before a quick match starts. There
    is no limit on finished games.
    """
    player_id = call.session().player_id
    if query.status == "active":
        page = pages.active(call.backend, player_id, query.limit, query.cursor, is_shown=call.method == "GET")
    else:
        page = pages.finished(call.backend, player_id, query.limit, query.cursor)
    games = companions.named_for(call.backend, player_id, page.games)
    answer: GameList = {
        "games": [listed_game(game, game.seat_of(player_id)) for game in games],
        "yourTurnCount": page.your_turn_count,
    }
    if query.views:
        waiting = [pair for pair in zip(answer["games"], games, strict=True) if pair[0]["yourTurn"]]
        for listed, game in waiting[:MOST_VIEWS]:
            listed["view"] = waiting_view(game, listed["yourSeat"], call.public_url())
    if query.status == "active" and not query.cursor:
        lobbies = by_invitation.open_to(call.backend, player_id, page.invitation_pointers)
        lobbies += calls.open_to(call.backend, player_id, page.call_pointers)
        answer["invitations"] = [invitation(one, player_id) for one in lobbies[: by_invitation.MOST_SHOWN]]
    if page.next_cursor:
        answer["nextCursor"] = page.next_cursor
    call.tag_content(answer)
    return answer
