import pytest

from sixto_clock.handler import create_handler
from sixto_local.lambda_events import Context
from tests.support.faults import Hurried, before_call
from tests.support.people import active_first
from tests.support.world import DAY, World


def deciders(person, game, seat):
    decisions = [decision for turn in person.history(game) for decision in turn["decisions"]]
    return [decision["decidedBy"] for decision in decisions if decision["seat"] == seat]


def statuses(view):
    return [seat["status"] for seat in view["seats"]]


@pytest.mark.parametrize("pace", ["lockstep", "run_ahead"])
def test_a_game_finishes_though_two_of_four_stop_answering(world, pace):
    game, people = world.game(4, pace=pace)
    for _ in range(5):
        while any([person.play(game) for person in people[:2]]):  # noqa: C419
            pass
        world.advance(2 * DAY)
    view = people[0].view(game)
    assert view["result"]["reason"] == "dice_removed"
    assert statuses(view) == ["playing", "playing", "away", "away"]
    assert set(deciders(people[0], game, 3)) - {"automatic"} == {"stand_in"}


def test_a_game_that_everybody_stops_playing_is_abandoned_and_then_costs_nothing(world):
    game, people = world.game(3, bots=["easy"])
    for _ in range(16):
        world.advance(DAY)
    assert "wake" not in world.game_item(game)
    world.stack.move_clock(365 * DAY)
    calls = world.record_calls()
    assert world.stack.run_clock()["woken"] == 0
    assert game not in str(calls)
    assert people[0].view(game)["result"]["reason"] == "abandoned"


def test_the_clock_starts_when_there_is_something_to_decide_and_afresh_after_each_action(world):
    game, people = world.game(3, turnSeconds=1000, pace="lockstep")
    active, second, third = active_first(game, people)
    world.advance(100)
    assert active.post(game, "turns/1/reroll").ok["you"]["decision"]["deadline"] == "2027-01-15T08:18:20Z"
    world.advance(100)
    second.mark(game, 1)
    active.post(game, "turns/1/reroll")
    assert third.decision(game)["deadline"] == active.decision(game)["deadline"] == "2027-01-15T08:18:20Z"


def test_two_timeouts_in_a_row_make_a_player_away_until_they_resume(world):
    game, [ada, bo] = world.game(turnSeconds=60, pace="lockstep")

    def bo_times_out():
        ada.play(game)
        world.advance(60)
        return statuses(ada.view(game))[1]

    assert bo_times_out() == "playing"
    ada.play(game)
    bo.play(game)
    assert [bo_times_out(), bo_times_out()] == ["playing", "away"]
    turn = ada.decision(game)["turn"]
    assert ada.decide(game, ada.decision(game))["you"]["decision"]["turn"] == turn + 1
    assert statuses(bo.post(game, "resume").ok) == ["playing", "playing"]
    ada.play(game)
    assert bo.decision(game)


def test_a_late_clock_changes_no_outcome():
    def outcome(pass_time):
        world = World()
        game, [ada, *_] = world.game(4, turnSeconds=600)
        ada.play(game)
        pass_time(world)
        view, [listed] = ada.view(game), ada.games("status=finished")["games"]
        return view["result"], listed["updatedAt"], ada.history(game)

    punctual = outcome(lambda world: [world.advance(60) for _ in range(100)])
    assert outcome(lambda world: world.advance(6000)) == punctual
    assert outcome(lambda world: world.stack.move_clock(6000)) == punctual


@pytest.mark.parametrize(("seconds", "decided_by"), [(59, "player"), (60, "stand_in")])
def test_a_deadline_binds_from_its_second_without_the_clock(world, seconds, decided_by):
    game, [ada] = world.game(1, turnSeconds=60)
    world.stack.move_clock(seconds)
    answer = ada.mark(game, 1)
    assert answer.json.get("decidedBy", "player") == decided_by
    assert answer.status == (200 if decided_by == "player" else 409)
    assert world.game_item(game)["version"] == {"N": "2"}
    assert deciders(ada, game, 0) == [decided_by]


def test_a_move_that_the_timeout_overtakes_is_told_so(world):
    game, [ada] = world.game(1, turnSeconds=60)
    world.advance(59)
    with before_call(world.dynamodb, 1, lambda: world.advance(1)):
        answer = ada.mark(game, 1)
    assert (answer.status, answer.json["decidedBy"]) == (409, "stand_in")
    assert deciders(ada, game, 0) == ["stand_in"]


def test_a_timeout_that_the_move_overtakes_does_not_happen(world):
    game, [ada] = world.game(1, turnSeconds=60)

    def move_that_read_the_time_a_second_earlier():
        world.stack.move_clock(-1)
        answer = ada.mark(game, 1)
        world.stack.move_clock(1)
        return answer

    world.stack.move_clock(60)
    # The clock reads its last run, the index, the game and the pauses, and then writes.
    with before_call(world.dynamodb, 4, move_that_read_the_time_a_second_earlier) as answers:
        world.stack.run_clock()
    assert answers[0].status == 200
    assert deciders(ada, game, 0) == ["player"]


@pytest.mark.parametrize("call", range(1, 11))
def test_two_clock_runs_at_once_do_nothing_twice(world, call, monkeypatch):
    # On a busy machine the inner run would use up the outer one's patience.
    monkeypatch.setattr("sixto_clock.waking._SECONDS_FOR_A_BUSY_ITEM", 60)
    ada = world.person()
    ada.add_device()
    ending = ada.create(seats=1, turnSeconds=60, rules={"maxTurns": 1})["id"]
    going_on = ada.create(seats=1, turnSeconds=61)["id"]
    world.stack.move_clock(61)
    with before_call(world.dynamodb, call, world.stack.run_clock) as reports:
        reports.append(world.stack.run_clock())
    assert [sum(report[count] for report in reports) for count in ("ended", "failed")] == [1, 0]
    assert len(reports) == 2
    assert sorted(push["kind"] for push in world.pushes()) == ["game_over", "timed_out"]
    assert [ada.view(game)["version"] for game in (ending, going_on)] == [2, 2]


def test_the_clock_pages_through_a_backlog_within_its_time_and_past_a_bad_game(world, monkeypatch):
    due, ada = world.backend.database.due, world.person()
    monkeypatch.setattr(world.backend.database, "due", lambda now, page=3: due(now, page))
    games = [ada.create(seats=1, turnSeconds=600 + number)["id"] for number in range(10)]
    world.break_game(games[0])
    world.stack.move_clock(700)
    clock = create_handler(world.backend)
    assert clock({}, Hurried(7)) == {"woken": 6, "ended": 0, "failed": 1, "lagSeconds": 220}
    assert clock({}, Context()) == {"woken": 3, "ended": 0, "failed": 1, "lagSeconds": 220}
    assert [world.game_item(game)["version"]["N"] for game in games] == ["1"] + ["2"] * 9


def test_a_due_item_of_an_unknown_kind_raises_the_alarm_and_holds_up_no_game(world, metrics):
    game, [ada] = world.game(1, turnSeconds=60)
    world.put({"pk": {"S": f"novelty#{game}"}, "sk": {"S": "-"}, "wake": {"S": "0"}, "wakeAt": {"N": "1"}})
    world.stack.move_clock(60)
    report = world.stack.run_clock()
    assert (report["woken"], report["failed"], metrics("BadItems")) == (1, 1, 1)
    assert deciders(ada, game, 0)[0] == "stand_in"
