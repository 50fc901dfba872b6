"""Looking up, exporting and changing a player, and counting them."""

import json
import re

from sixto_core.games.activity import days_moved, note_move
from sixto_core.services.accounts import identities
from sixto_core.services.accounts.identities import Identity
from sixto_core.services.accounts.players import PLAYER
from sixto_core.services.games import saving
from sixto_core.store.items import Key
from sixto_core.times import day_of, timestamp
from tests.support.clubs import Club
from tests.support.people import active_first, play_out
from tests.support.push_service import Browser
from tests.support.world import DAY, START


def test_a_game_shows_its_sheets_and_its_seed_only_when_it_is_over(site, world):
    game, people = world.game(2, rules={"maxTurns": 3})
    seed = saving.load(world.backend, game).game.seed.hex()
    assert seed[:16] not in site.run("game", game).out + json.dumps(site.json("game", game))
    view = play_out(game, people, skips=12)
    shown = site.json("game", game)
    assert shown["seed"] == seed
    assert shown["sheets"] == [{**seat["sheet"], "total": seat["score"]["total"]} for seat in view["seats"]]
    marks = sum(len(row["marked"]) for sheet in shown["sheets"] for row in sheet["rows"])
    assert site.run("game", game).out.count("X") == marks > 0


def test_looking_changes_nothing_even_after_a_deadline(site, world):
    game, [ada] = world.game(1, turnSeconds=60)
    world.stack.move_clock(DAY)
    before = sorted(world.items(), key=lambda item: (item["pk"]["S"], item["sk"]["S"]))
    assert [listed["id"] for listed in site.json("player", ada.id)["unfinishedGames"]] == [game]
    for arguments in (["game", game], ["export", ada.id], ["stats"]):
        site.json(*arguments)
    assert sorted(world.items(), key=lambda item: (item["pk"]["S"], item["sk"]["S"])) == before


def test_a_companion_with_an_account_is_not_listed_as_deleted(site, world):
    club = Club.of(world, 2)
    club.owner.create(groupId=club.id, companions=[{"memberId": club.people[1].id}])
    assert [game["with"] for game in site.json("player", club.owner.id)["unfinishedGames"]] == [
        ["(a member)"]
    ]


def test_an_export_has_every_item_and_game_and_no_secret(site, world):
    game, people = world.game(2)
    bo, ada = active_first(game, people)
    bo.play(game, skips=12)
    ada.add_device(token="a-push-token")
    ada.send("POST", "/v1/me/transfer-codes")
    identities.link(world.backend, ada.id, Identity("https://issuer.example", "subject"))
    world.backend.database.put(Key(f"player#{ada.id}", "novelty#x"), {"mood": "fine", "secret": "pst"})
    world.advance(0)
    export = site.json("export", ada.id)
    items = {item["kind"].removeprefix("player/"): item["attributes"] for item in export["items"]}
    assert set(items) == {"player", "session", "device", "transfer", "identity", "active", "novelty"}
    assert (items["player"]["name"], items["novelty"]["mood"]) == (ada.name, "fine")
    [exported] = export["games"]
    assert (exported["seats"], exported["turns"]) == (ada.view(game)["seats"], ada.history(game))
    assert exported["seats"] != bo.view(game)["seats"]
    assert re.findall("[0-9a-f]{64}", json.dumps(export)) == [exported["fairness"]["commitment"]]
    assert not re.search("a-push-token|arn:|pst", json.dumps(export))


def test_a_holiday_a_browser_and_a_recovery_key_are_shown_without_their_secrets(site, world):
    ada = world.person("Ada")
    facts = ("hasRecoveryKey", "holidayUntil", "holidayDaysLeft", "devices")
    assert list(map(site.json("player", ada.id).get, facts)) == [False, None, 30, []]
    browser = Browser().register(ada, language="de")
    ada.send("POST", "/v1/me/recovery-key")
    ada.take_holiday(7)
    assert list(map(site.json("player", ada.id).get, facts)) == [
        True,
        timestamp(START + 7 * DAY),
        23,
        ["web"],
    ]
    export = site.json("export", ada.id)
    items = {item["kind"].removeprefix("player/"): item["attributes"] for item in export["items"]}
    assert (items["holiday"]["until"], items["device"]["language"]) == (START + 7 * DAY, "de")
    assert items["recovery"]["hash"] == items["device"]["webKeys"] == "(withheld)"
    assert browser.endpoint not in json.dumps(export)


def test_a_deletion_can_be_repeated_pushes_the_end_and_leaves_nothing(site, world):
    game, [ada, bo] = world.game(2)
    bo.add_device()
    world.pushes()
    for _ in range(2):
        site.json("delete", ada.id)
    assert ada.send("GET", "/v1/me").status == 401
    world.advance(60)
    assert bo.view(game)["seats"][0]["deleted"]
    assert world.pushed_kinds() == ["game_over"]
    for _ in range(3):
        world.advance(60)
    assert ada.id not in str(world.items_but_endings())


def test_a_deletion_during_an_outage_times_nobody_out(site, world):
    game, [ada, _, cy] = world.game(3, turnSeconds=60)
    world.stack.move_clock(3600)
    site.json("delete", cy.id)
    site.json("extend-deadlines", "--until", "+24h")
    world.advance(60)
    assert [seat["status"] for seat in ada.view(game)["seats"]] == ["playing", "playing", "resigned"]


def test_a_transfer_code_signs_the_player_in(site, world):
    ada = world.person()
    code = site.json("transfer-code", ada.id)["code"]
    assert world.sign_in(transferCode=code).ok["player"]["id"] == ada.id


def test_stats_count_each_player_once_a_day_and_no_stand_in(site, world):
    world.backend.database.put(PLAYER.key("0" * 24), {"name": "From the first release"})
    first, [ada] = world.game(1, turnSeconds=7 * DAY)
    second = ada.create(seats=1, turnSeconds=7 * DAY)["id"]
    ada.mark(first, 1), ada.mark(second, 1)
    world.advance(DAY)
    world.game(1, turnSeconds=60)
    world.advance(DAY)
    ada.mark(first, 2), ada.create(seats=2)
    stats = site.json("stats", "--days", "3")
    assert (stats["players"], stats["playersWithoutCreationDate"]) == (3, 1)
    assert [tuple(day.values()) for day in stats["days"]] == [
        ("2027-01-15", 1, 1, 2),
        ("2027-01-16", 1, 0, 1),
        ("2027-01-17", 0, 1, 1),
    ]
    outcomes = [tuple(row.values()) for row in stats["gamesByStatus"]]
    assert outcomes == [("finished", "abandoned", 1), ("lobby", None, 1), ("playing", None, 2)]


def test_a_seat_keeps_thirty_days_in_bounded_room(world):
    game = saving.load(world.backend, world.game(1)[0]).game
    for day in (0, 9000, 9001, 9030):
        game = note_move(game, 0, START + day * DAY)
    assert [day - day_of(START) for day in days_moved(game, game.seats[0])] == [9001, 9030]
    assert game.seats[0].activity < 2**48


def test_the_operators_export_is_the_players_own_joined(site, world, monkeypatch):
    ada = world.person()
    for _ in range(3):
        ada.post(ada.create(seats=1)["id"], "resign")
        world.advance(60)
    own = ada.send("GET", "/v1/me/export").ok
    monkeypatch.setattr("sixto_api.export.pages.MOST_GAMES_AND_REPORTS", 1)
    assert site.json("export", ada.id) == own
