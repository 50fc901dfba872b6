"""What a seed plays: the everyday crowd, or a short script in which a planted bug shows in any seed."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from tests.support.world import HOUR

from .bugs import no_bug


class Scenario(NamedTuple):
    script: Callable
    rates: dict | None = None
    """The only faults that strike. Without it, the seed chooses its weather."""
    bug: Callable = no_bug


def _tour(run):
    """A little of everything. Nobody comes to the games by themselves, so the clock ends them.

    In even seeds the group is deleted.
    """
    ada, *guests = people = run.crowd.sign_up(4)
    ada.do("found")
    for person in people:
        person.do("register")
        person.do("join group")
    ada.do("paper")
    view = ada.do("create", body={"seats": 4, "groupId": run.ledger.group_id, "rules": {"maxTurns": 2}}).ok
    view = [guest.do("accept", view).ok for guest in guests][-1]
    for person in people:
        person.do("socket", view)
    first = view["turn"]["activeSeat"]
    people[first].do("marks", view, seat=first, body=_PASS)
    ada.do("share", view)
    ada.do("watch", ada.do("view", view).ok)
    ada.do("export")
    for seat in sorted({0, 1, 2, 3} - {first}):
        run.timeline.spawn(partial(people[seat].do, "marks", view, seat=seat, body=_PASS))
    run.timeline.sleep(30)
    guests[0].do("ban", body={"seconds": HOUR})
    guests[0].do("view", view)
    guests[1].do("delete account")
    if run.seed % 2 == 0:
        ada.do("delete group")


def _tap_twice(run):
    for person in run.crowd.sign_up(3):
        for _ in range(6):
            run.soon(partial(person.do, "match", body={"seats": 4, "speed": "live"}), within=(0.1,))
        run.timeline.sleep(5)


def _merge_in_a_ring(run):
    """The everyday crowd, in which everybody soon tries to merge their neighbour, and is tried by them."""
    run.crowd.gather()
    people = list(run.crowd.people.values())
    for one, other in pairwise(people):
        run.timeline.sleep(run.chance.choice((0, 5, 40, 200)))
        for heir, gone in ((one, other), (other, one)):
            run.soon(partial(heir.do, "merge", other=gone), within=(0.05, 1))


_PASS = {"roll": 1, "colors": []}

EVERYDAY = Scenario(lambda run: run.crowd.gather())
TOUR = Scenario(_tour, {"stream batch repeated": 0.6})
MERGING = Scenario(_merge_in_a_ring)
TAPPING_TWICE = Scenario(_tap_twice, {})
