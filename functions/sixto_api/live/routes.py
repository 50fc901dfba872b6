import re
from urllib.parse import urljoin

from sixto_core.services.groups import companions
from sixto_core.services.live import reacting, sockets, watching
from sixto_core.views.game import watch_code, watch_url
from sixto_core.views.game_shapes import GameView
from sixto_core.views.watched import watcher_view
from sixto_core.views.watched_shapes import WatchedGame

from ..games.access import act, change
from ..games.requests import ViewQuery
from ..groups import access as groups
from ..http.call import Call
from ..http.routing import Routes
from .requests import NewReaction, WatchQuery
from .responses import SocketAddress, WatchLink

routes = Routes(tag="live")


@routes("POST", "/v1/games/<game_id>/socket", refusals="sockets_off")
def get_socket_address(call: Call, game_id: str) -> SocketAddress:
    """Get a socket's address, to hear of this game's changes

    Each change sends `{"gameId", "version"}`: read the game if the version is new to you, and once when the
    socket opens. Send `ping` every few minutes, which gets no answer. You can have five sockets, and the
    oldest gives way. A message may be lost, so keep a slow poll.

    Your own moves send a message too. AWS closes a socket after ten idle minutes, and after two hours in any
    case. Ask for a new address to reconnect. After sleep a dead socket can look open, so read the game on
    waking.

    A sign-out closes that phone's sockets, and deleting your account closes all of them. After a ban, or a
    deletion by the operator, they close within about two minutes.
    """
    call.game(game_id).game.seat_of(call.session().player_id)
    ticket = sockets.issue_ticket(call.backend, call.session(), game_id)
    # The local server gives only a path, unless it knows its public address.
    url = urljoin(re.sub("^http", "ws", call.origin()), call.backend.config.socket_url)
    return {"url": f"{url}?ticket={ticket}"}


@routes("PUT", "/v1/games/<game_id>/reaction", refusals="not_started game_over")
def react(call: Call, game_id: str, body: NewReaction, query: ViewQuery) -> GameView:
    """Send a reaction

    You have one for each turn, and one after the end. A second one, or one for another turn than your view's,
    changes nothing. The others see it once they have reached that turn, and get no push.

    They see it at your seat until you send another. It moves no deadline and reorders no list. Nobody sees a
    reaction from a player with whom they had a block when it was sent.
    """
    return act(
        call,
        game_id,
        lambda game, seat, now: reacting.react(call.backend, game, seat, body.reaction, body.turn, now),
        query,
    )


@routes("PUT", "/v1/games/<game_id>/link", refusals="day_not_closed")
def share_game(call: Call, game_id: str) -> WatchLink:
    """Make the game's public link

    Anybody who is seated may. A game has one link, so a repeat gives the same, and every seat's view then has
    `watchUrl`. Do not resend this much later, since somebody may have withdrawn the link meanwhile.

    The link goes if its maker leaves the lobby or deletes their account. A ban does not withdraw it. You
    cannot share a daily game until its date has closed.
    """
    game = change(call, game_id, watching.share, shown=False)
    return {"code": watch_code(game), "url": watch_url(game, call.public_url())}


@routes("DELETE", "/v1/games/<game_id>/link", status=204)
def stop_sharing(call: Call, game_id: str) -> None:
    """Withdraw the game's public link

    Anybody who is seated may. A new link is a different one. Do not resend this much later, since somebody
    may have made a new link meanwhile.
    """
    change(call, game_id, watching.stop_sharing, shown=False)


@routes("GET", "/v1/watch/<code>", is_open=True, reads="If-None-Match", sets="ETag")
def watch_game(call: Call, code: str, query: WatchQuery) -> WatchedGame:
    """Watch a game by its link

    You see the dice, the sheets, the result and public names, but no reactions, deadlines or ids of players.

    Watchers have no socket, so poll with the `ETag`. Wait 2 seconds, and 1.3 times as long after each answer
    with no change, up to 30 seconds.
    """
    game = watching.by_link(call.backend, code)
    call.tag_response(f"{game.version}.watched")
    return watcher_view(game, query.after)


@routes("GET", "/v1/groups/<group_id>/games/<game_id>", reads="If-None-Match", sets="ETag")
def watch_group_game(call: Call, group_id: str, game_id: str, query: WatchQuery) -> WatchedGame:
    """Watch a game of your group

    A running one, or a finished one from the results. Whoever has left the group has no name. You need no
    link, and see the players' own names. A block does not prevent watching.
    """
    group, caller = groups.read(call, group_id)
    [game] = companions.named_for(call.backend, caller, [watching.in_group(call.backend, group_id, game_id)])
    former = group.former_seats(game)
    call.tag_content([game.version, former, [seat.name for seat in game.seats]])
    return watcher_view(game, query.after, former)
