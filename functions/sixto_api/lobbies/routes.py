from sixto_core.games import invitations, lobby
from sixto_core.services import new_games
from sixto_core.services.games import saving
from sixto_core.services.seating import by_quick_match, lobbies
from sixto_core.services.seating.lobbies import Order
from sixto_core.views.game_shapes import GameView

from ..games.access import act, show
from ..http.call import Call
from ..http.routing import Routes
from .requests import NewGame, NewMatch, named_rules
from .responses import Invite, WaitingMatches
from .views import invite_view

routes = Routes(tag="lobbies")


@routes(
    "POST",
    "/v1/games",
    status=201,
    creates=True,
    refusals="not_found too_many_games idempotency_key_reused stranger too_many_invitations",
    reads="Idempotency-Key",
    sets="Location",
)
def create_game(call: Call, body: NewGame) -> GameView:
    """Set up a game

    With no seat to fill, the game starts at once. Otherwise it is a lobby, which starts when it is full and
    is cancelled after 14 days. With an `Idempotency-Key`, a repeat gives the same game.

    You can have about 100 unfinished games, and other players' rematches can bring that to 200. A group can
    have 100, of which one member may host 20. Only a round may add more.

    **A group's lobby with no `invite` calls its members.** Within seconds, each member with an account gets
    an entry in `invitations` with `seatKept: false`, and an `invited` push. The entry goes when they decline,
    or the lobby starts or is cancelled, and shows only while they are a member. A call does not count towards
    the limit of invitations between two players.

    Nobody is called who is banned or has a block with the host. A member gets the entry and no push while
    they are on holiday, and after three such pushes in 24 hours. One with no room for another game gets no
    push, and sees the entry once they have room. Whoever joins the group later finds the lobby in the group's
    view. Rounds and rematches start at once, so they call nobody.
    """
    host, settings = call.profile(), body.settings()
    order = Order(
        host.player, settings, call.idempotency_key(), invited=body.invitees(), group_id=body.group_id
    )
    companions = [(one.name, one.member_id) for one in body.companions or ()]
    game = new_games.set_up(call.backend, host, order, companions, named_rules(body.rules), call.has_time)
    call.response_headers["Location"] = f"/v1/games/{game.id}"
    return show(call, game)


@routes(
    "POST",
    "/v1/matches",
    creates=True,
    refusals="on_holiday too_many_games idempotency_key_reused",
    reads="Idempotency-Key",
)
def find_match(call: Call, body: NewMatch) -> GameView:
    """Find strangers to play with

    It seats you in a lobby that waits, or opens one. At its `expiresAt`, bots take the empty seats. Asking
    again while you wait gives the same lobby, and so does the same `Idempotency-Key` after the start.

    A quick match has the default rules, no hints and no host, so you can leave its lobby without cancelling
    it. Drop a stored request when the player leaves, or it may seat them again.

    A table of three or four is in `lockstep`, and shows nobody another seat's marks of a turn until every
    person has decided it. So a second account at the table has nothing to tell the first.

    At most ten lobbies of each size and speed take new players. A second one opens only for somebody who may
    not sit in the first.
    """
    wish = by_quick_match.Wish(body.seats or 2, body.speed or "daily")
    player, key = call.profile().player, call.idempotency_key()
    return show(call, by_quick_match.find(call.backend, player, wish, key, body.bot))


@routes("GET", "/v1/matches")
def list_matches(call: Call) -> WaitingMatches:
    """See who is waiting for a quick match

    It leaves out those in which you wait yourself, and all of them while you are on holiday. Poll it only
    while somebody waits: every 15 seconds for a `live` table, and otherwise every one to ten minutes.
    """
    waiting = by_quick_match.open_to(call.backend, call.session().player_id).items()
    return {
        "waiting": [
            {"speed": wish.speed, "seats": wish.seats, "people": len(game.people)} for wish, game in waiting
        ]
    }


@routes("POST", "/v1/games/<game_id>/fill", refusals="not_a_match others_waiting")
def fill_match(call: Call, game_id: str) -> GameView:
    """Start a quick match with bots now

    For somebody who waits alone. If the match has started, this changes nothing.
    """
    return act(call, game_id, lobby.fill)


@routes("GET", "/v1/invites/<code>", is_open=True, is_limited=True)
def get_invite(call: Call, code: str) -> Invite:
    """Read an invitation

    The code may be in any case, with spaces or dashes. A token is optional, and a bad one is ignored.
    """
    game, visitor = saving.catch_up(call.backend, lobbies.invited_to(call.backend, code)), call.visitor()
    return invite_view(game, visitor, lobbies.may_join(call.backend, game, visitor))


@routes(
    "POST",
    "/v1/invites/<code>/join",
    is_limited=True,
    creates=True,
    refusals="game_full already_started game_over too_many_games",
)
def join_game(call: Call, code: str) -> GameView:
    """Take a seat

    Whoever is seated already gets their view. The game starts when the last seat is taken. A repeat after you
    have left joins again, so drop a stored join when the player leaves. If you have a block with the host,
    you get `game_full`.
    """
    player = call.profile().player
    return show(call, lobbies.join(call.backend, lobbies.invited_to(call.backend, code), player))


@routes(
    "POST",
    "/v1/games/<game_id>/accept",
    creates=True,
    refusals="game_full already_started game_over too_many_games",
)
def accept_invitation(call: Call, game_id: str) -> GameView:
    """Take the seat that is held for you

    In a game of your group, any free seat will do.
    """
    return show(call, new_games.accept(call.backend, call.game(game_id), call.profile().player))


@routes("POST", "/v1/games/<game_id>/decline", status=204)
def decline_invitation(call: Call, game_id: str) -> None:
    """Turn an invitation down

    The game loses that seat. It is cancelled if nobody but its host could still play, and starts if it is
    then full. If you have accepted already, this changes nothing: leave instead. Without `seatKept`, only
    your entry in `invitations` goes, and you can still accept. Nobody is told of that.
    """
    new_games.decline(call.backend, call.game(game_id), call.session().player_id)


@routes("DELETE", "/v1/games/<game_id>/players/<player_id>", refusals="host_only already_started game_over")
def remove_player(call: Call, game_id: str, player_id: str) -> GameView:
    """Free a seat, or withdraw an invitation

    For the host, in the lobby. A freed seat opens to the game's link, and the last 100 players whom you
    removed cannot come back. Withdrawing an invitation takes its seat away, as if the player had declined.
    """
    return act(call, game_id, lambda game, seat, now: invitations.remove(game, seat, player_id, now))


@routes("POST", "/v1/games/<game_id>/leave", status=204, refusals="already_started")
def leave_game(call: Call, game_id: str) -> None:
    """Free your seat in the lobby

    Your seat opens to the game's link, and your companions leave with you. When the host leaves, the game is
    cancelled. A quick match has no host.
    """
    lobbies.leave(call.backend, call.game(game_id), call.session().player_id)


@routes("POST", "/v1/games/<game_id>/start", refusals="host_only too_few_players game_over")
def start_game(call: Call, game_id: str) -> GameView:
    """Start without the empty seats

    For the host, with at least two players. Open invitations are withdrawn.
    """
    return act(call, game_id, lobby.start)


@routes(
    "POST",
    "/v1/games/<game_id>/rematch",
    creates=True,
    tag="games",
    refusals="game_not_over not_started already_started too_few_players too_many_games too_many_invitations",
)
def rematch(call: Call, game_id: str) -> GameView:
    """Start or open the game's one rematch

    Everybody who asks gets the same new game. It starts at once with the same settings, rules and bots, and
    with everybody's current name and companions. The first to ask is its host.

    It leaves out whoever resigned, was away, is banned, has deleted their account, has 200 unfinished games,
    or made no move in a game that was itself a rematch. It also leaves out whoever has a block with somebody
    who is already in it: the host is seated first, and then the others in seat order. The rematch of a
    group's game is the group's too, and leaves out former members.

    If it started without you, you get `already_started`. If nobody is left to play against you, you get
    `too_few_players`. Over seven days after the end, a rematch counts as an invitation, so you may get
    `too_many_invitations`. In all three cases, offer a new game with `invite`.

    To refuse a rematch, resign before your first move. Your seat then has `declined`, and the game does not
    count for you.
    """
    return show(call, new_games.rematch(call.backend, call.game(game_id), call.session().player_id))
