"""The server's own sentences, from a catalogue for each language in this folder.

A catalogue is JSON with ICU messages, as those of the clients are. These have only plain placeholders, which
`str.format` fills, so a function needs no library for them.
"""

import json
from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent


@cache
def languages() -> frozenset[str]:
    return frozenset(path.stem for path in _FOLDER.glob("*.json"))


def spoken(tag: str) -> str | None:
    """The language of a BCP 47 tag, if it has a catalogue."""
    primary = tag.partition("-")[0].lower()
    return primary if primary in languages() else None


def say(tag: str, key: str, **values: object) -> str:
    """In English, if the tag's language has no catalogue."""
    return _catalogue(spoken(tag) or "en")[key].format(**values)


@cache
def _catalogue(language: str) -> dict[str, str]:
    texts: dict[str, str] = json.loads((_FOLDER / f"{language}.json").read_bytes())
    return texts
