"""Reading, changing and showing a game for the caller."""

from collections.abc import Callable

from sixto_core.games.game import Game
from sixto_core.games.news import Shown
from sixto_core.services.games import saving
from sixto_core.views.game import game_view
from sixto_core.views.game_shapes import GameView
from sixto_core.views.history import past_turns

from ..http.call import Call
from .requests import ViewQuery

Action = Callable[[Game, int, float], Game]

_OWN_SEAT = ViewQuery.model_construct()


def read(call: Call, game_id: str, acting_as: int | None, *, shown: bool) -> tuple[Game, int]:
    """The caller's game and the seat that they act as, once the deadlines that have passed are saved."""
    stored, player_id = call.game(game_id), call.session().player_id
    game = saving.catch_up(call.backend, stored, Shown(player_id if shown else None))
    return game, game.seat_of(player_id, acting_as)


def act(call: Call, game_id: str, action: Action, query: ViewQuery = _OWN_SEAT) -> GameView:
    return show(call, change(call, game_id, action, query.seat, shown=True), query)


def change(call: Call, game_id: str, action: Action, acting_as: int | None = None, *, shown: bool) -> Game:
    """Apply an action and save. If the answer is `shown`, the caller gets no push for what it shows."""
    stored, player_id = call.game(game_id), call.session().player_id
    return saving.apply(
        call.backend,
        stored,
        lambda game, now: action(game, game.seat_of(player_id, acting_as), now),
        player_id if shown else None,
        call.session().id if call.has_device_elsewhere else "",
    )


def show(call: Call, game: Game, query: ViewQuery = _OWN_SEAT) -> GameView:
    seat = game.seat_of(call.session().player_id, query.seat)
    shown, without = _looked_up(call, game)
    # The seat is part of the tag because a shared phone's cache may have seen another player's view.
    tag = f"{game.version}.{seat}"
    if without or shown is not game:
        call.tag_content([tag, without, [one.name for one in shown.seats]])
    else:
        call.tag_response(tag)
    view = game_view(shown, seat, call.public_url(), without)
    if query.after is not None:
        view["turns"] = past_turns(game, seat, query.after)
    return view


def _looked_up(call: Call, game: Game) -> tuple[Game, list[int]]:
    """What the game does not hold: its companions' names, and the seats that a rematch would be without."""
    is_finished = game.status == "finished"
    if not (is_finished or game.lacks_names):
        return game, []
    # Only here, so that a move's cold start does not load them.
    from sixto_core.services import rematch_offer
    from sixto_core.services.groups import companions

    player_id = call.session().player_id
    [named] = companions.named_for(call.backend, player_id, [game])
    return named, rematch_offer.seats_without(call.backend, game, player_id) if is_finished else []
