"""Watching a game by its link, or from its group."""

from functools import partial, partialmethod
from random import Random

import pytest

from sixto_core.games.stored_form import pack, unpack
from sixto_core.rules.dice import Dice
from sixto_core.services.games import saving
from tests.support.clubs import Club
from tests.support.people import active_first, play_out
from tests.support.world import DAY, TODAY, World


def share(person, game):
    return person.send("PUT", f"/v1/games/{game}/link")


def watch(world, code, query="", **headers):
    return world.send("GET", f"/v1/watch/{code}{query}", headers=headers)


def test_a_game_has_one_link_which_any_seat_sees_and_withdraws(world):
    game, [ada, bo] = world.game()
    link = share(ada, game).ok
    assert (share(bo, game).ok, bo.view(game)["watchUrl"]) == (link, link["url"])
    assert link["url"].endswith(f"/watch/{link['code']}")
    assert share(world.person(), game).refusal == (404, "not_found")
    assert watch(world, link["code"].lower()).ok["status"] == "playing"
    guess = link["code"][:-1] + ("2" if link["code"][-1] != "2" else "3")
    assert [bo.send("DELETE", f"/v1/games/{game}/link").status for _ in range(2)] == [204, 204]
    assert ("watchUrl" in ada.view(game), share(ada, game).ok == link) == (False, False)
    assert {watch(world, code).refusal for code in (link["code"], guess, "Z" * 32)} == {(404, "not_found")}


def test_a_watcher_gets_public_names_and_nothing_but_the_play(world):
    view, party = world.person("win.com").bring("Gran", "sh1t", bots=["hard"], rules={"maxTurns": 2})
    game = view["id"]
    code = share(party[0], game).ok["code"]
    party[0].send("PUT", f"/v1/games/{game}/reaction", {"reaction": "hello", "turn": 1})
    answer = watch(world, code)
    assert set(answer.ok) == {"status", "version", "rules", "turn", "turns", "removedDice", "seats"}
    assert set().union(*answer.ok["seats"]) == {"seat", "name", "bot", "status", "sheet", "score"}
    assert [seat["name"][:6] for seat in answer.ok["seats"]] == ["Player", "Gran", "Player", "Hard b"]
    assert watch(world, code, **{"If-None-Match": answer.headers["etag"]}).status == 304
    result = play_out(game, party)["result"]
    ended = watch(world, code, "?after=1").ok
    assert (ended["result"], ended["turns"]) == (result, party[0].history(game)[1:])


def test_a_link_goes_with_its_maker_but_not_with_anybody_else(world):
    game, [ada, bo, _] = world.game(3)
    lobby = bo.join(ada.create(seats=3)["inviteCode"])["id"]
    code, of_lobby = share(ada, game).ok["code"], share(bo, lobby).ok["code"]
    assert watch(world, of_lobby).ok["status"] == "lobby"
    bo.post(lobby, "leave")
    bo.send("DELETE", "/v1/me")
    assert ("name" in watch(world, code).ok["seats"][1], watch(world, of_lobby).status) == (False, 404)
    ada.send("DELETE", "/v1/me")
    assert watch(world, code).status == 404


def test_sharing_shows_no_view_so_it_swallows_no_push(world):
    game, people = world.game(turnSeconds=60)
    _, waiting = active_first(game, people)
    waiting.add_device()
    world.pushes()
    world.stack.move_clock(60)
    share(waiting, game)
    assert world.pushed_kinds() == ["your_turn"]


def test_a_daily_game_is_shared_only_once_its_date_has_closed(world):
    ada = world.person()
    game = play_out(ada.daily(TODAY)["id"], [ada], skips=6)["id"]
    assert share(ada, game).refusal == (409, "day_not_closed")
    world.advance(2 * DAY)
    assert watch(world, share(ada, game).ok["code"]).ok["status"] == "finished"


def test_members_watch_only_their_groups_games_under_their_own_names(world):
    club = Club(ada := world.person("win.com"), bo := world.person("Bo"), cy := world.person("Cy"))
    game, private = club.start(ada, bo), ada.create(seats=1)["id"]
    assert club.send("GET", f"/games/{game}", by=cy).ok["seats"][0]["name"] == "win.com"
    assert club.send("GET", f"/games/{private}", by=cy).refusal == (404, "not_found")


def unpack_instead(packed, game_id, version, *_):
    return unpack(game_id, version, packed)


def other_dice_after(dice, last, turn, roll, row, real=Dice.number):
    return (real(dice, turn, roll, row) - (turn <= last)) % 6 + 1


@pytest.mark.parametrize(("seed", "pace"), [(1, "run_ahead"), (2, "run_ahead"), (3, "lockstep")])
def test_twin_games_that_differ_in_what_somebody_may_not_see_look_the_same(seed, pace, monkeypatch):
    """In the twin, all marks past the slowest person are passes, and all dice past their turn are others."""
    world, chance, differing = World(seed), Random(seed), 0
    game_id, people = world.game(4, bots=["easy"], pace=pace, rules={"maxTurns": 8})
    code = share(people[0], game_id).ok["code"]
    people[3].post(game_id, "resign")
    while ready := [(one, decision) for one in people if (decision := one.decision(game_id))]:
        person, decision = chance.choice(ready[:2] if chance.random() < 0.8 else ready)
        if person.decide(game_id, decision, skips=2)["status"] != "playing":
            break
        stored, shown = saving.load(world.backend, game_id), watch(world, code).ok
        record = stored.game.table.record
        slowest = min(map(len, record.decisions[:3]))
        passes = tuple(
            made[:slowest] + bytes(byte & 0xC0 for byte in made[slowest:]) for made in record.decisions
        )
        twin = stored.game._replace(table=stored.game.table.with_record(record._replace(decisions=passes)))
        with monkeypatch.context() as patch:
            patch.setattr(saving, "unpack", partial(unpack_instead, pack(twin)))
            patch.setattr(Dice, "number", partialmethod(other_dice_after, slowest + 1))
            assert watch(world, code).ok == shown
        differing += passes != record.decisions
    assert differing > 5
