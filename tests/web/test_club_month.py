"""A club's month: an evening's lobby, paper games, house rules, rounds, and a member who gets a phone."""

import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

NAMES = ("Ben", "ben", "Cy", "Dora", "Eli", "Finn", "Gus", "Hana", "Ida")


class Club:
    def __init__(self, api, owner):
        self.owner, self.members = owner, list(map(api.player, NAMES))
        group = owner.call("POST", "/groups", {"name": "Friday dice"})
        self.id, self.path, self._code = group["id"], f"/groups/{group['id']}", group["inviteCode"]
        for member in self.members:
            self.admit(member)
        for name in ("Gran", "Otto"):
            owner.call("POST", f"{self.path}/members", {"name": name})

    def admit(self, player):
        player.call("POST", f"/group-invites/{self._code}/join")
        return player

    def view(self):
        return self.owner.call("GET", self.path)


@pytest.fixture
def club(api, ada):
    return Club(api, ada)


def test_an_evenings_lobby_calls_the_members_and_starts_with_those_who_came(new_phone, club, ada):
    host = new_phone(player=ada, permissions=["clipboard-read", "clipboard-write"])
    second = new_phone(player=club.members[1])
    for phone in (host, second):
        phone.tolerate("404")
        phone.open(f"/#/group/{club.id}").sees("ben 2")
    host.tap("Start a game")
    host.sees("Open to \u2068Friday dice")
    host.check_screen()
    host.tap("Copy the link")
    link = host.page.evaluate("navigator.clipboard.readText()")

    second.tap("Start a game")
    second.sees("has just set up a game")
    expect(second.button("Another game")).to_be_visible()
    second.check_screen()
    second.tap("Take a seat")
    second.sees("2 of 6")
    assert len(club.view()["games"]) == 1

    at_home = new_phone(player=club.members[2])
    at_home.open("/").sees(re.compile("is looking for players.*In the group .Friday dice"))
    at_home.check_screen()
    at_home.tap("Not this time")
    expect(at_home.button("Take a seat")).to_be_hidden()
    at_home.tolerate("404")
    at_home.open(link).sees("Another game")

    in_a_chat = new_phone()
    in_a_chat.tolerate("404")
    in_a_chat.open(link).sees("for the members of a group")
    in_a_chat.check_screen()
    in_a_chat.tap("I already play")
    in_a_chat.page.get_by_role("textbox").fill(club.members[3].call("POST", "/me/transfer-codes")["code"])
    in_a_chat.follow("Sign in", "Take a seat")
    in_a_chat.sees("3 of 6")

    host.sees("3 of 6")
    host.tap("Start with those who came")
    host.confirm("Start now")
    expect(second.sheet).to_be_visible()


def test_an_outsider_is_told_whom_a_chats_link_is_for_and_a_newcomer_can_found_a_group(new_phone, club, ada):
    phone = new_phone()
    phone.tolerate("404")
    phone.open("/").page.get_by_label("Your name").fill("Zoe")
    phone.tap("Start a club or family group")
    expect(phone.page.get_by_label("The group\u2019s name")).to_be_visible()
    phone.open(f"/#/games/{ada.set_up(groupId=club.id)}/{club.id}").sees("for the members of a group")


def test_the_organiser_keeps_the_table_true(new_phone, api, club, ada):
    phone = new_phone(player=ada, viewport={"width": 320, "height": 640})
    page = phone.page

    def visit(screen):
        phone.open(f"/#/group-{screen}/{club.id}")

    def total_of(name):
        return page.get_by_label(f"Total of \u2068{name}\u2069", exact=True)

    visit("settings")
    page.get_by_role("heading", name="House rules").tap()
    page.get_by_label("Most turns").fill("2")
    phone.tap("Save the rules")
    phone.sees("The house rules are saved")
    phone.tolerate("409")
    phone.tap("Change \u2068ben 2\u2069")
    for name, outcome in (("CY", "has that name already"), ("Benno", "The name is saved")):
        page.get_by_label("Name in this group").fill(name)
        phone.tap("Save the name")
        phone.sees(outcome)
    phone.check_screen()

    visit("paper")
    sunday = date.fromisoformat(page.get_by_label("Played on").input_value()) - timedelta(2)
    page.get_by_label("Played on").fill(str(sunday))
    total_of("Gran").fill("15")
    total_of("Benno").fill("40")
    phone.lose_the_connection_at("**/results")
    phone.tap("Enter the result")
    phone.sees("may have arrived")
    phone.go_online()
    phone.tolerate("422")
    total_of("Gran").fill("51")
    phone.tap("Enter the result")
    phone.sees("Your last try had arrived")
    phone.check_screen()
    phone.follow("All results", "Correct")
    total_of("Gran").fill("51")
    phone.check_screen()
    phone.tap("Save")
    phone.sees("Corrected by")
    [result] = ada.call("GET", f"{club.path}/results")["results"]
    assert (result["endedAt"][:10], result["ranking"][0]["name"]) == (str(sunday), "Gran")

    visit("round")
    page.get_by_role("checkbox", name="Ida").uncheck()
    phone.sees("Last turn: 2")
    phone.tap("Deal and start")
    phone.sees("Table 3")
    assert {game["rules"]["maxTurns"] for game in club.view()["games"]} == {2}
    club.admit(api.player("Grandma"))
    club.members[4].call("DELETE", f"{club.path}/members/{club.members[4].id}")
    phone.follow("Back to the group", "Deal a round")
    expect(page.get_by_role("checkbox", name="Grandma")).to_be_checked()
    expect(page.get_by_role("checkbox", name="Ida")).not_to_be_checked()

    visit("settings")
    phone.tap("Change \u2068Gran\u2069")
    page.get_by_label("is now").select_option(label="Grandma")
    phone.check_screen()
    phone.lose_an_answer("**/merge")
    phone.tap_and_confirm("Join the two")
    phone.sees("now has the results of")
    phone.tap_and_confirm("Start season 2")
    phone.sees("Season 2 has begun")
    phone.tap("Back")
    phone.sees("Season 1 went to \u2068Grandma")
    phone.check_screen()

    phone.tap("Choose players and settings")
    page.get_by_role("group", name="On this phone").get_by_role("checkbox", name="Benno").check()
    phone.sees("everybody plays here")
    phone.check_screen()
    phone.tap("Start the game")
    page.wait_for_url(re.compile("#/games/"))
    assert [seat["name"] for seat in ada.call("GET", f"/games/{phone.game}")["seats"]] == ["Ada", "Benno"]


def test_a_set_up_is_remembered_and_a_changed_second_try_leads_to_the_first(new_phone, ada):
    phone = new_phone(player=ada)
    page = phone.open("/#/new").page
    page.get_by_role("heading", name="House rules").tap()
    page.get_by_label("6 \u00d7").fill("77")
    phone.lose_the_connection_at("**/v1/games")
    phone.tap("Create and invite")
    phone.sees("cannot be reached")
    phone.go_online()
    phone.tolerate("422")
    page.get_by_label("Allow hints").uncheck()
    phone.tap("Create and invite")
    phone.confirm("Open it")
    phone.sees("Waiting for players")
    assert [game["id"] for game in ada.call("GET", "/games")["games"]] == [phone.game]

    phone.open("/#/new/bots")
    expect(page.get_by_label("6 \u00d7")).to_have_value("77")
    phone.check_screen()
    phone.tap("Back to the usual rules")
    expect(page.get_by_label("6 \u00d7")).not_to_have_value("77")
