"""The cookie, the recovery key, and shutting others out."""

import pytest

from tests.support.people import UNAUTHENTICATED, Person
from tests.support.push_service import Browser
from tests.support.world import DAY


def cookie_of(person, **headers):
    return person.send("PUT", "/v1/sessions/current/cookie", headers=headers).headers["set-cookie"]


def with_cookie(world, cookie, **headers):
    jar = {"cookie": f"other=1; {cookie.partition(';')[0]}"}
    return world.send("POST", "/v1/sessions", {"cookie": True}, jar | headers)


def test_the_cookie_gives_its_session_back_until_that_is_signed_out(world):
    ada = world.person()
    cookie, before = cookie_of(ada), world.items()
    assert {"HttpOnly", "Secure", "SameSite=Strict", "Path=/v1/sessions"} < set(cookie.split("; "))
    assert "Secure" not in cookie_of(ada, **{"x-forwarded-proto": "http"})
    again = with_cookie(world, cookie, origin="https://sixto.test")
    assert (again.ok["token"], again.headers["set-cookie"], world.items()) == (ada.token, cookie, before)
    out = ada.send("DELETE", "/v1/sessions/current", headers={"cookie": cookie.partition(";")[0]})
    assert "Max-Age=0" in out.headers["set-cookie"]
    assert with_cookie(world, cookie).refusal == UNAUTHENTICATED


def test_signing_one_account_out_leaves_anothers_cookie(world):
    cookie = cookie_of(world.person()).partition(";")[0]
    out = world.person().send("DELETE", "/v1/sessions/current", headers={"cookie": cookie})
    assert (out.status, out.headers.get("set-cookie")) == (204, None)


def test_no_other_route_and_no_other_origin_gets_anything_from_the_cookie(world):
    cookie = cookie_of(world.person()).partition(";")[0]
    answers = [
        world.send("GET", "/v1/me", headers={"cookie": cookie}),
        world.send("DELETE", "/v1/sessions/current", headers={"cookie": cookie}),
        world.send("GET", "/v1/me", headers={"authorization": f"Bearer {cookie.partition('=')[2]}"}),
        *(
            with_cookie(world, cookie, origin=o)
            for o in ("https://a.sixto.test", "http://sixto.test", "null")
        ),
        with_cookie(world, cookie, **{"sec-fetch-site": "same-site"}),
        *(with_cookie(world, f"sixto_session={value}") for value in ("", "zz", "ff", "é", "00" * 5000)),
    ]
    assert {answer.refusal for answer in answers} == {UNAUTHENTICATED}


def test_a_recovery_key_works_however_it_is_typed_until_the_next_is_made(world):
    ada = world.person()
    assert ada.send("GET", "/v1/me").ok["hasRecoveryKey"] is False
    key = ada.recovery_key()
    world.advance(999 * DAY)
    for typed in (key, f" {key.lower().replace('-', ' ')}\n"):
        assert (
            Person(world.send, world.sign_in(recoveryKey=typed).ok).send("GET", "/v1/me").ok["hasRecoveryKey"]
        )
    assert key.replace("-", "")[20:] not in str(world.items())
    newer = ada.recovery_key()
    assert {world.sign_in(recoveryKey=wrong).refusal for wrong in (key, newer[:-1], "Z" * 40, "")} == {
        UNAUTHENTICATED
    }
    assert world.sign_in(recoveryKey=newer).ok["player"]["id"] == ada.id


def test_other_phones_are_signed_out_and_open_codes_withdrawn(world):
    ada = world.person()
    other = Person(world.send, world.sign_in(recoveryKey=ada.recovery_key()).ok)
    other.add_device()
    cookie, code = cookie_of(other), other.transfer_code()
    for _ in range(2):
        assert {
            ada.send("DELETE", path).status for path in ("/v1/sessions/others", "/v1/me/transfer-codes")
        } == {204}
    by_code = world.sign_in(transferCode=code)
    assert {one.refusal for one in (other.send("GET", "/v1/me"), with_cookie(world, cookie), by_code)} == {
        UNAUTHENTICATED
    }
    assert sorted(item["sk"]["S"].partition("#")[0] for item in world.items_but_endings()) == [
        "-",
        "recovery",
        "session",
    ]


@pytest.mark.parametrize(
    "body", [{}, {"cookie": False}, {"cookie": True, "recoveryKey": "x"}, {"transferCode": "x", "nonce": "n"}]
)
def test_a_sign_in_takes_one_proof(world, body):
    assert world.send("POST", "/v1/sessions", body).refusal == (422, "invalid_request")


def test_a_deletion_leaves_no_key_browser_or_holiday(world):
    game, [ada, bo, _] = world.game(3)
    browser, key, cookie = Browser().register(ada), ada.recovery_key(), cookie_of(ada)
    ada.take_holiday(3)
    assert "holidayUntil" in bo.view(game)["seats"][0]
    ada.send("DELETE", "/v1/me")
    assert {world.sign_in(recoveryKey=key).refusal, with_cookie(world, cookie).refusal} == {UNAUTHENTICATED}
    for _ in range(3):
        world.advance(31)
    assert not any(word in str(world.items_but_endings()) for word in (ada.id, browser.endpoint, "pushtoken"))
    assert "holidayUntil" not in bo.view(game)["seats"][0]
