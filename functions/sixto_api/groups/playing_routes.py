from collections.abc import Sequence
from datetime import datetime

from sixto_core.errors import invalid
from sixto_core.services.groups import paper, results, rounds, saving
from sixto_core.services.groups.overview import daily_ranking

from ..http.call import Call
from ..http.routing import Routes
from ..lobbies.requests import named_rules
from .access import read
from .requests import Correction, NewRound, PaperGame, PaperTotal, ResultsQuery
from .responses import GroupDay, GroupResult, GroupResults, Round
from .views import result_view

routes = Routes(tag="groups")


@routes("GET", "/v1/groups/<group_id>/results")
def list_results(call: Call, group_id: str, query: ResultsQuery) -> GroupResults:
    """List a group's results

    A game is here within about a minute of its end, or as soon as somebody has read the group.
    """
    group, caller = read(call, group_id)
    found, cursor = results.page(call.backend, group, query.limit, query.cursor)
    names = saving.named(call.backend, group)
    page: GroupResults = {"results": [result_view(result, group, names, caller) for result in found]}
    if cursor:
        page["nextCursor"] = cursor
    return page


@routes(
    "POST",
    "/v1/groups/<group_id>/results",
    status=201,
    refusals="too_many_results idempotency_key_reused",
    reads="Idempotency-Key",
)
def enter_result(call: Call, group_id: str, body: PaperGame) -> GroupResult:
    """Enter a game that was played on paper

    Any member may. It counts in the current season's table like any other game, and all results are kept.

    Each member can enter 100 results in a UTC day. A game whose members all sat at that member's phone counts
    as one of them, and beyond the limit gives no result.
    """
    group, caller = read(call, group_id)
    totals, ended_at = _totals(body.totals), _ended_at(call, body.ended_at)
    result = paper.enter(call.backend, group, caller, totals, ended_at, call.idempotency_key())
    return result_view(result, group, saving.named(call.backend, group), caller)


@routes("PUT", "/v1/groups/<group_id>/results/<result_id>", refusals="owner_only season_closed not_on_paper")
def correct_result(call: Call, group_id: str, result_id: str, body: Correction) -> GroupResult:
    """Correct a game that was played on paper

    For whoever may take it back. Its `id`, its members and its season stay.
    """
    group, caller = read(call, group_id)
    totals, ended_at = _totals(body.totals or ()), _ended_at(call, body.ended_at)
    result = paper.correct(call.backend, group, caller, result_id, totals, ended_at)
    return result_view(result, group, saving.named(call.backend, group), caller)


@routes(
    "DELETE", "/v1/groups/<group_id>/results/<result_id>", status=204, refusals="owner_only season_closed"
)
def delete_result(call: Call, group_id: str, result_id: str) -> None:
    """Take a result back

    For the owner. In the current season, a result with `enteredBy` is also for that member and for those who
    are named in it. Its season's table loses it.
    """
    paper.take_back(call.backend, *read(call, group_id), result_id)


@routes("GET", "/v1/groups/<group_id>/daily/<date>")
def get_group_day(call: Call, group_id: str, date: str) -> GroupDay:
    """Read the members' totals in a date's daily game"""
    ranking = daily_ranking(call.backend, read(call, group_id)[0], date)
    return {
        "players": [
            {"rank": rank, "memberId": one.id, "name": one.name, "total": total}
            for rank, one, total in ranking
        ]
    }


@routes(
    "POST",
    "/v1/groups/<group_id>/rounds",
    status=201,
    refusals="owner_only too_many_rounds idempotency_key_reused",
    reads="Idempotency-Key",
)
def deal_round(call: Call, group_id: str, body: NewRound) -> Round:
    """Deal members to tables, and start their games

    For the owner, three times in 24 hours. The tables are of nearly equal size. Those who have met least this
    season sit together: the deal keeps the sum of the squares of each pair's meetings small. For example, in
    four rounds of twelve people at tables of four, nobody meets the same person more than twice.

    A member is left out, with no reason given, if they have no account, are banned or on holiday, have a
    block with you, have three unfinished games of this group's rounds or no room for another game, or would
    sit alone. Two others who have a block go to different tables where that can be done.

    Whoever does not want to play resigns before their first move, which costs them nothing.
    """
    (group, caller), named = read(call, group_id), list(dict.fromkeys(body.members))
    games = rounds.deal_round(
        call.backend,
        group,
        caller,
        named,
        body.settings(),
        named_rules(body.rules),
        call.idempotency_key(),
        call.has_time,
    )
    seated = {player_id for game in games for player_id in game.people}
    return {
        "games": [{"id": game.id, "members": game.people} for game in games],
        "leftOut": [member_id for member_id in named if member_id not in seated],
    }


def _totals(lines: Sequence[PaperTotal]) -> dict[str, int]:
    totals = {line.member_id: line.total for line in lines}
    if len(totals) < len(lines):
        raise invalid(("totals", "Name each member once"))
    return totals


def _ended_at(call: Call, time: datetime | None) -> float | None:
    if time and not 0 < time.timestamp() <= call.backend.now():
        raise invalid(("endedAt", "This must lie between 1970 and now. Leave it out for now"))
    return time.timestamp() if time else None
