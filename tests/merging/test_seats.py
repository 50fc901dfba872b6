"""What a merge does to seats, invitations, ratings, holidays and daily games."""

import pytest

from tests.support.people import each_moves, play_out, resigned_game
from tests.support.world import DAY, TODAY, World

SHORT = {"rules": {"maxTurns": 2}}


def names(view):
    return [seat.get("name") for seat in view["seats"]]


def listed(person):
    return [[one["id"] for one in person.games(query)["games"]] for query in ("", "status=finished")]


def test_a_running_game_goes_on_with_its_companions_and_its_link(world, ada, guest, bo):
    view, _ = guest.bring("Gran", seats=3, **SHORT)
    game = bo.join(view["inviteCode"])["id"]
    guest.send("PUT", f"/v1/games/{game}/link")
    version = bo.view(game)["version"]
    world.pushes()

    ada.merge(guest)

    seen = bo.view(game)
    assert (names(seen), seen["version"] > version) == (["Ada", "Gran", "Bo"], True)
    assert ada.view(game)["you"]["companions"] == [1]
    ada.send("DELETE", "/v1/me")
    assert "watchUrl" not in bo.view(game)


def test_a_result_stays_but_for_the_name(world, ada, guest, bo):
    game = bo.join(guest.create(**SHORT)["inviteCode"])["id"]
    before = play_out(game, [bo, guest])["result"]
    ada.merge(guest)
    assert (ada.view(game)["result"], listed(ada)) == (before, [[], [game]])
    assert names(ada.post(game, "rematch").ok) == ["Ada", "Bo"]


@pytest.mark.parametrize("host", ["heir", "other", "a third"])
def test_in_one_lobby_the_two_keep_one_seat_and_the_hosts_at_that(ada, guest, bo, host):
    first, *rest = {"heir": (ada, guest, bo), "other": (guest, ada, bo), "a third": (bo, guest, ada)}[host]
    lobby = first.create(seats=4)
    for person in rest:
        person.join(lobby["inviteCode"])
    ada.merge(guest)
    view = ada.view(lobby["id"])
    assert (view["status"], names(view)) == ("lobby", ["Bo", "Ada"] if first is bo else ["Ada", "Bo"])
    assert listed(ada) == [[lobby["id"]], []]


@pytest.mark.parametrize("stays", ["heir", "other"])
@pytest.mark.parametrize("because", ["the other resigned", "it moved last"])
def test_in_one_game_the_seat_stays_that_plays_and_moved_last(world, stays, because):
    game, [ada, guest, bo] = world.game(3, pace="lockstep")
    kept, gone = (ada, guest) if stays == "heir" else (guest, ada)
    each_moves(game, [ada, guest, bo])
    if because == "the other resigned":
        gone.post(game, "resign")
        gone.games()
    else:
        world.advance(DAY)
        while not kept.play(game):
            assert bo.play(game) or gone.post(game, f"turns/{gone.decision(game)['turn']}/reroll").ok
    seat = kept.view(game)["you"]["seat"]

    ada.merge(guest)

    view = ada.view(game)
    assert (view["you"]["seat"], view["seats"][seat]["status"]) == (seat, "playing")
    assert (view["seats"][1 - seat]["status"], view["seats"][1 - seat]["deleted"]) == ("resigned", True)
    assert listed(ada) == [[game], []]


def test_a_finished_game_of_both_is_listed_once_and_is_no_record_against_oneself(world, ada, guest):
    resigned_game(ada, guest)
    world.advance(60)
    ada.merge(guest)
    assert (len(listed(ada)[1]), ada.opponents()) == (1, [])


def test_an_invitation_is_the_heirs_to_accept(ada, guest, bo):
    resigned_game(guest, bo)
    game = bo.create(invite=[guest.id])["id"]
    ada.merge(guest)
    assert ada.invitations() == [game]
    assert names(ada.post(game, "accept").ok) == ["Bo", "Ada"]


def test_who_was_invited_and_came_by_the_link_as_a_guest_frees_the_held_seat(world, ada, guest, bo):
    resigned_game(ada, bo)
    lobby = bo.create(invite=[ada.id], seats=3)
    guest.join(lobby["inviteCode"])
    ada.merge(guest)
    assert ada.invitations() == []
    assert names(world.person("Cy").join(lobby["inviteCode"])) == ["Bo", "Ada", "Cy"]


@pytest.mark.parametrize("obstacle", ["block", "removal"])
def test_a_seat_that_the_heir_could_not_have_taken_is_dropped(ada, guest, bo, obstacle):
    lobby = bo.create(seats=4)
    if obstacle == "block":
        bo.block(ada)
    else:
        ada.join(lobby["inviteCode"])
        bo.send("DELETE", f"/v1/games/{lobby['id']}/players/{ada.id}")
    guest.join(lobby["inviteCode"])
    ada.merge(guest)
    assert (names(bo.view(lobby["id"])), listed(ada)) == (["Bo"], [[], []])


def test_an_invitation_across_a_block_is_dropped(ada, guest, bo):
    resigned_game(guest, bo)
    game = bo.create(invite=[guest.id])["id"]
    bo.block(ada)
    ada.merge(guest)
    assert (ada.invitations(), bo.view(game)["status"]) == ([], "cancelled")


def test_blocks_hold_both_ways_and_those_between_the_two_go(world, ada, guest, bo):
    cy = world.person("Cy")
    for one, other in ((bo, guest), (guest, cy), (ada, guest), (guest, ada)):
        one.block(other)
    ada.merge(guest)
    blocked = [
        [one["id"] for one in person.send("GET", "/v1/me/blocks").ok["blocks"]] for person in (ada, bo)
    ]
    assert blocked == [[cy.id], [ada.id]]
    assert ada.send("POST", f"/v1/invites/{bo.create()['inviteCode']}/join").refusal == (409, "game_full")


def test_reports_name_the_heir_and_those_of_one_day_become_one(world, ada, guest, bo):
    bo.report(ada, "stalling")
    bo.report(guest, "other", note="Rude")
    guest.report(bo)
    guest.report(ada)
    ada.merge(guest)
    reports = {
        (item["reporter"]["S"], item["player"]["S"]): item["reason"]["S"]
        for item in world.items()
        if item["pk"]["S"] == "reports#"
    }
    assert reports == {(bo.id, ada.id): "stalling\nother", (ada.id, bo.id): "other"}
    assert len(ada.send("GET", "/v1/me/export").ok["reportsMade"]) == 1


def test_invitations_of_the_day_add_up_in_both_directions(ada, guest, bo):
    for one in (ada, guest):
        resigned_game(one, bo)
    for one in (ada, guest, guest):
        one.create(invite=[bo.id])
        bo.create(invite=[one.id])
    ada.merge(guest)
    for host, invited in ((ada, bo), (bo, ada)):
        assert host.send("POST", "/v1/games", {"invite": [invited.id]}).refusal == (
            409,
            "too_many_invitations",
        )


def match(*people):
    return [one.find_match(seats=len(people), speed="daily").ok for one in people][-1]["id"]


def win(world, game, winner, loser):
    while winner.view(game)["turn"]["number"] < 6:
        assert winner.play(game) | loser.play(game)
    loser.post(game, "resign")
    world.advance(60)


def rating(person):
    return person.profile()["rating"]["value"]


def test_an_heir_who_was_never_rated_gets_the_rating_and_its_running_games():
    world = World(SIXTO_LEADERBOARD_GAMES="1", SIXTO_LEADERBOARD_RIVALS="0")
    ada, guest, bo = map(world.person, ("Ada", "Guest", "Bo"))
    win(world, match(guest, bo), guest, bo)
    earned, running = rating(guest), match(guest, bo)

    ada.merge(guest)

    board = ada.send("GET", "/v1/leaderboard").ok["players"]
    assert (rating(ada), [one["name"] for one in board]) == (earned, ["Ada", "Bo"])
    win(world, running, ada, bo)
    assert rating(ada) > earned > 1500


def test_a_rated_heir_gains_nothing_from_the_others_rating_or_matches(world, ada, guest, bo):
    cy = world.person("Cy")
    win(world, match(ada, cy), cy, ada)
    win(world, match(guest, cy), guest, cy)
    own, running = rating(ada), match(guest, bo)

    ada.merge(guest)

    you = ada.view(running)["you"]
    assert (you["rated"], you["unratedBecause"], bo.view(running)["you"]["rated"]) == (False, "merged", True)
    win(world, running, ada, bo)
    assert rating(ada) == own < 1500
    assert "ratingPending" not in ada.view(running)["result"]
    # Bo has lost as much as to any newcomer, like Ada before.
    assert rating(bo) == own


@pytest.mark.parametrize("is_won_already", [False, True])
def test_a_spare_accounts_match_is_no_free_try_for_a_rating(world, ada, guest, bo, is_won_already):
    win(world, match(ada, bo), ada, bo)
    earned, game = rating(ada), match(guest, bo)
    while guest.view(game)["turn"]["number"] < 6:
        assert guest.play(game) | bo.play(game)
    if is_won_already:
        bo.post(game, "resign")
    guest.merge(ada)
    bo.post(game, "resign")
    world.advance(60)
    assert rating(guest) == earned


def test_of_two_newcomers_only_one_keeps_rated_matches(world, ada, guest, bo):
    games = [match(one, bo) for one in (ada, guest)]
    ada.merge(guest)
    assert [ada.view(game)["you"]["rated"] for game in games] == [True, False]
    world.advance(60)
    (heir := world.person()).merge(ada)
    assert [heir.view(game)["you"]["rated"] for game in games] == [True, False]


def test_a_match_against_ones_own_guest_is_not_rated(world, ada, guest):
    game = match(ada, guest)
    while ada.view(game)["turn"]["number"] < 6:
        assert ada.play(game) | guest.play(game)
    ada.merge(guest)
    world.advance(60)
    assert (ada.view(game)["status"], rating(ada)) == ("finished", 1500)


def test_rated_games_of_the_day_add_up(world, ada, guest, bo):
    for one in (ada, guest, guest):
        one.post(match(one, bo), "resign")
    ada.merge(guest)
    assert ada.view(match(ada, bo))["you"]["unratedBecause"] == "daily_limit"


def test_a_rival_counts_once_for_the_leaderboard_under_whatever_ids(monkeypatch):
    monkeypatch.setattr("sixto_core.services.standings.ratings.PROVISIONAL_GAMES", 1)
    world = World(SIXTO_LEADERBOARD_GAMES="1", SIXTO_LEADERBOARD_RIVALS="2")
    pair = [world.person(), world.person()]
    for heir in (None, None, 0, 1):
        if heir is not None:
            old, pair[heir] = pair[heir], world.person()
            pair[heir].merge(old)
        win(world, match(*pair), *pair)
        world.advance(DAY)
    assert pair[0].profile()["rating"]["games"] == 4
    assert pair[0].send("GET", "/v1/leaderboard").ok["players"] == []


def test_the_others_holiday_ends_with_its_day_of_grace_and_its_days_add_up(world, ada, guest):
    game = guest.create(seats=1, turnSeconds=8 * 3600)["id"]
    ada.take_holiday(2)
    guest.take_holiday(20)
    world.advance(10 * DAY)

    ada.merge(guest)

    assert ada.send("GET", "/v1/me").ok["holiday"] == {"daysLeft": 18, "longest": 18}
    world.advance(DAY - 60)
    assert ada.history(game)[0]["decisions"] == []
    world.advance(120)
    assert ada.history(game)[0]["decisions"][0]["decidedBy"] == "stand_in"
    assert ada.take_holiday(19).refusal == (409, "no_holiday_left")
    assert ada.take_holiday(18).ok["holiday"]["daysLeft"] == 0


def test_the_heirs_holiday_covers_the_new_seats_and_is_cut_to_the_days_that_are_left(world, ada, guest):
    guest.take_holiday(25)
    world.advance(26 * DAY)
    game, own = (one.create(seats=1)["id"] for one in (guest, ada))
    ada.take_holiday(10)

    ada.merge(guest)

    holiday = ada.send("GET", "/v1/me").ok["holiday"]
    assert (holiday["daysLeft"], holiday["longest"]) == (0, 5)
    assert ada.take_holiday(6).refusal == (409, "no_holiday_left")
    for days, has_timed_out in ((5, False), (1.1, True)):
        world.advance(int(days * DAY))
        assert [bool(ada.history(one)[0]["decisions"]) for one in (game, own)] == [has_timed_out] * 2


def test_fresh_accounts_give_no_fresh_holiday(world, ada):
    game = ada.create(seats=1, turnSeconds=8 * 3600)["id"]
    ada.take_holiday(30)
    world.advance(30 * DAY - 60)
    for _ in range(3):
        old, ada = ada, world.person()
        ada.take_holiday(30)
        ada.merge(old)
        world.advance(DAY // 2)
    assert ada.history(game)[0]["decisions"]


def test_a_date_that_the_other_began_is_not_begun_again_also_after_a_second_merge(world, ada, guest, bo):
    game = guest.daily(TODAY)["id"]
    guest.decide(game, guest.decision(game))
    ada.merge(guest)
    world.advance(60)
    bo.merge(ada)
    view = bo.daily(TODAY)
    assert (view["id"], view["turn"]["number"], names(view)) == (game, 2, ["Bo"])
    play_out(game, [bo])
    assert (bo.day(TODAY)["streak"], sum(one["count"] for one in bo.day(TODAY)["totals"])) == (1, 1)


def test_of_two_games_of_one_date_the_heirs_shows_and_the_other_cannot_go_on(ada, guest):
    own, second = (one.daily(TODAY)["id"] for one in (ada, guest))
    ada.merge(guest)
    assert (ada.daily(TODAY)["id"], ada.view(second)["status"]) == (own, "finished")


def test_the_streak_counts_the_dates_that_either_finished(world, ada, guest):
    for person, date in ((ada, TODAY), (guest, "2027-01-16"), (ada, "2027-01-17")):
        play_out(person.daily(date)["id"], [person], skips=11)
        world.advance(DAY)
    ada.merge(guest)
    assert ada.day("2027-01-17")["streak"] == 3
    assert ada.day("2027-01-16")["progress"] == "done"
