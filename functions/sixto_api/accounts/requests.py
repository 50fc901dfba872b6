from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from sixto_core.services.holidays.booking import DAYS_A_YEAR

from ..http.names import Label, Name
from ..http.requests import FieldError, Request, Trimmed, Whole, typed_code
from .passkey_requests import PasskeyAssertion

IdToken = Annotated[str, Field(min_length=1), Trimmed]
Nonce = Annotated[str, Field(min_length=1, max_length=512)]
TypedCode = Annotated[str, AfterValidator(typed_code)]


# For a new player and for a change alike, because generated clients have this name in both calls.
class Named(Request):
    """What a player chooses. In a change, a field that is left out stays as it is."""

    name: Name | None = None
    """Required for a new player. Any script, emoji included. It is trimmed and NFC-normalised; control
    characters, direction overrides and names that draw nothing are refused."""
    listed: bool | None = None
    """False keeps you off the leaderboard."""
    device_name: Label | None = None
    """Only for a new player: what your list of sessions calls this phone."""
    invite_code: TypedCode | None = None
    """Only for a new player. It is needed where the config's `signUp` is `invited`, and ignored elsewhere.
    Case, spaces and dashes do not matter."""


class NewHoliday(Request):
    """A holiday's length."""

    days: Annotated[int, Field(ge=1, le=DAYS_A_YEAR), Whole]
    """Counted from now, or from the start of the holiday that you are on."""


class OtherAccount(Request):
    """An account to merge."""

    token: Annotated[str, Field(min_length=1, max_length=512), Trimmed]
    """One of its tokens."""


class NewIdentity(Request):
    """A sign-in to link."""

    id_token: IdToken
    """An OpenID Connect ID token from a provider that the server trusts."""
    nonce: Nonce | None = None
    """As for signing in."""


class SignIn(Request):
    """One of a transfer code, a recovery key, a passkey, an ID token and the cookie."""

    transfer_code: TypedCode | None = None
    """From the phone that is signed in. Case, spaces and dashes do not matter."""
    recovery_key: TypedCode | None = None
    """The player's latest. Case, spaces and dashes do not matter."""
    passkey: PasskeyAssertion | None = None
    """What the platform signed for the options of `POST /v1/sessions/passkey-options`."""
    id_token: IdToken | None = None
    """An OpenID Connect ID token from a provider that the server trusts. It signs in once, and may be sent
    again for two minutes from then."""
    nonce: Nonce | None = None
    """With `idToken`: the token's `nonce` must be this text, or its SHA-256 in hex."""
    name: Name | None = None
    """The name of the new player, if the ID token's identity has none yet."""
    invite_code: TypedCode | None = None
    """For that new player, as in `POST /v1/players`. A refusal does not use the ID token up."""
    cookie: bool | None = None
    """True for the session in this browser's cookie."""
    device_name: Label | None = None
    """What your list of sessions calls this phone. The cookie's session keeps the name that it has."""

    @model_validator(mode="after")
    def _has_one_proof(self) -> Self:
        proofs = (self.transfer_code, self.recovery_key, self.passkey, self.id_token, self.cookie or None)
        if sum(proof is not None for proof in proofs) != 1:
            raise FieldError(
                "transferCode", "Send just one of transferCode, recoveryKey, passkey, idToken and cookie"
            )
        if self.nonce is not None and self.id_token is None:
            raise FieldError("nonce", "A nonce goes only with an idToken")
        return self
