from sixto_core.games import play
from sixto_core.views.game_shapes import GameView

from ..http.call import Call
from ..http.routing import Routes
from .access import act, read, show
from .requests import ResignQuery, ViewQuery

routes = Routes(tag="games")


@routes("GET", "/v1/games/<game_id>", reads="If-None-Match")
def get_game(call: Call, game_id: str, query: ViewQuery) -> GameView:
    """Read a game

    Send the `ETag` of the view that you hold as `If-None-Match`, and get 304 while nothing has changed.

    Every poll is billed, so between two polls wait a tenth of the time since `updatedAt`, from 15 seconds to
    2 minutes. Start from 4 seconds in a lobby, while you wait in the first turn, and while a rating is
    pending. While you wait for others, wait at most a twentieth of `turnSeconds`, because your time starts
    when they move. Beside an open socket, wait at least 20 seconds. Also read just after anybody's deadline.

    Stop once the game is cancelled, or has finished with no other phone in it and no rating pending. Forget a
    game for which you get 404: the operator may have restored a backup.
    """
    game, _ = read(call, game_id, query.seat, shown=call.method == "GET")
    return show(call, game, query)


@routes("POST", "/v1/games/<game_id>/resign", refusals="not_started game_over")
def resign(call: Call, game_id: str, query: ResignQuery) -> GameView:
    """Resign

    Your marks stay, and you rank below all who stay or leave later. You may watch on, as far as the
    slowest person has got. Your list has the game as finished once your companions, if any, have resigned
    too. While the view has `you.mayDecline`, they resign with you.

    With `party`, you and your companions rank among yourselves by your totals, hidden marks included. If at
    least two of you stop and no other seat plays, the game ends with none of you having `left`, and the
    highest total wins.
    """
    return act(call, game_id, play.resign_party if query.party else play.resign, query)


@routes("POST", "/v1/games/<game_id>/resume", refusals="not_started game_over")
def resume(call: Call, game_id: str, query: ViewQuery) -> GameView:
    """Take your seat back from the stand-in

    For a seat that is `away`. For any other it changes nothing.
    """
    return act(call, game_id, play.resume, query)
