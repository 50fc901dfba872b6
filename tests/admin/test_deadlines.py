"""extend-deadlines, and the restore procedure."""

import json
import shutil

import pytest

from sixto_core.games.clocks import extend
from sixto_core.games.versions import lifted_version
from sixto_core.services.games import saving
from sixto_core.times import timestamp
from tests.support.people import active_first, play_out
from tests.support.world import DAY, HOUR, START

pytestmark = pytest.mark.slow


def deciders(person, game):
    return {decision["decidedBy"] for turn in person.history(game) for decision in turn["decisions"]}


def test_a_passed_deadline_moves_with_no_push_and_then_reminds_and_binds(site, world):
    game, [ada] = world.game(1, turnSeconds=HOUR)
    ada.add_device()
    world.advance(HOUR - 60)
    assert world.pushed_kinds() == ["reminder"]
    version = ada.view(game)["version"]
    world.stack.move_clock(DAY + 60)
    until = START + HOUR + DAY + 5 * HOUR
    assert site.json("extend-deadlines", "--until", timestamp(until))["gamesChanged"] == 1
    assert world.game_item(game)["wakeAt"]["N"] == str(until - HOUR // 5)
    assert (ada.decision(game)["deadline"], ada.view(game)["version"]) == (timestamp(until), version + 1)
    assert (world.pushed_kinds(), deciders(ada, game)) == ([], set())
    world.advance(5 * HOUR - 1)
    assert world.pushed_kinds() == ["reminder"]
    world.advance(1)
    assert world.pushed_kinds() == ["timed_out"]


def test_a_short_extension_repeats_no_reminder_and_no_deadline_is_shortened(site, world):
    game, [ada] = world.game(1, turnSeconds=HOUR)
    world.game(1, turnSeconds=DAY)
    ada.add_device()
    world.advance(HOUR - 60)
    world.pushes()
    counts = [site.json("extend-deadlines", "--until", "+5m")["gamesChanged"] for _ in range(2)]
    world.advance(299)
    assert (counts, world.pushed_kinds(), deciders(ada, game)) == ([1, 0], [], set())


def test_an_extended_lobby_can_be_joined_until_its_new_expiry(site, world):
    ada, bo = world.person(), world.person()
    joined, left = ada.create(seats=2), ada.create(seats=2)
    world.stack.move_clock(15 * DAY)
    site.json("extend-deadlines", "--until", "+1d")

    assert ada.view(left["id"])["expiresAt"] == timestamp(START + 16 * DAY)
    assert bo.join(joined["inviteCode"])["status"] == "playing"
    world.advance(DAY)
    assert ada.view(left["id"])["status"] == "cancelled"


def test_a_move_that_lands_between_the_scan_and_the_write_is_kept(world):
    game, [ada] = world.game(1, turnSeconds=HOUR)
    scanned = saving.load(world.backend, game)
    ada.mark(game, 1)
    assert saving.amend(world.backend, scanned, lambda found, now: extend(found, START + DAY, now))
    assert [ada.decision(game)[field] for field in ("turn", "deadline")] == [2, timestamp(START + DAY)]


@pytest.mark.parametrize("damage", [{"state": {"B": b"no game"}}, {"format": {"N": "99"}}])
def test_a_bad_item_is_named_and_stops_no_other(site, world, damage):
    games = [world.game(1, turnSeconds=60)[0] for _ in range(4)]
    world.put(world.game_item(games[1]) | damage)
    world.advance(0)
    code, out, err = site.run("extend-deadlines", "--until", "+1d", "--yes", "--json")
    assert (code, json.loads(out)["gamesChanged"], json.loads(out)["gamesSkipped"]) == (1, 3, 1)
    assert f"Skipped game#{games[1]}" in err
    code, _, err = site.run("game", games[1])
    assert (code, err.count("\n")) == (1, 1)


def back_up(site, copy):
    site.world.data_folder.close()
    shutil.copytree(site.folder, copy)
    site.start()


def restore(site, copy, age):
    """The old data, at today's time."""
    site.world.data_folder.close()
    shutil.rmtree(site.folder)
    shutil.copytree(copy, site.folder)
    site.start()
    site.world.stack.move_clock(age)
    site.wall = START + age


class App:
    """It polls with the ETag and drops lower versions, as the guide to plain HTTP says."""

    def __init__(self, person):
        self.person, self.views, self.tags = person, {}, {}

    def poll(self, game):
        answer = self.person.send(
            "GET", f"/v1/games/{game}", None, {"If-None-Match": self.tags.get(game, "")}
        )
        if answer.status == 200 and answer.json["version"] >= self.views.get(game, {"version": 0})["version"]:
            self.views[game], self.tags[game] = answer.json, answer.headers["etag"]
        return answer.status

    def is_current(self, game):
        self.poll(game)
        return self.views[game] == self.person.view(game)


@pytest.mark.parametrize("follows_the_procedure", [True, False])
def test_restoring_a_copy_that_is_three_days_old(site, world, tmp_path, follows_the_procedure):
    game, people = world.game(2, turnSeconds=HOUR, rules={"maxTurns": 20})
    ada, app = people[0], App(people[0])
    active_first(game, people)[0].play(game)
    then = ada.view(game)
    back_up(site, tmp_path / "copy")
    play_out(game, people)
    world.advance(3 * DAY)
    app.poll(game)

    restore(site, tmp_path / "copy", 3 * DAY)
    if follows_the_procedure:
        site.json("after-restore")
    world.advance(60)

    assert app.is_current(game) == follows_the_procedure
    assert ("stand_in" not in deciders(ada, game)) == follows_the_procedure
    if follows_the_procedure:
        for seat in (*app.views[game]["seats"], *then["seats"]):
            seat.pop("deadline", None)
        assert [app.views[game][name] for name in ("seats", "turn")] == [then["seats"], then["turn"]]
        assert play_out(game, people)["result"]["reason"] != "abandoned"


def test_no_old_etag_matches_after_two_restores_of_which_one_was_cut_off(site, world, tmp_path, monkeypatch):
    games = dict(world.game(1, turnSeconds=HOUR) for _ in range(3))
    apps, held = {game: App(ada) for game, [ada] in games.items()}, set()
    back_up(site, tmp_path / "copy")

    def play_on():
        for turn in (1, 2, 3):
            for game, app in apps.items():
                assert app.person.mark(game, turn).ok
                assert app.poll(game) == 200
                assert app.is_current(game)
                assert (game, app.tags[game]) not in held
                held.add((game, app.tags[game]))

    play_on()
    restore(site, tmp_path / "copy", 3 * DAY)
    amend, done = saving.amend, []

    def cut_off(*arguments):
        if done:
            raise KeyboardInterrupt
        done.append(amend(*arguments))

    with monkeypatch.context() as patch:
        patch.setattr(saving, "amend", cut_off)
        assert site.run("after-restore", "--yes").code == 130
    assert site.json("after-restore")["gamesChanged"] == 2
    play_on()
    restore(site, tmp_path / "copy", 3 * DAY + 600)
    site.json("after-restore")
    play_on()


def test_a_rematch_that_is_made_again_outranks_the_lost_one_and_is_pushed(site, world, tmp_path):
    game, [ada, bo] = world.game(2, rules={"maxTurns": 3})
    app = App(ada)
    play_out(game, [ada, bo])
    world.advance(60)
    for person in (ada, bo):
        person.add_device()
    back_up(site, tmp_path / "copy")
    rematch = ada.post(game, "rematch").ok["id"]
    play_out(rematch, [ada, bo])
    app.poll(game), app.poll(rematch)

    restore(site, tmp_path / "copy", 3 * DAY)
    site.json("after-restore")
    assert app.is_current(game)
    assert "rematchId" not in app.views[game]
    assert bo.post(game, "rematch").ok["id"] == rematch
    assert app.is_current(rematch)
    active_first(rematch, [bo, ada])[0].play(rematch)
    assert "your_turn" in world.pushed_kinds()


def test_lifted_versions_fit_32_bits_in_2090():
    assert lifted_version(120 * 365.25 * DAY) < 2**31


@pytest.mark.parametrize("command", ["extend-deadlines", "after-restore"])
def test_an_extension_neither_shortens_a_holiday_nor_ends_with_it(site, world, command):
    game, [ada] = world.game(1, turnSeconds=DAY)
    ada.take_holiday(7)
    site.json(command, "--until", timestamp(START + 3 * DAY))
    assert ada.decision(game)["deadline"] == timestamp(START + 8 * DAY)
    ada.send("DELETE", "/v1/me/holiday")
    assert ada.decision(game)["deadline"] == timestamp(START + 3 * DAY)
