"""Codes that people read out and type, and ids in their letters."""

import unicodedata

# No 0, 1, I, L or O, which people mix up, and no U, which makes words.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
ID_LENGTH = 24
SPELLED_ID_LENGTH = 20


def spell_id(an_id: str) -> str:
    """An id in the letters of a code."""
    number, base = int(an_id, 16), len(ALPHABET)
    return "".join(ALPHABET[number // base**place % base] for place in range(SPELLED_ID_LENGTH))


def id_spelled(code: str) -> str:
    number = sum(ALPHABET.index(letter) * len(ALPHABET) ** place for place, letter in enumerate(code))
    return f"{number:0{ID_LENGTH}x}"


def read_code(typed: str, length: int) -> str | None:
    """The code as it was issued, whatever its case, width, spaces and dashes."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
    return code if len(code) == length and set(code) <= set(ALPHABET) else None
