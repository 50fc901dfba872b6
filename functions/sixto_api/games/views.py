"""A game as one seat sees it. All that is secret comes through the rules' `sight`."""

from typing import cast

from sixto_core import rules
from sixto_core.games.game import HOST, Game, Seat
from sixto_core.rules.sheet import marked_columns

from ..http.responses import timestamp
from . import responses


def game_view(game: Game, seat: int, public_url: str) -> responses.GameView:
    settings = game.settings
    seen = rules.sight(game.table, seat) if game.table else None
    view: responses.GameView = {
        "id": game.id,
        "status": game.status,
        "version": game.version,
        "hostSeat": HOST,
        "seatCount": game.seat_count,
        "pace": settings.pace,
        "turnSeconds": settings.turn_seconds,
        "hints": settings.hints,
        "rules": rules_view(settings.rules),
        "removedDice": list(seen.removed) if seen else [],
        "waitingFor": list(seen.waiting_for) if seen else [],
        "seats": [_seat(number, other, seen) for number, other in enumerate(game.seats)],
        "you": {"seat": seat},
        "fairness": {"commitment": rules.commitment(game.seed)},
    }
    if game.status == "lobby" and game.invite_code:
        view["inviteCode"] = game.invite_code
        view["inviteUrl"] = f"{public_url}/join/{game.invite_code}"
        view["expiresAt"] = timestamp(game.lobby_expires_at)
    if result := _result(game):
        view["result"] = result
        view["fairness"]["seed"] = game.seed.hex()
    elif seen:
        view["turn"] = _turn(seen)
        if decision := _decision(seen, game.seats[seat].deadline):
            view["you"]["decision"] = decision
    if game.rematch_id:
        view["rematchId"] = game.rematch_id
    return view


def listed_game(game: Game, seat: int) -> responses.ListedGame:
    deadline = game.seats[seat].deadline
    seats = [cast(responses.ListedSeat, _occupant(number, other)) for number, other in enumerate(game.seats)]
    listed: responses.ListedGame = {
        "id": game.id,
        "status": "finished" if game.seats[seat].has_resigned else game.status,
        "version": game.version,
        "updatedAt": timestamp(game.updated_at),
        "seatCount": game.seat_count,
        "yourSeat": seat,
        "yourTurn": deadline is not None,
        "seats": seats,
    }
    if deadline is not None:
        listed["deadline"] = timestamp(deadline)
    if game.table:
        seen = rules.sight(game.table, seat)
        for entry, sheet in zip(seats, seen.sheets, strict=True):
            entry["total"] = rules.score(sheet, seen.rules).total
        if result := _result(game):
            listed["result"] = result
        else:
            listed["turn"] = seen.turn
    return listed


def rules_view(chosen: rules.Rules) -> responses.Rules:
    return {
        "marksBeforeTarget": chosen.marks_before_target,
        "points": list(chosen.points),
        "maxTurns": chosen.max_turns,
    }


def sheet_view(sheet: rules.Sheet) -> responses.Sheet:
    rows: list[responses.Row] = [
        {"color": color, "numbers": list(numbers), "marked": marked_columns(marks)}
        for color, numbers, marks in zip(rules.COLORS, sheet.numbers, sheet.marks, strict=True)
    ]
    return {"design": sheet.design, "rows": rows}


def _occupant(number: int, seat: Seat) -> responses.Occupant:
    status = "resigned" if seat.has_resigned else "away" if seat.is_away else "playing"
    occupant: responses.Occupant = {"seat": number, "status": status}
    if seat.player_id:
        occupant["playerId"] = seat.player_id
    if seat.name:
        occupant["name"] = seat.name
    if seat.bot:
        occupant["bot"] = seat.bot
    if seat.is_deleted:
        occupant["deleted"] = True
    return occupant


def _seat(number: int, seat: Seat, seen: rules.Sight | None) -> responses.Seat:
    view = cast(responses.Seat, _occupant(number, seat))
    view["decidedThrough"] = seen.decided_through[number] if seen else 0
    if seen:
        score = rules.score(seen.sheets[number], seen.rules)
        view["sheet"] = sheet_view(seen.sheets[number])
        view["score"] = {"rows": score.rows, "columns": score.columns, "total": score.total}
    return view


def _turn(seen: rules.Sight) -> responses.Turn:
    dice = cast(responses.Dice, seen.dice)
    return {
        "number": seen.turn,
        "activeSeat": seen.active_seat,
        "roll": seen.roll,
        "final": seen.final,
        "dice": dice,
    }


def _decision(seen: rules.Sight, deadline: int | None) -> responses.Decision | None:
    if seen.decision is None or deadline is None:
        return None
    return {
        "turn": seen.turn,
        "roll": seen.roll,
        "canReroll": seen.decision.can_reroll,
        "deadline": timestamp(deadline),
        "options": [
            {"color": color, "column": column, "skips": skips, "closesRow": closes, "scoreChange": change}
            for color, column, skips, closes, change in seen.decision.options
        ],
    }


def _result(game: Game) -> responses.Result | None:
    result = rules.result(game.table) if game.table else None
    if result is None:
        return None
    return {
        "reason": result.reason,
        "winners": list(result.winners),
        "ranking": [{"seat": seat, "rank": rank, "total": total} for seat, rank, total in result.ranking],
    }
