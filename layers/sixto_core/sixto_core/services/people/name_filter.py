"""Judging a name. Imported on use, with its word lists.

Its own lists are in `name_words`.
It matches whole words, since a match inside a word would hide Hancock and Cassandra. A word is taken
apart only if nothing of it is left over, as with bigcock.
`python -m bench.names` measures how many real names it hides.
"""

import re
import unicodedata
from collections.abc import Sequence

from badwords import ProfanityFilter

from . import name_words as listed

_STRETCHED = re.compile(r"([^\W\d])\1{2,}", re.IGNORECASE)
_STARRED = re.compile(r"(?<=\w)\*(?=\w)")
_LETTERS_FOR_DIGITS = str.maketrans("013457@$!", "oieastasi")
_LATIN_FOR_LOOK_ALIKES = str.maketrans("аеорсухіѕтοιχυ", "aeopcyxistoixu")
_WITHOUT_STROKES = str.maketrans("øØłŁđĐı", "oOlLdDi")


class NameFilter:
    def __init__(self, hidden_words: Sequence[str], allowed_words: Sequence[str]) -> None:
        self._hidden = [f" {' '.join(_words(word))} " for word in hidden_words if _words(word)]
        self._allowed = {word for allowed in allowed_words for word in _words(allowed)}
        self._profanity = ProfanityFilter()
        # Transliterating would turn ordinary names of other scripts into English words.
        self._profanity.init(["en", "de"], processing_transliterate=False)

    def is_unfit(self, name: str) -> bool:
        plain = "".join(c for c in unicodedata.normalize("NFKC", name) if unicodedata.category(c) != "Cf")
        lower = plain.casefold().replace("。", ".")
        if listed.ADDRESS.search(lower) or listed.MARKED_AS_OWN.search(lower) or listed.SIGNS.search(lower):
            return True
        typed = {*_words(plain), *_words(_apart(plain))}
        allowed = self._allowed | set(map(without_accents, typed & self._allowed))
        real_names = _real_names_among(typed)
        for spelling in _spellings(plain):
            words = _words(spelling)
            judged = [word for word in words if word not in allowed]
            if (judged == words and _poses(words)) or self._has_unfit_word(judged, real_names):
                return True
        return False

    def _has_unfit_word(self, words: list[str], real_names: set[str]) -> bool:
        text = f" {' '.join(words)} "
        suspects = [word for word in words if without_accents(word) not in real_names]
        return (
            any(map(listed.STAFF_WORD.fullmatch, words))
            or bool(listed.STEMS.search(text) or listed.PHRASES.search(text))
            or any(hidden in text for hidden in self._hidden)
            or self._profanity.is_profane(" ".join(suspects))
            or any(map(self._is_run_together, suspects))
        )

    def _is_run_together(self, word: str) -> bool:
        parts = set(self._parts(word))
        return any(map(self._profanity.is_profane, parts - _real_names_among(parts)))

    def _parts(self, word: str) -> list[str]:
        """The listed words and their company that make up all of this word, or none."""
        up_to: dict[int, list[str]] = {0: []}
        for end in range(2, len(word) + 1):
            for start, before in up_to.items():
                part = word[start:end]
                if listed.COMPANY.fullmatch(part) or self._profanity.is_profane(part):
                    up_to[end] = [*before, part]
                    break
        return up_to.get(len(word), [])


def _real_names_among(words: set[str]) -> set[str]:
    if any(map(listed.TAUNTS.fullmatch, words)):
        return set()
    return set(filter(listed.REAL_NAMES.fullmatch, map(without_accents, words)))


def _poses(words: list[str]) -> bool:
    """Whether the whole name poses as the game or a seat. Beside another, Sixto and Du are real names."""
    letters = "".join(word for word in words if not word.isdigit())
    return bool(listed.THE_GAME.fullmatch(letters) or listed.SEAT.fullmatch(letters))


def _spellings(name: str) -> set[str]:
    """The name as it is, and with each common disguise taken off."""
    return {
        spelling
        for text in {name, without_accents(name)}
        for spelling in (
            text,
            _apart(text),
            _joined(text),
            re.sub(r"\S*[A-Za-z]\S*", _as_latin_letters, text),
            *(_STRETCHED.sub(letters, text) for letters in (r"\1", r"\1\1")),
            *(_STARRED.sub(vowel, text) for vowel in "aeiou"),
        )
    }


def without_accents(text: str) -> str:
    parts = unicodedata.normalize("NFD", text)
    return "".join(c for c in parts if unicodedata.category(c) not in ("Mn", "Me")).translate(
        _WITHOUT_STROKES
    )


def _apart(text: str) -> str:
    """BigShit as two words."""
    return re.sub(r"(?<=[a-zäöüß])(?=[A-ZÄÖÜ])", " ", text)


def _joined(text: str) -> str:
    """S.h.i.t as one word."""
    return re.sub(r"(?<!\w\w)(?<=\w)[ ._*-](?=\w(?!\w))", "", text)


def _as_latin_letters(word: re.Match[str]) -> str:
    """The word with look-alikes as Latin letters. Digits at its end are a number, as in Ada85."""
    return word[0].rstrip("0123456789").casefold().translate(_LETTERS_FOR_DIGITS | _LATIN_FOR_LOOK_ALIKES)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", unicodedata.normalize("NFKC", text).lower())
