from base64 import urlsafe_b64encode

from sixto_core.services.accounts.challenges import VALID_SECONDS
from sixto_core.services.accounts.passkeys import Passkey
from sixto_core.services.accounts.players import Profile
from sixto_core.times import timestamp

from . import passkey_responses as responses

RP_NAME = "Sixto"
ALGORITHMS = (-7, -8, -257)
"""ES256, EdDSA, and RS256 for Windows Hello."""


def passkey_view(passkey: Passkey) -> responses.Passkey:
    return {"id": passkey.id, "name": passkey.name, "createdAt": timestamp(passkey.created_at)}


def creation_options(
    profile: Profile, known: list[Passkey], rp_id: str, challenge: str
) -> responses.PasskeyCreationOptions:
    return {
        "rp": {"id": rp_id, "name": RP_NAME},
        "user": {"id": _base64url(profile.id.encode()), "name": profile.name, "displayName": profile.name},
        "challenge": challenge,
        "pubKeyCredParams": [{"type": "public-key", "alg": algorithm} for algorithm in ALGORITHMS],
        "timeout": VALID_SECONDS * 1000,
        "excludeCredentials": [
            {"type": "public-key", "id": _base64url(passkey.credential.id)}
            for passkey in known
            if passkey.credential.rp_id == rp_id
        ],
        "authenticatorSelection": {
            "residentKey": "required",
            "requireResidentKey": True,
            "userVerification": "required",
        },
        "attestation": "none",
    }


def request_options(rp_id: str, challenge: str) -> responses.PasskeyRequestOptions:
    return {
        "challenge": challenge,
        "timeout": VALID_SECONDS * 1000,
        "rpId": rp_id,
        "allowCredentials": [],
        "userVerification": "required",
    }


def _base64url(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")
