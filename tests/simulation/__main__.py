"""The soak: seed after seed, until enough games have been played to their end."""

import argparse
import itertools
import sys
import time
from collections import Counter

from sixto_local.embedded import shut_out_aws

from .faults import CONSEQUENCES, RATES, never_fired
from .run import simulate
from .scenarios import EVERYDAY

_VIOLATIONS_SHOWN = 5


def main(arguments=None, scenario=EVERYDAY):
    options = _parser().parse_args(arguments)
    shut_out_aws()
    is_single, began = options.seed is not None, time.process_time()
    fired, played, failed = Counter(), Counter(), []
    for count, seed in enumerate([options.seed] if is_single else itertools.count(options.first_seed), 1):
        outcome = simulate(seed, scenario, sys.stdout if options.trace else None)
        fired += outcome.fired
        played += outcome.played
        if outcome.violations:
            failed.append(seed)
            _report_failure(outcome)
        if played["games finished"] >= options.games or len(failed) >= options.failures:
            break
        if count % 50 == 0:
            print(f"{played['games finished']} games", file=sys.stderr)
    _report("Played", sorted(played.items()))
    _report("Faults", [(kind, fired[kind]) for kind in (*RATES, *CONSEQUENCES)])
    print(f"\n{played['games finished']:,} games in {count} seeds took {time.process_time() - began:.0f} s.")
    if is_single:
        print(f"Digest of the run: {outcome.digest}")
    if failed:
        print(f"FAILED seeds: {', '.join(map(str, failed))}")
        return 1
    if not is_single and (missing := never_fired(fired)):
        print(f"FAILED, because these never happened: {', '.join(missing)}. Play more games.")
        return 1
    print("Every check held.")
    return 0


def _parser():
    parser = argparse.ArgumentParser(prog="python -m tests.simulation", description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="finished games to play (default: 2000)")
    parser.add_argument("--first-seed", type=int, default=1, help="the seed to begin with (default: 1)")
    parser.add_argument(
        "--failures", type=int, default=1, help="stop after this many failed seeds (default: 1)"
    )
    parser.add_argument("--seed", type=int, help="play this one seed")
    parser.add_argument("--trace", action="store_true", help="print every invocation, call and write")
    return parser


def _report_failure(outcome):
    print(f'Seed {outcome.seed} failed. Repeat it with: make soak ARGS="--seed {outcome.seed} --trace"')
    for name, detail in outcome.violations[:_VIOLATIONS_SHOWN]:
        print(f"  {name}: {detail}", flush=True)
    if hidden := outcome.violations[_VIOLATIONS_SHOWN:]:
        print(f"  and {len(hidden)} more")


def _report(title, counts):
    print(f"\n{title}")
    for name, count in counts:
        print(f"  {name:<40}{count:>8,}")


if __name__ == "__main__":
    sys.exit(main())
