"""A group's rounds, paper games, results and settings."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.web.phone import MARKUP_NAME, WIDE_NAME

pytestmark = pytest.mark.slow


def test_an_organiser_runs_a_season_over_a_bad_connection(new_phone, api, ada):
    bob, wide, markup = map(api.player, ("Bob", WIDE_NAME, MARKUP_NAME))
    group = ada.call("POST", "/groups", {"name": "Club"})
    path = f"/groups/{group['id']}"
    joining = f"/group-invites/{group['inviteCode']}/join"
    for member in (bob, wide, markup):
        member.call("POST", joining)
    phone = new_phone(player=ada, viewport={"width": 320, "height": 640})
    page = phone.page
    phone.tolerate("404")

    def visit(screen):
        phone.open(f"/#/group-{screen}/{group['id']}")

    def tap_and_lose(name, route):
        phone.lose_the_connection_at(f"**{path}/{route}")
        phone.tap(name)
        phone.sees("cannot be reached")
        phone.check_screen()
        phone.go_online()

    visit("round")
    page.get_by_role("checkbox", name="Bob").uncheck()
    page.get_by_role("radio", name="2").check()
    tap_and_lose("Deal and start", "rounds")
    api.player("Late").call("POST", joining)
    page.reload()
    for name in ("Bob", "Late"):
        expect(page.get_by_role("checkbox", name=name)).not_to_be_checked()
    phone.tap("Deal and start")
    phone.sees(re.compile("Left out: .*Table 1"))
    phone.check_screen()
    assert len(ada.call("GET", path)["games"]) == 1

    visit("paper")
    page.get_by_label("Add a member").fill("=Gran")
    tap_and_lose("Add", "members")
    phone.tap("Add")
    page.get_by_label(re.compile("Total of .=Gran")).fill("40")
    phone.tap("Enter the result")
    phone.sees("two to six")
    page.get_by_label(re.compile("Minus for .Bob")).tap()
    page.keyboard.type("12")
    tap_and_lose("Enter the result", "results")
    page.reload()
    phone.tap("Enter the result")
    phone.sees("The result is in the table")
    assert len(ada.call("GET", f"{path}/results")["results"]) == 1

    totals = [{"memberId": wide.id, "total": 9}, {"memberId": markup.id, "total": 1}]
    for _ in range(21):
        wide.call("POST", f"{path}/results", {"totals": totals})
    visit("results")
    expect(page.locator(".group-result")).to_have_count(20)
    with page.expect_download() as saved:
        phone.tap("Save all as CSV")
    lines = list(csv.DictReader(saved.value.path().read_text("utf-8-sig").splitlines()))
    assert len(lines) == 44
    assert [(line["name"], line["total"]) for line in lines[-2:]] == [("'=Gran", "40"), ("Bob", "-12")]
    phone.tap("Show older results")
    expect(page.locator(".group-result")).to_have_count(22)
    phone.button("Take back").last.tap()
    phone.confirm("Take back")
    expect(page.locator(".group-result")).to_have_count(21)
    phone.check_screen()

    visit("settings")
    page.get_by_role("link", name="Bob").tap()
    phone.sees("Provisional")
    expect(page.locator("nav [aria-current]")).to_have_text("Groups")
    phone.tap("Back")
    phone.tap("Start season 2")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(f"{WIDE_NAME}. becomes champion"))
    phone.lose_the_connection_at(f"**{path}/season")
    phone.confirm("Start season 2")
    phone.sees("cannot be reached")
    phone.go_online()
    expect(page.get_by_role("heading", name="Season 2")).to_be_visible()
    phone.tap("Start season 2")
    phone.sees("Season 2 has begun")
    page.get_by_label("The group\u2019s name").fill("Dice club")
    phone.tap("Rename")
    phone.sees("has its new name")
    page.get_by_label(re.compile("Remove .=Gran")).tap()
    phone.confirm("Remove")
    phone.sees("5 members")
    phone.tap_and_confirm("Make a new link")
    phone.sees("This is the new link")
    expect(page.get_by_label("The group\u2019s link")).not_to_have_value(group["inviteUrl"])
    phone.check_screen()
    page.get_by_label("Hand the group over to").select_option(bob.id)
    phone.tap_and_confirm("Hand over")
    phone.sees("owner now")
    expect(phone.button("Delete the group")).to_have_count(0)
    assert bob.call("GET", "/groups")["groups"] == [
        {"id": group["id"], "name": "Dice club", "memberCount": 5}
    ]

    bob.call("DELETE", f"{path}/members/{ada.id}")
    phone.look_again()
    phone.sees("you are no longer in it")
