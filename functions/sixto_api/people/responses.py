from typing import NotRequired

from sixto_core.views.shapes import Timestamp, TypedDict


class Opponent(TypedDict):
    """Somebody with whom you have finished a game."""

    id: str
    """To send in `invite`."""
    name: str
    """Their public name."""
    lastPlayedAt: Timestamp
    """When your latest game together ended."""
    played: int
    """Your finished games together, without abandoned ones in which neither beat the other."""
    won: int
    """Those in which you came before them."""
    lost: int
    """Those in which they came before you."""


class OpponentList(TypedDict):
    """A page of your opponents."""

    opponents: list[Opponent]
    """The latest first."""
    nextCursor: NotRequired[str]
    """The `cursor` of the next page. Left out on the last."""


class BlockedPlayer(TypedDict):
    """Somebody whom you have blocked."""

    id: str
    """To unblock them with."""
    name: str
    """Their public name."""


class BlockList(TypedDict):
    """All whom you have blocked."""

    blocks: list[BlockedPlayer]
    """By name."""
