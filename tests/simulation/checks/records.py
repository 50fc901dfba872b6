"""A record only grows, by what its players sent. Its clocks are kept, it ends, and its result stays."""

from .. import reckoning
from ..lockouts import may_be_out
from ..product import result_view


def check(run):
    for writes in run.ledger.writes.values():
        for write in writes:
            for name, flaw in (*_check_state(write), *(_check_step(run, write) if write.before else ())):
                yield name, f"{write.by} saved {write.after}: {flaw}"
        results = [_result(write.after) for write in writes if write.after.status == "finished"]
        if any(result != results[0] for result in results):
            yield "result changed", f"{writes[-1].after} has had {results}"
        if writes[-1].after.ended_at is None:
            yield "game never ends", writes[-1].after


def _result(game):
    result = result_view(game, None)
    return game.counted, result | {"ranking": [line | {"ratingChange": None} for line in result["ranking"]]}


def _check_state(write):
    game = write.after
    if len(set(game.people)) < len(game.people):
        yield "seated twice", game.people
    for number, seat in enumerate(game.seats):
        if seat.deadline and (write.wake_at is None or write.wake_at > seat.deadline):
            yield "clock wrong", f"it wakes at {write.wake_at}, and seat {number} is due at {seat.deadline}"
        if bool(seat.deadline) != (
            seat.companion_of is None and bool(reckoning.open_decisions(game, number))
        ):
            yield "clock wrong", f"seat {number} has a deadline and no decision, or the reverse"


def _check_step(run, write):
    before, after, request = write.before, write.after, write.by.request
    if before != after and (after.version, after.seed) != (before.version + 1, before.seed):
        yield "record rewritten", f"it follows {before}"
    if before.ended_at and (before.ended_at, before.table) != (after.ended_at, after.table):
        yield "record rewritten", "it had ended"
    if before.rating_changes not in (None, after.rating_changes):
        yield "result changed", "it was rated again"
    if before.table is None or before.ended_at:
        return
    was, now = before.table.record, after.table and after.table.record
    if not (
        now
        and all(map(bytes.startswith, now.decisions, was.decisions))
        and was.rerolled <= now.rerolled
        and was.resigned <= now.resigned
    ):
        yield "record rewritten", "a part of the play is gone"
        return
    # One write may hold a chain of timeouts, in which a seat's clock starts when another's runs out.
    chained = min(seat.deadline for seat in before.seats if seat.deadline) + before.settings.turn_seconds
    for number in range(len(before.seats)):
        seat = reckoning.account(before, number)
        is_away = seat.timeouts >= 2 or (request and (request.kind, request.me.id) == ("ban", seat.player_id))
        is_away = is_away or _is_banned_heir(run, after.seats[reckoning.party(after, number)[0]])
        for turn, roll, colors, decider in reckoning.decisions(after, number)[len(was.decisions[number]) :]:
            if decider == "stand_in" and not is_away and (seat.deadline or chained) > write.at:
                yield "clock wrong", f"seat {number} was stood in for before its deadline"
            if decider != "player":
                continue
            sent = request and request.kind == "marks" and (request.seat, request.turn, request.body)
            if sent != (number, turn, {"roll": roll, "colors": list(colors)}):
                yield "decision that nobody sent", f"turn {turn} of seat {number}"
            if seat.deadline and seat.deadline <= write.by.began and not run.schedule.pauses:
                yield "clock wrong", f"seat {number} decided after its deadline"


def _is_banned_heir(run, seat):
    """A ban also takes the seats that a merge brings, whoever comes to them first."""
    is_heir = any(one.heir_id == seat.player_id for one in run.ledger.merged.values())
    return (
        is_heir
        and seat.away_at
        and may_be_out(run, run.crowd.people[seat.player_id].phones[0], seat.away_at - 1, seat.away_at + 1)
    )
