"""A group, from its link to its table."""

import csv

import pytest
from playwright.sync_api import expect

from tests.web.phone import MARKUP_NAME

pytestmark = pytest.mark.slow


def test_a_family_joins_by_link_plays_and_reads_its_table(new_phone, ada):
    owner = new_phone(player=ada).open("/#/groups")
    owner.page.get_by_label("name").fill(MARKUP_NAME)
    owner.check_screen()
    owner.lose_an_answer("**/v1/groups")
    owner.tap("Create the group")
    link = owner.page.get_by_label("Invitation link").input_value()
    (listed,) = ada.call("GET", "/groups")["groups"]
    path = f"/groups/{listed['id']}"

    guest = new_phone().open(link)
    guest.page.get_by_label("Your name").fill("Bo")
    guest.check_screen()
    guest.tap("Join the group")
    guest.tap("Start a game")
    guest.sees("Any member can take a free seat")

    owner.open(link).tap("Take a seat")
    owner.tap_and_confirm("Decline")
    owner.page.get_by_role("link", name="To the group").tap()

    gran = ada.call("POST", f"{path}/members", {"name": "Gran"})["id"]
    totals = [{"memberId": gran, "total": 80}, {"memberId": ada.id, "total": 31}]
    ada.call("POST", f"{path}/results", {"totals": totals})
    ada.call("PUT", f"{path}/season", {"number": 2})
    owner.look_again()
    owner.sees("Season 1 went to \u2068Gran")
    owner.sees("On paper")
    owner.page.get_by_label("Season").select_option("1")
    expect(owner.page.locator("tbody tr").first.locator("td")).to_have_text(["1", "1", "10"])
    owner.check_screen()

    owner.tap("Choose players and settings")
    owner.page.get_by_label("Gran").check()
    owner.tap("Start the game")
    owner.page.wait_for_url("**/#/games/*")
    view = ada.view(owner.game)
    assert (view["groupId"], [seat["name"] for seat in view["seats"]]) == (listed["id"], ["Ada", "Gran"])

    guest.tolerate("404")
    ada.call("DELETE", f"{path}/members/{guest.player.id}")
    guest.open(f"/#/group/{listed['id']}").sees("no longer in it")
    guest.open(link).sees("renewed")


def found(owner, *members):
    group = owner.call("POST", "/groups", {"name": "Club"})
    for member in members:
        member.call("POST", f"/group-invites/{group['inviteCode']}/join")
    return group["id"], f"/groups/{group['id']}"


def test_a_closed_season_stands_when_its_champion_leaves(new_phone, api, ada):
    bo, cy = api.player("Bo"), api.player("Cy")
    group, path = found(ada, bo, cy)
    totals = [{"memberId": cy.id, "total": 80}, {"memberId": bo.id, "total": 31}]
    bo.call("POST", f"{path}/results", {"totals": totals})
    phone = new_phone(player=bo).open(f"/#/group-results/{group}")
    phone.tolerate("409")
    phone.tap("Take back")
    ada.call("PUT", f"{path}/season", {"number": 2})
    phone.confirm("Take back")
    phone.sees("That season is closed")
    phone.check_screen()
    cy.call("DELETE", f"{path}/members/{cy.id}")
    phone.open(f"/#/group/{group}").sees("Season 1 went to a former member")
    phone.page.get_by_label("Season").select_option("1")
    phone.sees("The missing places")
    expect(phone.page.locator("tbody th")).to_have_text(["2. \u2068Bo\u2069"])
    phone.check_screen()


def test_a_game_shows_who_declined_it_and_who_has_left_the_group(new_phone, api, ada):
    bo, cy = api.player("Bo"), api.player("Cy")
    group, path = found(ada, bo, cy)
    game = ada.set_up(groupId=group, seats=4, bots=["easy"])
    for member in (bo, cy):
        member.call("POST", f"/games/{game}/accept")
    bo.resign(game)
    cy.call("DELETE", f"{path}/members/{cy.id}")
    phone = new_phone(player=bo).open(f"/#/group/{group}")
    phone.sees("Bo\u2069 (declined)")
    phone.sees("Former member (declined)")
    phone.check_screen()
    for address, text in (
        (f"group-game/{group}/{game}", "Former member"),
        (f"games/{game}", "You have declined"),
    ):
        phone.open(f"/#/{address}").sees(text)
        expect(phone.page.locator(".seats .seat-status")).to_have_text(["Declined"] * 2)
        expect(phone.page.locator(".seats b")).to_have_count(2)
        phone.check_screen()


def test_a_game_on_one_phone_is_no_paper_game_but_can_be_taken_back(new_phone, api, ada):
    bo = api.player("Bo")
    group, path = found(ada, bo)
    gran = ada.call("POST", f"{path}/members", {"name": "Gran"})["id"]
    game = bo.set_up(groupId=group, seats=2, companions=[{"memberId": gran}], rules={"maxTurns": 1})
    while (seat := bo.view(game)["you"].get("nextSeat")) is not None:
        query = f"?seat={seat}" if seat else ""
        bo.call("PUT", f"/games/{game}/turns/1/marks{query}", {"roll": 1, "colors": []})
    api.advance(61)
    phone = new_phone(player=bo).open(f"/#/group-results/{group}")
    with phone.page.expect_download() as saved:
        phone.tap("Save all as CSV")
    lines = csv.DictReader(saved.value.path().read_text("utf-8-sig").splitlines())
    assert [line["playedOn"] for line in lines] == ["phones"] * 2
    expect(phone.page.locator(".group-result")).not_to_contain_text("On paper")
    phone.check_screen()
    phone.tap_and_confirm("Take back")
    phone.sees("has been taken back")


def test_whoever_has_just_become_the_last_account_is_warned_before_leaving(new_phone, api, ada):
    bo = api.player("Bo")
    group, path = found(ada, bo)
    phone = new_phone(player=bo).open(f"/#/group-settings/{group}")
    phone.tolerate("404")
    phone.sees("2 members")
    phone.set_hidden(True)
    ada.call("DELETE", f"{path}/members/{ada.id}")
    phone.tap("Leave the group")
    expect(phone.page.get_by_role("dialog")).to_contain_text(
        "the group is deleted, with its tables and all results"
    )
    phone.check_screen()
    phone.confirm("Leave and delete the group")
    phone.page.wait_for_url("**/#/groups")
    assert bo.call("GET", "/groups")["groups"] == []
