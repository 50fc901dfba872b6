"""Profiles, ratings, the leaderboard and the best solo score."""

import pytest
from playwright.sync_api import expect

from tests.web.phone import MARKUP_NAME, WIDE_NAME
from tests.web.remote_player import ALL, NONE, play_on

pytestmark = pytest.mark.slow


def follow_hints(player, game):
    while player.view(game)["you"].get("decision"):
        hint = player.call("GET", f"/games/{game}/hint")
        if hint["reroll"]:
            player.call("POST", f"/games/{game}/turns/{hint['turn']}/reroll")
        else:
            player.mark(game, hint, hint["colors"])


def test_the_leaderboard_says_what_it_takes_and_you_can_stay_off_it(new_phone, api, ada):
    phone = new_phone(player=ada).open("/#/account")
    switch = phone.page.get_by_role("checkbox", name="Be on the leaderboard")
    expect(switch).to_be_checked()
    phone.go_offline()
    switch.tap()
    phone.sees("cannot be reached")
    expect(switch).to_be_checked()
    phone.check_screen()
    phone.go_online()
    with phone.page.expect_response(lambda answer: answer.request.method == "PATCH"):
        switch.tap()
    assert ada.call("GET", "/me")["listed"] is False
    phone.tap("Leaderboard")
    phone.sees("you need 20 more rated quick matches. You still have to play 5 more people")
    phone.sees("You have chosen to stay off")
    phone.check_screen()
    lines = [
        {"rank": rank, "id": api.player(name).id, "name": name, "rating": 1700 - rank, "games": 25}
        for rank, name in [(1, MARKUP_NAME), (2, WIDE_NAME), (2, "Cy"), (4, "Di")]
    ]
    phone.page.route("**/v1/leaderboard", lambda route: route.fulfill(json={"players": lines}))
    phone.page.reload()
    expect(phone.page.locator(".rank")).to_have_text(["1.", "2.", "2.", "4."])
    phone.sees(MARKUP_NAME)
    phone.check_screen()
    phone.page.get_by_role("link", name="1696").tap()
    phone.sees("No finished games yet")
    expect(phone.page.get_by_role("link", name="Invite")).to_have_count(0)
    phone.check_screen()
    phone.tap("Back")
    phone.sees("1699")


@pytest.mark.parametrize("seconds_late", [0, 61])
def test_beating_your_best_solo_score_is_celebrated_unless_by_house_rules(new_phone, api, ada, seconds_late):
    first = ada.set_up(seats=1)
    play_on(first, ada, skips=ALL)
    api.advance(61)
    best = ada.view(first)["result"]["ranking"][0]["total"]
    shown = str(best).replace("-", "\u2212")
    phone = new_phone(player=ada).open("/#/play")
    phone.sees(f"Your best solo score: {shown}")
    phone.check_screen()
    phone.tap("Play alone")
    expect(phone.sheet).to_be_visible()
    game = phone.game

    points = [500 for _ in ada.view(game)["rules"]["points"]]
    generous = ada.set_up(seats=1, rules={"maxTurns": 1, "points": points})
    ada.move(generous)
    assert ada.view(generous)["result"]["ranking"][0]["total"] > best
    phone.open(f"/#/games/{generous}").sees("Review your game")
    expect(phone.page.locator(".cup")).to_have_count(0)

    follow_hints(ada, game)
    api.advance(seconds_late)
    phone.open(f"/#/games/{game}").sees(f"A new personal best! Your best was {shown}.")
    phone.check_screen()
    api.advance(61)
    phone.tap("Play")
    phone.sees(f"Your best solo score: {ada.view(game)['result']['ranking'][0]['total']}")
    phone.follow("You", "Your profile")
    expect(phone.page.get_by_role("row", name="Played").locator("td")).to_have_text(["0", "0", "3"])
    phone.check_screen()
    phone.open(f"/#/games/{game}").sees("A new personal best!")


@pytest.mark.parametrize("seconds_since", [0, 61])
def test_a_score_that_another_phone_has_beaten_is_not_celebrated(new_phone, api, ada, seconds_since):
    phone = new_phone(player=ada)
    with phone.page.expect_response(f"**/players/{ada.id}"):
        phone.open("/#/play")
    phone.tap("Play alone")
    expect(phone.sheet).to_be_visible()
    elsewhere = ada.set_up(seats=1)
    follow_hints(ada, elsewhere)
    api.advance(seconds_since)
    play_on(phone.game, ada, skips=NONE)
    phone.record_texts(".hero")
    phone.look_again()
    phone.sees(f"Your best solo score: {ada.view(elsewhere)['result']['ranking'][0]['total']}")
    assert not [
        text for text in phone.page.evaluate("seen") if "first solo" in text or "new personal" in text
    ]


def test_a_rating_change_is_filled_in_and_shows_in_both_profiles(new_phone, api, ada):
    bob = api.player(WIDE_NAME)
    game, _ = (one.call("POST", "/matches", {"seats": 2, "speed": "daily"})["id"] for one in (ada, bob))
    bob.resign(game)
    # With a rematch there is nothing but the ratings left to poll for.
    pending = ada.call("GET", f"/games/{game}?after=0")
    pending["you"]["inRematch"] = False
    pending["version"] -= 1
    pending["result"]["ratingPending"] = True
    for standing in pending["result"]["ranking"]:
        standing.pop("ratingChange", None)
    phone = new_phone(player=ada)
    phone.page.route("**/v1/games/*", lambda route: route.fulfill(json=pending))
    phone.open(f"/#/games/{game}").sees("The new ratings will be here")
    phone.check_screen()
    api.advance(61)
    phone.page.unroute("**/v1/games/*")
    rating = bob.call("GET", f"/players/{bob.id}")["rating"]["value"]
    expect(phone.page.locator(".rating-change")).to_have_text(["Rating ±0", f"Rating \u2212{1500 - rating}"])
    phone.check_screen()
    phone.page.get_by_role("link", name="More about").tap()
    phone.sees("1 played · 1 won · 0 lost")
    phone.sees(f"Provisional{rating}")
    expect(phone.page.get_by_role("row", name="Left early").locator("td")).to_have_text(["1", "0", "0"])
    phone.check_screen()
    phone.tap("Invite to a new game")
    expect(phone.page.get_by_role("checkbox", name=WIDE_NAME)).to_be_checked()
    phone.open("/#/").follow("You", "Your profile")
    expect(phone.page.get_by_role("row", name="Won").locator("td")).to_have_text(["1", "0", "\u2013"])
    phone.check_screen()
    phone.tolerate("404")
    bob.call("DELETE", "/me")
    phone.open(f"/#/players/{bob.id}").sees("no longer has an account")
    phone.check_screen()
