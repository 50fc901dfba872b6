from unittest.mock import patch

import pytest

from sixto_core.services import features
from sixto_core.services.accounts import erasure, players, rate_limit, sign_up_codes
from sixto_core.services.groups import group
from tests.support.clubs import Club
from tests.support.people import Person
from tests.support.world import DAY, World

NEEDED = (403, "invitation_needed")


@pytest.fixture
def world(issuer):
    return World(SIXTO_SIGN_UP="invited", **issuer.environment)


@pytest.fixture
def link(world):
    return sign_up_codes.issue(world.backend, "link", 7 * DAY)[0]


@pytest.fixture
def ada(world, link):
    return newcomer(world, link, "Ada")


@pytest.fixture(params=["lobby", "group"])
def adas_code(request, ada):
    return (ada.create(seats=3) if request.param == "lobby" else Club(ada).view())["inviteCode"]


def sign_up(world, code, name="Bo"):
    return world.send("POST", "/v1/players", {"name": name, "inviteCode": code})


def newcomer(world, code, name="Bo"):
    return Person(world.send, sign_up(world, code, name).ok)


def typed(code):
    return f" {code[:4]}- {code[4:]}\n".lower()


def configure(world, **settings):
    world.backend.config = world.backend.config._replace(**settings)


def test_the_config_says_how_to_sign_up(world):
    assert [one.send("GET", "/v1/config").ok["signUp"] for one in (world, World())] == ["invited", "open"]


@pytest.mark.parametrize("code", [None, "", "2" * 8, "2" * 10, "2" * 12, "link", "ü" * 200])
def test_no_good_code_makes_no_account_where_one_is_needed_and_is_ignored_elsewhere(world, link, code):
    before = world.items()
    assert sign_up(world, code).refusal == NEEDED
    assert world.items() == before
    configure(world, sign_up="open")
    assert sign_up(world, code).status == 201


def test_a_code_may_be_typed_loosely_and_joins_nothing(world, link, adas_code):
    for code in (link, adas_code):
        bo = newcomer(world, typed(code))
        assert (bo.games()["games"], bo.send("GET", "/v1/groups").ok["groups"]) == ([], [])


def test_other_codes_let_nobody_in(world, ada):
    game = ada.create(seats=1)["id"]
    watching = ada.send("PUT", f"/v1/games/{game}/link").ok["code"]
    for code in (ada.transfer_code(), ada.recovery_key(), watching):
        assert sign_up(world, code).refusal == NEEDED


@pytest.mark.parametrize("end", ["started", "cancelled", "expired", "held"])
def test_a_lobby_without_a_free_seat_lets_nobody_in(world, link, ada, end):
    cy = newcomer(world, link, "Cy")
    Club(ada, cy)
    lobby = ada.create(seats=3, invite=[cy.id]) if end == "held" else ada.create(seats=2)
    if end == "cancelled":
        assert ada.post(lobby["id"], "leave").status == 204
    elif end == "expired":
        # The clock has not seen it yet.
        world.wall += 15 * DAY
    else:
        newcomer(world, link, "Dan").join(lobby["inviteCode"])
    assert sign_up(world, lobby["inviteCode"]).refusal == NEEDED


def test_a_groups_code_works_until_it_is_renewed_even_if_the_group_is_full(world, ada):
    club = Club(ada)
    code = club.view()["inviteCode"]
    with patch.object(group, "MAX_MEMBERS", 1):
        bo = newcomer(world, code)
        assert bo.send("POST", f"/v1/group-invites/{code}/join").refusal == (409, "group_full")
    renewed = club.send("POST", "/invite-code").ok["inviteCode"]
    assert [sign_up(world, one, "Cy").status for one in (code, renewed)] == [403, 201]


@pytest.mark.parametrize(
    "end",
    [
        features.ban,
        # These two leave the lobby and the group as they are, for now.
        lambda backend, player_id: players.set_banned(backend, player_id, True),
        lambda backend, player_id: erasure.begin(backend, player_id, lambda: True),
    ],
    ids=["ban", "half a ban", "deletion"],
)
def test_the_code_of_somebody_who_is_gone_lets_nobody_in(world, ada, adas_code, end):
    end(world.backend, ada.id)
    assert sign_up(world, adas_code).refusal == NEEDED


def test_a_code_outlasts_a_merge(world, link, ada, adas_code):
    assert newcomer(world, link, "Ada again").merge(ada).status == 202
    assert sign_up(world, adas_code).status == 201


def test_a_resend_gets_in_for_a_while_after_the_lobby_has_started(world, link, ada):
    code = ada.create(seats=2)["inviteCode"]
    assert sign_up(world, code).status == 201
    newcomer(world, link, "Cy").join(code)
    world.advance(sign_up_codes.RESEND_SECONDS - 1)
    assert newcomer(world, code).send("GET", "/v1/me").ok["name"] == "Bo"
    assert sign_up(world, code, "Dan").refusal == NEEDED
    world.advance(1)
    assert sign_up(world, code).refusal == NEEDED


def test_a_first_id_token_needs_a_code_and_a_later_one_does_not(world, link, issuer):
    token = issuer.token()
    assert world.sign_in(idToken=token, name="Bo").refusal == NEEDED
    assert world.sign_in(idToken=token, name="Bo", inviteCode="2" * 12).refusal == NEEDED
    bo = Person(world.send, world.sign_in(idToken=token, name="Bo", inviteCode=typed(link)).ok)
    assert world.sign_in(idToken=issuer.token(jti="later")).ok["player"]["id"] == bo.id
    assert bo.send("DELETE", "/v1/me").status == 204
    assert world.sign_in(idToken=issuer.token(jti="last"), name="Bo").refusal == NEEDED


def test_guesses_count_towards_the_minutes_limit_but_use_up_no_sign_up(world, link, issuer):
    configure(world, rate_limit=2)
    with patch.object(rate_limit, "SIGN_UPS_A_DAY", 2):
        assert sign_up(world, "2" * 12).refusal == NEEDED
        assert world.sign_in(idToken=issuer.token(), name="Bo", inviteCode="3" * 12).refusal == NEEDED
        assert sign_up(world, link).refusal == (429, "rate_limited")
        world.advance(60)
        assert sign_up(world, link).status == 201


def test_maintenance_comes_first(world, link):
    configure(world, maintenance=True)
    assert {sign_up(world, code).refusal for code in (link, None)} == {(503, "maintenance")}
    assert world.send("GET", "/v1/config").ok["signUp"] == "invited"


def test_a_change_of_name_takes_no_code(ada, link):
    assert ada.send("PATCH", "/v1/me", {"inviteCode": link}).json["errors"][0]["field"] == "inviteCode"
