"""What a player, their phone or their passkey may be called."""

import unicodedata
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from sixto_core.games.setting_up import MAX_NAME_LENGTH

MAX_LABEL_LENGTH = 60

# NFC joins at most four code points into one, so a longer name stays too long.
_LONGEST_TYPED = 4 * MAX_LABEL_LENGTH
_DIRECTION_OVERRIDES = {"LRE", "RLE", "PDF", "LRO", "RLO", "LRI", "RLI", "FSI", "PDI"}
# A mark, be it an accent, a vowel sign or an enclosing circle, needs a letter to sit on.
_UNSEEN_CATEGORIES = ("Cf", "Mc", "Me", "Mn", "Zs")
# What else draws nothing: blanks such as Braille's, noncharacters, and the rest of Unicode's
# default-ignorable code points. Other unassigned ones count as visible, since they may be emoji that are
# newer than Python's tables.
_UNSEEN_RANGES = (
    (0x115F, 0x1160),
    (0x2065, 0x2065),
    (0x2800, 0x2800),
    (0x3164, 0x3164),
    (0xFDD0, 0xFDEF),
    (0xFFA0, 0xFFA0),
    (0xFFF0, 0xFFF8),
    (0xFFFC, 0xFFFC),
    (0x13441, 0x13442),
    (0x1D159, 0x1D159),
    (0xE0000, 0xE0FFF),
    *((plane + 0xFFFE, plane + 0xFFFF) for plane in range(0, 0x110000, 0x10000)),
)


def _tidy(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    name = value.strip()
    return unicodedata.normalize("NFC", name) if len(name) <= _LONGEST_TYPED else name


def _showable(name: str) -> str:
    for character in name:
        is_control = unicodedata.category(character) in ("Cc", "Zl", "Zp")
        if is_control or unicodedata.bidirectional(character) in _DIRECTION_OVERRIDES:
            raise ValueError(f"U+{ord(character):04X} is a control character or a direction override")
    if all(map(_draws_nothing, name)):
        raise ValueError("A name needs at least one visible character, besides accents and other marks")
    return name


def _draws_nothing(character: str) -> bool:
    return unicodedata.category(character) in _UNSEEN_CATEGORIES or any(
        first <= ord(character) <= last for first, last in _UNSEEN_RANGES
    )


Name = Annotated[
    str, Field(min_length=1, max_length=MAX_NAME_LENGTH), BeforeValidator(_tidy), AfterValidator(_showable)
]
Label = Annotated[
    str, Field(min_length=1, max_length=MAX_LABEL_LENGTH), BeforeValidator(_tidy), AfterValidator(_showable)
]
