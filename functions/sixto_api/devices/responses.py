from typing import NotRequired

from sixto_core.views.shapes import TypedDict


class DeviceChoices(TypedDict):
    """Which pushes a device gets, and in what language."""

    kinds: list[str]
    """The kinds that it chose, or the default ones. Empty if it chose none that the server knows."""
    language: NotRequired[str]
    """The tag that was read from its `language`, such as `zh-Hant-TW`. Left out if there was none."""
