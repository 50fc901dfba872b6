"""The connections to a push service, over TLS on loopback."""

import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from sixto_core.services.push.channel import PushLater
from tests.support.push_service import Browser, running_push_service


@pytest.fixture
def service(tmp_path, monkeypatch):
    """A push service whose certificate is for 127.0.0.1, and is trusted."""
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=push")
    now, day = datetime.now(UTC), timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False)
        .sign(key, SHA256())
    )
    both = tmp_path / "push.pem"
    secret = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    both.write_bytes(certificate.public_bytes(Encoding.PEM) + secret)
    monkeypatch.setenv("SSL_CERT_FILE", str(both))
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(both)
    with running_push_service(tls=tls) as service:
        yield service


def push_at_once(service, count, host="fcm.googleapis.com"):
    waits = [service.post(Browser(host).endpoint, {}, b"push") for _ in range(count)]
    return [wait().status for wait in waits]


def drop_connections(service):
    for connection in service.connections:
        connection.is_dropped = True


def test_pushes_on_dropped_connections_arrive_at_once(service):
    for _ in range(3):
        assert push_at_once(service, 5) == [201] * 5
        drop_connections(service)
    assert len(service.requests) == 15


def test_the_certificates_are_loaded_once_for_all_connections(service, monkeypatch):
    loads, load = [], ssl.SSLContext.load_default_certs
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda context: loads.append(load(context)))
    push_at_once(service, 5)
    drop_connections(service)
    push_at_once(service, 5)
    assert len(service.connections) > 1
    assert len(loads) == 1


def test_a_certificate_for_another_host_is_refused(service):
    with pytest.raises(PushLater, match="SSLError"):
        push_at_once(service, 1, "updates.push.services.mozilla.com")
    assert service.requests == []


def test_a_certificate_that_is_not_trusted_is_refused(service, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    with pytest.raises(PushLater, match="SSLError"):
        push_at_once(service, 1)
    assert service.requests == []
