"""One call opens all waiting games, and a move on one phone corrects the badge on the others."""

from sixto_api.lists import routes
from tests.support.people import Companion, active_first, play_out
from tests.support.push_service import Browser
from tests.support.world import TODAY


def test_the_list_has_the_views_of_the_waiting_games_and_reads_no_more_for_them(world, monkeypatch):
    monkeypatch.setattr(routes, "MOST_VIEWS", 2)
    ada = world.person()
    games = [ada.create(bots=["easy"], turnSeconds=1000 + number)["id"] for number in range(3)]
    ada.create()
    for _ in range(3):
        last = (decision := ada.decision(games[0]))["turn"]
        ada.decide(games[0], decision)
    calls = world.record_calls()
    plain, count = ada.games()["games"], len(calls)
    listed = ada.games("views=true")["games"]
    assert (calls[count:], ["view" in game for game in listed]) == (calls[:count], [True, True, False, False])
    for game, after in zip(listed, (last - 1, 0), strict=False):
        assert game.pop("view") == ada.send("GET", f"/v1/games/{game['id']}?after={after}").ok
    assert listed == plain


def test_for_one_phone_the_list_has_the_view_of_whoever_is_next(world):
    ada = world.person()
    game, party = ada.bring("Gran", "Kid")
    for _ in range(4):
        [view] = (one["view"] for one in ada.games("views=true")["games"])
        seat = view["you"]["seat"]
        assert view["you"]["nextSeat"] == seat
        assert view["seats"] == Companion(ada, seat).view(game["id"])["seats"]
        party[seat].decide(game["id"], view["you"]["decision"])


def badges(world):
    return [push for push in world.pushes() if push["kind"] == "badge"]


def test_a_move_corrects_the_badge_of_the_other_phones_silently_whatever_they_chose(world):
    game, people = world.game(pace="lockstep")
    ada, _ = active_first(game, people)
    ada.create(seats=1)
    ada.add_device("phone")
    tablet, browser = ada.another_phone(), ada.another_phone()
    tablet.add_device("tablet", "apns", "ab" * 32, kinds=["reminder"])
    Browser().register(browser)
    ada.post(game, "turns/1/reroll")
    assert badges(world) == []
    decision, calls = ada.decision(game), world.record_calls()
    ada.decide(game, decision)
    assert len(calls) == 2
    ada.decide(game, decision)
    [push] = badges(world)
    assert push["payload"] == {"aps": {"badge": 1}, "kind": "badge", "gameId": game}


def test_a_browser_that_signs_in_later_corrects_a_phones_badge_also_by_resigning(world):
    game, [ada] = world.game(1)
    ada.add_device()
    ada.another_phone().post(game, "resign")
    [push] = badges(world)
    message = push["payload"]["fcmV1Message"]["message"]
    assert (message["data"], "notification" in message) == (
        {"kind": "badge", "gameId": game, "badge": "0"},
        False,
    )


def test_a_player_with_one_device_owes_no_badge_and_nor_does_one_whose_other_has_signed_out(world):
    ada = world.person()
    ada.add_device()
    tablet = ada.another_phone()
    tablet.add_device("tablet")
    tablet.send("DELETE", "/v1/sessions/current")
    game = ada.create(seats=1)["id"]
    ada.post(game, "resign")
    assert "owed" not in world.game_item(game)


def test_a_late_badge_does_not_replace_the_push_that_it_is_your_turn_again(world):
    game, people = world.game(pace="lockstep")
    ada, bo = active_first(game, people)
    ada.another_phone().add_device("tablet")
    world.pushes()
    for person in (ada, bo):
        person.play(game)
    assert world.pushed_kinds() == ["your_turn"]


def test_a_device_that_a_release_stored_is_announced_when_it_next_registers(world):
    game, [ada] = world.game(1)
    ada.add_device()
    browser = ada.another_phone()
    for item in world.items():
        if item["sk"]["S"].startswith(("session#", "device#")):
            world.put({name: item[name] for name in item.keys() - {"elsewhere"}} | {"format": {"N": "1"}})
    ada.add_device()
    browser.post(game, "resign")
    assert len(badges(world)) == 1


def test_the_text_to_share_is_in_the_language_asked_for(world):
    ada = world.person()
    play_out(ada.daily(TODAY)["id"], [ada], skips=6)
    words = [
        ada.day(f"{TODAY}?language={tag}")["shareText"].split()[4]
        for tag in ("de-AT", "de_DE", "nl-BE", "it", "ja", "")
    ]
    assert words == ["Punkte", "Punkte", "punten", "punti", "points", "points"]
