"""A browser's subscription, and a push service on loopback that checks what a real one would."""

import base64
import hmac
import json
import secrets
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from sixto_core.services.push.web.posting import Poster
from tests.support.serving import serving

SILENT = "silent"
HANGS_UP = "hangs up"


def to_text(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def from_text(text):
    return base64.urlsafe_b64decode(text + "==")


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def _hkdf(salt, material, info, length):
    return hmac.digest(hmac.digest(salt, material, "sha256"), info + b"\1", "sha256")[:length]


class Browser:
    def __init__(self, host="fcm.googleapis.com"):
        self.endpoint = f"https://{host}/send/{secrets.token_hex(8)}"
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)

    @property
    def subscription(self):
        keys = {"p256dh": to_text(self._point), "auth": to_text(self._auth)}
        return {"endpoint": self.endpoint, "expirationTime": None, "keys": keys}

    def register(self, person, **choices):
        body = {"platform": "web", "subscription": self.subscription, **choices}
        assert person.send("PUT", "/v1/me/devices/browser", body).status == 204
        return self

    def decrypt(self, body):
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _public_key(sender))
        material = _hkdf(self._auth, shared, b"WebPush: info\0" + self._point + sender, 32)
        key = _hkdf(salt, material, b"Content-Encoding: aes128gcm\0", 16)
        plain = AESGCM(key).decrypt(_hkdf(salt, material, b"Content-Encoding: nonce\0", 12), sealed, None)
        assert plain.endswith(b"\2")
        return json.loads(plain[:-1])


def vapid_claims(headers, public_key, endpoint):
    token, key = headers["Authorization"].removeprefix("vapid t=").split(", k=")
    assert key == public_key
    audience = f"https://{urlsplit(endpoint).hostname}"
    return jwt.decode(token, _public_key(from_text(key)), ["ES256"], {"verify_exp": False}, audience=audience)


class PushService:
    def __init__(self, url, patience):
        self.requests = []
        """Each is the address that it was meant for, its headers and its body."""
        self.answers = {}
        """By address, a status, `SILENT` or `HANGS_UP`."""
        self.reason = {}, b""
        """The further headers and the body of each answer."""
        self.connections = []
        """The handler of each. One that `is_dropped` looks open until it is used."""
        self.closing = threading.Event()
        self._url, self._poster = url, Poster(patience)

    def post(self, url, headers, body):
        """The real sender, turned to loopback. Mozilla's service stands for a second host."""
        origin = self._url.replace("127.0.0.1", "localhost") if "mozilla" in url else self._url
        return self._poster(f"{origin}/{url.removeprefix('https://')}", headers, body)

    def received(self, browser):
        return [browser.decrypt(body) for address, _, body in self.requests if address == browser.endpoint]


@contextmanager
def running_push_service(patience=30, tls=None):
    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        is_dropped = False

        def handle(self):
            service.connections.append(self)
            with suppress(ConnectionError):
                super().handle()

        def do_POST(self):
            if self.is_dropped:
                raise ConnectionResetError
            address = "https:/" + self.path
            service.requests.append(
                (address, self.headers, self.rfile.read(int(self.headers["Content-Length"])))
            )
            answer = service.answers.get(address, 201)
            if answer == SILENT:
                service.closing.wait()
            if answer in (SILENT, HANGS_UP):
                raise ConnectionResetError
            headers, body = service.reason
            usual = {"Location": "/elsewhere", "Retry-After": "120", "Content-Length": len(body)}
            self.send_response(answer)
            for name, value in (usual | headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    if tls:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
    with serving(server) as port:
        service = PushService(f"{'https' if tls else 'http'}://127.0.0.1:{port}", patience)
        try:
            yield service
        finally:
            service.closing.set()
