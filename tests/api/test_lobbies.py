import pytest

from sixto_core.services.games import lists
from tests.support.world import DAY


def test_a_lobby_fills_and_starts(world):
    ada, bo, cy = map(world.person, ["Ada", "Bo", "Cy"])
    created = ada.send("POST", "/v1/games", {"seats": 4, "bots": ["easy"]})
    lobby, code = created.json, created.json["inviteCode"]
    assert (created.status, created.headers["location"]) == (201, f"/v1/games/{lobby['id']}")
    assert lobby["inviteUrl"] == f"https://sixto.test/join/{code}"
    assert not {"turn", "result"} & set(lobby)
    assert not {"sheet", "score"} & set(lobby["seats"][0])
    assert bo.join(code)["status"] == "lobby"
    invite = world.send("GET", f"/v1/invites/{code}").ok
    assert (invite["hostName"], invite["seatCount"], invite["seatsTaken"]) == ("Ada", 4, 3)
    view = cy.join(code)
    assert (view["status"], view["you"]["seat"]) == ("playing", 2)
    assert [seat.get("bot") or seat["name"] for seat in view["seats"]] == ["Ada", "Bo", "Cy", "easy"]
    assert "inviteCode" not in view
    assert "seed" not in view["fairness"]
    assert bo.join(code)["you"]["seat"] == 1
    assert world.person().send("POST", f"/v1/invites/{code}/join").refusal == (409, "game_full")


@pytest.mark.parametrize(
    ("settings", "status", "seats", "turns"),
    [
        ({}, "lobby", 2, 80),
        ({"seats": 1}, "playing", 1, 20),
        ({"bots": ["easy", "easy"]}, "playing", 3, 80),
        ({"seats": 1, "rules": {"marksBeforeTarget": 0}}, "playing", 1, 20),
    ],
)
def test_settings_have_defaults(world, settings, status, seats, turns):
    view = world.person().create(**settings)
    assert (view["status"], view["seatCount"], view["rules"]["maxTurns"]) == (status, seats, turns)
    assert (view["pace"], view["turnSeconds"], view["hints"]) == ("run_ahead", 172_800, True)


def test_a_game_keeps_its_settings_and_the_names_it_was_joined_with(world):
    ada, rules = world.person(), {"marksBeforeTarget": 0, "points": list(range(12)), "maxTurns": 7}
    game = ada.create(seats=1, pace="lockstep", turnSeconds=60, hints=False, rules=rules)["id"]
    assert ada.send("PATCH", "/v1/me", {"name": "Lovelace"}).ok["name"] == "Lovelace"
    view = ada.view(game)
    assert (view["pace"], view["turnSeconds"], view["hints"], view["rules"]) == ("lockstep", 60, False, rules)
    assert (view["seats"][0]["name"], ada.create()["seats"][0]["name"]) == ("Ada", "Lovelace")


def test_only_the_host_starts_early_and_needs_a_second_player(world):
    host, guest = world.person(), world.person()
    lobby = host.create(seats=5)
    game = lobby["id"]
    assert host.mark(game, 1).refusal == host.post(game, "resign").refusal == (409, "not_started")
    assert host.post(game, "start").refusal == (409, "too_few_players")
    guest.join(lobby["inviteCode"])
    assert guest.post(game, "start").refusal == (403, "host_only")
    assert host.post(game, "start").ok["seatCount"] == 2
    late = world.person().send("POST", f"/v1/invites/{lobby['inviteCode']}/join")
    assert late.refusal == guest.post(game, "leave").refusal == (409, "already_started")


def test_leaving_frees_a_seat_and_the_hosts_leaving_cancels(world):
    host, guest, other = (world.person(name) for name in "ABC")
    lobby = host.create(seats=4)
    game, code = lobby["id"], lobby["inviteCode"]
    guest.join(code)
    other.join(code)
    assert guest.post(game, "leave").status == 204
    assert guest.send("GET", f"/v1/games/{game}").refusal == (404, "not_found")
    assert guest.games()["games"] == []
    assert other.view(game)["you"]["seat"] == 1
    assert host.post(game, "leave").status == 204
    assert [listed["status"] for listed in other.games("status=finished")["games"]] == ["cancelled"]
    assert world.send("GET", f"/v1/invites/{code}").ok["status"] == "cancelled"
    assert guest.send("POST", f"/v1/invites/{code}/join").refusal == (409, "game_over")


def test_a_stranger_learns_nothing_of_a_game(world):
    game, _ = world.game()
    stranger = world.person()
    calls = [("GET", ""), ("GET", "/turns"), ("GET", "/hint"), ("POST", "/turns/1/reroll")]
    calls += [("POST", f"/{action}") for action in ("start", "leave", "resign", "resume", "rematch")]
    for method, rest in calls:
        real, unreal = (stranger.send(method, f"/v1/games/{id}{rest}") for id in (game, "0" * 24))
        assert real.refusal == (404, "not_found")
        assert real.json == unreal.json
        assert world.send(method, f"/v1/games/{game}{rest}").refusal == (401, "unauthenticated")
    assert stranger.mark(game, 1).refusal == (404, "not_found")


def test_an_idempotency_key_names_one_game_of_one_player(world):
    ada, bo, key = world.person(), world.person(), {"Idempotency-Key": "first game"}
    first, again, others = (who.send("POST", "/v1/games", {"seats": 3}, key).ok for who in (ada, ada, bo))
    assert first == again
    assert first["id"] != others["id"]
    assert ada.send("POST", "/v1/games", {"seats": 4}, key).refusal == (422, "idempotency_key_reused")
    assert len(ada.games()["games"]) == 1


def test_the_limit_on_games_counts_only_unfinished_ones_and_spares_repeats(world, monkeypatch):
    monkeypatch.setattr(lists, "MAX_UNFINISHED_GAMES", 3)
    ada, key = world.person(), {"Idempotency-Key": "k"}
    joined, unjoined = (world.person().create(seats=3)["inviteCode"] for _ in range(2))
    ada.join(joined)
    ada.send("POST", "/v1/games", None, key)
    solo = ada.create(seats=1)["id"]
    assert ada.send("POST", "/v1/games").refusal == (409, "too_many_games")
    assert ada.send("POST", f"/v1/invites/{unjoined}/join").refusal == (409, "too_many_games")
    assert ada.send("POST", "/v1/games", None, key).status == 201
    ada.join(joined)
    ada.post(solo, "resign")
    assert ada.join(unjoined)["you"]["seat"] == 1


def test_a_lobby_that_does_not_fill_in_14_days_is_cancelled(world):
    host = world.person()
    host.add_device()
    lobby = host.create()
    world.advance(14 * DAY - 1)
    assert host.view(lobby["id"])["status"] == "lobby"
    world.advance(1)
    assert world.pushed_kinds() == ["cancelled"]
    assert host.view(lobby["id"])["status"] == "cancelled"
    assert not any("wake" in item for item in world.items())
