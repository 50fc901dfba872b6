"""Each push has a cause and is still true, none that is owed is missing, and only a fault repeats one."""

from collections import defaultdict

from .. import reckoning
from ..lockouts import is_out, may_be_out


def check(run):
    causes, topics = _causes(run.ledger), defaultdict(list)
    for push in run.pushes.sent:
        topics[push.device, push.game_id, push.kind].append(push)
        for name in _flaws(run, push):
            yield name, f"{push.kind} of {push.game_id} to {push.device.player_id}, by {push.by}"
    for (device, game_id, kind), pushes in topics.items():
        allowed = len(causes[device.player_id, game_id, kind]) + sum(push.is_put_off for push in pushes)
        allowed += kind == "invited" and _calls(run.ledger.writes[game_id][0].after, device.player_id)
        if game_id and sum(not push.by.was_disturbed for push in pushes) > allowed:
            yield "push repeated or without cause", f"{kind} of {game_id} to {device.player_id}"
    for (player_id, game_id, kind), writes in causes.items():
        for device in (one for one in run.pushes.devices.values() if one.player_id == player_id):
            for write in writes:
                done_at = run.stream.done_at.get(write.sequence_number, write.at)
                is_sent = any(write.at < push.at <= done_at for push in topics[device, game_id, kind])
                if not is_sent and _is_owed(run, device, kind, write, done_at):
                    yield "push missing", f"{kind} to {player_id}, after {write.by} saved {write.after}"


def _flaws(run, push):
    ledger, player_id = run.ledger, push.device.player_id
    waits = [
        [reckoning.awaits(game, player_id) for game in ledger.during(one, push.by)] for one in ledger.games
    ]
    if not sum(map(all, waits)) <= push.badge <= sum(map(any, waits)):
        yield "push has a wrong badge"
    is_wanted = not push.device.browser if push.kind == "badge" else push.kind in push.device.kinds
    if not is_wanted or is_out(run, push.device.phone, push.by.began, push.at):
        yield "push not wanted"
    if push.game_id is None:
        if not push.device.phone.person.sends("holiday"):
            yield "push repeated or without cause"
    elif not any(_is_true(push.kind, player_id, game) for game in ledger.during(push.game_id, push.by)):
        yield "push stale"


def _is_owed(run, device, kind, write, done_at):
    player_id, request = device.player_id, write.by.request
    seat = reckoning.seat_of(write.after, player_id)
    return (
        kind in device.kinds
        and device.registered_at < write.at
        and not may_be_out(run, device.phone, write.at, done_at)
        and not (request and request.phone.person is device.phone.person)
        # The clock may complete their leaving, and tells them no more than their own request would.
        and not (write.after.group_id and not request and device.phone.person.sends("leave group"))
        # So it is with their merge.
        and not (write.before and any(player_id in run.ledger.heirs_of(one) for one in write.before.people))
        and not (kind == "invited" and any(one.sends("block") for one in run.crowd.people.values()))
        and not (kind == "invited" and may_be_out(run, _hosts_phone(run, write), write.at, done_at))
        and all(
            _is_true(kind, player_id, game)
            and (kind not in ("your_turn", "reminder") or _awaited(game, seat) == _awaited(write.after, seat))
            for game in run.ledger.between(write.after.id, write.at, done_at)
        )
    )


def _hosts_phone(run, write):
    return run.crowd.people[write.after.people[0]].phones[0]


def _calls(game, player_id):
    """Whether it is a group's lobby that is open to all, and has yet to seat the player."""
    return bool(game.group_id) and not game.asked and game.status == "lobby" and player_id not in game.people


def _is_true(kind, player_id, game):
    if kind == "invited":
        return game is not None and (game.invites(player_id) or _calls(game, player_id))
    if (seat := reckoning.seat_of(game, player_id)) is None:
        return False
    match kind:
        case "your_turn" | "reminder":
            return bool(_awaited(game, seat)) and (kind == "your_turn" or game.seats[seat].reminded)
        case "badge":
            return not reckoning.awaits(game, player_id)
        case "started":
            has_decided = any(reckoning.decisions(game, one) for one in reckoning.party(game, seat))
            return not (_awaited(game, seat) or has_decided or reckoning.over_at(game, seat))
    return kind != "timed_out" or not reckoning.over_at(game, seat)


def _causes(ledger):
    """The writes that give a player something to be told, by (player id, game id, kind)."""
    causes = defaultdict(list)
    for game_id, writes in ledger.writes.items():
        for invitee in writes[0].after.invited:
            causes[invitee.id, game_id, "invited"].append(writes[0])
        for write in () if writes[0].after.daily else writes:
            for number, seat in enumerate(write.after.seats):
                is_told = seat.player_id and not reckoning.resigned_at(write.after, number)
                if is_told and (kind := _kind(write.before, write.after, number)):
                    causes[seat.player_id, game_id, kind].append(write)
            person = write.before and write.by.request and write.by.request.phone.person
            mover = person and person.id
            if mover and reckoning.awaits(write.before, mover) and not reckoning.awaits(write.after, mover):
                causes[mover, game_id, "badge"].append(write)
    return causes


def _kind(before, after, number):
    if after.ended_at:
        return None if before and before.ended_at else "game_over" if after.table else "cancelled"
    was, seat = before.seats[number] if before and before.table else None, after.seats[number]
    if seat.timeouts > (was.timeouts if was else 0):
        return "timed_out"
    if was and seat.reminded > was.reminded:
        return "reminder"
    has_opened = _awaited(after, number) and not _awaited(before, number)
    return "your_turn" if has_opened else "started" if before and after.table and not was else None


def _awaited(game, seat):
    """The turn and roll for which the game waits on this phone, whoever of its party is to decide."""
    return max(reckoning.open_decisions(game, seat).values(), default=None)
