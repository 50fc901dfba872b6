"""The backup's file, and a restore from it."""

import gzip
import json
import tracemalloc
from itertools import count

import pytest

from sixto_core.games.stored_form import FORMAT
from sixto_core.services.accounts import players
from sixto_local import cli
from sixto_local.admin import backup_file, context, restoring
from sixto_local.admin.stopped_folder import StoppedFolder
from sixto_local.shortcut import decode, encode
from sixto_local.stack import RESTORING
from sixto_local.trouble import Trouble
from tests.admin.stacks import REGION, stacks
from tests.admin.test_terminal import solo_game
from tests.stored.freeze import answers_for, fill
from tests.stored.samples import open_sample
from tests.support.people import play_out
from tests.support.world import DAY, HOUR

pytestmark = pytest.mark.slow


@pytest.fixture
def file(tmp_path):
    return tmp_path / "sixto.jsonl.gz"


def items_in(file):
    return [decode(line) for line in gzip.open(file)]


def write(file, items):
    file.write_bytes(gzip.compress("".join(f"{encode(item)}\n" for item in items).encode()))


def by_key(items):
    return {(item["pk"]["S"], item["sk"]["S"]): item for item in items}


def but_for_time(answer):
    """Without what a restore moves on purpose."""
    if isinstance(answer, dict):
        moved = ("version", "deadline", "expiresAt")
        return {name: but_for_time(value) for name, value in answer.items() if name not in moved}
    return sorted(map(but_for_time, answer), key=str) if isinstance(answer, list) else answer


def test_a_backup_has_every_item_and_only_its_owner_may_read_it(site, world, file):
    fill(world)
    assert site.json("backup", str(file)) == {
        "file": str(file),
        "items": len(world.items()),
        "ofOneMoment": True,
    }
    assert by_key(items_in(file)) == by_key(world.items())
    assert file.stat().st_mode & 0o777 == 0o600


def test_in_a_new_folder_every_answer_is_the_same_and_nobody_is_pushed_again(site, world, file, tmp_path):
    tokens = fill(world)["tokens"]
    world.advance(0)
    before = [answers_for(world, token) for token in tokens]
    site.json("backup", str(file))
    world.data_folder.close()
    site.folder = tmp_path / "new" / "home"

    assert "what they ended since is back" in site.json("restore", str(file))["notChecked"]

    assert world.pushes() == []
    # The new folder's clock was never moved.
    world.wall += 2300
    assert but_for_time([answers_for(world, token) for token in tokens]) == but_for_time(before)


@pytest.mark.parametrize("sample", ["format-1", "format-2", "format-3"])
def test_the_data_of_each_release_goes_through_a_backup(site, world, file, tmp_path, sample):
    world.data_folder.close()
    (old := tmp_path / "old").mkdir()
    released, known = open_sample(sample, old)
    before = [answers_for(released, token) for token in known["answers"]]
    now, site.folder = released.stack.now(), old
    released.data_folder.close()
    site.json("backup", str(file))
    site.json("restore", str(file), "--replace")
    assert world.stack.now() == now
    assert but_for_time([answers_for(world, token) for token in known["answers"]]) == but_for_time(before)


def test_nobody_times_out_for_the_time_since_the_backup(site, world, file):
    game, people = world.game(2, turnSeconds=HOUR, rules={"maxTurns": 5})
    lobby = people[0].create(seats=2)
    site.json("backup", str(file))
    world.advance(40 * DAY)
    newcomer, seen = world.person("New"), people[0].view(game)
    assert seen["result"]["reason"] == "abandoned"

    assert site.json("restore", str(file), "--replace")["notChecked"] is None
    world.advance(DAY)

    assert people[0].view(game)["version"] > seen["version"]
    assert people[1].join(lobby["inviteCode"])["status"] == "playing"
    play_out(game, people)
    deciders = {one["decidedBy"] for turn in people[0].history(game) for one in turn["decisions"]}
    assert "stand_in" not in deciders
    assert newcomer.send("GET", "/v1/me").status == 401


def test_players_are_replaced_only_on_request(site, world, file):
    world.person()
    site.json("backup", str(file))
    later, before = world.person("Later"), world.items()
    outcome = site.run("restore", str(file), "--yes")
    assert (outcome.code, "add --replace" in outcome.err) == (1, True)
    assert site.run("restore", str(file), "--replace").code == 1
    assert (by_key(world.items()), later.send("GET", "/v1/me").status) == (by_key(before), 200)


def one_more(line):
    return lambda good: gzip.compress(gzip.decompress(good) + line + b"\n")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda good: b"", "is empty"),
        (lambda good: good[: len(good) // 2], "is cut short"),
        (lambda good: good[:-1], "is cut short"),
        (lambda good: good[:-6] + bytes([good[-6] ^ 1]) + good[-5:], "is damaged"),
        (lambda good: good[:99] + bytes([good[99] ^ 64]) + good[100:], "is damaged"),
        (gzip.decompress, "is no backup"),
        (one_more(b"[]"), "is not an item"),
        (one_more(b"\xff"), "is not an item"),
        (one_more(b'{"pk": {"S": "a"}}'), "is not an item"),
        (one_more(b'{"pk": {"S": "a"}, "sk": {"S": ""}}'), "is not an item"),
        (one_more(b'{"pk": {"S": "a"}, "sk": {"S": "-"}, "n": {"N": "x"}}'), "is not an item"),
        (one_more(b'{"pk": {"S": "a"}, "sk": {"S": "-"}, "n": {"S": 1}}'), "is not an item"),
        (
            one_more(b'{"pk": {"S": "a"}, "sk": {"S": "-"}, "format": {"N": "%d"}}' % (FORMAT + 1)),
            "later release",
        ),
    ],
)
def test_a_bad_file_is_refused_before_anything_is_written(site, world, file, tmp_path, capsys, spoil, cause):
    world.game(2)
    site.json("backup", str(file))
    file.write_bytes(spoil(file.read_bytes()))
    before = by_key(world.items())
    outcome = site.run("restore", str(file), "--replace", "--yes")
    assert (outcome.code, cause in outcome.err, by_key(world.items())) == (1, True, before)
    assert cli.main(["admin", "--data", str(tmp_path / "new"), "restore", str(file), "--yes"]) == 1
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("fault", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_a_backup_that_fails_leaves_the_last_one_and_nothing_else(site, world, file, monkeypatch, fault):
    world.game(2)
    site.json("backup", str(file))
    last, calls = file.read_bytes(), count()

    def failing(item):
        if next(calls) == 3:
            raise fault
        return encode(item)

    monkeypatch.setattr(backup_file, "encode", failing)
    assert site.run("backup", str(file), "--yes").code != 0
    assert (file.read_bytes(), sorted(one.name for one in file.parent.iterdir())) == (
        last,
        ["data", file.name],
    )


def test_a_backup_asks_before_it_overwrites_and_names_a_bad_place(site, world, file):
    world.person()
    file.write_text("mine")
    for place, cause in (
        (file, "add --yes"),
        (file.parent, "no place"),
        (site.folder / "sixto.sqlite3", "no place"),
        (file / "x", "cannot write"),
    ):
        outcome = site.run("backup", str(place))
        assert (outcome.code, cause in outcome.err) == (1, True)
    assert file.read_text() == "mine"


def test_a_backup_follows_a_link(site, world, file):
    world.person()
    (link := file.with_name("latest")).symlink_to(file)
    site.json("backup", str(link))
    assert (link.is_symlink(), bool(items_in(file))) == (True, True)


@pytest.mark.parametrize("is_on_this_computer", [True, False])
def test_two_restores_at_once_do_not_both_succeed(site, world, file, monkeypatch, is_on_this_computer):
    world.person()
    site.json("backup", str(file))
    put_all = context.Admin.put_all

    def meanwhile(admin, items):
        if is_on_this_computer:
            with pytest.raises(Trouble, match="another restore is running"), restoring._alone(admin.target):
                pass
        else:
            admin.backend.database.put(RESTORING, {"file": "another"})
        put_all(admin, items)

    monkeypatch.setattr(context.Admin, "put_all", meanwhile)
    code = site.run("restore", str(file), "--replace", "--yes").code
    assert (code, world.stack.is_half_restored) == ((0, False) if is_on_this_computer else (1, True))


def test_a_restore_that_is_cut_off_anywhere_serves_nobody_and_can_be_run_again(
    site, world, file, monkeypatch
):
    game, [ada, banned, deleted] = world.game(3)
    lost_phone, merged = ada.another_phone(), world.person("Merged")
    site.json("backup", str(file))
    lost_phone.send("DELETE", "/v1/sessions/current")
    deleted.send("DELETE", "/v1/me")
    assert world.person("Heir").merge(merged).status == 202
    site.json("ban", banned.id, "--reason", "Rude")
    world.advance(DAY), world.advance(DAY)
    replaced, call = world.items(), StoppedFolder.call

    def cut_off_at(number):
        writes = count()

        def cut_off(self, operation, **request):
            if operation not in ("scan", "query", "batch_get_item") and next(writes) == number:
                raise KeyboardInterrupt
            return call(self, operation, **request)

        with monkeypatch.context() as patch:
            patch.setattr(StoppedFolder, "call", cut_off)
            return site.run("restore", str(file), "--replace", "--yes").code

    half_done = 0
    for number in count():
        world.reset_to([])
        for item in replaced:
            world.put(item)
        world.stack.save()
        if cut_off_at(number) == 0:
            break
        if world.stack.is_half_restored:
            half_done += 1
            assert ada.send("GET", "/v1/me").refusal == (503, "maintenance")
            assert "has not finished" in site.run("backup", str(file) + "2").err
            site.json("restore", str(file))
        else:
            site.json("restore", str(file), "--replace")
        assert ada.view(game)["status"] == "playing"
        assert [one.send("GET", "/v1/games").status for one in (lost_phone, deleted, merged)] == [401] * 3
        assert banned.send("GET", "/v1/games").json["banReason"] == "Rude"
        assert not [key for key in by_key(world.items()) if key[0] == "restore#"]
    assert half_done > 15


def test_games_are_listed_though_a_scan_met_them_and_their_players_at_different_times(site, world, file):
    ending, [ada, bo] = world.game(2, rules={"maxTurns": 2})
    early = by_key(world.items())
    play_out(ending, [ada, bo])
    world.advance(60)
    started, finished = (ada.create(seats=1, rules={"maxTurns": 2})["id"] for _ in range(2))
    play_out(finished, [ada])
    world.advance(60)
    late = by_key(world.items())

    def is_early(key):
        return key[0] in (f"player#{ada.id}", f"game#{ending}")

    write(
        file,
        [one for key, one in early.items() if is_early(key)]
        + [one for key, one in late.items() if not is_early(key)],
    )
    site.json("restore", str(file), "--replace")

    def listed(person):
        return [{one["id"] for one in person.games(query)["games"]} for query in ("", "status=finished")]

    assert [listed(ada), listed(bo)] == [[{ending, started}, {finished}], [{ending}, set()]]


def test_a_name_goes_though_a_scan_met_the_game_before_the_deletion(site, world, file):
    game, [ada, gone, _] = world.game(3)
    early = world.game_item(game)
    gone.send("DELETE", "/v1/me")
    world.advance(60), world.advance(60)
    write(file, by_key([*world.items(), early]).values())
    site.json("restore", str(file), "--replace")
    assert gone.name not in str(ada.view(game))


def test_memory_does_not_grow_with_the_table(site, world, file, monkeypatch):
    monkeypatch.setattr(context, "PAGE", 100)
    world.data_folder.close()

    def peak(items):
        write(
            file,
            (
                {"pk": {"S": f"player#{n:024x}"}, "sk": {"S": "-"}, "name": {"S": "x" * 999}}
                for n in range(items)
            ),
        )
        tracemalloc.start()
        for command in (["restore", str(file), "--replace"], ["backup", str(file)]):
            assert cli.main(["admin", "--data", str(site.folder), "--yes", *command]) == 0
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert len(items_in(file)) == items
        return most

    peak(10)
    # The names alone are 10 MB.
    assert peak(10_000) < peak(1000) + 1_000_000


def test_from_a_folder_to_a_stack_and_back(site, world, file, tmp_path, monkeypatch, capsys):
    def admin(stack, *arguments):
        code = cli.main(["admin", "--region", REGION, "--stack", stack, "--json", "--yes", *arguments])
        return code, *capsys.readouterr()

    game, [ada, bo] = world.game(2, rules={"maxTurns": 3})
    ada.add_device()
    site.json("backup", str(file))
    with stacks(monkeypatch, resting={"Maintenance": "true"}, serving={"Maintenance": "false"}) as make_table:
        backend = make_table("own")
        code, _, err = admin("serving", "restore", str(file))
        assert (code, "PARAMS=Maintenance=true" in err, backend.database.scan()[0]) == (1, True, [])
        assert admin("resting", "restore", str(file))[0] == 0
        assert not any("endpoint" in item or "owed" in item for item in backend.database.scan()[0])
        solo = solo_game(backend, players.find(backend, ada.id).player)
        _, out, err = admin("serving", "backup", str(file))
        assert (json.loads(out)["ofOneMoment"], "may be off" in err) == (False, True)
        _, out, err = admin("resting", "backup", str(file))
        assert (json.loads(out)["ofOneMoment"], "may be off" in err) == (True, False)
    site.json("restore", str(file), "--replace")
    assert {one["id"] for one in ada.games()["games"]} == {game, solo.id}
    assert play_out(game, [ada, bo])["result"]["reason"] != "abandoned"
    assert ada.id in [push["playerId"] for push in world.pushes()]
