"""A game as one seat sees it. All that is secret comes through the rules' `sight`."""

from collections.abc import Collection
from typing import cast

from sixto_core import rules
from sixto_core.games import reactions, rematch, stakes
from sixto_core.games.game import HOST, TIMEOUTS_UNTIL_AWAY, Game, Player
from sixto_core.games.game_kinds import QUICK_MATCH
from sixto_core.games.placing import pairs_to_rate, places
from sixto_core.games.play import next_seat
from sixto_core.rules.sheet import can_unlock, has_room, marked_columns
from sixto_core.spelling import spell_id
from sixto_core.times import timestamp

from . import game_shapes as shapes


def game_view(game: Game, seat: int, public_url: str, without: Collection[int] = ()) -> shapes.GameView:
    """`without` are the seats that a rematch would leave out, for reasons that the game does not hold."""
    settings = game.settings
    seen = rules.sight(game.table, seat) if game.table else None
    view: shapes.GameView = {
        # In this order, a view gzips about 15 bytes smaller.
        "seats": [_seat(game, number, seen) for number in range(len(game.seats))],
        "you": _you(game, seat, seen, without),
        "id": game.id,
        "status": game.status,
        "version": game.version,
        "createdAt": timestamp(game.created_at),
        "updatedAt": timestamp(game.updated_at),
        "hostSeat": HOST,
        "seatCount": game.seat_count,
        "pace": settings.pace,
        "turnSeconds": settings.turn_seconds,
        "hints": settings.hints,
        "rules": rules_view(settings.rules),
        "removedDice": list(seen.removed) if seen else [],
        "waitingFor": list(seen.waiting_for) if seen else [],
        "fairness": {"commitment": rules.commitment(game.seed)},
    }
    if game.status == "lobby" and game.invite_code:
        view["inviteCode"] = game.invite_code
        view["inviteUrl"] = f"{public_url}/join/{game.invite_code}"
    if game.status == "lobby":
        view["expiresAt"] = timestamp(game.lobby_expires_at)
    if game.invited:
        view["invited"] = invitees(game.invited)
    if game.declined:
        view["declined"] = invitees(game.declined)
    if game.kind is QUICK_MATCH:
        view["matched"] = True
    if result := result_view(game, seat):
        view["result"] = result
    elif seen:
        view["turn"] = turn_view(seen)
    if seed := game.revealed_seed:
        view["fairness"]["seed"] = seed.hex()
    if game.group_id:
        view["groupId"] = game.group_id
    if game.group_name:
        view["groupName"] = game.group_name
    if game.link:
        view["watchUrl"] = watch_url(game, public_url)
    if game.is_dealt:
        view["dealt"] = True
    if game.daily:
        view["daily"] = game.daily
    if game.rematch_id:
        view["rematchId"] = game.rematch_id
    if game.rematch_of:
        view["rematchOf"] = game.rematch_of
    if game.ended_at is not None:
        view["endedAt"] = timestamp(game.ended_at)
    if reason := game.cancel_reason:
        view["cancelReason"] = reason
    return view


def invitees(people: tuple[Player, ...]) -> list[shapes.Invitee]:
    return [{"playerId": one.id, "name": one.name} for one in people]


def rules_view(chosen: rules.Rules) -> shapes.Rules:
    return {
        "marksBeforeTarget": chosen.marks_before_target,
        "points": list(chosen.points),
        "maxTurns": chosen.max_turns,
    }


def sheet_view(sheet: rules.Sheet, chosen: rules.Rules) -> shapes.Sheet:
    rows = []
    for color, numbers, marks in zip(rules.COLORS, sheet.numbers, sheet.marks, strict=True):
        row: shapes.Row = {"color": color, "numbers": list(numbers), "marked": marked_columns(marks)}
        if not has_room(marks, chosen):
            row["dead"] = True
        elif not can_unlock(marks, chosen):
            row["neverOpens"] = True
        rows.append(row)
    return {"design": sheet.design, "rows": rows}


def score_view(sheet: rules.Sheet, chosen: rules.Rules) -> shapes.Score:
    score = rules.score(sheet, chosen)
    return {"rows": score.rows, "columns": score.columns, "total": score.total}


def watch_code(game: Game) -> str:
    return spell_id(game.id) + game.link.secret if game.link else ""


def watch_url(game: Game, public_url: str) -> str:
    return f"{public_url}/watch/{watch_code(game)}"


def occupant(game: Game, number: int) -> shapes.Occupant:
    seat, holiday = game.seats[number], game.account(number).holiday
    shown: shapes.Occupant = {"seat": number, "status": status_of(game, number)}
    if seat.player_id:
        shown["playerId"] = seat.player_id
    if seat.name:
        shown["name"] = seat.name
    if seat.bot:
        shown["bot"] = seat.bot
    if seat.companion_of is not None:
        shown["companionOf"] = seat.companion_of
    if seat.has_account:
        shown["hasAccount"] = True
    if seat.is_deleted:
        shown["deleted"] = True
    if seat.has_declined:
        shown["declined"] = True
    if holiday and not holiday.is_over and not seat.has_resigned:
        shown["holidayUntil"] = timestamp(holiday.until)
    return shown


def status_of(game: Game, seat: int) -> str:
    return (
        "resigned" if game.seats[seat].has_resigned else "away" if game.account(seat).is_away else "playing"
    )


def _seat(game: Game, number: int, seen: rules.Sight | None) -> shapes.Seat:
    view = cast(shapes.Seat, occupant(game, number))
    view["decidedThrough"] = seen.decided_through[number] if seen else 0
    if seen:
        view["sheet"] = sheet_view(seen.sheets[number], seen.rules)
        view["score"] = score_view(seen.sheets[number], seen.rules)
        if number in seen.waiting_for and (deadline := game.account(number).deadline):
            view["deadline"] = timestamp(deadline)
        if reaction := reactions.seen_by(game, seen.seat, number):
            view["reaction"] = {"name": reaction.name, "at": timestamp(reaction.at)}
            if reaction.turn:
                view["reaction"]["turn"] = reaction.turn
    return view


def _you(game: Game, seat: int, seen: rules.Sight | None, without: Collection[int]) -> shapes.You:
    you: shapes.You = {"seat": seat}
    if seen and (decision := _decision(seen, game.account(seat).deadline)):
        you["decision"] = decision
    if companions := game.companions(seat):
        you["companions"] = companions
        if seen and (following := next_seat(game, seat)) is not None:
            you["nextSeat"] = following
    if left := timeouts_left(game, seat):
        you["timeoutsLeft"] = left
    if stakes.may_decline(game, seat):
        you["mayDecline"] = True
    if game.status == "finished" and seat not in game.counted:
        you["counted"] = False
    if seen and game.kind.is_rated:
        you["rated"] = bool(stakes.rivals_of(game, seat))
        if game.seats[seat].is_unrated:
            you["unratedBecause"] = "merged"
        elif not you["rated"]:
            you["unratedBecause"] = (
                "daily_limit" if len(stakes.account_seats(game)) > 1 else "no_other_person"
            )
    if game.rematch_seats:
        you["inRematch"] = seat in game.rematch_seats
    elif game.status == "finished" and game.kind.has_rematch and not game.rematch_id:
        you["rematchLeavesOut"] = rematch.left_out(game, seat, without)
    if game.status == "finished":
        you["mayRematch"] = rematch.is_open_to(game, seat, without)
    return you


def timeouts_left(game: Game, seat: int) -> int | None:
    timeouts = game.account(seat).timeouts
    return (
        TIMEOUTS_UNTIL_AWAY - timeouts
        if 0 < timeouts < TIMEOUTS_UNTIL_AWAY and game.over_for(seat) is None
        else None
    )


def turn_view(seen: rules.Sight) -> shapes.Turn:
    dice = cast(shapes.Dice, seen.dice)
    return {
        "number": seen.turn,
        "activeSeat": seen.active_seat,
        "roll": seen.roll,
        "final": seen.final,
        "dice": dice,
    }


def _decision(seen: rules.Sight, deadline: int | None) -> shapes.Decision | None:
    if seen.decision is None or deadline is None:
        return None
    return {
        "turn": seen.turn,
        "roll": seen.roll,
        "canReroll": seen.decision.can_reroll,
        "deadline": timestamp(deadline),
        "options": options_view(seen),
        "blocked": [{"color": color, "rule": rule} for color, rule in rules.blocked(seen).items()],
    }


def options_view(seen: rules.Sight) -> list[shapes.Option]:
    return [
        {
            "color": option.color,
            "column": option.column,
            "skips": option.skips,
            "closesRow": option.closes_row,
            "lastInRow": rules.is_last_in_row(seen.sheets[seen.seat], option, seen.rules),
            "scoreChange": option.score_change,
        }
        for option in (seen.decision.options if seen.decision else ())
    ]


def result_view(game: Game, viewer: int | None) -> shapes.Result | None:
    reason = game.table and game.table.record.reason
    if not reason:
        return None
    by_seat = list(enumerate(places(game)))
    winners = [seat for seat, place in by_seat if place.has_won]
    view: shapes.Result = {
        "reason": reason,
        "winners": winners,
        "ranking": [],
        "counted": bool(game.counted),
    }
    for seat, place in sorted(by_seat, key=lambda each: each[1].rank):
        standing: shapes.Standing = {"seat": seat, "rank": place.rank, "total": place.total}
        if place.has_left:
            standing["left"] = status_of(game, seat)
        if game.seats[seat].has_declined:
            standing["declined"] = True
        if game.rating_changes and (change := game.rating_changes[seat]) is not None:
            standing["ratingChange"] = change
        view["ranking"].append(standing)
    if any(viewer == one and stakes.rivals_of(game, one) for pair in pairs_to_rate(game) for one in pair):
        view["ratingPending"] = True
    return view
