from sixto_core.games import lobby

from ..games.access import act, load, show
from ..games.responses import GameView
from ..http.call import Call
from ..http.problems import invalid
from ..http.routing import Routes
from .requests import NewGame
from .responses import Invite
from .views import invite_view

routes = Routes(tag="lobbies")

MAX_IDEMPOTENCY_KEY_LENGTH = 255


@routes(
    "POST",
    "/v1/games",
    status=201,
    creates=True,
    refusals="too_many_games idempotency_key_reused",
    reads="Idempotency-Key",
    sets="Location",
)
def create_game(call: Call, body: NewGame) -> GameView:
    """Set up a game

    With no seat to fill it starts at once. With an `Idempotency-Key`, a repeat gives the same game.
    """
    host, key = call.player(), call.headers.get("idempotency-key") or None
    if key and len(key) > MAX_IDEMPOTENCY_KEY_LENGTH:
        raise invalid(("Idempotency-Key", f"A key has at most {MAX_IDEMPOTENCY_KEY_LENGTH} characters"))
    game = call.backend.seating.create(host, body.settings(), key)
    call.response_headers["Location"] = f"/v1/games/{game.id}"
    return show(call, game)


@routes("GET", "/v1/invites/<code>", is_open=True, is_limited=True)
def get_invite(call: Call, code: str) -> Invite:
    """Read an invitation

    The code may be in any case, with spaces or dashes. A token is optional, and a bad one is ignored.
    """
    return invite_view(call.backend.games.catch_up(call.backend.seating.invited_to(code)), call.visitor())


@routes(
    "POST",
    "/v1/invites/<code>/join",
    is_limited=True,
    creates=True,
    refusals="game_full already_started game_over too_many_games",
)
def join_game(call: Call, code: str) -> GameView:
    """Take a seat

    Whoever is seated already gets his view. The game starts when the last seat is taken.
    """
    player, seating = call.player(), call.backend.seating
    return show(call, seating.join(seating.invited_to(code), player))


@routes("POST", "/v1/games/<game_id>/leave", status=204, refusals="already_started")
def leave_game(call: Call, game_id: str) -> None:
    """Free your seat in the lobby

    When the host leaves, the game is cancelled.
    """
    call.backend.seating.leave(load(call, game_id), call.session().player_id)


@routes("POST", "/v1/games/<game_id>/start", refusals="host_only too_few_players game_over")
def start_game(call: Call, game_id: str) -> GameView:
    """Start without the empty seats

    For the host, with at least two players.
    """
    return act(call, game_id, lobby.start)
