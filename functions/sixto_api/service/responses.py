from typing import NotRequired

from sixto_core.views.game_shapes import Rules, Sheet
from sixto_core.views.shapes import TypedDict


class Defaults(TypedDict):
    """The settings of a game that is set up with none."""

    seats: int
    """The number of seats."""
    bots: list[str]
    """The bots' levels."""
    pace: str
    """`run_ahead` or `lockstep`. More may come."""
    turnSeconds: int
    """How long a player has for each decision."""
    hints: bool
    """Whether players may ask for a hint."""
    rules: Rules
    """The rules for two or more seats."""


class Rulebook(TypedDict):
    """What is the same for every game."""

    defaults: Defaults
    """For the form that sets up a game."""
    sheets: list[Sheet]
    """Every design, without marks."""


class Health(TypedDict):
    """A sign of life."""

    status: str
    """`ok`. More may come."""
    release: NotRequired[str]
    """Names the code that runs."""


class AppVersions(TypedDict, total=False):
    """A version, such as `1.4.0`, for each platform that has one."""

    ios: str
    """Of the iOS app."""
    android: str
    """Of the Android app."""


class AppConfig(TypedDict):
    """What the operator tells every app."""

    release: str
    """Names the code that runs."""
    signUp: NotRequired[str]
    """`open`, or `invited` if a new player needs an `inviteCode`. More may come. An older server leaves it
    out, and is open."""
    rpIds: NotRequired[list[str]]
    """The hosts that passkeys may belong to. New ones belong to the first. If a player finds none of theirs
    there, offer to try the next."""
    webPushKey: NotRequired[str]
    """A browser's `applicationServerKey`, in base64url. Left out during maintenance or an outage."""
    maintenance: NotRequired[bool]
    """True while all other routes answer `maintenance`, and otherwise left out."""
    minAppVersion: NotRequired[AppVersions]
    """An app that is older should ask its player to update."""
    notice: NotRequired[str]
    """A message for every player. Show it as text."""
    supportUrl: NotRequired[str]
    """Where players get help."""
    privacyUrl: NotRequired[str]
    """The privacy policy."""
    termsUrl: NotRequired[str]
    """The terms of use."""
