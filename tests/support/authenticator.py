"""A phone's authenticator and its browser, in software. Of fido2 it uses only the CBOR."""

import base64
import hashlib
import json
import secrets

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from fido2 import cbor

PRESENT, VERIFIED, SYNCED, ATTESTED = 0x01, 0x04, 0x18, 0x40


def base64url(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class Authenticator:
    """Holds one passkey. `origin`, `rp_id`, `flags` or a field of the client data make it misbehave."""

    def __init__(self, credential_id=None):
        self.id, self._key = credential_id or secrets.token_bytes(16), ec.generate_private_key(ec.SECP256R1())
        self._user_handle = None

    def create(self, options, rp_id=None, flags=PRESENT | VERIFIED, **client):
        """A `RegistrationResponseJSON`."""
        self._user_handle, host = options["user"]["id"], options["rp"]["id"]
        point = self._key.public_key().public_numbers()
        key = cbor.encode({1: 2, 3: -7, -1: 1, -2: point.x.to_bytes(32), -3: point.y.to_bytes(32)})
        data = _data(rp_id or host, flags | ATTESTED) + bytes(16) + len(self.id).to_bytes(2) + self.id + key
        return self._credential(
            clientDataJSON=base64url(_client_data("webauthn.create", options, host, client)),
            attestationObject=base64url(cbor.encode({"fmt": "none", "attStmt": {}, "authData": data})),
            transports=["internal", "hybrid"],
            publicKey=None,
        )

    def get(self, options, rp_id=None, flags=PRESENT | VERIFIED, **client):
        """An `AuthenticationResponseJSON`."""
        client_data = _client_data("webauthn.get", options, options["rpId"], client)
        data = _data(rp_id or options["rpId"], flags)
        signature = self._key.sign(data + hashlib.sha256(client_data).digest(), ec.ECDSA(hashes.SHA256()))
        return self._credential(
            clientDataJSON=base64url(client_data),
            authenticatorData=base64url(data),
            signature=base64url(signature),
            userHandle=self._user_handle,
        )

    def register(self, person, name=None, **faults):
        """The answer to adding this passkey to the person's account."""
        credential = self.create(person.send("POST", "/v1/me/passkeys/options").ok, **faults)
        return person.send("POST", "/v1/me/passkeys", {"credential": credential, "name": name})

    def assertion(self, send, **faults):
        return self.get(send("POST", "/v1/sessions/passkey-options").ok, **faults)

    def sign_in(self, send, **faults):
        return send("POST", "/v1/sessions", {"passkey": self.assertion(send, **faults)})

    def _credential(self, **response):
        return {
            "id": base64url(self.id),
            "rawId": base64url(self.id),
            "type": "public-key",
            "authenticatorAttachment": None,
            "clientExtensionResults": {"credProps": {"rk": True}},
            "response": response,
        }


def _data(rp_id, flags):
    """The counter stays at 0, as that of a synced passkey does."""
    return hashlib.sha256(rp_id.encode()).digest() + bytes([flags | SYNCED]) + bytes(4)


def _client_data(kind, options, host, changes):
    usual = {"type": kind, "challenge": options["challenge"], "origin": f"https://{host}"}
    return json.dumps(usual | changes).encode()
