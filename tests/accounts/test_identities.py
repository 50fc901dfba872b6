import hashlib
import hmac
import json
import time

import jwt
import pytest
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from jwt.utils import base64url_encode

from tests.support.faults import before_call
from tests.support.issuer import new_key
from tests.support.people import Person
from tests.support.world import World


@pytest.fixture
def world(issuer):
    return World(**issuer.environment)


def link(person, token):
    return person.send("POST", "/v1/me/identities", {"idToken": token})


def by_hand(header, claims, secret=b""):
    signed = b".".join(base64url_encode(json.dumps(part).encode()) for part in (header, claims))
    return (signed + b"." + base64url_encode(hmac.digest(secret, signed, "sha256"))).decode()


def with_the_public_key_as_secret(issuer):
    public = issuer.keys["first"].public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    return by_hand({"alg": "HS256", "kid": "first"}, issuer.claims(), public)


BAD_TOKENS = {
    "expired": lambda issuer: issuer.token(exp=time.time() - 60),
    "no expiry": lambda issuer: issuer.token(exp=None),
    "not yet valid": lambda issuer: issuer.token(nbf=time.time() + 300),
    "unsigned": lambda issuer: jwt.encode(issuer.claims(), None, "none", {"kid": "first"}),
    "another key": lambda issuer: issuer.token(key=new_key()),
    "unknown key": lambda issuer: issuer.token(kid="other", key=new_key()),
    "another algorithm": lambda issuer: issuer.token(algorithm="PS256"),
    "symmetric": with_the_public_key_as_secret,
    "another audience": lambda issuer: issuer.token(aud="their.app"),
    "no audience": lambda issuer: issuer.token(aud=None),
    "another issuer": lambda issuer: issuer.token(iss=f"{issuer.url}/other"),
    "no subject": lambda issuer: issuer.token(sub=None),
    "odd issuer": lambda issuer: by_hand({"alg": "RS256"}, issuer.claims(iss=[issuer.url])),
    "odd header": lambda issuer: by_hand({"alg": ["RS256"], "kid": "first"}, issuer.claims()),
    "odd key id": lambda issuer: by_hand({"alg": "RS256", "kid": {}}, issuer.claims()),
    "deep": lambda issuer: ".".join([base64url_encode(b"[" * 3000).decode()] * 3),
    "no token at all": lambda issuer: "é.é",
}


def test_a_linked_identity_signs_in_as_its_player(world, issuer):
    ada = world.person()
    for _ in range(2):
        assert [one["issuer"] for one in link(ada, issuer.token()).ok["identities"]] == [issuer.url]
    assert world.sign_in(idToken=issuer.token(), name="Ignored").ok["player"] == {"id": ada.id, "name": "Ada"}
    assert "subject-1" not in str(world.items())


def test_a_first_visit_needs_a_name(world, issuer):
    assert world.sign_in(idToken=issuer.token()).json["errors"][0]["field"] == "name"
    player = world.sign_in(idToken=issuer.token(), name="Ada").ok["player"]
    assert world.sign_in(idToken=issuer.token()).ok["player"] == player


@pytest.mark.parametrize("call", range(1, 6))
def test_two_first_visits_at_once_make_one_player(world, issuer, call):
    def visit():
        return world.sign_in(idToken=issuer.token(), name="Ada").ok["player"]

    with before_call(world.dynamodb, call, visit) as players:
        assert [visit()] == players
    assert sum("name" in item for item in world.items()) == 1


def test_an_identity_belongs_to_one_player_until_their_account_is_deleted(world, issuer):
    ada, bo = Person(world.send, world.sign_in(idToken=issuer.token(), name="Ada").ok), world.person()
    assert link(bo, issuer.token()).refusal == (409, "identity_in_use")
    assert bo.send("GET", "/v1/me").ok["identities"] == []
    ada.send("DELETE", "/v1/me")
    assert link(bo, issuer.token()).ok["identities"]
    world.advance(60)
    assert world.sign_in(idToken=issuer.token()).ok["player"]["id"] == bo.id


@pytest.mark.parametrize("kind", BAD_TOKENS)
def test_a_bad_id_token_is_refused(world, issuer, kind):
    token = BAD_TOKENS[kind](issuer)
    assert world.sign_in(idToken=token, name="Ada").refusal == (401, "unauthenticated")
    assert link(world.person(), token).refusal == (401, "unauthenticated")


def test_a_stack_without_issuers_takes_no_id_token(issuer):
    assert World().sign_in(idToken=issuer.token(), name="Ada").refusal == (401, "unauthenticated")
    assert issuer.fetches == 0


@pytest.mark.parametrize(
    ("claim", "is_taken"),
    [
        ("n-1", True),
        (hashlib.sha256(b"n-1").hexdigest(), True),
        ("n-2", False),
        (None, False),
        (["n-1"], False),
    ],
)
def test_a_nonce_must_be_the_tokens_as_it_is_or_hashed(world, issuer, claim, is_taken):
    proof = {"idToken": issuer.token(nonce=claim), "nonce": "n-1"}
    answers = [
        world.person().send("POST", "/v1/me/identities", proof),
        world.send("POST", "/v1/sessions", proof),
    ]
    assert [answer.status for answer in answers] == ([200, 201] if is_taken else [401, 401])


def test_an_unlinked_identity_is_free_for_another_player(world, issuer):
    ada, bo = world.person("Ada"), world.person("Bo")
    [linked] = link(ada, issuer.token()).ok["identities"]
    assert bo.send("DELETE", f"/v1/me/identities/{linked['id']}").status == 204
    assert ada.send("GET", "/v1/me/identities").ok == {"identities": [linked]}
    assert ada.send("DELETE", f"/v1/me/identities/{linked['id']}").status == 204
    assert "identity#" not in str(world.items_but_endings())
    link(bo, issuer.token())
    assert ada.send("DELETE", f"/v1/me/identities/{linked['id']}").status == 204
    assert world.sign_in(idToken=issuer.token()).ok["player"]["id"] == bo.id


@pytest.mark.parametrize("call", range(7))
def test_linking_again_beside_an_unlink_leaves_nothing_after_a_deletion(world, issuer, call):
    ada = world.person()
    path = f"/v1/me/identities/{link(ada, issuer.token()).ok['identities'][0]['id']}"
    with before_call(world.dynamodb, call, lambda: ada.send("DELETE", path)) as unlinked:
        link(ada, issuer.token())
    assert unlinked[0].status == 204
    ada.send("DELETE", "/v1/me")
    for _ in range(3):
        world.advance(60)
    assert ada.id not in str(world.items_but_endings())


def test_guests_and_first_visits_share_the_daily_limit_of_an_address(issuer, monkeypatch):
    monkeypatch.setattr("sixto_core.services.accounts.rate_limit.SIGN_UPS_A_DAY", 12)
    world = World(SIXTO_RATE_LIMIT="10", **issuer.environment)

    def sign_up(name="Ada", address="127.0.0.1"):
        world.stack.move_clock(60)
        return world.send("POST", "/v1/players", {"name": name}, source_ip=address)

    assert [sign_up("").status, *(sign_up().status for _ in range(11))] == [422] + [201] * 11
    assert world.sign_in(idToken=issuer.token(), name="Bo").status == 201
    refused = sign_up()
    assert (
        refused.refusal
        == world.sign_in(idToken=issuer.token(sub="2"), name="Cy").refusal
        == (429, "rate_limited")
    )
    assert "12 players a day" in refused.json["detail"]
    assert world.sign_in(idToken=issuer.token()).status == sign_up(address="203.0.113.9").status == 201
    world.stack.move_clock(refused.json["retryAfter"] - 120)
    assert sign_up().status == 201


def test_an_id_token_signs_in_once_and_may_be_resent_for_two_minutes(world, issuer):
    token = issuer.token()
    ada = world.sign_in(idToken=token, name="Ada").ok["player"]
    for seconds in (60, 60):
        world.advance(seconds)
        assert world.sign_in(idToken=token, name="Ada").ok["player"] == ada
    world.advance(1)
    for spelling in (token, f"{token}=="):
        assert "signed in already" in world.sign_in(idToken=spelling).json["detail"]
    assert world.sign_in(idToken=issuer.token()).ok["player"] == ada


def test_linking_and_refusals_do_not_use_up_an_id_token(world, issuer):
    ada, token = world.person(), issuer.token()
    assert world.sign_in(idToken=token).status == 422
    assert world.sign_in(idToken=token, name="Ada", nonce="another").status == 401
    assert link(ada, token).ok
    world.advance(121)
    assert world.sign_in(idToken=token).ok["player"]["id"] == ada.id
