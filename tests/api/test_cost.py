"""What a request asks of DynamoDB."""

import json
import os
import subprocess
import sys
from pathlib import Path

from tests.support.people import active_first, long_names, play_out


def size_of(item):
    """In bytes, as DynamoDB bills it, but for counting each digit of a number as a byte."""
    values = [next(iter(typed.values())) for typed in item.values()]
    return sum(map(len, item)) + sum(len(v if isinstance(v, bytes) else v.encode()) for v in values)


def record_puts(world):
    items = []
    world.dynamodb.meta.events.register(
        "provide-client-params.dynamodb.PutItem", lambda params, **_: items.append(params["Item"])
    )
    return items


def test_a_move_is_two_calls_and_a_read_is_one(world):
    game, people = world.game(2, bots=["easy", "medium"])
    active = next(person for person in people if person.decision(game))
    decision, calls = active.decision(game), world.record_calls()
    active.decide(game, decision)
    active.view(game)
    assert [operation for operation, _ in calls] == ["BatchGetItem", "PutItem", "BatchGetItem"]
    assert "#version = :version" in calls[1][1]["ConditionExpression"]


def test_a_long_four_player_game_with_long_names_fits_one_write_unit_and_leaves_the_index_alone(world):
    host, *guests = people = [world.person(name) for name in long_names(4)]
    lobby = host.create(seats=4)
    for guest in guests:
        guest.join(lobby["inviteCode"])
    saved = record_puts(world)
    play_out(lobby["id"], people, skips=0)
    assert len(host.history(lobby["id"])) >= 40
    assert max(map(size_of, saved)) <= 1024
    assert len({item["wakeAt"]["N"] for item in saved[:-1]}) == 1


def test_a_move_among_six_long_names_on_one_phone_is_two_calls_and_one_write_unit(world):
    name, *names = long_names(6)
    view, people = world.person(name).bring(*names)
    saved, calls = record_puts(world), world.record_calls()
    while view["status"] == "playing":
        person = people[view["you"]["nextSeat"]]
        decision = person.decision(view["id"])
        calls.clear()
        view = person.decide(view["id"], decision, skips=0)
        assert [operation for operation, _ in calls] == ["BatchGetItem", "PutItem"]
    assert len(people[0].history(view["id"])) >= 30
    assert max(map(size_of, saved)) <= 1024


def loaded_by(sample, status):
    """The parts of all modules' names after a cold start with this sample event, on an empty table."""
    script = """
import json, sys
from unittest.mock import patch
from sixto_api.entry import handler
with patch("botocore.client.BaseClient._make_api_call", return_value={"Responses": {}}):
    assert handler(json.load(open(sys.argv[1])), None)["statusCode"] == int(sys.argv[2])
print(json.dumps(list(sys.modules)))
"""
    root, environment = Path(__file__).parents[2], os.environ | {"SIXTO_TABLE": "none"}
    command = [sys.executable, "-c", script, f"events/api/{sample}.json", str(status)]
    printed = subprocess.check_output(command, cwd=root, env=environment, text=True)
    return {part for name in json.loads(printed.splitlines()[-1]) for part in name.split(".")}


def test_a_moves_cold_start_loads_nothing_of_the_coach_people_standings_or_signing_in():
    parts = loaded_by("send_marks", 401)
    assert {"sixto_api", "turns"} < parts
    assert not parts & {
        "coach",
        "people",
        "standings",
        "identities",
        "transfers",
        "jwt",
        "badwords",
        "openskill",
        *("fido2", "passkeys", "challenges", "relying_parties"),
    }


def test_only_checking_a_passkey_loads_fido2():
    parts = loaded_by("export_my_data", 401)
    assert {"sign_in_routes", "passkey_routes"} < parts
    assert "fido2" not in parts


def test_the_home_screen_is_three_calls(world):
    _, [ada, _] = world.game()
    ada.add_device()
    calls = world.record_calls()
    ada.games()
    assert len(calls) == 3


def test_the_pushes_of_one_write_share_their_reads(world):
    game, people = world.game(4, rules={"maxTurns": 1})
    world.pushes()
    for person in people:
        person.add_device()
    calls = world.record_calls()
    active_first(game, people)[0].play(game)
    calls.clear()
    assert len(world.pushes()) == 3
    assert [name for name, _ in calls] == ["Query"] * 3 + ["BatchGetItem", "PutItem"]
