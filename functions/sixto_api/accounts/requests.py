from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from ..http.requests import FieldError, Request, Trimmed, typed_code
from .names import Name

IdToken = Annotated[str, Field(min_length=1), Trimmed]


class Named(Request):
    """A player's name."""

    name: Name
    """Any script, emoji included. It is trimmed and NFC-normalised; control characters, direction
    overrides and names that draw nothing are refused."""


class NewIdentity(Request):
    """A sign-in to link."""

    id_token: IdToken
    """An OpenID Connect ID token from a provider that the server trusts."""


class SignIn(Request):
    """Either a transfer code or an ID token."""

    transfer_code: Annotated[str, AfterValidator(typed_code)] | None = None
    """From the phone that is signed in. Case, spaces and dashes do not matter."""
    id_token: IdToken | None = None
    """An OpenID Connect ID token from a provider that the server trusts."""
    name: Name | None = None
    """The name of the new player, if the ID token's identity has none yet."""

    @model_validator(mode="after")
    def _has_one_proof(self) -> Self:
        if (self.transfer_code is None) == (self.id_token is None):
            raise FieldError("transferCode", "Send either transferCode or idToken")
        return self
