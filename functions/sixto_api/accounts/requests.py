import unicodedata
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from ..http.requests import FieldError, Request, Tidy

MAX_NAME_LENGTH = 30

_DIRECTION_OVERRIDES = {"LRE", "RLE", "PDF", "LRO", "RLO", "LRI", "RLI", "FSI", "PDI"}
# Letters and symbols by category that draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def _showable(name: str) -> str:
    for character in name:
        is_control = unicodedata.category(character) in ("Cc", "Zl", "Zp")
        if is_control or unicodedata.bidirectional(character) in _DIRECTION_OVERRIDES:
            raise ValueError(f"U+{ord(character):04X} is a control character or a direction override")
    if all(unicodedata.category(part) in ("Cf", "Mn", "Zs") or part in _BLANKS for part in name):
        raise ValueError("A name needs at least one visible character")
    return name


Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME_LENGTH), Tidy, AfterValidator(_showable)]
IdToken = Annotated[str, Field(min_length=1), Tidy]


class Named(Request):
    """A player's name."""

    name: Name
    """Any script, emoji included. It is trimmed and NFC-normalised; control characters and direction
    overrides are refused."""


class NewIdentity(Request):
    """A sign-in to link."""

    id_token: IdToken
    """An OpenID Connect ID token from a provider that the server trusts."""


class SignIn(Request):
    """Either a transfer code or an ID token."""

    transfer_code: str | None = None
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
