"""Comparing what was with what is."""


def lost(old, new, where=""):
    """A sentence for each part of `old` that `new` lacks or has changed. Objects may gain keys."""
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
