from sixto_core.views.shapes import Timestamp, TypedDict


class Passkey(TypedDict):
    """A passkey that signs in as you."""

    id: str
    """To remove it with. It is not the credential's id."""
    name: str
    """Show it as text, never as markup."""
    createdAt: Timestamp
    """When it was added."""


class PasskeyList(TypedDict):
    """Your passkeys."""

    passkeys: list[Passkey]
    """The oldest first."""


class PasskeyParty(TypedDict):
    """The relying party."""

    id: str
    """The host that the passkey will belong to."""
    name: str
    """For the platform to show."""


class PasskeyUser(TypedDict):
    """Whose passkey it will be."""

    id: str
    """The user handle, in base64url."""
    name: str
    """Your name."""
    displayName: str
    """Your name again."""


class PasskeyAlgorithm(TypedDict):
    """A sort of key that the server takes."""

    type: str
    """`public-key`."""
    alg: int
    """Its number in COSE."""


class PasskeyDescriptor(TypedDict):
    """A passkey, as its platform knows it."""

    type: str
    """`public-key`."""
    id: str
    """The credential's id, in base64url."""


class PasskeySelection(TypedDict):
    """What the authenticator must be able to do."""

    residentKey: str
    """`required`, so that signing in needs no name."""
    requireResidentKey: bool
    """True. It says the same to older platforms."""
    userVerification: str
    """`required`."""


class PasskeyCreationOptions(TypedDict):
    """WebAuthn's `PublicKeyCredentialCreationOptionsJSON`. Hand it to the platform as it is."""

    rp: PasskeyParty
    """This server."""
    user: PasskeyUser
    """You."""
    challenge: str
    """In base64url. It works once, for five minutes."""
    pubKeyCredParams: list[PasskeyAlgorithm]
    """The preferred one first."""
    timeout: int
    """In milliseconds."""
    excludeCredentials: list[PasskeyDescriptor]
    """Your passkeys for this host, so that no authenticator makes a second one."""
    authenticatorSelection: PasskeySelection
    """A discoverable credential, with user verification."""
    attestation: str
    """`none`."""


class PasskeyRequestOptions(TypedDict):
    """WebAuthn's `PublicKeyCredentialRequestOptionsJSON`. Hand it to the platform as it is."""

    challenge: str
    """In base64url. It works once, for five minutes."""
    timeout: int
    """In milliseconds."""
    rpId: str
    """The host whose passkeys may answer."""
    allowCredentials: list[PasskeyDescriptor]
    """Empty, so that the player chooses among theirs."""
    userVerification: str
    """`required`."""
