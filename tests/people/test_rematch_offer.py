"""A finished game's view offers a rematch only if nothing that its player may know stands against one."""

from sixto_core.services import features
from tests.support.clubs import SHORT, Club
from tests.support.people import play_out
from tests.support.world import TODAY

TOO_FEW = (409, "too_few_players")


def offer(person, game):
    you = person.view(game)["you"]
    return you["mayRematch"], you.get("rematchLeavesOut")


def finished(world, people, **settings):
    game, people = world.game(people, **SHORT, **settings)
    assert "mayRematch" not in people[0].view(game)["you"]
    play_out(game, people)
    return game, people


def test_your_own_block_ends_the_offer_and_the_other_cannot_tell(world):
    game, [ada, bo] = finished(world, 2)
    path = f"/v1/games/{game}"
    own, theirs = (one.send("GET", path) for one in (ada, bo))
    assert offer(ada, game) == (True, [])
    ada.block(bo)
    assert offer(ada, game) == (False, [1])
    assert ada.post(game, "rematch").refusal == TOO_FEW
    assert ada.send("GET", path, headers={"If-None-Match": own.headers["etag"]}).status == 200
    assert bo.send("GET", path, headers={"If-None-Match": theirs.headers["etag"]}).status == 304
    assert bo.view(game) == theirs.json


def test_a_ban_is_not_foretold_or_a_refusal_would_prove_a_block(world):
    game, [ada, bo] = finished(world, 2)
    features.ban(world.backend, bo.id)
    assert offer(ada, game) == (True, [])


def test_a_block_leaves_out_a_whole_phone_and_a_bot_is_enough_to_play_on(world):
    ada, bo = world.person("Ada"), world.person("Bo")
    view, party = ada.bring("Gran", seats=4, bots=["easy"], **SHORT)
    bo.join(view["inviteCode"])
    play_out(view["id"], [*party, bo])
    bo.block(ada)
    assert offer(bo, view["id"]) == (True, [0, 1])
    assert len(bo.post(view["id"], "rematch").ok["seats"]) == 2
    assert [offer(one, view["id"])[0] for one in (*party, bo)] == [False, False, True]


def test_a_former_member_is_offered_none_and_is_left_out_of_the_others(world):
    club = Club.of(world, 3)
    ada, bo, cy = club.people
    game = club.play(ada, bo, cy)["id"]
    club.leave(cy, by=ada)
    assert [offer(ada, game), offer(cy, game)] == [(True, [2]), (False, [])]
    assert cy.post(game, "rematch").refusal == TOO_FEW
    club.leave(bo)
    assert offer(ada, game) == (False, [1, 2])
    club.send("DELETE")
    assert offer(cy, game) == (True, [])
    assert len(cy.post(game, "rematch").ok["seats"]) == 3


def test_a_deleted_opponent_and_a_daily_game_leave_no_rematch_and_a_solo_game_has_one(world):
    game, [ada, bo] = finished(world, 2)
    bo.send("DELETE", "/v1/me")
    assert offer(ada, game) == (False, [1])
    daily = ada.daily(TODAY)["id"]
    ada.post(daily, "resign")
    assert offer(ada, daily) == (False, None)
    assert play_out(ada.create(seats=1, **SHORT)["id"], [ada])["you"]["mayRematch"]
