import json
from contextlib import suppress
from functools import partial
from itertools import count

import pytest
from fido2 import cbor
from fido2.utils import websafe_decode

from sixto_core.services import features
from sixto_core.services.accounts.challenges import MAX_REGISTRATIONS, VALID_SECONDS
from sixto_core.services.accounts.passkeys import MAX_PASSKEYS
from tests.support.authenticator import PRESENT, VERIFIED, Authenticator, base64url
from tests.support.faults import Killed, around_calls, before_call, kill, sdk_repeats_writes
from tests.support.people import UNAUTHENTICATED, Person

REFUSED = (422, "passkey_refused")
FAULTS = {
    "another origin": ({"origin": "https://elsewhere.test"}, "origin"),
    "a subdomain": ({"origin": "https://pages.sixto.test"}, "origin"),
    "another port": ({"origin": "https://sixto.test:8443"}, "origin"),
    "plain HTTP": ({"origin": "http://sixto.test"}, "origin"),
    "another's frame": ({"crossOrigin": True, "topOrigin": "https://elsewhere.test"}, "top origin"),
    "another relying party": ({"rp_id": "elsewhere.test"}, "RP ID"),
    "no verification": ({"flags": PRESENT}, "verification"),
    "nobody present": ({"flags": VERIFIED}, "Present"),
    "its own challenge": ({"challenge": base64url(bytes(32))}, "challenge is unknown"),
    "another ceremony": ({"type": "payment.get"}, "type"),
}


@pytest.fixture
def ada(world):
    return world.person()


@pytest.fixture
def passkey(ada):
    authenticator = Authenticator()
    assert authenticator.register(ada).status == 201
    return authenticator


def options(person):
    return person.send("POST", "/v1/me/passkeys/options").ok


def add(person, credential):
    return person.send("POST", "/v1/me/passkeys", {"credential": credential})


def listed(person):
    return person.send("GET", "/v1/me/passkeys").ok["passkeys"]


def remove_first(person):
    return person.send("DELETE", f"/v1/me/passkeys/{listed(person)[0]['id']}")


def sessions(person):
    return person.send("GET", "/v1/sessions").ok["sessions"]


def kinds(world):
    return {item[part]["S"].partition("#")[0] for item in world.items() for part in ("pk", "sk")}


def test_a_passkey_brings_a_player_back_to_their_games(world, ada):
    game, passkey = ada.create()["id"], Authenticator()
    assert ada.send("GET", "/v1/me").ok["hasPasskey"] is False
    added = passkey.register(ada, " <b>Zoë's</b> phone ")
    assert (added.status, added.json["name"]) == (201, "<b>Zoë's</b> phone")
    assert listed(ada) == [added.json]
    for _ in range(2):
        back = Person(world.send, passkey.sign_in(world.send).ok)
        assert [one["id"] for one in back.games()["games"]] == [game]
    assert back.send("GET", "/v1/me").ok["hasPasskey"] is True


def test_the_options_ask_for_a_discoverable_verified_passkey_and_no_second_one(world, ada, passkey):
    creation, request = options(ada), world.send("POST", "/v1/sessions/passkey-options").ok
    selection = creation["authenticatorSelection"]
    assert {selection["residentKey"], selection["userVerification"], request["userVerification"]} == {
        "required"
    }
    assert creation["excludeCredentials"] == [{"type": "public-key", "id": base64url(passkey.id)}]
    assert creation["rp"]["id"] == request["rpId"] == "sixto.test"


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_ceremony_is_refused_for_its_cause(world, ada, passkey, fault):
    changes, cause = FAULTS[fault]
    made, signed = Authenticator().register(ada, **changes), passkey.sign_in(world.send, **changes)
    assert (made.refusal, signed.refusal) == (REFUSED, UNAUTHENTICATED)
    assert cause in made.json["detail"]
    assert cause in signed.json["detail"]
    assert (len(listed(ada)), len(sessions(ada))) == (1, 1)


def test_a_challenge_works_once(world, ada, passkey):
    creation, request = options(ada), world.send("POST", "/v1/sessions/passkey-options").ok
    assert [add(ada, Authenticator().create(creation)).status for _ in range(2)] == [201, 422]
    first, second = passkey.get(request), passkey.get(request)
    assert [world.sign_in(passkey=one).status for one in (first, first, second)] == [201, 401, 401]
    assert len(sessions(ada)) == 2


@pytest.mark.parametrize(("age", "statuses"), [(VALID_SECONDS - 1, [201, 201]), (VALID_SECONDS, [422, 401])])
def test_a_challenge_works_for_five_minutes(world, ada, passkey, age, statuses):
    made, signed = Authenticator().create(options(ada)), passkey.assertion(world.send)
    world.wall += age
    assert [add(ada, made).status, world.sign_in(passkey=signed).status] == statuses


def test_a_challenge_serves_only_its_own_player_and_purpose(world, ada, passkey):
    creation, request = options(ada), world.send("POST", "/v1/sessions/passkey-options").ok
    assert add(world.person("Bo"), Authenticator().create(creation)).refusal == REFUSED
    assert Authenticator().register(ada, challenge=request["challenge"]).refusal == REFUSED
    assert passkey.sign_in(world.send, challenge=creation["challenge"]).refusal == UNAUTHENTICATED


def test_only_the_newest_challenges_of_a_player_work(ada):
    oldest, next_oldest, *_ = (options(ada) for _ in range(MAX_REGISTRATIONS + 1))
    assert [add(ada, Authenticator().create(one)).status for one in (oldest, next_oldest)] == [422, 201]


def test_another_key_with_the_same_id_neither_signs_in_nor_takes_the_passkeys_place(world, ada, passkey):
    twin, bo = Authenticator(passkey.id), world.person("Bo")
    assert [twin.register(person).refusal for person in (ada, bo)] == [REFUSED] * 2
    assert "signature" in twin.sign_in(world.send).json["detail"]
    assert Authenticator().sign_in(world.send).refusal == UNAUTHENTICATED
    signed = passkey.assertion(world.send)
    signed["response"]["userHandle"] = base64url(bo.id.encode())
    assert world.sign_in(passkey=signed).ok["player"]["id"] == ada.id


def test_a_resent_registration_gives_the_same_passkey_until_that_is_removed(world, ada):
    made = Authenticator().create(options(ada))
    first = add(ada, made).ok
    world.advance(2 * VALID_SECONDS)
    assert [add(ada, made).ok] == [first] == listed(ada)
    assert remove_first(ada).status == 204
    assert add(ada, made).refusal == REFUSED


def test_a_player_has_at_most_twenty(ada):
    for _ in range(MAX_PASSKEYS - 1):
        Authenticator().register(ada)
    last, surplus = (Authenticator().create(options(ada)) for _ in range(2))
    assert [add(ada, last).status for _ in range(2)] == [201, 201]
    for answer in (add(ada, surplus), ada.send("POST", "/v1/me/passkeys/options")):
        assert answer.refusal == (409, "too_many_passkeys")
    remove_first(ada)
    assert add(ada, surplus).status == 201


def test_only_its_player_removes_a_passkey(world, ada, passkey):
    path = f"/v1/me/passkeys/{listed(ada)[0]['id']}"
    assert world.person("Bo").send("DELETE", path).status == 204
    assert passkey.sign_in(world.send).status == 201
    assert [ada.send("DELETE", path).status for _ in range(2)] == [204, 204]
    assert passkey.sign_in(world.send).refusal == UNAUTHENTICATED
    assert ada.send("GET", "/v1/me").ok["hasPasskey"] is False
    assert "passkey" not in kinds(world)


def test_damaged_data_is_refused_and_uses_up_nothing(world, ada, passkey):
    huge = cbor.encode({"fmt": "none", "attStmt": {}, "authData": 2**62})
    rubbish = [b"", b"{}", b"[]", b"\x81" * 3000, b"[" * 3000, b"\x9b" + b"\xff" * 8, huge]
    made, signed = Authenticator().create(options(ada)), passkey.assertion(world.send)
    for whole, field, send, refusal in [
        *((made, one, partial(add, ada), REFUSED) for one in ("clientDataJSON", "attestationObject")),
        *(
            (signed, one, lambda sent: world.sign_in(passkey=sent), UNAUTHENTICATED)
            for one in ("clientDataJSON", "authenticatorData", "signature")
        ),
    ]:
        good = websafe_decode(whole["response"][field])
        for text in ["é", "A", *map(base64url, [*rubbish, good[:-1], good[:20], good + b"\0"])]:
            assert send(whole | {"response": whole["response"] | {field: text}}).refusal == refusal, text
        assert send(whole | {"response": None}).refusal == (422, "invalid_request")
    assert world.sign_in(passkey=signed | {"id": "é"}).refusal == UNAUTHENTICATED
    assert Authenticator(bytes(2000)).register(ada).refusal == REFUSED
    assert (add(ada, made).status, world.sign_in(passkey=signed).status) == (201, 201)


def test_a_banned_player_signs_in_only_to_delete_the_account(world, ada, passkey):
    made = Authenticator().create(options(ada))
    features.ban(world.backend, ada.id)
    assert add(ada, made).refusal == (403, "banned")
    session = passkey.sign_in(world.send).ok
    back = Person(world.send, session)
    assert (session["banned"], back.send("GET", "/v1/games").refusal) == (True, (403, "banned"))
    assert back.send("DELETE", "/v1/me").status == 204


def test_a_deletion_stops_a_passkey_at_once_and_erases_it(world, ada, passkey):
    options(ada)
    assert {"passkey", "registration"} < kinds(world)
    ada.send("DELETE", "/v1/me")
    assert passkey.sign_in(world.send).refusal == UNAUTHENTICATED
    for _ in range(2):
        world.advance(60)
    assert not {"passkey", "registration"} & kinds(world)
    assert ada.id not in str(world.items_but_endings())


def test_an_export_shows_a_passkey_without_its_key_or_a_challenge(ada, passkey):
    options(ada)
    items = {item["kind"]: item["attributes"] for item in ada.send("GET", "/v1/me/export").ok["items"]}
    assert set(items) == {"player", "player/passkey", "player/session"}
    exported = items["player/passkey"]
    assert (exported["name"], exported["rpId"]) == ("Passkey", "sixto.test")
    assert exported["publicKey"] == exported["credentialId"] == "(withheld)"


def test_the_logs_hold_nothing_of_a_passkey(world, logs, ada, passkey):
    signed = passkey.assertion(world.send)
    assert world.sign_in(passkey=signed).ok["token"] not in json.dumps(logs())
    assert not any(secret in json.dumps(logs()) for secret in (signed["id"], passkey.id.hex()))


def test_writes_that_the_sdk_repeats_still_succeed(world, ada):
    passkey = Authenticator()
    with around_calls(world.dynamodb, sdk_repeats_writes):
        assert (passkey.register(ada).status, passkey.sign_in(world.send).status) == (201, 201)
        assert (len(sessions(ada)), remove_first(ada).status, len(sessions(ada))) == (2, 204, 1)


def test_a_registration_that_is_killed_at_any_call_can_be_sent_again(world):
    for call in count():
        ada, passkey = world.person(), Authenticator()
        made = passkey.create(options(ada))
        with before_call(world.dynamodb, call, kill) as killed, suppress(Killed):
            add(ada, made)
        assert [add(ada, made).ok] == listed(ada)
        assert passkey.sign_in(world.send).ok["player"]["id"] == ada.id
        if not killed:
            break
    assert call > 3


def test_a_sign_in_that_is_killed_at_any_call_gives_at_most_one_token_and_a_new_challenge_works(
    world, passkey
):
    resends = []
    for call in count():
        signed = passkey.assertion(world.send)
        with before_call(world.dynamodb, call, kill) as killed, suppress(Killed):
            world.sign_in(passkey=signed)
        if not killed:
            break
        resends.append(world.sign_in(passkey=signed).status)
        assert [world.sign_in(passkey=signed).status, passkey.sign_in(world.send).status] == [401, 201]
    # Only the two reads that tell the new session of the player's devices come after the challenge is used.
    assert resends == [201] * (call - 2) + [401] * 2


def test_a_request_that_races_its_twin_makes_one_passkey_and_one_session(world):
    for call in count():
        ada, passkey = world.person(), Authenticator()
        register = partial(add, ada, passkey.create(options(ada)))
        with before_call(world.dynamodb, call, register) as twins:
            added = register().ok
        assert [added] == listed(ada)
        assert all(twin.ok == added for twin in twins)
        sign_in = partial(world.sign_in, passkey=passkey.assertion(world.send))
        with before_call(world.dynamodb, call, sign_in) as raced:
            answers = [sign_in(), *raced]
        assert ([answer.status for answer in answers].count(201), len(sessions(ada))) == (1, 2)
        if not raced:
            break
    assert call > 5


def test_a_registration_that_races_a_deletion_leaves_nothing(world):
    for call in count():
        ada = world.person()
        made = Authenticator().create(options(ada))
        with before_call(world.dynamodb, call, partial(ada.send, "DELETE", "/v1/me")) as raced:
            assert add(ada, made).status in (201, 401)
        if not raced:
            break
        for _ in range(2):
            world.advance(60)
        assert ada.id not in str(world.items_but_endings())
    assert call > 3
