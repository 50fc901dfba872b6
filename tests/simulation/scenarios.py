"""What a seed plays: the everyday crowd, or a short script that makes one bug show in nearly any seed.

In a script nobody comes to the games, so the clock ends them.
"""

from collections.abc import Callable
from typing import NamedTuple

from .bugs import no_bug
from .devices import Device
from .phone import Phone, Request


class Scenario(NamedTuple):
    script: Callable
    rates: dict | None = None
    """The only faults that strike. Without it, the seed chooses its weather."""
    bug: Callable = no_bug


def _everyday(run):
    run.crowd.gather()


def _move_at_once(run):
    people = run.crowd.sign_up(5)
    view = _start(*people)
    _pass(people.pop(view["turn"]["activeSeat"]), view)
    for person in people:
        run.timeline.spawn(_pass, person, view)


def _look_at_several_games(run):
    [person] = run.crowd.sign_up(1)
    for _ in range(3):
        _create(person, seats=2)
    person.browse()


def _wait_for_pushes(run):
    people = run.crowd.sign_up(3)
    for person in people:
        for name in ("tablet", "laptop"):
            Device(run, person.id, name).register(person)
    _start(*people, turnSeconds=3600)


def _go_on_holiday(run):
    people = run.crowd.sign_up(3)
    for _ in range(2):
        _start(*people, turnSeconds=172_800)
    for person in people:
        person.send(Request("holiday", "PUT", "/v1/me/holiday", {"days": 3}, is_sent_once=True))


def _meet_across_a_block(run):
    one, other = people = run.crowd.sign_up(2)
    one.send(Request("block", "PUT", f"/v1/me/blocks/{other.id}", other_id=other.id))
    _join(other, _create(one, seats=2))
    for person in people:
        _find_match(person)


def _finish_some_games(run):
    [person] = run.crowd.sign_up(1)
    for _ in range(4):
        view = _create(person, seats=1)
        _pass(person, view)
        _resign(person, view)
        run.timeline.sleep(60)


def _meet_four_times(run):
    one, other = run.crowd.sign_up(2)
    for _ in range(4):
        _find_match(one)
        _resign(other, _find_match(other))
        run.timeline.sleep(120)


def _delete_an_account(run):
    [person] = run.crowd.sign_up(1)
    Device(run, person.id, "tablet").register(person)
    person.send(Request("delete account", "DELETE", "/v1/me"))


def _sign_out_a_spare_phone(run):
    [person] = run.crowd.sign_up(1)
    key = person.send(Request("recovery key", "POST", "/v1/me/recovery-key")).ok["recoveryKey"]
    spare = Phone(run, Phone(run).send(Request("recover", "POST", "/v1/sessions", {"recoveryKey": key})).ok)
    spare.signing_out_at = spare.signed_out_at = run.timeline.now
    person.send(Request("sign out others", "DELETE", "/v1/sessions/others"))
    spare.send(Request("me", "GET", "/v1/me"))


EVERYDAY = Scenario(_everyday)
MOVING_AT_ONCE = Scenario(_move_at_once, {})
SHORT_PAGES = Scenario(_look_at_several_games, {"short page": 1})
REPEATED_BATCHES = Scenario(_wait_for_pushes, {"stream batch repeated": 0.75})
BUSY_PUSH_SERVICE = Scenario(_wait_for_pushes, {"push service busy": 1})
HOLIDAYS_CUT_OFF = Scenario(_go_on_holiday, {"holiday cut off": 1})
BLOCKED_PAIR = Scenario(_meet_across_a_block, {})
TWO_CLOCKS = Scenario(_finish_some_games, {"clock run twice at once": 1})
FOUR_MATCHES = Scenario(_meet_four_times, {})
WRITES_MEETING_TRANSACTIONS = Scenario(_wait_for_pushes, {"write met a transaction": 0.3})
DELETION = Scenario(_delete_an_account, {})
SPARE_PHONE = Scenario(_sign_out_a_spare_phone, {})


def _create(host, **settings):
    return host.send(Request("create", "POST", "/v1/games", settings)).ok


def _join(guest, lobby):
    return guest.send(Request("join", "POST", f"/v1/invites/{lobby['inviteCode']}/join", game_id=lobby["id"]))


def _start(host, *guests, **settings):
    lobby = _create(host, seats=1 + len(guests), **settings)
    return [_join(guest, lobby).ok for guest in guests][-1]


def _pass(person, view):
    target = f"/v1/games/{view['id']}/turns/1/marks"
    person.send(Request("marks", "PUT", target, {"roll": 1, "colors": []}, view["id"], turn=1))


def _find_match(person):
    return person.send(Request("match", "POST", "/v1/matches", {"seats": 2, "speed": "live"})).ok


def _resign(person, view):
    person.send(Request("resign", "POST", f"/v1/games/{view['id']}/resign", game_id=view["id"]))
