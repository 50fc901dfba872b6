"""Pestering by every route, blocks and reports."""

from unittest.mock import patch

import pytest

from sixto_core.services.people import reports
from sixto_core.services.push.notices import ALL_KINDS
from tests.support.people import play_out
from tests.support.world import DAY


def finished_game(world, people=2):
    game, everybody = world.game(people, rules={"maxTurns": 1})
    play_out(game, everybody)
    world.advance(1)
    return game, everybody


def pester(world, pest, victim, game):
    """Rematches, invitations and the victim's own lobby, over and over. Gives the games and pushes caused."""
    lobby = victim.create(seats=3)
    victim.add_device(kinds=ALL_KINDS)
    before = len(victim.games("status=finished")["games"]) + 1
    cards, pushes = set(), []
    for _ in range(10):
        if (rematch := pest.post(game, "rematch")).status == 200:
            game = rematch.ok["id"]
            pest.play(game)
            pushes += world.pushes()
            pest.post(game, "resign")
        if (invited := pest.send("POST", "/v1/games", {"invite": [victim.id]})).status == 201:
            pushes += world.pushes()
            cards |= set(victim.invitations())
            pest.post(invited.ok["id"], "leave")
        pest.send("POST", f"/v1/invites/{lobby['inviteCode']}/join")
        pest.post(lobby["id"], "leave")
    games = len(victim.games()["games"] + victim.games("status=finished")["games"]) - before
    return games, len(cards), sorted(push["kind"] for push in pushes + world.pushes())


def test_one_account_causes_one_rematch_and_three_invitations(world):
    game, [pest, victim] = finished_game(world)
    assert pester(world, pest, victim, game) == (
        1,
        3,
        ["game_over", "invited", "invited", "invited", "your_turn"],
    )


@pytest.mark.parametrize("pace", ["lockstep", "run_ahead"])
def test_a_rematch_that_is_ignored_causes_at_most_seven_pushes_and_no_other(world, pace):
    game, [pest, victim] = world.game(2, rules={"maxTurns": 8}, turnSeconds=600, pace=pace)
    play_out(game, [pest, victim])
    world.advance(1)
    victim.add_device(kinds=ALL_KINDS)
    rematch, pushes = pest.post(game, "rematch").ok["id"], []
    while pest.view(rematch)["status"] == "playing":
        pushes += world.pushes()
        pest.play(rematch)
        pushes += world.pushes()
        world.advance(120)
    kinds = [push["kind"] for push in pushes + world.pushes()]
    assert (kinds.count("timed_out"), kinds[-1]) == (2, "game_over")
    assert len(kinds) <= 7
    assert pest.post(rematch, "rematch").refusal == (409, "too_few_players")


@pytest.mark.parametrize("victim_blocks", [True, False])
def test_across_a_block_nothing_arrives(world, victim_blocks):
    game, [pest, victim] = finished_game(world)
    victim.block(pest) if victim_blocks else pest.block(victim)
    assert pester(world, pest, victim, game) == (0, 0, [])


def test_a_block_is_never_announced(world, friends):
    ada, bo, cy, _ = friends
    running, open_invitation = bo.join(ada.create()["inviteCode"])["id"], bo.create(invite=[ada.id])["id"]
    lobby, third_partys = ada.create(), cy.create(seats=3)
    before = bo.games(), bo.opponents()
    ada.block(bo)
    assert (bo.games(), bo.opponents()) == before
    assert (ada.invitations(), len(ada.opponents())) == ([], 2)
    assert bo.create(invite=[ada.id])["invited"] == bo.view(open_invitation)["invited"]
    assert bo.send("POST", f"/v1/invites/{lobby['inviteCode']}/join").refusal == (409, "game_full")
    assert ada.post(open_invitation, "accept").refusal == (409, "game_full")
    assert ada.find_match().ok["id"] != bo.find_match().ok["id"]
    assert ada.play(running) or bo.play(running)
    assert [person.join(third_partys["inviteCode"])["status"] for person in (ada, bo)] == ["lobby", "playing"]
    assert ada.send("GET", "/v1/me/blocks").ok == {"blocks": [{"id": bo.id, "name": bo.name}]}
    assert bo.send("GET", "/v1/me/blocks").ok == {"blocks": []}
    ada.send("DELETE", f"/v1/me/blocks/{bo.id}")
    assert bo.join(lobby["inviteCode"])["status"] == "playing"


def test_a_rematch_has_current_names_and_skips_the_later_of_a_blocked_pair(world):
    game, [ada, bo, cy, di] = finished_game(world, 4)
    cy.block(bo)
    bo.send("PATCH", "/v1/me", {"name": "Hard bot"})
    assert [seat["name"] for seat in di.post(game, "rematch").ok["seats"]] == [di.name, ada.name, "Hard bot"]


def test_a_rematch_after_a_week_counts_as_an_invitation(world):
    game, [ada, bo] = finished_game(world)
    world.advance(7 * DAY)
    for _ in range(3):
        ada.create(invite=[bo.id])
    assert ada.post(game, "rematch").refusal == (409, "too_many_invitations")
    assert bo.post(game, "rematch").status == 200


def test_blocks_have_a_limit_and_need_another_player(world, friends):
    ada, bo, cy, _ = friends
    for nobody in (ada.id, "0" * 24, "x"):
        assert ada.send("PUT", f"/v1/me/blocks/{nobody}").refusal == (404, "not_found")
    with patch("sixto_core.services.people.blocks.MAX_BLOCKS", 1):
        ada.block(bo)
        ada.block(bo)
        assert ada.send("PUT", f"/v1/me/blocks/{cy.id}").refusal == (409, "too_many_blocks")


def test_a_second_report_is_added_to_the_first_and_a_game_that_is_not_shared_is_dropped(world, metrics):
    (shared, [ada, bo]), (elsewhere, _) = world.game(), world.game()
    for _ in range(2):
        assert ada.report(bo, reason="stalling", gameId=elsewhere, note="Slow. Rude.").status == 204
        assert ada.report(bo, reason="harassment", gameId=shared, note="Rude.").status == 204
    for no_game in ("0" * 24, "", "nope"):
        assert ada.report(bo, reason="stalling", gameId=no_game).status == 204
    [kept] = reports.latest(world.backend)
    assert (kept["reason"], kept["game"], kept["note"]) == (
        "stalling\nharassment",
        shared,
        "Slow. Rude.\nRude.",
    )
    assert metrics("Reports") == 2
    assert [ada.report(bo, note=letter * 500).status for letter in "abcde"] == [204] * 4 + [429]


def test_twenty_players_may_be_reported_in_a_day(world, metrics):
    ada, bo = world.person(), world.person()
    assert [ada.report(bo).status for _ in range(2)] == [204, 204]
    assert metrics("Reports") == 1
    assert [ada.report(world.person()).status for _ in range(20)] == [204] * 19 + [429]
    world.advance(DAY)
    ada.report(bo)
    assert metrics("Reports") == 20


def test_a_deletion_takes_a_player_out_of_everything_that_others_have(world, friends):
    ada, bo, cy, di = friends
    seen, hosted = bo.create(invite=[ada.id, cy.id])["id"], ada.create(invite=[cy.id])["id"]
    di.block(ada)
    ada.block(cy)
    unseen = di.create(invite=[ada.id])["id"]
    ada.report(bo, note="by Ada")
    bo.report(ada, note="about Ada")
    ada.find_match("key")
    ada.send("DELETE", "/v1/me")
    assert [one["playerId"] for one in bo.view(seen)["invited"]] == [cy.id]
    assert (di.view(unseen)["status"], hosted in cy.invitations()) == ("cancelled", False)
    assert (len(bo.opponents()), di.send("GET", "/v1/me/blocks").ok["blocks"]) == (2, [])
    for _ in range(3):
        world.advance(31)
    assert not any(word in str(world.items_but_endings()) for word in (ada.id, "by Ada", "about Ada"))
