from sixto_core.views.shapes import TypedDict


class SocketAddress(TypedDict):
    """Where to hear of a game's changes."""

    url: str
    """A WebSocket address for this game. It opens one socket within a minute, and holds no token."""


class WatchLink(TypedDict):
    """A game's public link."""

    code: str
    """For the path under `/v1/watch`."""
    url: str
    """The link to share."""
