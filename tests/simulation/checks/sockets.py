"""An open socket hears of each version of its game and of nothing else. A locked-out one is closed."""

import math

from ..lockouts import clock_has_acted, lockouts, may_be_out


def check(run):
    for name, socket in run.sockets.all.items():
        if socket.opened_at == math.inf:
            continue
        writes, phone = run.ledger.writes[socket.game_id], socket.phone
        for at, message in socket.heard:
            if not any(
                w.at <= at and message == {"gameId": w.after.id, "version": w.after.version} for w in writes
            ):
                yield "socket misled", f"{name} heard {message}"
        heard = {message["version"] for _, message in socket.heard}
        for before, after, _, at, by, _ in writes:
            if at > socket.opened_at and phone.person.id not in after.people:
                break
            is_owed = socket.opened_at < by.began and by.ended < socket.closed_at and not by.was_disturbed
            # The operator's command cannot reach the gateway, so the next poll tells of its changes.
            is_owed &= by.function != "operator"
            is_missed = before != after and max(heard, default=0) < after.version
            if is_owed and is_missed and not may_be_out(run, phone, socket.opened_at, by.ended):
                yield "socket not told", f"{name} missed {after}, which {by} saved"
        for lockout in lockouts(run, phone):
            due = clock_has_acted(run, lockout.acknowledged)
            if socket.opened_at < due < min(socket.closed_at, lockout.lifting):
                yield "socket left open", f"{name} of {phone.person.id}"
