"""What the comparisons share. Each yields a sentence for every break, and nothing for an addition."""

import re

from hypothesis import Phase, find, settings, strategies
from hypothesis.errors import NoSuchExample


def lost(old, new, where=""):
    """All of `old` must be in `new`, whose objects may have gained keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from lost(value, new[key], f"{where}/{key}")
            else:
                yield f"{where}/{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from lost(*pair, f"{where}/{index}")
    elif old != new:
        yield f"{where} was {old!r} and is {new!r}"


def gone(old, new, where):
    return [f"{where}: {member} is gone" for member in old if member not in new]


def tightened(old, new, where, *, least, most, choices, pattern):
    """The last four name the keywords that limit a value."""
    for name in (*least, *most, choices, pattern):
        if name not in new or old.get(name) == new[name]:
            continue
        if name not in old:
            yield f"{where} has the new limit {name}"
        elif name == choices:
            yield from gone(old[name], new[name], where)
        elif name == pattern:
            yield from _refused_texts(old[name], new[name], where)
        elif (new[name] > old[name]) == (name in least):
            yield f"{where}: {name} was {old[name]} and is {new[name]}"


def _refused_texts(old, new, where):
    """A search, and so no proof that the new pattern takes all that the old one took."""
    texts = strategies.from_regex(old, fullmatch=True)
    seeded = settings(max_examples=300, derandomize=True, database=None, phases=[Phase.generate])
    try:
        refused = find(texts, lambda text: not re.fullmatch(new, text), settings=seeded)
    except NoSuchExample:
        return
    yield f"{where} no longer takes {refused!r}"
