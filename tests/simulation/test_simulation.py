import os
import re
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest

from sixto_core.people.blocks import Blocks
from sixto_core.play.holiday_seats import HolidaySeats
from sixto_core.store.database import Database
from sixto_core.store.errors import transient_errors
from tests.simulation.__main__ import main
from tests.simulation.faults import RATES
from tests.simulation.functions import running
from tests.simulation.holidays import Holidays
from tests.simulation.meetings import Meetings
from tests.simulation.run import simulate


def first_seed_that_finds(violation, likely=10):
    """`likely` only saves time. When the product's calls change, it may take another seed."""
    for seed in dict.fromkeys([likely, *range(1, 21)]):
        if violation in dict(simulate(seed).violations):
            print(f"Seed {seed} finds it.")
            return seed
    return None


@pytest.fixture
def games_saved_without_a_condition(monkeypatch):
    put = Database.put

    def put_regardless(database, key, attributes, expect=None):
        return put(database, key, attributes, None if "version" in (expect or {}) else expect)

    monkeypatch.setattr(Database, "put", put_regardless)


def test_nothing_is_lost_while_every_kind_of_fault_strikes(capsys):
    code, report = main(["--games", "40"]), capsys.readouterr().out
    assert code == 0, report
    assert re.search(r"games rated: past turn 5 +[1-9]", report), report


def test_a_run_too_short_for_every_fault_to_strike_fails(capsys):
    assert main(["--games", "1", "--first-seed", "10"]) == 1
    assert "never happened" in capsys.readouterr().out


def test_a_seed_repeats_its_run_in_another_process():
    simulate(11)
    other = subprocess.run(
        [sys.executable, "-m", "tests.simulation", "--seed", "9"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "1"},
        capture_output=True,
        text=True,
    )
    assert f"Digest of the run: {simulate(9).digest}" in other.stdout, other.stderr


@pytest.mark.usefixtures("games_saved_without_a_condition")
def test_a_store_without_its_write_condition_is_caught_losing_an_action():
    assert first_seed_that_finds("acknowledged action lost")


@pytest.mark.usefixtures("games_saved_without_a_condition")
def test_a_failure_prints_the_command_that_repeats_it(capsys):
    assert main(["--games", "40", "--first-seed", "10"]) == 1
    failure = capsys.readouterr().out.partition("\nPlayed")[0]

    assert main(re.search(r'make soak ARGS="(.*)"', failure)[1].split()) == 1
    assert failure in capsys.readouterr().out


def test_a_store_that_reads_only_the_first_page_is_caught_on_a_home_screen(monkeypatch):
    def first_page(database, **query):
        with transient_errors():
            return iter(database._client.query(TableName=database._name, **query)["Items"])

    monkeypatch.setattr(Database, "_pages", first_page)
    assert first_seed_that_finds("home screen wrong")


def test_a_notifier_that_notes_nothing_is_caught_repeating_a_push(monkeypatch):
    put = Database.put

    def put_all_but_notes(database, key, *arguments):
        return key.kind == "pushed" or put(database, key, *arguments)

    monkeypatch.setattr(Database, "put", put_all_but_notes)
    monkeypatch.setitem(RATES, "stream batch repeated", 0.3)
    assert first_seed_that_finds("push repeated or without cause", likely=8)


def test_a_clock_that_does_not_complete_a_holiday_is_caught(monkeypatch):
    copy, may_take = HolidaySeats._copy, Holidays.may_take

    def copy_only_in_requests(*arguments):
        return running().function == "clock" or copy(*arguments)

    monkeypatch.setattr(HolidaySeats, "_copy", copy_only_in_requests)
    # Everybody takes holidays and every request is cut off, so that an early seed finds it.
    monkeypatch.setattr(
        Holidays, "may_take", lambda self, person, _, *after: may_take(self, person, 1, *after)
    )
    monkeypatch.setitem(RATES, "holiday cut off", 1)
    assert first_seed_that_finds("holiday missing from a game")


def test_a_rule_that_lets_anybody_sit_together_is_caught_seating_a_blocked_pair(monkeypatch):
    begin = Meetings.begin

    def begin_with_blocks(meetings):
        """So that an early seed finds it."""
        for pair in combinations(meetings._run.crowd.people.values(), 2):
            meetings._block(*pair, may_lift=False)
        begin(meetings)

    monkeypatch.setattr(Meetings, "begin", begin_with_blocks)
    monkeypatch.setattr(Blocks, "may_sit", lambda *_: True)
    assert first_seed_that_finds("blocked pair seated")


def test_a_tally_without_its_marker_is_caught_counting_a_game_twice(monkeypatch):
    transact = Database.transact

    def transact_without_marker(database, writes):
        return transact(database, [write for write in writes if not write.key.pk.startswith("counted#")])

    monkeypatch.setattr(Database, "transact", transact_without_marker)
    monkeypatch.setitem(RATES, "clock run twice at once", 1)
    assert first_seed_that_finds("stats miscounted")


def test_a_pair_is_not_rated_a_fourth_time_and_ratings_without_that_limit_are_caught(monkeypatch):
    def begin(meetings):
        meetings.meet_again_and_again(*list(meetings._run.crowd.people.values())[:2])

    monkeypatch.setattr(Meetings, "begin", begin)
    monkeypatch.setattr("tests.simulation.crowd._GAMES_SET_UP", 0)
    outcome = next(one for one in map(simulate, range(10, 30)) if one.played["games rated: with no change"])
    assert outcome.violations == []
    monkeypatch.setattr("sixto_core.standings.counting.RATED_A_DAY", 4)
    assert first_seed_that_finds("pair rated too often", likely=outcome.seed)
