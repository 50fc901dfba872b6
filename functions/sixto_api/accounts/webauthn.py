"""Checking what an authenticator sent. Imported on use: fido2 would slow other routes' cold starts."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from fido2 import cbor
from fido2.cose import CoseKey
from fido2.server import Fido2Server, reject_cross_origin
from fido2.utils import websafe_decode, websafe_encode
from fido2.webauthn import (
    Aaguid,
    AttestedCredentialData,
    CollectedClientData,
    PublicKeyCredentialRpEntity,
    UserVerificationRequirement,
)

from sixto_core.errors import Refused
from sixto_core.services.accounts.passkeys import Credential, not_added, not_signed_in

from .passkey_requests import PasskeyAssertion, PasskeyRegistration
from .passkey_views import ALGORITHMS, RP_NAME

# The longest credential id that WebAuthn allows, with an RSA key of 4096 bits.
_MOST_CREDENTIAL_BYTES = 1600
_LONGEST_CAUSE = 100


def registered(sent: PasskeyRegistration, rp_id: str, origins: Sequence[str]) -> tuple[Credential, str]:
    """The new credential, and the challenge that it answers, which the caller must look up."""
    with _refusing(not_added):
        attestation: Any = cbor.decode(websafe_decode(sent.response.attestationObject))
        # fido2 would take a number here for the size of a buffer to allocate.
        if not isinstance(attestation["authData"], bytes):
            raise ValueError("Its authData is no string of bytes")
        server, state = _ceremony(sent, rp_id, origins)
        made = server.register_complete(state, _as_json(sent)).credential_data
        if made is None or len(made) > _MOST_CREDENTIAL_BYTES:
            raise ValueError("Its id or its key is too long")
        return Credential(made.credential_id, rp_id, cbor.encode(made.public_key)), _challenge(sent)


def credential_id(sent: PasskeyAssertion) -> bytes:
    with _refusing(not_signed_in):
        return websafe_decode(sent.id)


def signed_challenge(sent: PasskeyAssertion, credential: Credential, origins: Sequence[str]) -> str:
    """The challenge that this credential has signed, which the caller must look up."""
    with _refusing(not_signed_in):
        public_key: Any = cbor.decode(credential.public_key)
        known = AttestedCredentialData.create(Aaguid.NONE, credential.id, CoseKey.parse(public_key))
        server, state = _ceremony(sent, credential.rp_id, origins)
        server.authenticate_complete(state, [known], _as_json(sent))
        return _challenge(sent)


def _ceremony(
    sent: PasskeyRegistration | PasskeyAssertion, rp_id: str, origins: Sequence[str]
) -> tuple[Fido2Server, Any]:
    server = Fido2Server(
        PublicKeyCredentialRpEntity(name=RP_NAME, id=rp_id),
        verify_origin=lambda origin: origin in origins,
        verify_top_origin=reject_cross_origin,
        allowed_algorithms=ALGORITHMS,
    )
    _, state = server.authenticate_begin(
        challenge=websafe_decode(_challenge(sent)), user_verification=UserVerificationRequirement.REQUIRED
    )
    return server, state


def _challenge(sent: PasskeyRegistration | PasskeyAssertion) -> str:
    return websafe_encode(CollectedClientData(websafe_decode(sent.response.clientDataJSON)).challenge)


def _as_json(sent: PasskeyRegistration | PasskeyAssertion) -> dict[str, Any]:
    return {"rawId": sent.id, "response": sent.response.model_dump()}


@contextmanager
def _refusing(refusal: Callable[[str], Refused]) -> Iterator[None]:
    """fido2 names a failed check in a plain `ValueError`, and raises anything at all on damaged data."""
    try:
        yield
    except Exception as error:
        cause = str(error)[:_LONGEST_CAUSE].rstrip(".") if type(error) is ValueError else "it is malformed"
        raise refusal(cause[:1].lower() + cause[1:]) from None
