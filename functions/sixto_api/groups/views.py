from collections.abc import Mapping

from sixto_core.games.game import Game, Player
from sixto_core.rules import Rules
from sixto_core.services.groups.group import Group
from sixto_core.services.groups.overview import Overview
from sixto_core.services.groups.results import Result
from sixto_core.times import timestamp
from sixto_core.views.game import occupant, rules_view
from sixto_core.views.game_shapes import Occupant

from . import responses


def group_view(seen: Overview, player_id: str, public_url: str) -> responses.GroupView:
    group = seen.group
    view: responses.GroupView = {
        "id": group.id,
        "name": group.name,
        "ownerId": group.owner_id,
        "inviteCode": group.invite_code,
        "inviteUrl": f"{public_url}/group/{group.invite_code}",
        "members": [
            {"id": one.id, "name": seen.names[one.number].name, "hasAccount": one.has_account}
            for one in group.members
            if one.number in seen.names
        ],
        "season": seen.season,
        "currentSeason": group.season,
        "champions": [{"memberId": one.id, "name": one.name} for one in seen.champions],
        "formerChampions": seen.former_champions,
        "table": [
            {
                "rank": rank,
                "memberId": one.id,
                "name": one.name,
                "points": points,
                "played": played,
                "won": won,
            }
            for rank, one, (points, played, won) in seen.table
        ],
        "games": [_game(group, game, player_id, game.id in seen.joinable) for game in seen.games],
        "moreGames": seen.more_games,
    }
    if group.rules:
        view["rules"] = rules_view(group.house_rules(Rules()))
    return view


def _game(group: Group, game: Game, player_id: str, may_join: bool) -> responses.GroupGame:
    view: responses.GroupGame = {
        "id": game.id,
        "status": game.status,
        "createdAt": timestamp(game.created_at),
        "seatCount": game.seat_count,
        "seats": [_seat(group, game, number) for number in range(len(game.seats))],
        "mayJoin": may_join,
        "pace": game.settings.pace,
        "turnSeconds": game.settings.turn_seconds,
        "hints": game.settings.hints,
        "rules": rules_view(game.settings.rules),
    }
    if (seat := game.find_seat(player_id)) is not None:
        view["yourSeat"] = seat
    return view


def _seat(group: Group, game: Game, number: int) -> Occupant:
    seat = occupant(game, number)
    if group.is_former(game, number):
        seat.pop("name", None)
        seat.pop("playerId", None)
        seat.pop("holidayUntil", None)
        seat["formerMember"] = True
    return seat


def result_view(
    result: Result, group: Group, names: Mapping[int, Player], player_id: str
) -> responses.GroupResult:
    view: responses.GroupResult = {
        "id": result.id,
        "endedAt": timestamp(result.ended_at),
        "season": result.season,
        "mayDelete": result.may_be_taken_back_by(group, group.member(player_id)),
        "ranking": [],
    }
    if result.game_id:
        view["gameId"] = result.game_id
    elif view["mayDelete"]:
        view["mayCorrect"] = True
    if corrector := names.get(result.corrected_by or 0):
        view["correctedBy"] = corrector.id
    if typist := names.get(result.entered_by or 0):
        view["enteredBy"] = typist.id
    for entry in result.entries:
        standing: responses.GroupStanding = {"rank": entry.rank, "total": entry.total, "points": entry.points}
        if entry.member in names:
            standing["memberId"], standing["name"] = names[entry.member]
        view["ranking"].append(standing)
    return view
