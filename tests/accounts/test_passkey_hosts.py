"""Which hosts, pages and apps share a stack's passkeys."""

import pytest

from tests.support.authenticator import Authenticator, base64url
from tests.support.people import UNAUTHENTICATED, Person
from tests.support.world import World

GATEWAY, DOMAIN = "a1b2.execute-api.us-east-1.amazonaws.com", "play.example.com"
CERTIFICATE = bytes(range(224, 256))


def at(world, host, scheme="https"):
    """A `send` function that calls this host."""
    return lambda method, target, body=None, headers=None: world.send(
        method, target, body, {"host": host, "x-forwarded-proto": scheme, **(headers or {})}
    )


def rp_ids(send):
    return send("GET", "/v1/config").ok["rpIds"]


def test_adding_a_domain_loses_no_passkey(monkeypatch):
    world, old, new = World(SIXTO_GATEWAY_URL=f"https://{GATEWAY}"), Authenticator(), Authenticator()
    gateway, domain = at(world, GATEWAY), at(world, DOMAIN)
    old.register(ada := Person.sign_up(gateway, "Ada"))
    assert rp_ids(gateway) == [GATEWAY]

    world.backend.config = world.backend.config._replace(public_url=f"https://{DOMAIN}")
    monkeypatch.setenv("SIXTO_GATEWAY_URL", f"https://{GATEWAY}")
    monkeypatch.setenv("SIXTO_PUBLIC_URL", f"https://{DOMAIN}")
    ada.transport = domain
    assert (rp_ids(domain), rp_ids(gateway)) == ([DOMAIN, GATEWAY], [GATEWAY, DOMAIN])
    assert f"https://{DOMAIN}" in gateway("GET", "/.well-known/webauthn").ok["origins"]
    assert ada.send("POST", "/v1/me/passkeys/options").ok["excludeCredentials"] == []
    new.register(ada)
    for passkey, rp_id in [(old, GATEWAY), (new, DOMAIN)]:
        options = domain("POST", "/v1/sessions/passkey-options", {"rpId": rp_id}).ok
        signed = passkey.get(options, origin=f"https://{DOMAIN}")
        assert domain("POST", "/v1/sessions", {"passkey": signed}).ok["player"]["id"] == ada.id
    for faults in ({}, {"rp_id": GATEWAY}):
        assert old.sign_in(domain, **faults).refusal == UNAUTHENTICATED


def test_no_challenge_is_given_for_a_strange_host(world):
    answer = world.send("POST", "/v1/sessions/passkey-options", {"rpId": "elsewhere.test"})
    assert (answer.refusal, answer.json["errors"][0]["field"]) == ((422, "invalid_request"), "rpId")
    assert world.send("GET", "/.well-known/webauthn").status == 404


def test_passkeys_work_at_localhost_with_its_port(world):
    local, passkey = at(world, "localhost:8000", "http"), Authenticator()
    assert rp_ids(local) == ["localhost"]
    assert passkey.register(Person.sign_up(local, "Ada"), origin="http://localhost:8000").status == 201
    assert [passkey.sign_in(local, origin=f"http://localhost:{port}").status for port in (8000, 9)] == [
        201,
        401,
    ]


@pytest.mark.parametrize("host", ["127.0.0.1:8000", "[::1]:8000"])
def test_behind_a_proxy_that_calls_an_ip_address_a_passkey_belongs_to_the_public_host(host):
    proxied, passkey = at(World(SIXTO_PUBLIC_URL=f"https://{DOMAIN}"), host), Authenticator()
    assert rp_ids(proxied)[0] == DOMAIN
    assert passkey.register(Person.sign_up(proxied, "Ada")).status == passkey.sign_in(proxied).status == 201


def test_only_the_operators_android_app_uses_passkeys():
    world, passkey = World(SIXTO_ANDROID_FINGERPRINTS=f"mistyped, {CERTIFICATE.hex(':')}"), Authenticator()
    own, other = (f"android:apk-key-hash:{base64url(one)}" for one in (CERTIFICATE, bytes(32)))
    assert passkey.register(world.person(), origin=own, androidPackageName="org.example.sixto").status == 201
    assert [passkey.sign_in(world.send, origin=origin).status for origin in (own, other)] == [201, 401]
    assert passkey.sign_in(world.send).status == 201


def test_the_app_files_let_the_apps_use_the_sites_passkeys(world, monkeypatch):
    monkeypatch.setenv("SIXTO_APPLE_APP_IDS", "TEAM.org.example.sixto")
    monkeypatch.setenv("SIXTO_ANDROID_PACKAGE", "org.example.sixto")
    monkeypatch.setenv("SIXTO_ANDROID_FINGERPRINTS", CERTIFICATE.hex(":"))
    apple = world.send("GET", "/.well-known/apple-app-site-association").ok
    [android] = world.send("GET", "/.well-known/assetlinks.json").ok
    assert apple["webcredentials"] == {"apps": ["TEAM.org.example.sixto"]}
    assert "delegate_permission/common.get_login_creds" in android["relation"]
