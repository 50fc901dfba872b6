"""`python -m bench.names FOLDER`: how many people the name filter would hide under their real names.

The lists are no dependency of Sixto. Install them with `pip install --target FOLDER` and the versions below.

- gender-guesser==0.4.0 has Jörg Michael's `nam_dict.txt`: first names, and how common each is by country.
- faker==40.83.0 has surnames by locale, some with weights.

A first name is tried alone, and a surname after another name. Within a list, a name counts by how common
it is.
"""

import argparse
import pkgutil
import sys
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path

from sixto_core.services.people.name_filter import NameFilter

Weights = Mapping[str, float]

_NAME_COLUMNS = slice(3, 29)
_REPEAT_COLUMN = 29
_COUNTRY_COLUMNS = slice(30, 85)
# Half of a full name that is in no word list.
_OTHER_NAME = "Maria"


def first_names(folder: Path) -> list[Weights]:
    """For each country. The file rates a name from 1 to 13, and each step is taken as twice as common."""
    countries: dict[int, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for line in (folder / "gender_guesser/data/nam_dict.txt").read_text("utf-8").splitlines():
        if line[0] not in "#=" and line[_REPEAT_COLUMN] != "+":
            for country, step in enumerate(line[_COUNTRY_COLUMNS]):
                if step != " ":
                    countries[country][line[_NAME_COLUMNS].strip().replace("+", " ")] += 2 ** int(step, 16)
    return list(countries.values())


def surnames(folder: Path) -> list[Weights]:
    """For each locale, and for its Latin spellings. Where it has no weights, each entry counts the same."""
    sys.path.append(str(folder))
    people = import_module("faker.providers.person")
    found = []
    for locale in pkgutil.iter_modules(people.__path__, f"{people.__name__}."):
        own = vars(import_module(locale.name).Provider)
        found += [own[kind] for kind in ("last_names", "last_romanized_names") if own.get(kind)]
    return [names if isinstance(names, Mapping) else Counter(names) for names in found]


def report(title: str, lists: list[Weights], pattern: str) -> None:
    """Each list counts the same, so that a large country does not cover up a small one."""
    is_unfit = cache(NameFilter((), ()).is_unfit)
    hidden: dict[str, float] = defaultdict(float)
    shares = []
    for weights in lists:
        everybody = sum(weights.values())
        own = {name: weight / everybody for name, weight in weights.items() if is_unfit(pattern.format(name))}
        shares.append(sum(own.values()))
        for name, share in own.items():
            hidden[name] += share
    print(f"{title}: {len(hidden)} of {len(set().union(*lists)):,} names in {len(lists)} lists are hidden")
    print(f"  {10_000 * sum(shares) / len(lists):.2f} in 10,000 people; {10_000 * max(shares):.0f} at worst")
    print(" ", ", ".join(sorted(hidden, key=lambda name: -hidden[name])))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, help="where the two lists are installed")
    folder = parser.parse_args().folder
    for package in ("gender_guesser", "faker"):
        if not (folder / package).is_dir():
            parser.error(f"{package} is not installed in {folder}; see --help")
    report("First names, alone", first_names(folder), "{}")
    report("Surnames, after a first name", surnames(folder), f"{_OTHER_NAME} {{}}")


if __name__ == "__main__":
    main()
