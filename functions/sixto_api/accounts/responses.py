from typing import NotRequired

from typing_extensions import TypedDict

from ..http.responses import Timestamp


class Identity(TypedDict):
    """A sign-in with an OpenID Connect provider."""

    issuer: str
    """The provider's issuer URL."""


class Player(TypedDict):
    """A person's account."""

    id: str
    """Equals `playerId` in his seats."""
    name: str
    """Show it as text, never as markup."""
    identities: NotRequired[list[Identity]]
    """His linked sign-ins. Left out of a session."""


class Session(TypedDict):
    """A phone's sign-in."""

    player: Player
    """Who is signed in."""
    token: str
    """For `Authorization: Bearer <token>`. It is shown once and does not expire."""


class TransferCode(TypedDict):
    """Signs in one more phone, once."""

    code: str
    """To send as `transferCode` from the other phone."""
    expiresAt: Timestamp
    """When it stops working."""
