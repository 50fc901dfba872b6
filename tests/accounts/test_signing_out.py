"""The list of sessions, what ends one, and the notes that an end leaves."""

from contextlib import suppress
from functools import partial
from itertools import count
from unittest.mock import patch

import pytest

from sixto_core.services.accounts import endings
from sixto_core.services.accounts.players import Session
from tests.support.authenticator import Authenticator
from tests.support.faults import Killed, around_calls, before_call, kill, sdk_repeats_writes
from tests.support.people import Person
from tests.support.sockets import Sockets
from tests.support.world import DAY, START, World


@pytest.fixture
def world(issuer):
    return World(**issuer.environment)


def sessions(person):
    return person.send("GET", "/v1/sessions").ok["sessions"]


def phone(world, **proof):
    return Person(world.send, world.sign_in(**proof).ok)


def is_in(person):
    return person.send("GET", "/v1/me").status == 200


def notes(world, person):
    found = world.backend.database.query(endings.ENDING.key(person.id), 1000)
    return {tuple(item["sk"].split("#")[1:]) for item in found}


def hashes(world, person, kind):
    own = world.backend.database.query(Session.of(person.token).key._replace(sk=f"{kind}#"), 100)
    return [item.get("hash") or item["sk"].partition("#")[2] for item in own]


def by_passkey(world, issuer, person):
    """A function that gives a fresh proof, and the path that removes this way in."""
    added = (passkey := Authenticator()).register(person).ok
    return lambda: {"passkey": passkey.assertion(world.send)}, f"/v1/me/passkeys/{added['id']}"


def by_identity(world, issuer, person):
    token = partial(issuer.token, sub=person.id)
    [linked] = person.send("POST", "/v1/me/identities", {"idToken": token()}).ok["identities"]
    return lambda: {"idToken": token()}, f"/v1/me/identities/{linked['id']}"


WAYS = {"passkey": by_passkey, "identity": by_identity}


def test_the_list_says_how_and_when_each_phone_signed_in(world, issuer):
    ada = Person(world.send, world.send("POST", "/v1/players", {"name": "Ada", "deviceName": " <i>1 "}).ok)
    proofs = [{"transferCode": ada.transfer_code()}, {"recoveryKey": ada.recovery_key()}]
    proofs += [way(world, issuer, ada)[0]() for way in WAYS.values()]
    world.wall += 60
    phones = [phone(world, deviceName=str(number), **proof) for number, proof in enumerate(proofs, 2)]
    assert [(one["deviceName"], one["signedInWith"], one["current"]) for one in sessions(phones[0])] == [
        ("5", "id_token", False),
        ("4", "passkey", False),
        ("3", "recovery_key", False),
        ("2", "transfer_code", True),
        ("<i>1", "sign_up", False),
    ]
    assert [one["createdAt"] for one in sessions(ada)[-2:]] == [
        "2027-01-15T08:01:00Z",
        "2027-01-15T08:00:00Z",
    ]


def test_a_session_from_an_earlier_release_is_listed_and_can_be_ended(world):
    old = world.person()
    world.backend.database.put(Session.of(old.token).key, {})
    new = phone(world, transferCode=old.transfer_code())
    listed = sessions(new)[1]
    assert set(listed) == {"id", "current"}
    assert (new.send("DELETE", f"/v1/sessions/{listed['id']}").status, is_in(old)) == (204, False)


@pytest.mark.parametrize("name", ["", "x" * 61, "a\nb", "\u202e"])
def test_a_bad_name_for_a_phone_is_refused(world, name):
    answer = world.send("POST", "/v1/players", {"name": "Ada", "deviceName": name})
    assert (answer.status, answer.json["errors"][0]["field"]) == (422, "deviceName")


def test_a_change_of_the_account_does_not_swallow_a_name_for_the_phone(world):
    assert world.person().send("PATCH", "/v1/me", {"deviceName": "Phone"}).refusal == (422, "invalid_request")


def test_one_phone_is_signed_out_and_only_by_its_player(world):
    ada = world.person()
    lost, kept = (phone(world, transferCode=ada.transfer_code()) for _ in range(2))
    _, of_lost, own = (f"/v1/sessions/{one['id']}" for one in sessions(ada))
    assert (world.person("Bo").send("DELETE", of_lost).status, is_in(lost)) == (204, True)
    assert [ada.send("DELETE", of_lost).status for _ in range(2)] == [204, 204]
    assert list(map(is_in, (ada, lost, kept))) == [True, False, True]
    assert ada.send("DELETE", own).status == 204
    assert list(map(is_in, (ada, kept))) == [False, True]
    assert kept.send("GET", "/v1/sessions/current").headers["allow"] == "DELETE"


@pytest.mark.parametrize("way", WAYS)
def test_removing_a_way_in_ends_the_other_sessions_that_were_made_with_it(world, issuer, way):
    ada = world.person()
    proof, path = WAYS[way](world, issuer, ada)
    own, other = (phone(world, **proof()) for _ in range(2))
    unrelated = phone(world, **by_passkey(world, issuer, ada)[0]())
    unrelated.add_device()
    assert own.send("DELETE", path).status == 204
    assert list(map(is_in, (ada, own, other, unrelated))) == [True, True, False, True]
    assert hashes(world, ada, "device") == ["phone"]


@pytest.mark.parametrize("way", [*WAYS, "session"])
def test_a_removal_that_is_killed_at_any_call_loses_no_note_and_is_finished_by_a_resend(world, issuer, way):
    sockets = Sockets(world)
    for call in count():
        ada = world.person()
        proof, path = WAYS.get(way, by_passkey)(world, issuer, ada)
        other = phone(world, **proof())
        other.add_device()
        assert sockets.connect(other, ada.create()["id"])
        ended = {("session", Session.of(other.token).id)}
        if way == "session":
            path = f"/v1/sessions/{sessions(ada)[0]['id']}"
        else:
            ended.add((way, *hashes(world, ada, way)))
        with before_call(world.dynamodb, call, kill) as killed, suppress(Killed):
            ada.send("DELETE", path)
        assert {(what, one) for what, one in ended if one not in hashes(world, ada, what)} <= notes(
            world, ada
        )
        assert ada.send("DELETE", path).status == 204
        assert (is_in(other), sockets.open, hashes(world, ada, "device")) == (False, {}, [])
        assert notes(world, ada) == ended
        if not killed:
            break
    assert call > 10


@pytest.mark.parametrize("way", WAYS)
def test_no_sign_in_that_races_a_removal_stays_in(world, issuer, way):
    for call in count():
        ada = world.person()
        proof, path = WAYS[way](world, issuer, ada)
        sign_in = partial(world.sign_in, **proof())
        with before_call(world.dynamodb, call, partial(ada.send, "DELETE", path)) as raced:
            sign_in()
        if not raced:
            break
        assert len(sessions(ada)) == 1, call
    assert call > 5


def test_sign_outs_replaced_keys_and_a_deletion_leave_notes_for_400_days(world):
    zed = world.person("Zed")
    key = zed.recovery_key()
    first, second = (phone(world, recoveryKey=key, deviceName="Zed's") for _ in range(2))
    ended = {("key", *hashes(world, zed, "recovery")), ("deletion", "")}
    ended |= {("session", Session.of(one.token).id) for one in (first, second)}
    with around_calls(world.dynamodb, sdk_repeats_writes):
        zed.recovery_key()
    first.send("DELETE", "/v1/sessions/current")
    zed.send("DELETE", "/v1/sessions/others")
    zed.send("DELETE", "/v1/me")
    for _ in range(2):
        world.advance(60)
    assert notes(world, zed) == ended
    assert "Zed" not in str(world.items())
    assert {int(item["expiresAt"]["N"]) for item in world.items() if zed.id in str(item)} == {
        START + 400 * DAY
    }


def test_a_deletion_has_its_note_exactly_if_it_has_begun(world):
    for call in count():
        zed = world.person()
        with before_call(world.dynamodb, call, kill) as killed, suppress(Killed):
            zed.send("DELETE", "/v1/me")
        assert notes(world, zed) == (set() if is_in(zed) else {("deletion", "")})
        if not killed:
            break
    assert call > 2


def test_linking_an_identity_again_takes_its_note_back(world, issuer):
    ada = world.person()
    ada.send("DELETE", by_identity(world, issuer, ada)[1])
    assert len(notes(world, ada)) == 1
    by_identity(world, issuer, ada)
    assert notes(world, ada) == set()


def test_only_the_newest_notes_of_each_sort_are_kept(world):
    ada, signed_out = world.person(), []
    key = [ada.recovery_key() for _ in range(2)][-1]
    of_the_key = notes(world, ada)
    with patch.object(endings, "MAX_NOTES", 3):
        for _ in range(5):
            world.wall += 1
            (other := phone(world, recoveryKey=key)).send("DELETE", "/v1/sessions/current")
            signed_out.append(("session", Session.of(other.token).id))
    assert notes(world, ada) == {*of_the_key, *signed_out[-3:]}
    assert len(of_the_key) == 1
