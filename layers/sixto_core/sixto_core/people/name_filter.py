"""Judging a name. Imported on use, with its word lists.

It matches whole words, since a match inside a word would hide Hancock and Cassandra.
"""

import re
import unicodedata
from collections.abc import Sequence

from badwords import ProfanityFilter

_STAFF = {
    *("sixto", "admin", "administrator", "moderator", "moderatorin", "support"),
    *("staff", "official", "offiziell", "bot", "easybot", "mediumbot", "hardbot"),
}
# No ordinary name holds one of these, so they count inside a word too.
_STEMS = (
    "fuck",
    "nigger",
    "faggot",
    "hitler",
    "asshole",
    "bitch",
    "arschloch",
    "hurensohn",
    "wichser",
    "fotze",
)
_ADDRESS = re.compile(
    r"://|\bwww\.|\w\.[a-z]{2,}/|@\w+\.\w"
    r"|\w ?(?:\.|\(dot\)| dot )(?:com|net|org|info|biz|xyz|app|example|online|site|shop|top|club)\b"
    r"|\w\w\.(?:de|io|gg|tv|ru|cn|uk|at|ch|eu|me|co|ly|cc|us)\b"
)
_LETTERS_FOR_DIGITS = str.maketrans("013457@$", "oieastas")
_LATIN_FOR_LOOK_ALIKES = str.maketrans("аеорсухіѕтοιχ", "aeopcyxistoix")


class NameFilter:
    def __init__(self, hidden_words: Sequence[str], allowed_words: Sequence[str]) -> None:
        self._hidden = [f" {' '.join(_words(word))} " for word in hidden_words if _words(word)]
        self._allowed = {word for allowed in allowed_words for word in _words(allowed)}
        self._profanity = ProfanityFilter()
        # Transliterating would turn ordinary names of other scripts into English words.
        self._profanity.init(["en", "de"], processing_transliterate=False)

    def is_unfit(self, name: str) -> bool:
        plain = "".join(c for c in unicodedata.normalize("NFKC", name) if unicodedata.category(c) != "Cf")
        if _ADDRESS.search(plain.casefold().replace("。", ".")):
            return True
        apart = re.sub(r"(?<=[a-zäöüß])(?=[A-ZÄÖÜ])", " ", plain)
        undone = re.sub(r"\S*[A-Za-z]\S*", _as_latin_letters, plain)
        joined = re.sub(r"(?<!\w\w)(?<=\w)[ ._*-](?=\w(?!\w))", "", plain)
        return any(map(self._has_unfit_word, {plain, apart, undone, joined}))

    def _has_unfit_word(self, spelling: str) -> bool:
        words = [word for word in _words(spelling) if word not in self._allowed]
        text = f" {' '.join(words)} "
        return (
            not _STAFF.isdisjoint(words)
            or any(part in text for part in (*_STEMS, *self._hidden))
            or self._profanity.is_profane(text)
        )


def _as_latin_letters(word: re.Match[str]) -> str:
    """Digits at a word's end are a number, as in Ada85."""
    return word[0].rstrip("0123456789").casefold().translate(_LETTERS_FOR_DIGITS | _LATIN_FOR_LOOK_ALIKES)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", unicodedata.normalize("NFKC", text).lower())
