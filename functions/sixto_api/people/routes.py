from aws_lambda_powertools.metrics import MetricUnit

from sixto_core.errors import Code, Refused
from sixto_core.services import own_account
from sixto_core.services.accounts import players
from sixto_core.services.people import blocks, opponents, reports
from sixto_core.services.people.public_names import in_public
from sixto_core.services.standings import tally
from sixto_core.store import codes
from sixto_core.times import timestamp

from ..http.call import Call
from ..http.routing import Routes
from .requests import NewReport, OpponentsQuery
from .responses import BlockList, OpponentList

routes = Routes(tag="people")


@routes("GET", "/v1/me/opponents")
def list_opponents(call: Call, query: OpponentsQuery) -> OpponentList:
    """List the people whom you have played

    These are the people with whom you have finished a game that counts. A game is added within about a minute
    of its end. Those who are banned, or whom you have blocked, are left out.

    The list holds 500 opponents, and those of your last 50 games. You can still invite the others. Each page
    reads all these records to sort them.
    """
    profile = call.profile()
    tally.fold_in(call.backend, profile, call.has_time)
    page, cursor = opponents.page(call.backend, profile.id, query.limit, query.cursor)
    answer: OpponentList = {
        "opponents": [
            {
                "id": player.id,
                "name": in_public(call.backend, player).name,
                "lastPlayedAt": timestamp(versus.last / 1000),
                "played": versus.played,
                "won": versus.won,
                "lost": versus.lost,
            }
            for player, versus in page
        ]
    }
    if cursor:
        answer["nextCursor"] = cursor
    return answer


@routes("GET", "/v1/me/blocks")
def list_blocks(call: Call) -> BlockList:
    """List the players whom you have blocked"""
    living = players.living(call.backend, *blocks.ids_of(call.backend, call.session().player_id))
    blocked = (in_public(call.backend, profile.player) for profile in living.values())
    by_name = sorted(blocked, key=lambda player: player.name.casefold())
    return {"blocks": [{"id": player.id, "name": player.name} for player in by_name]}


@routes("PUT", "/v1/me/blocks/<player_id>", status=204, creates=True, refusals="too_many_blocks")
def block(call: Call, player_id: str) -> None:
    """Block a player

    A block works both ways. You two are no longer matched or put into a rematch, and neither can join a lobby
    that the other hosts: the answer is `game_full`. Invitations between you are not listed, older ones
    included, and to the sender they look unanswered. You leave a quick match in which they wait too. Running
    games go on, and you can still meet in a lobby that a third person hosts.

    They are not told, but a player who looks for a block can guess it, for example from an invitation that
    vanishes. You can block 500 players.
    """
    own_account.block(call.backend, call.profile().id, player_id)


@routes("DELETE", "/v1/me/blocks/<player_id>", status=204)
def unblock(call: Call, player_id: str) -> None:
    """Lift a block"""
    caller = call.session().player_id
    if not codes.is_id(player_id):
        raise Refused(Code.NOT_FOUND, "This is no player's id. GET /v1/me/blocks lists your blocks.")
    blocks.remove(call.backend, caller, player_id)


@routes("POST", "/v1/reports", status=204, creates=True, refusals="not_found")
def report(call: Call, body: NewReport) -> None:
    """Report a player to the operator

    You may report 20 players in 24 hours, with notes of 2,500 characters in all for each. Further reports of
    one player in a UTC day are added to the first. A `gameId` is dropped unless you were both in that game. A
    report is kept for 90 days, or until either player deletes their account.
    """
    if reports.add(call.backend, call.profile().id, body.player_id, body.reason, body.game_id, body.note):
        call.backend.publish_metric("Reports", MetricUnit.Count, 1)
