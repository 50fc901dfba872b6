"""One game a date, with the same dice for everybody."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from sixto_core import rules
from sixto_core.games.clocks import extend
from sixto_core.games.dates import closes_at
from sixto_core.services import features
from sixto_core.services.daily.streaks import Calendar
from sixto_core.services.games import saving
from sixto_core.times import timestamp
from tests.support.faults import around_calls, before_call, sdk_repeats_writes
from tests.support.people import play_out
from tests.support.world import DAY, HOUR, TODAY, World

CLOSES = "2027-01-16T12:00:00Z"


def go_to(world, local_time, zone):
    """Returns the date on a phone there."""
    moment = datetime.fromisoformat(local_time).replace(tzinfo=ZoneInfo(zone))
    world.stack.move_clock(int(moment.timestamp() - world.stack.now()))
    return moment.date().isoformat()


def finish(person, date, skips=6):
    return play_out(person.daily(date)["id"], [person], skips)


def test_both_ends_of_the_earth_get_the_same_sheet_and_dice(world):
    east, west = world.person("East"), world.person("West")
    date = go_to(world, "2027-02-01T00:00:00", "Etc/GMT-14")
    first = east.daily(date)
    assert go_to(world, "2027-02-01T23:59:59", "Etc/GMT+12") == date
    last = west.daily(date)
    assert (first["daily"], first["hints"], first["rules"]["maxTurns"]) == (date, False, 20)
    assert first["id"] != last["id"]
    for shared in (lambda view: view["turn"], lambda view: view["seats"][0]["sheet"]):
        assert shared(first) == shared(last)
    assert west.daily("2027-02-02")["fairness"] != last["fairness"]


@pytest.mark.parametrize(
    ("moment", "zone"), [("2027-01-31T23:59:59", "Etc/GMT-14"), ("2027-02-02T00:00:00", "Etc/GMT+12")]
)
def test_a_date_is_open_only_while_it_is_that_day_somewhere(world, moment, zone):
    ada = world.person()
    go_to(world, moment, zone)
    assert ada.send("POST", "/v1/daily/2027-02-01").refusal == (409, "day_not_open")
    assert (ada.day("2027-02-01")["progress"], ada.day("2027-02-01")["played"]) == ("not_begun", 0)


@pytest.mark.parametrize("date", ["2027-02-30", "20270115", "2027-1-15", "2027-W02-5", "9999-12-31", "today"])
def test_what_is_no_date_is_refused_by_name(world, date):
    assert world.person().send("GET", f"/v1/daily/{date}").json["errors"][0]["field"] == "date"


@pytest.mark.parametrize("call", range(1, 6))
def test_two_first_requests_at_once_make_one_seed_and_one_game(world, call):
    ada, bo = world.person(), world.person("Bo")
    with before_call(world.dynamodb, call, lambda: (bo.daily(TODAY), ada.daily(TODAY))) as others:
        own = ada.daily(TODAY)
    [(bos, again)] = others
    assert (again, bos["fairness"]) == (own, own["fairness"])
    assert sum("state" in item for item in world.items()) == 2


def test_the_result_has_everybodys_totals_at_once_and_counts_each_game_once(world):
    people = ada, bo, cy, dan = [world.person(name) for name in ("Ada", "Bo", "Cy", "Dan")]
    dan.post(dan.daily(TODAY)["id"], "resign")
    assert set(ada.day(TODAY)) == {"date", "closesAt", "played", "streak", "bestStreak", "progress"}
    low, _, high = (
        finish(one, TODAY, skips)["seats"][0]["score"]["total"] for one, skips in [(bo, 6), (cy, 6), (ada, 2)]
    )
    assert low < high
    assert (ada.day(TODAY)["totals"], ada.day(TODAY)["beaten"]) == ([{"total": high, "count": 1}], 0)
    with around_calls(world.dynamodb, sdk_repeats_writes):
        world.advance(60)
    days = [person.day(TODAY) for person in people]
    assert days[0]["totals"] == [{"total": low, "count": 2}, {"total": high, "count": 1}]
    assert [(day["progress"], day["played"], day["streak"], day.get("beaten")) for day in days] == [
        ("done", 3, 1, 1),
        ("done", 3, 1, 0),
        ("done", 3, 1, 0),
        ("given_up", 3, 0, None),
    ]
    assert days[0]["shareText"].startswith(f"Sixto {TODAY}\n🎲 {high} points · 🤖 {days[0]['botTotal']}\n🟥")
    assert days[0]["shareText"].endswith("/#/daily")
    stats = ada.profile()["stats"]
    assert (stats["daily"]["played"], stats["daily"]["best"], stats["alone"]["played"]) == (1, high, 0)


def test_the_bots_total_is_what_its_advice_scores_on_those_dice(world, monkeypatch):
    ada = world.person()
    finish(ada, TODAY)
    world.stack.move_clock(2 * DAY)
    day = ada.day(TODAY)
    seed = bytes.fromhex(day["seed"])
    assert rules.commitment(seed) == ada.daily(TODAY)["fairness"]["commitment"]
    monkeypatch.setattr(world.backend, "new_seed", lambda: seed)
    view = ada.create(seats=1)
    while view["status"] == "playing":
        hint = ada.send("GET", f"/v1/games/{view['id']}/hint").ok
        if hint["reroll"]:
            view = ada.post(view["id"], f"turns/{hint['turn']}/reroll").ok
        else:
            view = ada.mark(view["id"], hint["turn"], hint["roll"], hint["colors"]).ok
    assert view["seats"][0]["score"]["total"] == day["botTotal"]


def test_a_streak_lasts_across_a_change_of_zone_and_of_summer_time(world):
    ada, streaks = world.person(), []
    for moment, zone in [
        ("2027-03-26T00:05", "Etc/GMT-14"),
        ("2027-03-27T23:55", "Europe/Berlin"),
        ("2027-03-28T23:55", "Europe/Berlin"),
        ("2027-03-29T23:55", "Etc/GMT+12"),
    ]:
        date = go_to(world, moment, zone)
        streaks.append(ada.day(date)["streak"])
        finish(ada, date)
        world.advance(60)
    assert streaks == [0, 1, 2, 3]
    assert "🔥 4 days" in ada.day(date)["shareText"]
    assert "🔥 2 days" in ada.day("2027-03-27")["shareText"]
    go_to(world, "2027-03-30T23:59:59", "Etc/GMT+12")
    assert ada.day("2027-03-31")["streak"] == 4
    world.stack.move_clock(1)
    assert (ada.day("2027-03-31")["streak"], ada.day("2027-03-31")["bestStreak"]) == (0, 4)


def test_dates_join_a_streak_in_any_order():
    calendar, streaks = Calendar(), []
    for day in (13, 12, 15, 12, 14, 9):
        calendar = calendar.with_date(f"2027-01-{day:02}")
        streaks.append(calendar.streak(closes_at("2027-01-14") - 1))
    assert (streaks, calendar) == ([1, 2, 2, 2, 4, 4], ("2027-01-09", "x..xxxx"))


def test_nothing_moves_its_deadline_and_no_stand_in_plays(world):
    ada = world.person()
    ada.add_device(kinds=["your_turn", "reminder", "timed_out", "game_over", "started"])
    ada.take_holiday(7)
    game = ada.daily(TODAY)["id"]
    world.advance(HOUR)
    assert ada.mark(game, 1).ok["you"]["decision"]["deadline"] == ada.day(TODAY)["closesAt"] == CLOSES
    stored = saving.load(world.backend, game)
    assert not saving.amend(world.backend, stored, lambda game, now: extend(game, int(now) + 9 * DAY, now))
    assert timestamp(stored.wake_at) == CLOSES
    world.advance(2 * DAY)
    view = ada.daily(TODAY)
    assert (view["result"]["reason"], view["endedAt"], view["seats"][0]["decidedThrough"]) == (
        "abandoned",
        CLOSES,
        1,
    )
    assert (ada.day(TODAY)["progress"], ada.day(TODAY)["played"], world.pushes()) == ("given_up", 0, [])
    assert not any("wake" in item and "state" in item for item in world.items())


def test_a_released_app_never_meets_it(world, monkeypatch):
    monkeypatch.setattr("sixto_core.services.games.lists.MAX_UNFINISHED_GAMES", 1)
    ada = world.person()
    other, game = ada.create(seats=1)["id"], ada.daily(TODAY)["id"]
    assert [listed["id"] for listed in ada.games()["games"]] == [other]
    assert ada.send("GET", f"/v1/games/{game}/hint").refusal == (409, "hints_off")
    finish(ada, TODAY)
    world.advance(60)
    assert ada.games("status=finished")["games"] == []
    assert ada.post(game, "rematch").refusal == (409, "too_few_players")


def test_a_banned_player_cannot_play_and_a_deleted_one_leaves_only_a_number(world):
    ada, bo = world.person("Ada Lovelace"), world.person("Bo")
    finish(ada, TODAY)
    ada.day(TODAY)
    world.stack.move_clock(8 * HOUR)
    ada.daily("2027-01-16")
    features.ban(world.backend, ada.id)
    assert ada.send("POST", "/v1/daily/2027-01-16").refusal == (403, "banned")
    ada.send("DELETE", "/v1/me")
    for _ in range(2):
        world.advance(60)
    games = [
        saving.load(world.backend, item["pk"]["S"][5:]).game for item in world.items() if "state" in item
    ]
    assert [(game.status, game.seats[0].is_deleted) for game in games] == [("finished", True)] * 2
    assert (ada.id in str(world.items_but_endings()), bo.day(TODAY)["played"]) == (False, 1)


def test_a_game_that_a_restore_undid_comes_back_with_a_higher_version(world):
    ada = world.person()
    backup, lost = world.items(), finish(ada, TODAY)
    restored = World()
    restored.stack.aws.restore(backup)
    restored.stack.move_clock(HOUR)
    ada.transport = restored.send
    assert ada.daily(TODAY)["version"] > lost["version"]
