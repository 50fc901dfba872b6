"""The merge itself: who may ask for it, and that it ends whatever cuts it off."""

import zlib
from contextlib import suppress
from functools import partial
from itertools import count
from unittest.mock import patch

import pytest

from sixto_core.services import features, merging
from sixto_core.services.accounts import players
from sixto_core.store.items import KINDS
from tests.support.authenticator import Authenticator
from tests.support.clubs import Club
from tests.support.faults import Killed, before_call, kill
from tests.support.people import TRY_AGAIN, UNAUTHENTICATED, Person, play_out, resigned_game
from tests.support.world import DAY, TODAY, World

GUEST = "Zed Zebedee"


def traces(world, person):
    """The items that name them, but for the note of the merge and the heir's own memory of it."""
    texts = [
        str(item | {"formerly": "", "rating": ""})
        + (zlib.decompress(item["state"]["B"]).decode() if "state" in item else "")
        for item in world.items_but_endings()
    ]
    return [text for text in texts if person.id in text or person.name in text]


def two_minutes_pass(world):
    for _ in range(2):
        world.stack.move_clock(60)
        world.stack.run_clock()


def busy_pair(world, issuer):
    """Ada and her guest, who has an item of nearly every kind."""
    ada, guest, bo, cy = map(world.person, ("Ada", GUEST, "Bo", "Cy"))
    for one in (ada, guest):
        resigned_game(bo, one)
    club = Club(guest, ada, bo)
    club.enter({ada.id: 30, guest.id: 20, bo.id: 10})
    club.enter({guest.id: 20, bo.id: 10})
    bo.join(guest.create()["inviteCode"])
    guest.join(cy.create(seats=3)["inviteCode"])
    bo.create(invite=[guest.id])
    play_out(guest.daily(TODAY)["id"], [guest])
    guest.take_holiday(3)
    guest.add_device()
    guest.recovery_key()
    cy.report(world.person("Di"))
    guest.report(cy)
    guest.block(world.person("Eve"))
    assert guest.send("POST", "/v1/me/identities", {"idToken": issuer.token()}).ok
    world.advance(60)
    return ada, guest, bo, club


def holdings(ada, bo, club):
    me = ada.send("GET", "/v1/me").ok
    return {
        "active": len(ada.games()["games"]),
        "finished": len(ada.games("status=finished")["games"]),
        "invitations": len(ada.invitations()),
        "won": ada.profile()["stats"]["withPeople"]["won"],
        "beat Bo": [(one["name"], one["won"]) for one in ada.opponents()],
        "Bo lost to": [(one["name"], one["lost"]) for one in bo.opponents()],
        "table": club.rows(by=ada),
        "owns": club.view(by=ada)["ownerId"] == ada.id,
        "streak": ada.day(TODAY)["streak"],
        "holiday": me["holiday"]["daysLeft"],
        "identities": len(me["identities"]),
        "blocks": len(ada.send("GET", "/v1/me/blocks").ok["blocks"]),
    }


ALL_OF_IT = {
    "active": 2,
    "finished": 2,
    "invitations": 1,
    "won": 2,
    "beat Bo": [("Bo", 2)],
    "Bo lost to": [("Ada", 2)],
    "table": {"Ada": (20, 2, 2), "Bo": (0, 2, 0)},
    "owns": True,
    "streak": 1,
    "holiday": 29,
    "identities": 1,
    "blocks": 1,
}


def test_every_kind_of_a_players_item_says_what_a_merge_does_with_it():
    assert features.FEATURES
    own = [kind for name, kind in KINDS.items() if name.startswith("player/")]
    assert len(own) > 20
    assert [kind.name for kind in own if kind.merge is None] == []


def test_the_answer_finds_all_in_place_and_then_the_other_account_is_gone(issuer):
    world = World(**issuer.environment)
    ada, guest, bo, club = busy_pair(world, issuer)
    second_phone, key = guest.another_phone(), guest.recovery_key()

    answer = ada.merge(guest)

    assert (answer.status, answer.raw) == (202, b"")
    assert holdings(ada, bo, club) == ALL_OF_IT
    assert [one.send("GET", "/v1/me").refusal for one in (guest, second_phone)] == [UNAUTHENTICATED] * 2
    assert world.sign_in(recoveryKey=key).refusal == UNAUTHENTICATED
    assert world.sign_in(idToken=issuer.token()).ok["player"]["id"] == ada.id
    two_minutes_pass(world)
    assert traces(world, guest) == []
    assert holdings(ada, bo, club) == ALL_OF_IT
    assert [ada.merge(one).status for one in (guest, second_phone, ada)] == [202] * 3
    assert holdings(ada, bo, club) == ALL_OF_IT


@pytest.mark.parametrize("step", [17, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("cut_off", ["request", "clock"])
def test_a_merge_that_is_cut_off_anywhere_is_finished_once(issuer, cut_off, step):
    world = World(**issuer.environment)
    ada, guest, bo, club = busy_pair(world, issuer)
    if cut_off == "clock":
        with patch.object(merging, "pour_at_once"):
            ada.merge(guest)
        world.stack.move_clock(60)
    items = world.items()
    for call in count(1, step):
        with before_call(world.dynamodb, call, kill) as killed, suppress(Killed):
            ada.merge(guest) if cut_off == "request" else world.stack.run_clock()
        if players.find(world.backend, guest.id) is None:
            assert guest.send("GET", "/v1/games").refusal == UNAUTHENTICATED
            two_minutes_pass(world)
            assert traces(world, guest) == [], call
            assert holdings(ada, bo, club) == ALL_OF_IT, call
            world.stack.move_clock(-120)
        else:
            assert guest.games()["games"]
        if not killed:
            break
        world.reset_to(items)
    assert call > 50


RACING = {
    "join": lambda guest, bo, game: guest.send("POST", f"/v1/invites/{bo.code}/join"),
    "create": lambda guest, bo, game: guest.send("POST", "/v1/games"),
    "daily": lambda guest, bo, game: guest.send("POST", f"/v1/daily/{TODAY}"),
    "another's rematch": lambda guest, bo, game: bo.post(game, "rematch"),
    "another's invitation": lambda guest, bo, game: bo.send("POST", "/v1/games", {"invite": [guest.id]}),
    "another's block": lambda guest, bo, game: bo.send("PUT", f"/v1/me/blocks/{guest.id}"),
    "counting": lambda guest, bo, game: bo.world.stack.run_clock(),
}


@pytest.mark.slow
@pytest.mark.parametrize("racer", RACING)
def test_what_a_merge_races_goes_to_the_heir_too(racer):
    for call in count(1):
        world = World()
        ada, guest, bo = map(world.person, ("Ada", GUEST, "Bo"))
        bo.world, bo.code = world, bo.create()["inviteCode"]
        game = guest.join(bo.create(rules={"maxTurns": 1})["inviteCode"])["id"]
        play_out(game, [bo, guest], skips=5)
        with before_call(world.dynamodb, call, partial(ada.merge, guest)) as raced:
            RACING[racer](guest, bo, game)
        if not raced:
            break
        two_minutes_pass(world)
        assert traces(world, guest) == [], call
        assert ada.profile()["stats"]["withPeople"]["played"] == 1, call
        assert [one["played"] for one in bo.opponents()] == [1] * (
            not bo.send("GET", "/v1/me/blocks").ok["blocks"]
        )
    assert call > 2


@pytest.mark.slow
@pytest.mark.parametrize(
    "blow", ["heir deleted", "heir banned", "other banned", "other deleted", "merged back"]
)
def test_a_merge_against_a_deletion_a_ban_and_a_merge_the_other_way(blow):
    for call in count(1):
        world = World()
        ada, guest, bo = map(world.person, ("Ada", GUEST, "Bo"))
        game = bo.join(guest.create()["inviteCode"])["id"]
        Club(bo, guest)
        strike = {
            "heir deleted": partial(ada.send, "DELETE", "/v1/me"),
            "other deleted": partial(guest.send, "DELETE", "/v1/me"),
            "heir banned": partial(features.ban, world.backend, ada.id),
            "other banned": partial(features.ban, world.backend, guest.id),
            "merged back": partial(guest.merge, ada),
        }[blow]
        with before_call(world.dynamodb, call, strike) as raced:
            status = ada.merge(guest).status
        if not raced:
            break
        two_minutes_pass(world)
        two_minutes_pass(world)
        living = players.living(world.backend, ada.id, guest.id)
        holder = living.get(bo.view(game)["seats"][0].get("playerId"))
        for gone in (one for one in (ada, guest) if one.id not in living):
            assert traces(world, gone) == [], call
        if blow == "merged back":
            assert list(living.values()) == [holder], call
        elif blow == "other banned" or (blow == "heir banned" and status == 202):
            assert (holder.is_banned, bo.view(game)["seats"][0]["status"]) == (True, "away"), call
    assert call > 20


@pytest.mark.parametrize("token", ["nonsense", "0" * 24 + ".secret", "{id}.wrong", "{id}"])
def test_a_bad_token_is_not_found_and_signs_nobody_out(ada, guest, token):
    answer = ada.send("POST", "/v1/me/merge", {"token": token.format(id=guest.id)})
    assert answer.refusal == (404, "not_found")
    assert guest.games()


def test_a_ban_of_either_stops_the_merge(world, ada, guest):
    features.ban(world.backend, guest.id)
    assert ada.merge(guest).refusal == (409, "other_banned")
    assert guest.merge(ada).refusal == (403, "banned")
    features.unban(world.backend, guest.id)
    assert ada.merge(guest).status == 202


def test_neither_starts_a_second_merge_before_the_first_is_over(world, ada, guest, bo):
    ada.merge(guest)
    assert [ada.merge(bo).refusal, bo.merge(ada).refusal] == [TRY_AGAIN] * 2
    two_minutes_pass(world)
    assert bo.merge(ada).status == 202
    assert bo.merge(guest).status == 202


def test_five_merges_a_day_with_those_of_the_merged(world, ada, guest):
    for heir in (guest, guest, guest, ada):
        assert heir.merge(world.person()).status == 202
        world.advance(60)
    assert ada.merge(guest).status == 202
    world.advance(60)
    another = world.person()

    refused = ada.merge(another)

    assert refused.refusal == (429, "rate_limited")
    assert another.merge(ada).refusal == (429, "rate_limited")
    assert DAY - 400 < refused.json["retryAfter"] < DAY
    world.advance(refused.json["retryAfter"])
    assert ada.merge(another).status == 202


@pytest.mark.parametrize(
    ("limit", "constant", "make"),
    [
        ("games", "games.lists.MAX_UNFINISHED_GAMES", lambda world, person: person.create()),
        ("groups", "groups.membership.MAX_GROUPS", lambda world, person: Club(person)),
        (
            "passkeys",
            "accounts.passkeys.MAX_PASSKEYS",
            lambda world, person: Authenticator().register(person),
        ),
        ("blocks", "people.blocks.MAX_BLOCKS", lambda world, person: person.block(world.person())),
    ],
)
def test_a_merge_that_would_pass_a_limit_changes_nothing(world, ada, guest, limit, constant, make):
    for person in (ada, guest, guest):
        make(world, person)
    with patch(f"sixto_core.services.{constant}", 2):
        refused = ada.merge(guest)
    assert (refused.refusal, refused.json["limit"]) == ((409, "too_much_to_merge"), limit)
    with patch(f"sixto_core.services.{constant}", 3):
        assert ada.merge(guest).status == 202


def test_a_token_that_was_merged_long_ago_still_gets_202(world, ada, guest):
    with patch.object(merging, "MOST_REMEMBERED", 1):
        for other in (guest, world.person()):
            ada.merge(other)
            world.advance(60)
    assert ada.merge(guest).status == 202


def test_a_locked_name_comes_along_and_any_other_is_dropped(world, ada, guest, bo):
    players.change_profile(world.backend, guest.id, {"name": "Player 7", "nameLocked": 1})
    ada.merge(guest)
    bo.merge(world.person("Another"))
    assert [one.send("GET", "/v1/me").ok["name"] for one in (ada, bo)] == ["Player 7", "Bo"]
    assert ada.send("PATCH", "/v1/me", {"name": "Ada"}).refusal == (409, "name_locked")


def test_a_sign_in_waits_for_its_merge_and_makes_no_new_player(issuer):
    world = World(**issuer.environment)
    ada, guest = world.person(), Person(world.send, world.sign_in(idToken=issuer.token(), name="G").ok)
    with patch.object(merging, "pour_at_once"):
        ada.merge(guest)
    assert world.sign_in(idToken=issuer.token(nonce="2"), name="New").refusal == TRY_AGAIN
    world.advance(60)
    assert world.sign_in(idToken=issuer.token(nonce="3"), name="New").ok["player"]["id"] == ada.id


def test_a_passkey_waits_for_its_merge_and_then_signs_in_to_the_heir(world, ada, guest):
    passkey = Authenticator()
    passkey.register(guest)
    with patch.object(merging, "pour_at_once"):
        ada.merge(guest)
    assert passkey.sign_in(world.send).refusal == TRY_AGAIN
    world.advance(60)
    assert passkey.sign_in(world.send).ok["player"]["id"] == ada.id
    [listed] = ada.send("GET", "/v1/me/passkeys").ok["passkeys"]
    ada.send("DELETE", f"/v1/me/passkeys/{listed['id']}")
    assert passkey.sign_in(world.send).refusal == UNAUTHENTICATED


def test_a_bad_game_raises_the_alarm_and_goes_over_once_it_is_mended(world, metrics, ada, guest):
    bad, good = (guest.create()["id"] for _ in range(2))
    whole = world.game_item(bad)
    world.break_game(bad)
    assert ada.merge(guest).status == 202
    two_minutes_pass(world)
    assert ([one["id"] for one in ada.games()["games"]], metrics("BadItems")) == ([good], 2)
    world.put(whole)
    two_minutes_pass(world)
    assert (len(ada.games()["games"]), traces(world, guest)) == (2, [])


def test_games_that_the_first_release_never_counted_are_counted(world, ada, guest, bo):
    resigned_game(bo, guest)
    guest.games()
    world.forget_creation_dates()
    ada.merge(guest)
    assert ada.profile()["stats"]["withPeople"]["won"] == 1


def test_the_heirs_deletion_leaves_nothing_of_either(issuer):
    world = World(**issuer.environment)
    ada, guest, *_ = busy_pair(world, issuer)
    ada.merge(guest)
    two_minutes_pass(world)
    ada.send("DELETE", "/v1/me")
    two_minutes_pass(world)
    assert [one.id in str(world.items_but_endings()) for one in (ada, guest)] == [False, False]
