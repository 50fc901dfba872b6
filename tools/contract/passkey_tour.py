"""The tour's steps with a passkey."""

from typing import Any
from unittest.mock import patch

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from fido2.cose import CoseKey
from fido2.utils import sha256, websafe_encode
from fido2.webauthn import (
    Aaguid,
    AttestationObject,
    AttestedCredentialData,
    AuthenticatorData,
    CollectedClientData,
)

from sixto_core.services.accounts import passkeys

from .recording import Recording


def use_passkeys(api: Recording, token: str) -> None:
    body = {"credential": _made_for(api.call("begin_passkey", token)), "name": "Ben's phone"}
    passkey = api.call("add_passkey", token, body)
    api.call("list_passkeys", token)
    api.call("begin_passkey_sign_in", body={"rpId": "sixto.example"})
    with patch.object(passkeys, "MAX_PASSKEYS", 1):
        api.call("begin_passkey", token)
    api.call("remove_passkey", token, passkey_id=passkey["id"])
    api.call("add_passkey", token, body)


def _made_for(options: Any) -> dict[str, Any]:
    host, credential_id, flags = options["rp"]["id"], sha256(b"example")[:16], AuthenticatorData.FLAG
    public_key = Ed25519PrivateKey.from_private_bytes(bytes(32)).public_key()
    key = CoseKey.for_name("EdDSA").from_cryptography_key(public_key)
    credential = AttestedCredentialData.create(Aaguid.NONE, credential_id, key)
    data = AuthenticatorData.create(sha256(host.encode()), flags.UP | flags.UV | flags.AT, 0, credential)
    client_data = CollectedClientData.create("webauthn.create", options["challenge"], f"https://{host}")
    attestation = websafe_encode(AttestationObject.create("none", data, {}))
    return {
        "id": websafe_encode(credential_id),
        "response": {"clientDataJSON": client_data.b64, "attestationObject": attestation},
    }
