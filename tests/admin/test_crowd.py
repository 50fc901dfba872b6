"""Finding players among many, counting who stays, and pruning who never came."""

from sixto_core.services.accounts import identities
from sixto_core.services.accounts.identities import Identity
from sixto_core.services.accounts.players import PLAYER
from sixto_core.services.groups.membership import MEMBERSHIP
from sixto_local.admin.context import Admin
from tests.support.authenticator import Authenticator
from tests.support.clubs import Club
from tests.support.world import DAY, TODAY


def test_players_are_found_by_name_age_and_ban(site, world):
    world.backend.database.put(PLAYER.key("0" * 24), {"name": "Early"})
    world.person("Łukasz")
    world.stack.move_clock(3 * DAY)
    zoe = world.person("Zoë Lukas")
    world.person("Luka, deleted").send("DELETE", "/v1/me")
    site.json("ban", zoe.id)

    def found(*flags):
        return [player["name"][:3] for player in site.json("players", *flags)["players"]]

    assert found() == ["Zoë", "Łuk", "Ear"]
    assert found("--name", "LUKA") == found("--since", TODAY) == ["Zoë", "Łuk"]
    assert found("--name", " \uff3aoe ") == found("--since", "2d") == found("--banned") == ["Zoë"]
    assert found("--banned", "--name", "early") == []


def test_stats_say_how_quick_matches_went(site, world):
    ada, bo = world.person(), world.person()
    ada.find_match(), bo.find_match()
    ada.post(ada.find_match(seats=3).ok["id"], "fill")
    ada.post(ada.find_match(seats=4).ok["id"], "leave")
    bo.find_match(seats=3), ada.create(seats=1)
    assert site.json("stats")["quickMatchesInTheseDays"] == [
        {"foundAPerson": 1, "onlyBots": 1, "givenUp": 1, "waiting": 1}
    ]


def test_stats_say_who_came_back_of_those_who_could_have(site, world):
    def move(*people):
        for person in people:
            person.mark(person.create(seats=1)["id"], 1)

    once, next_day, next_week = people = [world.person() for _ in range(3)]
    move(*people)
    world.stack.move_clock(DAY)
    move(next_day, world.person("Six days old"))
    world.stack.move_clock(6 * DAY)
    move(next_week, world.person("New today"))
    once.games()
    assert [tuple(row.values()) for row in site.json("stats")["newPlayersWhoCameBack"]] == [
        (1, 4, 2),
        (7, 3, 1),
    ]


def test_only_old_guests_who_never_played_are_pruned(site, world):
    world.backend.database.put(PLAYER.key("0" * 24), {"name": "Of unknown age"})
    names = ("Idle", "Only looked", "Played", "Daily", "Member", "Linked", "Has a key", "Waits", "Reports")
    idle, looked, played, daily, member, linked, keyed, waiting, reporter = map(world.person, names)
    looked.post(looked.create(seats=1)["id"], "resign")
    played.mark(played.create(seats=1)["id"], 1), daily.mark(daily.daily(TODAY)["id"], 1)
    Club(member)
    identities.link(world.backend, linked.id, Identity("https://issuer.example", "subject"))
    keyed.recovery_key()
    Authenticator().register(world.person("Has a passkey"))
    for _ in range(4):
        world.advance(10 * DAY)
    waiting.create(), world.person("Young")
    reporter.report(played, "name")
    everybody = site.json("players")["players"]
    listed = site.json("prune", "--older-than", "30", "--dry-run")["players"]
    assert {player["id"] for player in listed} == {idle.id, looked.id}
    assert site.json("prune", "--older-than", "41")["deleted"] == 0
    assert site.json("players")["players"] == everybody
    assert site.json("prune", "--older-than", "30")["deleted"] == 2
    for _ in range(4):
        world.advance(60)
    assert site.json("players")["found"] == len(everybody) - 2
    assert idle.id not in str(world.items_but_endings())


def test_a_guest_is_kept_whose_game_does_not_open_or_who_joins_a_group_meanwhile(site, world, monkeypatch):
    game, [damaged] = world.game(1)
    joined = MEMBERSHIP.key(world.person().id, "0" * 24)
    world.break_game(game)
    world.stack.move_clock(2 * DAY)
    monkeypatch.setattr(Admin, "confirm", lambda admin, _: admin.backend.database.put(joined, {}))
    outcome = site.run("prune", "--older-than", "1")
    assert (outcome.code, damaged.id in outcome.err) == (1, True)
    assert site.json("players")["found"] == 2
