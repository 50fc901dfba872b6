from sixto_core.games import play
from sixto_core.views.game_shapes import GameView
from sixto_core.views.history import past_turns

from ..games.access import act, read
from ..games.requests import ViewQuery
from ..http.call import Call
from ..http.routing import Routes
from .requests import HistoryQuery, Marks
from .responses import History

routes = Routes(tag="turns")

_IN_PLAY = "not_started game_over"


@routes(
    "PUT",
    "/v1/games/<game_id>/turns/<turn>/marks",
    is_move=True,
    refusals=f"{_IN_PLAY} turn_not_open dice_changed already_decided dice_not_final illegal_mark",
)
def send_marks(call: Call, game_id: str, turn: int, body: Marks, query: ViewQuery) -> GameView:
    """Mark dice, or pass

    Send the `turn` and `roll` of `you.decision`. No colours is a pass. The active player keeps roll 1 by
    sending marks for it. Marks equal to those on record succeed, whoever made them.

    A deadline takes effect at its exact second. If your marks arrive later, you get `already_decided`, or
    `dice_changed` if the stand-in re-rolled. Both have `"decidedBy": "stand_in"`. You get `game_over` if the
    stand-in's move ended the game.
    """
    return act(
        call,
        game_id,
        lambda game, seat, now: play.mark(game, seat, turn, body.roll, body.colors, now),
        query,
    )


@routes(
    "POST",
    "/v1/games/<game_id>/turns/<turn>/reroll",
    is_move=True,
    refusals=f"{_IN_PLAY} turn_not_open already_decided not_active_player",
)
def reroll(call: Call, game_id: str, turn: int, query: ViewQuery) -> GameView:
    """Re-roll all dice

    For the active player, once a turn. A repeat rolls nothing.
    """
    return act(call, game_id, lambda game, seat, now: play.reroll(game, seat, turn, now), query)


@routes("GET", "/v1/games/<game_id>/turns")
def get_history(call: Call, game_id: str, query: HistoryQuery) -> History:
    """Read the turns so far

    Only as far as you may see. Ask next with `after` at the last complete turn.
    """
    return {"turns": past_turns(*read(call, game_id, query.seat, shown=False), query.after)}
