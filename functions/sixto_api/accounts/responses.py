from typing import NotRequired

from sixto_core.views.shapes import Timestamp, TypedDict


class Identity(TypedDict):
    """A sign-in with an OpenID Connect provider."""

    id: str
    """To unlink it with."""
    issuer: str
    """The provider's issuer URL."""


class IdentityList(TypedDict):
    """Your sign-ins."""

    identities: list[Identity]
    """By issuer."""


class Holiday(TypedDict):
    """Your holiday, and what is left for more."""

    since: NotRequired[Timestamp]
    """Only while you are on holiday: when it began. Its `days` count from here."""
    until: NotRequired[Timestamp]
    """Only while you are on holiday: when it ends."""
    daysLeft: int
    """Of this year's 30, in UTC. The days that a running holiday has in this year are taken off."""
    longest: int
    """The most `days` that you may ask for now. Around New Year, both years pay for them."""


class Player(TypedDict):
    """A person's account."""

    id: str
    """Equals `playerId` in their seats."""
    name: str
    """Show it as text, never as markup."""
    identities: NotRequired[list[Identity]]
    """The linked sign-ins. The answer to a sign-up or sign-in lacks this and the following fields."""
    publicName: NotRequired[str]
    """The name that strangers see: in quick matches, games with invitations, their rematches, public links
    and all lists of people. It is `name`, unless the filter hides that. Then it is a neutral one, such as
    "Player 4821".

    The filter hides a name that is obscene or insulting, is a hate slogan, code or sign, threatens or urges
    self-harm, holds a web address, poses as the game, its staff or a bot, or is what the web client calls a
    seat, such as "You". It knows English, German, French, Dutch and Italian."""
    nameLocked: NotRequired[bool]
    """True while the operator has set your name, and you cannot change it. Otherwise left out."""
    listed: NotRequired[bool]
    """False if you have chosen to stay off the leaderboard."""
    hasRecoveryKey: NotRequired[bool]
    """Whether you have made a recovery key."""
    hasPasskey: NotRequired[bool]
    """Whether you have a passkey."""
    holiday: NotRequired[Holiday]
    """Your holiday and your days left."""


class Session(TypedDict):
    """A phone's sign-in."""

    player: Player
    """Who is signed in."""
    token: str
    """For `Authorization: Bearer <token>`. It is shown once and does not expire."""
    banned: NotRequired[bool]
    """True for a banned player, who can only delete the account. Otherwise left out."""


class ListedSession(TypedDict):
    """A phone that is signed in."""

    id: str
    """To sign it out with."""
    current: bool
    """Whether it is the one that asks."""
    createdAt: NotRequired[Timestamp]
    """When it signed in. An older session lacks this and the following fields."""
    signedInWith: NotRequired[str]
    """`sign_up`, `transfer_code`, `recovery_key`, `passkey` or `id_token`. More may come."""
    deviceName: NotRequired[str]
    """If it gave one. Show it as text, never as markup."""


class SessionList(TypedDict):
    """Your signed-in phones."""

    sessions: list[ListedSession]
    """The newest first."""


class TransferCode(TypedDict):
    """Signs in one more phone, once."""

    code: str
    """To send as `transferCode` from the other phone."""
    expiresAt: Timestamp
    """When it stops working."""


class RecoveryKey(TypedDict):
    """Signs in any phone, until you make another."""

    recoveryKey: str
    """To keep somewhere safe, and to send as `recoveryKey` from a new phone."""
