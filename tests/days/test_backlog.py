"""The clock spreads a backlog over invocations. `--backlog=10000` runs the first test at full size."""

from collections import Counter
from types import SimpleNamespace

from sixto_clock.handler import create_handler
from sixto_core.games import lobby
from sixto_core.games.game import Player, Settings
from sixto_core.services.games import saving
from sixto_core.store.items import Key
from sixto_local.lambda_events import Context
from tests.support.faults import Hurried, around_calls, error
from tests.support.workers import Lambda, with_lambda


def backlog(world, count):
    """Games whose first turn runs out in the same second."""
    games = [f"{number:024x}" for number in range(count)]
    for game_id in games:
        settings = Settings(seats=1, turn_seconds=60)
        game = lobby.set_up(game_id, [Player(game_id, "Ada")], settings, bytes(32), world.backend.now())
        saving.create(world.backend, game, game_id)
    world.stack.move_clock(60)
    return games


def test_games_that_fall_due_at_once_are_each_woken_once_by_workers_that_may_die(world, request, metrics):
    broken, *games = backlog(world, request.config.getoption("--backlog"))
    world.break_game(broken)
    world.stack.aws.take_records()
    aws = Lambda(world)
    aws.minute()
    first_minute = world.stack.aws.take_records()
    assert (aws.started, aws.killed) == (5, 2)
    assert len(games) / 2 < len(first_minute) < len(games)
    aws.minute()
    changes = first_minute + world.stack.aws.take_records()
    writes = Counter((change["Keys"]["pk"]["S"], change["NewImage"]["owed"]["S"]) for change in changes)
    assert writes == {(f"game#{game}", "0:timed_out"): 1 for game in games}
    assert metrics("BadItems") > 0


def test_a_quiet_minute_starts_no_worker_and_a_worker_that_cannot_start_loses_nothing(world):
    def refuse(**arguments):
        tried.append(arguments)
        raise error("TooManyRequestsException", 429)

    tried = []
    clock = with_lambda(world, refuse)
    assert (clock({}, Context())["woken"], tried) == (0, [])
    backlog(world, 101)
    assert (clock({}, Context())["woken"], len(tried)) == (101, 1)


def test_more_failing_items_than_a_run_has_time_for_starve_no_game(world):
    backlog(world, 40)
    for number in range(70):
        world.put(
            {"pk": {"S": f"novelty#{number}"}, "sk": {"S": "-"}, "wake": {"S": "0"}, "wakeAt": {"N": "1"}}
        )
    assert create_handler(world.backend)({}, Hurried(70))["woken"] >= 10


def test_items_that_stay_busy_or_never_end_take_a_small_share_of_a_run(world, monkeypatch):
    time = SimpleNamespace(now=0.0)

    def pass_time(seconds):
        time.now += seconds

    def always_busy(operation, arguments, call):
        pass_time(0.01)
        if operation == "PutItem" and arguments["Item"]["pk"]["S"].removeprefix("game#") in busy:
            raise error("ConditionalCheckFailedException")
        return call()

    ada = world.person()
    ada.send("DELETE", "/v1/me")
    for number in range(600):
        world.backend.database.put(Key(f"player#{ada.id}", f"left#{number}"), {})
    *busy, _ = backlog(world, 18)
    monkeypatch.setattr("time.monotonic", lambda: time.now)
    monkeypatch.setattr(world.backend.database, "_sleep", pass_time)
    with around_calls(world.dynamodb, always_busy):
        report = world.stack.run_clock()
    assert (report["woken"], report["failed"]) == (2, 17)
    assert time.now < 45 / 4
