"""When a phone's token must not work, going by the requests that were sent."""

import math
from typing import NamedTuple

# For a lagging index, and for runs of the clock that fail.
_SLACK_SECONDS = 900


class Lockout(NamedTuple):
    """It may hold from `began` to `lifted`, and must hold from `acknowledged` to `lifting`."""

    began: float
    acknowledged: float
    lifting: float = math.inf
    lifted: float = math.inf


def lockouts(run, phone):
    person, found = phone.person, []
    if sends := person.sends("delete account"):
        found.append(Lockout(*_span(sends)))
    if merged := run.ledger.merged.get(person.id):
        sends = run.crowd.people[merged.heir_id].sends("merge")
        _, acknowledged = _span([send for send in sends if send.request.other is person])
        found.append(Lockout(merged.at, min(acknowledged, clock_has_acted(run, merged.at + _SLACK_SECONDS))))
    for send in (send for one in run.crowd.people.values() if one is not person for send in one.sends("ban")):
        # A ban that meets a merge goes on to the heir.
        if (f"player#{person.id}", "suspension#") in send.added:
            due = send.request.sends[-1].ended + (send.request.body["seconds"] or math.inf)
            found.append(Lockout(send.began, math.inf, lifted=clock_has_acted(run, due)))
    for send in person.sends("sign out others") if phone is not person.phones[0] else ():
        if send.ended > phone.signing_in_at:
            found.append(Lockout(*_span([send], is_sure=phone.signed_in_at < send.began)))
    if sends := person.sends("ban"):
        lifting, lifted = _span(person.sends("unban"))
        if seconds := sends[0].request.body["seconds"]:
            lifting = min(lifting, sends[0].began + seconds - 1)
            lifted = min(lifted, clock_has_acted(run, sends[-1].ended + seconds))
        # Nobody is banned whose deletion has begun.
        found.append(Lockout(*_span(sends, not person.sends("delete account")), lifting, lifted))
    return found


def is_out(run, phone, began, ended):
    return any(one.acknowledged <= began and ended < one.lifting for one in lockouts(run, phone))


def may_be_out(run, phone, began, ended):
    return any(one.began <= ended and began <= one.lifted for one in lockouts(run, phone))


def clock_has_acted(run, due):
    """The time by which it must have done what fell due."""
    for start, end in run.schedule.pauses:
        if start < due + _SLACK_SECONDS:
            due = max(due, end)
    return due + _SLACK_SECONDS


def _span(sends, is_sure=True):
    acknowledged = (send.ended for send in sends if send.is_acknowledged and is_sure)
    return min((send.began for send in sends), default=math.inf), min(acknowledged, default=math.inf)
