"""Reading, changing and showing a game for the caller."""

from collections.abc import Callable

from sixto_core.games.game import Game, no_such_game
from sixto_core.games.news import Shown
from sixto_core.play.games import Stored, open_game
from sixto_core.store import codes, keys

from ..http.call import Call
from .history import past_turns
from .responses import GameView
from .views import game_view

Action = Callable[[Game, int, float], Game]


def load(call: Call, game_id: str) -> Stored:
    """The game, whether or not the caller has a seat in it."""
    _, items = call.authenticate(*([keys.game(game_id)] if codes.is_id(game_id) else []))
    if not items or items[0] is None:
        raise no_such_game()
    call.facts["game_id"] = game_id
    return open_game(items[0])


def read(call: Call, game_id: str, *, shown: bool) -> tuple[Game, int]:
    """The caller's game and seat, once the deadlines that have passed are saved."""
    stored, player_id = load(call, game_id), call.session().player_id
    game = call.backend.games.catch_up(stored, Shown(player_id if shown else None))
    return game, game.seat_of(player_id)


def act(call: Call, game_id: str, action: Action, after: int | None = None) -> GameView:
    stored, player_id = load(call, game_id), call.session().player_id
    game = call.backend.games.apply(
        stored, lambda game, now: action(game, game.seat_of(player_id), now), player_id
    )
    return show(call, game, after)


def show(call: Call, game: Game, after: int | None = None) -> GameView:
    seat = game.seat_of(call.session().player_id)
    # The seat is part of the tag because a shared phone's cache may have seen another player's view.
    call.tag_response(f"{game.version}.{seat}")
    view = game_view(game, seat, call.public_url())
    if after is not None:
        view["turns"] = past_turns(game, seat, after)
    return view
