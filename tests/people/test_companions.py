"""Several people on one phone."""

from random import Random

import pytest

from sixto_core.services import features
from sixto_core.services.games import saving
from tests.support.people import Companion, play_out
from tests.support.world import DAY, World

SHORT = {"rules": {"maxTurns": 3}}


@pytest.fixture
def table(world):
    """Ada with Gran and Kid on her phone, and Bo on his own."""
    bo, (view, party) = world.person("Bo"), world.person("Ada").bring("Gran", "Kid", seats=4, **SHORT)
    bo.join(view["inviteCode"])
    return view["id"], party, bo


def statuses(person, game):
    return [seat["status"] for seat in person.view(game)["seats"]]


def until_awaited(game, party, other):
    """Afterwards only the party has something to decide."""
    other.play(game)
    return party[party[0].view(game)["you"]["nextSeat"]]


def test_they_sit_after_the_host_and_play_in_lockstep(world):
    view, party = world.person().bring(
        "Gran", " Kid ", bots=["easy"], pace="run_ahead", turnSeconds=365 * DAY
    )
    assert [(seat["name"], seat.get("companionOf"), "playerId" in seat) for seat in view["seats"]] == [
        ("Ada", None, True),
        ("Gran", 0, False),
        ("Kid", 0, False),
        ("Easy bot", None, False),
    ]
    assert (view["status"], view["pace"], view["you"]["companions"]) == ("playing", "lockstep", [1, 2])
    assert not any(seat.get("deleted") for seat in view["seats"])
    play_out(view["id"], party, skips=3)
    reviews = [one.send("GET", f"/v1/games/{view['id']}/review") for one in party]
    assert len({review.headers["etag"] for review in reviews}) == len({review.raw for review in reviews}) == 3
    world.advance(60)
    stats = party[0].profile()["stats"]
    assert (stats["withPeople"]["played"], stats["withBots"]["played"], party[0].opponents()) == (1, 0, [])


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ({"companions": [{"name": ""}]}, "companions.0.name"),
        ({"companions": ["Gran"]}, "companions.0"),
        ({"companions": [{"name": "A"}] * 3, "bots": ["easy"] * 3}, "companions"),
        ({"companions": [{"name": "A"}] * 2, "seats": 2}, "seats"),
        ({"companions": [{"name": "A"}], "seats": 3, "turnSeconds": 15 * DAY}, "turnSeconds"),
    ],
)
def test_a_bad_table_is_refused_by_name(world, settings, field):
    assert [
        error["field"] for error in world.person().send("POST", "/v1/games", settings).json["errors"]
    ] == [field]


def test_a_key_makes_one_game_and_only_with_the_same_names(world):
    ada, key = world.person(), {"Idempotency-Key": "k"}
    first, again, other = (
        ada.send("POST", "/v1/games", {"companions": [{"name": name}]}, key)
        for name in ("Gran", "Gran", "Kid")
    )
    assert (first.ok, other.refusal) == (again.ok, (422, "idempotency_key_reused"))


def test_a_token_acts_for_no_seat_but_its_own_and_its_companions(world):
    bo, (view, [ada, _]) = world.person("Bo"), world.person().bring("Gran", seats=4, bots=["easy"])
    game = bo.join(view["inviteCode"])["id"]
    before = world.items()
    for person, seats in [(ada, (2, 3, 4, -1)), (bo, (0, 1, 3))]:
        for impostor in (Companion(person, seat) for seat in seats):
            reads = [
                impostor.send("GET", f"/v1/games/{game}{path}") for path in ("", "/turns", "/hint", "/review")
            ]
            writes = [impostor.post(game, action) for action in ("resign", "resume", "turns/1/reroll")]
            assert {one.refusal for one in (*reads, *writes, impostor.mark(game, 1))} == {(404, "not_found")}
    assert world.items() == before
    assert Companion(bo, 2).view(game) == bo.view(game)


@pytest.mark.parametrize("seed", range(3))
def test_no_seat_of_a_phone_sees_anothers_marks_until_all_of_them_have_decided(seed):
    world, chance = World(seed), Random(seed)
    rules = {"marksBeforeTarget": 0, "maxTurns": 5}
    bo, (view, party) = (
        world.person("Bo"),
        world.person().bring("Gran", "Kid", seats=5, bots=["easy"], rules=rules),
    )
    game, hidden = bo.join(view["inviteCode"])["id"], 0
    while ready := [(one, decision) for one in (*party, bo) if (decision := one.decision(game))]:
        person, decision = chance.choice(ready)
        person.decide(game, decision, skips=3)
        if person is party[0] and decision["turn"] == 2:
            assert person.post(game, "resign").ok
        table = saving.load(world.backend, game).game.table
        through = min(table.decided(seat) for seat in range(3) if seat not in table.record.resigned)
        for own, viewer in enumerate(party if not table.is_over else ()):
            seen = viewer.send("GET", f"/v1/games/{game}?after={through}").ok
            assert {made["seat"] for turn in seen["turns"] for made in turn["decisions"]} <= {own}
            assert not any(turn["removedDice"] for turn in seen["turns"])
            for seat in set(table.seats) - {own}:
                shown = sum(len(row["marked"]) for row in seen["seats"][seat]["sheet"]["rows"])
                assert shown <= sum(map(int.bit_count, table.sheet(seat, through).marks))
                hidden += table.sheet(seat) != table.sheet(seat, through)
    assert hidden


def test_a_phone_has_one_push_one_badge_and_one_deadline(world, table):
    game, party, bo = table
    ada = party[0]
    ada.add_device()
    world.pushes()
    kinds = []
    while bo.view(game)["status"] == "playing":
        while any([one.play(game) for one in party]):  # noqa: C419
            pass
        assert (world.pushes(), ada.games()["yourTurnCount"]) == ([], 0)
        bo.play(game)
        kinds += [(push["kind"], push["badge"]) for push in world.pushes()]
        view = ada.view(game)
        assert len({seat["deadline"] for seat in view["seats"][:3] if "deadline" in seat}) <= 1
        assert ada.games()["yourTurnCount"] == ("nextSeat" in view["you"])
    assert set(kinds[:-1]) == {("your_turn", 1)}
    assert len(kinds) <= 4


def test_they_time_out_go_away_and_come_back_together(world):
    bo, (view, party) = world.person("Bo"), world.person().bring("Gran", "Kid", seats=4, turnSeconds=60)
    game = bo.join(view["inviteCode"])["id"]
    until_awaited(game, party, bo)
    world.advance(60)
    assert [one.view(game)["you"].get("timeoutsLeft") for one in party] == [1, 1, 1]
    assert {made["decidedBy"] for made in party[0].history(game)[0]["decisions"][:3]} == {"stand_in"}
    until_awaited(game, party, bo)
    world.advance(60)
    assert statuses(bo, game) == ["away"] * 3 + ["playing"]
    party[2].post(game, "resume")
    assert statuses(bo, game) == ["playing"] * 4


def test_whoever_gets_the_phone_after_a_resignation_has_a_whole_turn(world):
    view, party = world.person().bring("Gran", "Kid", turnSeconds=60)
    world.advance(59)
    following = party[view["you"]["nextSeat"]].post(view["id"], "resign").ok["you"]["nextSeat"]
    world.advance(59)
    assert party[following].decision(view["id"])["turn"] == 1
    assert "timeoutsLeft" not in party[following].view(view["id"])["you"]


def test_a_holiday_covers_them_also_after_the_host_has_resigned(world, table):
    game, party, bo = table
    until_awaited(game, party, bo).play(game)
    party[0].post(game, "resign")
    party[0].take_holiday(5)
    waiting = until_awaited(game, party, bo)
    assert ["holidayUntil" in seat for seat in bo.view(game)["seats"]] == [False, True, True, False]
    assert waiting.decision(game)["deadline"] == "2027-01-21T08:00:00Z"


def test_the_game_stays_in_the_list_until_it_is_over_for_all_of_them(world):
    bo, (view, party) = world.person("Bo"), world.person().bring("Gran", seats=4, bots=["easy"])
    game, [ada, gran] = bo.join(view["inviteCode"])["id"], party
    until_awaited(game, party, bo).play(game)
    ada.post(game, "resign")
    assert [listed["status"] for listed in ada.games()["games"]] == ["playing"]
    gran.post(game, "resign")
    assert (ada.games()["games"], ada.games("status=finished")["games"][0]["status"]) == ([], "finished")
    assert bo.view(game)["status"] == "playing"


def test_a_rematch_brings_them_along_and_their_player_declines_it_for_all(world, table):
    game, party, bo = table
    play_out(game, [*party, bo])
    rematch = bo.post(game, "rematch").ok
    assert [(seat["name"], seat.get("companionOf")) for seat in rematch["seats"]] == [
        ("Bo", None),
        ("Ada", None),
        ("Gran", 1),
        ("Kid", 1),
    ]
    assert all(one.view(game)["you"]["inRematch"] for one in party)
    assert party[0].view(rematch["id"])["you"]["mayDecline"]
    declined = party[0].post(rematch["id"], "resign").ok
    assert (declined["status"], declined["result"]["counted"]) == ("finished", False)
    assert bo.view(rematch["id"])["you"]["rematchLeavesOut"] == [1, 2, 3]


def test_a_ban_makes_them_all_away(world, table):
    game, party, bo = table
    features.ban(world.backend, party[0].id)
    assert statuses(bo, game) == ["away"] * 3 + ["playing"]
    assert play_out(game, [bo])["result"]["winners"] == [3]


@pytest.mark.parametrize("state", ["lobby", "playing", "finished", "alone"])
def test_a_deletion_leaves_no_companions_name(world, state):
    bo, seats = world.person("Bo"), {"lobby": 5, "alone": 3}.get(state, 4)
    view, party = world.person().bring("Gran", "Kid", seats=seats, **SHORT)
    if state != "alone":
        bo.join(view["inviteCode"])
    if state == "finished":
        play_out(view["id"], [*party, bo])
    party[0].send("DELETE", "/v1/me")
    game = saving.load(world.backend, view["id"]).game
    assert [seat.is_deleted and seat.name is None for seat in game.seats[:3]] == [True] * 3
    assert game.ended_at is not None


def test_invited_people_see_public_names(world):
    _, [ada, bo] = world.game()
    view, _ = ada.bring("Gran", "win.com", invite=[bo.id])
    [invitation] = bo.games()["invitations"]
    assert [player["name"][:6] for player in invitation["players"]] == ["Person", "Gran", "Player"]
    assert bo.post(view["id"], "accept").ok["status"] == "playing"


@pytest.mark.parametrize("first", [0, 1])
def test_the_list_has_one_status_for_a_phone_whoever_resigns_first(world, first):
    ada = world.person()
    view, party = ada.bring("Gran", "Kid", bots=["easy"])
    party.pop(first).post(view["id"], "resign")
    [listed] = ada.games()["games"]
    assert (listed["yourStatus"], listed["yourTurn"], listed["status"]) == ("playing", True, "playing")
    for person in party:
        person.post(view["id"], "resign")
    [listed] = ada.games("status=finished")["games"]
    assert (listed["yourStatus"], listed["yourTurn"], listed["status"]) == ("resigned", False, "finished")
