"""Reading a language tag from a locale, however a phone or a game engine prints it."""

import re

_LOCALE = re.compile(
    # Swift's optionals, Android's resource folders, and lists of locales.
    r"(?:Optional\(|b\+|[\[(\"'\s])*"
    r"(?P<language>[A-Za-z]{1,8})(?![^\W_])"
    r"(?P<rest>(?:[_+-][A-Za-z0-9]{1,8}(?![A-Za-z0-9])){0,6})"
    # Java puts the script last.
    r"(?:_+#(?P<script>[A-Z][a-z]{3}))?"
)
_NO_LANGUAGE = {"c", "posix", "und", "root", "null", "nil", "none", "unknown"}
# Other names of the languages that the server writes. Unity, for one, says "German".
_OTHER_NAMES = {
    "en": "eng english",
    "de": "deu ger german deutsch",
    "fr": "fra fre french",
    "nl": "nld dut dutch",
    "it": "ita italian italiano",
}
_CODES = {name: code for code, names in _OTHER_NAMES.items() for name in names.split()}


def tag_of(locale: str) -> str | None:
    """`zh-Hant-TW` for `zh_TW_#Hant`. None if the locale names no language."""
    found = _LOCALE.match(locale)
    if not found or (language := found["language"].lower()) in _NO_LANGUAGE:
        return None
    parts = [_CODES.get(language, language), found["script"], *re.split(r"[_+-]", found["rest"])]
    return "-".join(filter(None, parts))
