from pydantic import BaseModel, ConfigDict

from ..http.names import Label
from ..http.requests import Request


class _FromPlatform(BaseModel):
    """WebAuthn's own JSON, to which platforms add fields and nulls."""

    model_config = ConfigDict(strict=True, extra="ignore", defer_build=True)


class PasskeyAttestation(_FromPlatform):
    """WebAuthn's `AuthenticatorAttestationResponseJSON`. Its other fields are ignored."""

    clientDataJSON: str
    """In base64url."""
    attestationObject: str
    """In base64url."""


class PasskeyRegistration(_FromPlatform):
    """WebAuthn's `RegistrationResponseJSON`. Send it whole: its other fields are ignored."""

    id: str
    """The credential's id, in base64url."""
    response: PasskeyAttestation
    """What the authenticator made."""


class PasskeySignature(_FromPlatform):
    """WebAuthn's `AuthenticatorAssertionResponseJSON`. Its other fields are ignored."""

    clientDataJSON: str
    """In base64url."""
    authenticatorData: str
    """In base64url."""
    signature: str
    """In base64url."""


class PasskeyAssertion(_FromPlatform):
    """WebAuthn's `AuthenticationResponseJSON`. Send it whole: its other fields are ignored."""

    id: str
    """The credential's id, in base64url."""
    response: PasskeySignature
    """What the authenticator signed."""


class NewPasskey(Request):
    """A passkey to add."""

    credential: PasskeyRegistration
    """What the platform made from the options."""
    name: Label | None = None
    """To tell it from your others, such as the phone's name. Without one it is called `Passkey`."""


class PasskeyWish(Request):
    """Which passkeys to ask for."""

    rp_id: str | None = None
    """One of the config's `rpIds`. Without it, the first."""
