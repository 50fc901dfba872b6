import subprocess
import sys
from pathlib import Path

import pytest
from rich.progress import Progress

from bench.arena.estimates import estimate
from bench.arena.games import play
from bench.arena.matches import Arena
from sixto_core.bots import easy, hard, medium


def win_rate(*players, games):
    return Arena("tests", games, Progress(disable=True)).win_rate("", players)


def arena(*arguments):
    command = [sys.executable, "-m", "bench.arena", *arguments]
    return subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)


@pytest.mark.parametrize(("stronger", "weaker", "games"), [(hard, medium, 40), (medium, easy, 120)])
def test_each_bot_beats_the_one_below_it(stronger, weaker, games):
    # They win 93% and 87% of all games. Over this many, 65 is some six standard errors below either,
    # so it holds whatever the seeds, and a bot that is no better wins 50%.
    assert win_rate(stronger, weaker, games=games).mean >= 65


@pytest.mark.parametrize("seats", [2, 4])
def test_equal_players_get_equal_shares_because_seats_and_sheets_rotate(seats):
    assert win_rate(*[medium] * seats, games=12).mean == pytest.approx(100 / seats)


def test_a_series_repeats_itself_and_differs_from_another():
    def totals(series):
        return [play([medium, easy], series, game) for game in range(4)]

    assert totals("tuning") == totals("tuning") != totals("tests")


def test_the_games_of_one_deal_count_as_one_observation():
    assert estimate([0, 100] * 50) == pytest.approx((50, 40.15, 59.85), abs=0.01)
    assert estimate([0, 0, 100, 100] * 50, per_deal=2) == estimate([0, 100] * 50)


@pytest.mark.slow
def test_the_command_reports_matches_and_timings():
    run = arena("--games", "8", "--seeds", "tests")
    assert run.returncode == 0, run.stderr
    for line in ("hard against skip-2", "row programme alone", "median decision", "Brier", "slowest of"):
        assert line in run.stdout


@pytest.mark.slow
def test_the_command_refuses_a_number_of_games_that_cannot_rotate():
    run = arena("--games", "10")
    assert run.returncode == 2
    assert "multiple of 4" in run.stderr
