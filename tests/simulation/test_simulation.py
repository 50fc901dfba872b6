"""No test here rests on what one seed does, since any change of the product's calls changes that."""

import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from tests.simulation import bugs, scenarios
from tests.simulation.__main__ import main
from tests.simulation.actions import ACTIONS
from tests.simulation.faults import never_fired
from tests.simulation.run import simulate

# Each bug, and the checks that must fail when the tour is played with it.
PLANTED = {
    "games saved without a condition": (
        bugs.games_saved_without_a_condition,
        {"acknowledged action lost", "record rewritten"},
    ),
    "a watcher overlooks the slow": (bugs.watchers_overlook_the_slow, {"seen too early"}),
    "a ban spares the sessions": (bugs.skipped_by("ban", "session#"), {"locked-out token works"}),
}
PLANTED_SLOW = {
    "the clock forgets who counts": (bugs.clock_forgets_who_counts, {"result changed"}),
    "nothing is counted": (
        bugs.never_stored(("standing#", "opponent#", "result#")),
        {"statistics miscounted", "head-to-head miscounted", "group's results miscounted"},
    ),
    "no season's table": (bugs.never_stored("season#"), {"group's table miscounted"}),
    "games never wake": (bugs.stored_without("wake", "game#"), {"clock wrong", "game never ends"}),
    "a ban never ends": (bugs.stored_without("wake", "suspension#"), {"token refused"}),
    "sockets never wake": (bugs.stored_without("wake", "socket#"), {"socket left open"}),
    "games forget their sockets": (bugs.stored_without("sockets", "game#"), {"socket not told"}),
    "no push is owed": (bugs.stored_without("owed", "game#"), {"push missing"}),
    "sent pushes are not noted": (bugs.never_stored("pushed#"), {"push repeated or without cause"}),
    "push tokens stay": (bugs.never_deleted("pushtoken#"), {"deleted player not erased"}),
    "results stay": (bugs.never_deleted("result#"), {"deleted group not erased"}),
    "an export is denied": (bugs.queries_denied_to("export"), {"server error", "function failed"}),
}


def test_nothing_is_lost_in_a_seed():
    outcome = simulate(1)
    assert outcome.violations == []
    assert outcome.played["acknowledged: sign up"]


@pytest.mark.slow
def test_nothing_is_lost_while_every_action_is_done_and_every_kind_of_fault_strikes():
    fired, played = Counter(), Counter()
    for seed in range(2, 1000):
        outcome = simulate(seed)
        assert outcome.violations == [], f"seed {seed}"
        fired, played = fired + outcome.fired, played + outcome.played
        missing = never_fired(fired) + [kind for kind in ACTIONS if not played[f"acknowledged: {kind}"]]
        if played["games finished"] >= 40 and not missing:
            return
    pytest.fail(f"These never happened: {missing}")


@pytest.mark.slow
def test_nothing_is_lost_or_gained_in_a_ring_of_merges():
    # Bans, deletions and faults leave some seeds with no merge.
    merged = 0
    for seed in range(1, 50):
        outcome = simulate(seed, scenarios.MERGING)
        assert outcome.violations == [], f"seed {seed}"
        merged += bool(outcome.played["merged"])
        if merged == 8:
            return
    pytest.fail(f"Only {merged} seeds had a merge.")


@pytest.mark.slow
def test_a_merge_that_loses_statistics_is_caught():
    scenario = scenarios.MERGING._replace(bug=bugs.skipped_by("merge", "standing#"))
    assert any("statistics miscounted" in dict(simulate(seed, scenario).violations) for seed in range(1, 20))


def test_a_write_that_meets_a_transaction_causes_no_error_and_no_try_again():
    outcome = simulate(1, scenarios.TOUR._replace(rates={"write met a transaction": 0.2}))
    assert outcome.fired["write met a transaction"]
    assert (outcome.violations, outcome.played["refused: try_again"]) == ([], 0)


def test_requests_for_a_quick_match_at_one_moment_cause_no_error():
    assert simulate(1, scenarios.TAPPING_TWICE).violations == []


@pytest.mark.parametrize(
    "name", [*PLANTED, *(pytest.param(one, marks=pytest.mark.slow) for one in PLANTED_SLOW)]
)
def test_a_planted_bug_is_caught(name):
    bug, uncaught = (PLANTED | PLANTED_SLOW)[name]
    for seed in range(1, 6):
        uncaught = uncaught - dict(simulate(seed, scenarios.TOUR._replace(bug=bug)).violations).keys()
        if not uncaught:
            return
    pytest.fail(f"Nothing reported {uncaught}")


@pytest.mark.slow
def test_without_a_bug_the_tour_passes():
    assert simulate(1, scenarios.TOUR).violations == []


@pytest.mark.slow
def test_the_soak_catches_a_bug_and_prints_the_command_that_repeats_it(capsys):
    scenario = scenarios.EVERYDAY._replace(bug=bugs.games_saved_without_a_condition)
    assert main(["--games", "400"], scenario) == 1
    failure = capsys.readouterr().out.partition("\nPlayed")[0]

    assert main(re.search(r'make soak ARGS="(.*)"', failure)[1].split(), scenario) == 1
    assert failure in capsys.readouterr().out


def test_a_soak_in_which_some_fault_never_strikes_fails(capsys):
    assert main(["--games", "0"], scenarios.Scenario(lambda run: None, {})) == 1
    assert "never happened: call throttled" in capsys.readouterr().out


@pytest.mark.slow
def test_a_seed_repeats_its_run_in_another_process():
    # What an earlier run leaves in this process must not change the digest.
    simulate(2, scenarios.TOUR)
    other = subprocess.run(
        [sys.executable, "-m", "tests.simulation", "--seed", "1"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "1"},
        capture_output=True,
        text=True,
    )
    assert f"Digest of the run: {simulate(1).digest}" in other.stdout, other.stderr
