"""Members' names in a group, of which no two show alike. Pure."""

import re
import unicodedata
from collections.abc import Mapping
from itertools import count

_ACCENTS_AND_BLANKS = re.compile("[\u0300-\u036f\ufe00-\ufe0f\u115f\u1160\u2800]")


def looks(name: str) -> str:
    """Equal for names that differ only in case, accents, spaces or what cannot be seen."""
    plain = _ACCENTS_AND_BLANKS.sub("", unicodedata.normalize("NFKD", name.casefold()))
    return " ".join("".join(one for one in plain if unicodedata.category(one) != "Cf").split())


def told_apart(wanted: Mapping[int, str]) -> dict[int, str]:
    """The first who wants a name has it, and the others get it with the lowest number that is free."""
    taken, shown = set(map(looks, wanted.values())), dict[int, str]()
    first = {looks(name): member for member, name in reversed(list(wanted.items()))}
    for member, name in wanted.items():
        numbered = (f"{name} {number}" for number in count(2))
        is_first = first[looks(name)] == member
        shown[member] = name if is_first else next(one for one in numbered if looks(one) not in taken)
        taken.add(looks(shown[member]))
    return shown
