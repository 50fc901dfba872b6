"""python -m bench.arena"""

import argparse

from rich.console import Console
from rich.progress import Progress

from .coaching import chances, costs, tables
from .matches import Arena, alone, horizons, races
from .report import table_of
from .timings import reviews, timings

_PARTS = {
    "races": ("Games won", races),
    "alone": ("Mean total after 20 turns", alone),
    "timings": ("Process CPU time; requests with five hard bots and cold caches, on moto", timings),
    "costs": ("The coach's points lost and luck, as means of a game", costs),
    "chances": ("The coach's chances after each turn but the last, between hard bots", chances),
    "tables": ("Chances of 70 to 90% under other points tables, between two hard bots", tables),
    "reviews": ("Process CPU time of a review, from the stored game to JSON, with cold caches", reviews),
    "horizons": ("Games that the row programme wins against hard", horizons),
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m bench.arena", description="Measure the bots and the coach."
    )
    parser.add_argument("--games", type=int, default=2000, help="games for each line (default: 2000)")
    parser.add_argument(
        "--seeds", default="report", help="any name for a series of seeds; tune on another than 'report'"
    )
    parser.add_argument("--only", choices=_PARTS, help="run one part; 'horizons' runs only if named")
    arguments = parser.parse_args()
    if arguments.games < 8 or arguments.games % 4:
        parser.error("--games must be 8 or more, and a multiple of 4 so that every seat has its turn")
    console = Console()
    console.print(f"Seeds {arguments.seeds!r}, {arguments.games} games a line", markup=False)
    for part in [arguments.only] if arguments.only else [name for name in _PARTS if name != "horizons"]:
        title, measure = _PARTS[part]
        with Progress(console=Console(stderr=True), transient=True, refresh_per_second=1) as progress:
            lines = list(measure(Arena(arguments.seeds, arguments.games, progress)))
        console.print(table_of(title, lines))


if __name__ == "__main__":
    main()
