import pytest

from sixto_core.services import features
from sixto_core.services.accounts import players
from sixto_core.services.standings.ratings import Rating
from sixto_core.services.standings.standing import Standing
from sixto_core.times import timestamp
from tests.support.clubs import SHORT, Club
from tests.support.faults import before_call
from tests.support.people import Companion, Person, play_out
from tests.support.world import DAY, START, World

BANNED = (403, "banned")


def test_a_banned_player_can_only_delete_their_account(site, world):
    game, [ada, bo] = world.game()
    ada.add_device()
    key, other_phone = ada.recovery_key(), ada.another_phone()
    world.pushes()
    site.json("ban", ada.id)
    calls = world.record_calls()
    assert ada.mark(game, 1).refusal == BANNED
    assert {name for name, _ in calls} == {"BatchGetItem"}
    session = world.sign_in(recoveryKey=key).ok
    new_phone = Person(world.send, session)
    assert session["banned"]
    assert other_phone.send("GET", "/v1/me").refusal == new_phone.send("GET", "/v1/me").refusal == BANNED
    bo.post(game, "resign")
    assert world.pushes() == []
    site.json("unban", ada.id)
    assert other_phone.view(game)["status"] == "finished"
    assert not any("banned" in item for item in world.items())
    site.json("ban", ada.id)
    assert new_phone.send("DELETE", "/v1/me").status == 204


def test_a_forced_rename_reaches_games_and_invitations_and_keeps_the_rest_of_the_profile(site, world):
    game, [ada, bo] = world.game()
    lobby, created = ada.create(invite=[bo.id])["id"], site.json("player", bo.id)["createdAt"]
    assert site.json("rename", bo.id, " Mended ")["gamesChanged"] == 2
    assert site.json("player", bo.id)["createdAt"] == created is not None
    assert bo.send("GET", "/v1/me").ok["name"] == "Mended"
    assert (ada.view(game)["seats"][1]["name"], ada.view(lobby)["invited"][0]["name"]) == ("Mended", "Mended")


def test_a_forced_rename_to_an_unfit_name_shows_strangers_the_public_one(site, world):
    by_code, [ada, bo] = world.game()
    ada.find_match()
    lobby, match = ada.create(invite=[bo.id])["id"], bo.find_match().ok["id"]
    site.json("rename", bo.id, "Sixto Admin")
    public = bo.send("GET", "/v1/me").ok["publicName"]
    assert (
        ada.view(match)["seats"][1]["name"]
        == ada.view(lobby)["invited"][0]["name"]
        == public
        != "Sixto Admin"
    )
    assert ada.view(by_code)["seats"][1]["name"] == "Sixto Admin"


def test_a_ban_and_a_forced_rename_reach_the_leaderboard(site, world):
    ada = world.person()
    rating = Rating(games=20, last_rated=START, rivals=tuple("abcde"))
    world.backend.database.write(Standing(rating=rating).write(ada.id))
    bo, names = world.person("Bo"), []
    for command in (["rename", ada.id, "Mended"], ["ban", ada.id], ["unban", ada.id]):
        site.json(*command)
        names.append([one["name"] for one in bo.send("GET", "/v1/leaderboard").ok["players"]])
    assert names == [["Mended"], [], ["Mended"]]


def test_a_ban_tells_its_reason_and_ends_by_itself(site, world):
    game, [ada, _] = world.game(turnSeconds=7 * DAY)
    ends = site.json("ban", ada.id, "--reason", " Rude  <b>notes</b>", "--days", "2")["bannedUntil"]
    assert ends == timestamp(START + 2 * DAY) == site.json("player", ada.id)["bannedUntil"]
    world.advance(2 * DAY - 1)
    problem = ada.send("GET", "/v1/me").json
    assert (problem["banReason"], problem["bannedUntil"]) == ("Rude <b>notes</b>", ends)
    assert ends in problem["detail"]
    world.advance(1)
    assert ada.post(game, "resume").ok["seats"][0]["status"] == "playing"
    assert site.json("player", ada.id)["banReason"] is None


def test_a_second_ban_replaces_the_first(site, world):
    ada = world.person()
    site.json("ban", ada.id, "--reason", "Non\u200cjoiner", "--days", "1")
    site.json("ban", ada.id)
    world.advance(2 * DAY)
    answer = ada.send("GET", "/v1/me")
    assert answer.refusal == BANNED
    assert not answer.json.keys() & {"banReason", "bannedUntil"}


@pytest.mark.parametrize("call", range(1, 11))
def test_a_ban_that_comes_while_the_last_one_ends_holds(call):
    world = World()
    ada = world.person()
    features.ban(world.backend, ada.id, until=START + 60)
    with before_call(world.dynamodb, call, lambda: features.ban(world.backend, ada.id)) as banned_again:
        world.advance(60)
    assert banned_again
    assert ada.send("GET", "/v1/me").refusal == BANNED


def test_a_ban_that_ends_during_a_deletion_leaves_nothing(world):
    ada = world.person()
    features.ban(world.backend, ada.id, "Reason", START + 10)
    ada.send("DELETE", "/v1/me")
    world.stack.move_clock(10)
    assert world.stack.run_clock()["failed"] == 0
    for _ in range(3):
        world.advance(60)
    assert ada.id not in str(world.items_but_endings())


def test_a_forced_name_stays_until_it_is_freed(site, world):
    ada, change = world.person("Rude"), lambda **body: ada.send("PATCH", "/v1/me", body)
    site.json("rename", ada.id, "First try")
    site.json("rename", ada.id, "Mended")
    assert change(name="Rude", listed=False).refusal == (409, "name_locked")
    assert change().ok["listed"]
    kept = change(name="Mended", listed=False).ok
    assert (kept["name"], kept["nameLocked"], kept["listed"]) == ("Mended", True, False)
    site.json("free-name", ada.id)
    assert "nameLocked" not in change(name="Ada").ok


@pytest.mark.parametrize("call", range(3))
def test_a_rename_erases_no_ban_that_comes_at_the_same_moment(world, call):
    ada = world.person()
    with before_call(world.dynamodb, call, lambda: features.ban(world.backend, ada.id)) as bans:
        ada.send("PATCH", "/v1/me", {"name": "Bo"})
    assert bans
    assert players.find(world.backend, ada.id).is_banned


def test_a_forced_name_holds_in_every_group_and_the_old_one_does_not_come_back(site, world):
    club = Club(*map(world.person, ("Ada", "Bo")))
    bo = club.people[1]
    club.rename(bo.id, "Rude")
    assert site.json("player", bo.id)["groups"][0]["calledThere"] == "Rude"
    site.json("rename", bo.id, "Mended")
    assert {club.rename(bo.id, "Rude", by=by).refusal for by in club.people} == {(409, "name_locked")}
    site.json("free-name", bo.id)
    assert club.names() == ["Ada", "Mended"]


def test_the_operator_renames_a_member_and_a_companion_in_their_games_too(site, world):
    club = Club.of(world, 1)
    ada, member = club.owner, club.add("Rude")
    party = [{"memberId": member}, {"name": "Ruder"}]
    games = [ada.create(groupId=club.id, companions=party, **SHORT)["id"] for _ in range(2)]
    play_out(games[0], [ada, Companion(ada, 1), Companion(ada, 2)])
    club.view()
    assert site.json("rename-member", club.id, member, "Gran")["gamesChanged"] == 2
    assert site.json("rename-companion", ada.id, "Ruder", "Kid")["gamesChanged"] == 2
    assert club.names() == [ada.name, "Gran"]
    for game in games:
        assert [seat["name"] for seat in ada.view(game)["seats"]] == [ada.name, "Gran", "Kid"]
