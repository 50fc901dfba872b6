import zlib

from sixto_core.coach.decisions import finished_table
from sixto_core.games import play
from sixto_core.views.coach import hint_view, review_view
from sixto_core.views.coach_shapes import Hint, Review

from ..games.access import read
from ..games.requests import SeatQuery
from ..http.call import Call
from ..http.routing import Routes

# Generated clients name their classes after the tags, so each route keeps the one that it was released with.
routes = Routes(tag="turns")


@routes("GET", "/v1/games/<game_id>/hint", refusals="not_started game_over nothing_to_decide hints_off")
def get_hint(call: Call, game_id: str, query: SeatQuery) -> Hint:
    """Ask what the hard bot would do, and why

    It sees only what you see. With a re-roll there are no colours.
    """
    return hint_view(play.sight_for_hint(*read(call, game_id, query.seat, shown=False)))


@routes(
    "GET",
    "/v1/games/<game_id>/review",
    refusals="game_not_over not_started",
    tag="standings",
    counts_itself=True,
    reads="If-None-Match",
    sets="ETag",
)
def get_review(call: Call, game_id: str, query: SeatQuery) -> Review:
    """Learn what each decision of your finished game cost, and why

    The game must be over for everybody. It need not have had hints. The view's `turns` have the dice and
    marks to draw it with.

    A review counts towards your rate limit, unless you send its `ETag` as `If-None-Match` and get 304. The
    tag changes when the config's `release` does, and when a restored game has ended anew.
    """
    game, seat = read(call, game_id, query.seat, shown=False)
    finished_table(game)
    # Another release may judge a game differently, and after a restore it may have ended differently.
    call.tag_response(f"{zlib.crc32(call.backend.config.release.encode()):x}.{game.ended_at}.{seat}")
    call.count()
    return review_view(game, seat)
