"""A player's download of their own data."""

import base64
import json
import re

import pytest

from sixto_api.export import pages
from sixto_core.services.games import saving
from tests.support.people import active_first, resigned_game
from tests.support.world import TODAY, World


def download(person):
    found = [person.send("GET", "/v1/me/export").ok]
    while cursor := found[-1].get("nextCursor"):
        found.append(person.send("GET", f"/v1/me/export?cursor={cursor}").ok)
    return found


def joined(found):
    return {part: [one for page in found for one in page[part]] for part in ("items", "reportsMade", "games")}


@pytest.fixture
def ada(world):
    ada, bo = world.person("Ada"), world.person("Bo")
    resigned_game(ada, bo)
    ada.daily(TODAY), ada.create(), ada.add_device()
    ada.transfer_code(), ada.recovery_key()
    ada.report(bo, note="Mine")
    world.advance(60)
    return ada


def test_the_pages_hold_the_same_whatever_their_size(ada, monkeypatch):
    [whole] = download(ada)
    assert (len(whole["games"]), whole["reportsMade"][0]["attributes"]["note"]) == (3, "Mine")
    for limit in ("MOST_GAMES_AND_REPORTS", "MOST_ITEMS"):
        monkeypatch.setattr(pages, limit, 1)
        found = download(ada)
        assert len(found) >= 5
        assert joined(found) == joined([whole])


def test_neither_pages_nor_cursors_tell_of_a_block_a_report_or_a_hash(world, ada, monkeypatch):
    monkeypatch.setattr(pages, "MOST_ITEMS", 1)
    before, cy = download(ada), world.person("Cy")
    cy.block(ada)
    cy.report(ada)
    assert download(ada) == before
    places = [base64.urlsafe_b64decode(page["nextCursor"] + "==") for page in before[:-1]]
    assert not re.search("[0-9a-f]{64}", str([places, joined(before)["items"]]))


def test_a_game_is_as_its_seat_sees_it(world):
    game, people = world.game(2)
    first, second = active_first(game, people)
    first.play(game, skips=12)
    [exported] = joined(download(second))["games"]
    assert (exported["seats"], exported["turns"]) == (second.view(game)["seats"], second.history(game))
    assert exported["seats"] != first.view(game)["seats"]
    assert saving.load(world.backend, game).game.seed.hex() not in json.dumps(exported)


def test_a_wrong_cursor_is_refused_and_pages_count_towards_the_limit():
    ada = World(SIXTO_RATE_LIMIT="100").person()
    assert ada.send("GET", "/v1/me/export?cursor=nonsense").json["errors"][0]["field"] == "cursor"
    answers = [ada.send("GET", "/v1/me/export") for _ in range(10)]
    assert [answer.status for answer in answers] == [200] * 9 + [429]
    assert answers[0].headers["cache-control"] == "no-store"


def test_it_has_no_code_no_name_that_was_hidden_and_no_trace_of_an_invitation(world):
    game, [ada, bo] = world.game()
    hidden, lobby = world.person("Anna win.com"), ada.create()
    ada.report(hidden, "name")
    link = ada.send("PUT", f"/v1/games/{game}/link").ok
    invitation = bo.create(invite=[ada.id])
    bo.block(ada)
    exported = json.dumps(download(ada))
    assert all(word in exported for word in (hidden.id, game, lobby["id"]))
    assert not any(
        word in exported for word in ("win.com", link["code"], lobby["inviteCode"], invitation["id"])
    )
