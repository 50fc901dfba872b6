"""Nobody gains by a merge: no rating that they did not earn, no second try, and no way round a block."""

from .. import reckoning


def check(run):
    ledger = run.ledger
    for writes in ledger.writes.values():
        for before, after, *_ in (write for write in writes if write.before):
            for other_id in set(before.people) - set(after.people):
                merged = ledger.merged.get(other_id)
                if merged and merged.heir_id in after.people:
                    yield from _check_seat(ledger, before, after, merged)
    for person in run.crowd.people.values():
        for send in () if person.sends("unblock") else person.sends("block"):
            pair = [ledger.owner_of(one.id) for one in (person, send.request.other)]
            are_there = len({key for one in pair if (key := (f"player#{one}", "-")) in ledger.items}) == 2
            is_kept = (f"player#{pair[0]}", f"hasblocked#{pair[1]}") in ledger.items
            is_lifted = any(
                one.sends("unblock") for one in map(run.crowd.people.get, ledger.heirs_of(person.id))
            )
            if send.is_acknowledged and are_there and not (is_kept or is_lifted):
                yield "block lost", send


def _check_seat(ledger, before, after, merged):
    final = ledger.games[after.id]
    may_be_rated = before.rating_changes is not None or (
        merged.passes_rating and merged.heir_id not in before.people
    )
    seat = reckoning.seat_of(final, ledger.owner_of(merged.heir_id)) if after.table else None
    is_kept = final.rating_changes and seat == reckoning.seat_of(after, merged.heir_id)
    if not may_be_rated and is_kept and final.rating_changes[seat] is not None:
        yield "rating not earned", f"{merged.heir_id} in {final}"
    if after.daily and after.ended_at is None:
        firsts = (writes[0] for writes in ledger.writes.values())
        if any(
            one.after.daily == after.daily and one.after.people == after.people and one.at < merged.at
            for one in firsts
        ):
            yield "second try", f"{merged.heir_id} in {after}"
