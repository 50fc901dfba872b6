"""A token works exactly while it is not locked out, and a player or group that has gone leaves nothing."""

import hashlib

from ..devices import sns_endpoints
from ..ledger import kind_of
from ..lockouts import is_out, may_be_out


def check(run):
    for send in run.functions.invocations:
        if send.request and send.request.phone.token and send.reply and send.reply.status != 503:
            yield from _check_token(run, send, send.reply)
        for write in send.writes:
            for player_id in set(write.after.people) - set(write.before.people if write.before else ()):
                is_handed_over = write.before and any(
                    player_id in run.ledger.heirs_of(one) for one in write.before.people
                )
                if not is_handed_over and is_out(
                    run, run.crowd.people[player_id].phones[0], send.began, write.at
                ):
                    yield "locked-out player seated", f"{send} seated {player_id} in {write.after}"
    for person in run.crowd.people.values():
        is_gone = person.sends("delete account") or person.id in run.ledger.merged
        for trace in _traces(run, person) if is_gone else ():
            yield "deleted player not erased", f"{person.id} is still in {trace}"
    group_id, items = run.ledger.group_id, run.ledger.items
    if group_id and (f"group#{group_id}", "-") not in items:
        yield from (("deleted group not erased", item) for item in items.values() if group_id in str(item))


def _check_token(run, send, answer):
    during = run, send.request.phone, send.began, send.ended
    if answer.status == 401 or (answer.status == 403 and answer.json["code"] == "banned"):
        if not may_be_out(*during):
            yield "token refused", send
    elif is_out(*during) and send.request.kind != "delete account":
        yield "locked-out token works", send


def _traces(run, person):
    devices = [one for one in run.pushes.devices.values() if one.player_id == person.id]
    claims = [hashlib.sha256(f"{one.platform}\0{one.token}".encode()).hexdigest() for one in devices]
    # A sign-up whose answer was lost has left another account of the same name.
    items = [
        item
        for key, item in run.ledger.items.items()
        if kind_of(key) != "ended/note" and (kind_of(key) != "player" or person.id in key[0])
    ]
    if (f"player#{run.ledger.owner_of(person.id)}", "-") in run.ledger.items:
        # A living heir remembers the id, and a report the name that it was about.
        items = [
            item | {"formerly": "", "rating": ""} | ({"name": ""} if "reporter" in item else {})
            for item in items
        ]
    for kept in (*items, *map(tuple, run.ledger.games.values())):
        if any(word in str(kept) for word in (person.id, person.name, *claims)):
            yield kept
    # A request that dies between making an endpoint and storing it leaves that to its resend.
    stored = {key for send in person.sends("register") for _, key in send.added}
    tokens = [one.token for one in devices if f"device#{one.name}" in stored]
    yield from ("an SNS endpoint" for one in sns_endpoints().values() if one.token in tokens)
