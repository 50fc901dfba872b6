"""Dates and corrections of games on paper, and a group's house rules."""

from sixto_core.times import timestamp
from tests.support.clubs import Club
from tests.support.world import DAY, START


def ago(days):
    return timestamp(START - days * DAY)


def test_results_are_listed_by_the_day_on_which_they_were_played_and_count_in_this_season(world):
    club = Club.of(world, 2)
    totals = {club.people[0].id: 2, club.people[1].id: 1}
    club.send("PUT", "/season", {"number": 2})
    ids = [club.enter(totals, endedAt=ago(days)).ok["id"] for days in (2, 400, 1, 2)]
    assert [one["endedAt"] for one in club.results()] == [ago(1), ago(2), ago(2), ago(400)]
    for days in (500, 0):
        assert club.correct(ids[1], endedAt=ago(days)).ok["id"] == ids[1]
    listed, query = [], ""
    while query is not None:
        page = club.send("GET", f"/results?limit=1{query}").ok
        listed += page["results"]
        query = f"&cursor={page['nextCursor']}" if "nextCursor" in page else None
    assert [one["id"] for one in listed[:2]] == [ids[1], ids[2]]
    assert [one["season"] for one in listed] == [2] * 4
    assert club.send("DELETE", f"/results/{ids[1]}").status == 204
    assert club.correct(ids[1], endedAt=ago(1)).refusal[1] == "not_found"
    assert club.rows()["Member 0"] == (30, 3, 3)
    for wrong in (ago(-1), "2026-01-04T20:00:00", "1969-01-01T00:00:00Z"):
        assert [error["field"] for error in club.enter(totals, endedAt=wrong).json["errors"]] == ["endedAt"]


def test_a_correction_changes_the_table_once_and_says_who_made_it(world):
    club = Club.of(world, 4)
    ada, bo, cy, dan = club.people
    first = club.enter({bo.id: 15, cy.id: 51}, by=bo, key="key").ok
    assert club.correct(first["id"], {bo.id: 51, cy.id: 15}, by=dan).refusal[1] == "owner_only"
    assert [one.get("mayCorrect") for by in (cy, dan) for one in club.results(by)] == [True, None]
    assert club.correct(first["id"], {bo.id: 51, dan.id: 15}).refusal[1] == "invalid_request"
    for _ in range(2):
        mended = club.correct(first["id"], {bo.id: 51, cy.id: 15}, by=cy).ok
    assert (mended["enteredBy"], mended["correctedBy"], mended["endedAt"]) == (bo.id, cy.id, first["endedAt"])
    assert club.enter({bo.id: 15, cy.id: 51}, by=bo, key="key").ok["id"] == first["id"]
    assert (club.rows()[bo.name], club.rows()[cy.name]) == ((10, 1, 1), (0, 1, 0))
    club.play(ada, bo)
    club.view()
    [played] = (one for one in club.results() if "gameId" in one)
    assert club.correct(played["id"], endedAt=ago(1)).refusal[1] == "not_on_paper"


def test_a_correction_leaves_a_former_member_their_total_and_a_closed_season_to_the_owner(world):
    club = Club.of(world, 3)
    ada, bo, cy = club.people
    result = club.enter({ada.id: 1, bo.id: 2, cy.id: 3}).ok["id"]
    club.leave(cy)
    club.send("PUT", "/season", {"number": 2})
    assert club.correct(result, {ada.id: 4, bo.id: 2}, by=bo).refusal[1] == "season_closed"
    assert [line["total"] for line in club.correct(result, {ada.id: 4, bo.id: 2}).ok["ranking"]] == [4, 3, 2]
    assert club.rows("?season=1") == {ada.name: (10, 1, 1), bo.name: (0, 1, 0)}
    assert set(club.rows().values()) == {(0, 0, 0)}


def test_a_correction_after_a_merge_changes_the_line_that_counts(world):
    club = Club.of(world, 3)
    ada, bo, twin = club.people
    result = club.enter({bo.id: 50, ada.id: 40, twin.id: 30}).ok["id"]
    bo.merge(twin)
    for _ in range(5):
        world.advance(60)
    ranking = club.correct(result, {bo.id: 10, ada.id: 40}).ok["ranking"]
    assert [(line.get("memberId"), line["total"]) for line in ranking] == [
        (ada.id, 40),
        (None, 30),
        (bo.id, 10),
    ]
    assert club.rows() == {ada.name: (10, 1, 1), bo.name: (0, 1, 0)}


def test_games_and_rounds_use_each_house_rule_that_they_do_not_name(world):
    club = Club.of(world, 2)
    ada, bo = club.people
    assert club.send("PATCH", "", {"rules": {"maxTurns": 9}}, by=bo).refusal[1] == "owner_only"
    kept = club.send("PATCH", "", {"rules": {"marksBeforeTarget": 1, "maxTurns": 9}}).ok["rules"]
    order = ("POST", "/v1/games", {"groupId": club.id}, {"Idempotency-Key": "key"})
    lobby = bo.send(*order).ok
    assert lobby["rules"] == kept
    assert ada.view(club.deal(2).ok["games"][0]["id"])["rules"] == kept | {"maxTurns": 2}
    assert "rules" not in club.send("PATCH", "", {"rules": {}}).ok
    assert bo.send(*order).ok["id"] == lobby["id"]
    assert bo.create(groupId=club.id)["rules"] == bo.create()["rules"] != kept
