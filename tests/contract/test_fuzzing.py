"""schemathesis on the real handlers, with real tokens and a real game in each status."""

import copy

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis import GenerationMode
from schemathesis.core.failures import FailureGroup
from werkzeug import Request, Response

from sixto_core.rules import Refused
from sixto_core.services.accounts.id_tokens import VerifiedToken
from sixto_core.services.accounts.identities import Identity
from sixto_core.store.codes import digest
from sixto_core.views import history
from tests.contract.conformance import DOCUMENT, OPERATIONS, check_answer
from tests.contract.scene import Scene, aim, make_plausible
from tests.support.people import Answer

CASES = 20

schemathesis.checks.load_all_checks()
_CHECKS = schemathesis.checks.CHECKS.get_by_names(
    [
        "not_a_server_error",
        "status_code_conformance",
        "content_type_conformance",
        "response_headers_conformance",
        "response_schema_conformance",
    ]
)


def draw_cases(operation, mode, count):
    """All before the first is sent: requests change the games, so Hypothesis could replay none."""
    cases = []

    @seed(1)
    @settings(
        max_examples=count,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(operation.as_strategy(generation_mode=mode))
    def keep(case):
        cases.append(case)

    keep()
    return cases


def example_case(operation, described):
    given = {part["name"]: part["example"] for part in described.get("parameters", ()) if "example" in part}
    if body := described.get("requestBody"):
        example = copy.deepcopy(body["content"]["application/json"]["example"])
        return operation.Case(path_parameters=given, body=example, media_type="application/json")
    return operation.Case(path_parameters=given)


def as_wsgi(world):
    @Request.application
    def application(request):
        # The test client leaves the query out of REQUEST_URI.
        target = f"{request.environ['REQUEST_URI'].partition('?')[0]}?{request.environ['QUERY_STRING']}"
        answer = world.send(request.method, target, request.get_data(), dict(request.headers))
        return _Unadorned(answer.raw, answer.status, answer.headers)

    return application


class _Unadorned(Response):
    default_mimetype = None


def has_invalid_requests(described):
    schemas = [parameter["schema"] for parameter in described.get("parameters", ())]
    return "requestBody" in described or any(schema != {"type": "string"} for schema in schemas)


@pytest.fixture(scope="module")
def scene():
    return Scene()


@pytest.fixture(autouse=True)
def _any_id_token_is_good(monkeypatch):
    monkeypatch.setattr(
        "sixto_api.accounts.oidc.verify",
        lambda token, *_: VerifiedToken(Identity("https://id.test", token), digest(token), 600),
    )


def fuzz(scene, world, name, only_example=False):
    """The statuses that the operation answered with."""
    method, path, described = OPERATIONS[name]
    schema = schemathesis.openapi.from_dict(DOCUMENT)
    # Or most invalid requests would merely lack the token.
    schema.config.generation.update(with_security_parameters=False)
    schema.app = as_wsgi(world)
    operation, callers, statuses = schema[path][method], scene.callers(world, path), set()

    def send(case, person):
        # These two end the token that they are sent with.
        token = (world.person() if name in ("signOut", "deleteMe") else person).token
        # schemathesis unpacks gzip only over a socket.
        response = case.call(headers={"Authorization": f"Bearer {token}", "Accept-Encoding": "identity"})
        case.validate_response(response, checks=_CHECKS)
        headers = {header: values[0] for header, values in response.headers.items()}
        check_answer(name, Answer(response.status_code, headers, response.content))
        statuses.add(response.status_code)

    for person, values in callers:
        case = example_case(operation, described)
        aim(case, values)
        make_plausible(case, person)
        send(case, person)
    if only_example:
        return statuses
    if has_invalid_requests(described):
        for mode in (GenerationMode.POSITIVE, GenerationMode.NEGATIVE):
            for number, case in enumerate(draw_cases(operation, mode, CASES)):
                person, values = callers[number % len(callers)]
                if number % 5:
                    aim(case, values)
                    if mode is GenerationMode.POSITIVE:
                        make_plausible(case, person)
                send(case, person)
        if "after" in [parameter["name"] for parameter in described.get("parameters", ())]:
            # A query that can be wrong in few ways seldom is by chance.
            case = example_case(operation, described)
            case.query = {"after": "-1"}
            send(case, callers[0][0])
    elif "parameters" in described:
        for case in draw_cases(operation, GenerationMode.POSITIVE, CASES // 4):
            send(case, callers[0][0])
    return statuses


@pytest.mark.parametrize("name", OPERATIONS)
def test_the_example_gets_answers_within_the_contract_in_every_state(scene, world, name):
    assert fuzz(scene, world, name, only_example=True)


@pytest.mark.slow
@pytest.mark.parametrize("name", OPERATIONS)
def test_no_request_gets_an_answer_outside_the_contract(scene, world, name):
    statuses = fuzz(scene, world, name)
    assert min(statuses) < 300, "No request got past the checks, so the answer itself went untested."
    assert 422 in statuses or not has_invalid_requests(OPERATIONS[name][2]), "No invalid request arrived."


_past_turn = history._past_turn


def _crash(turn, sheets):
    raise KeyError(turn)


def _without_rolls(turn, sheets):
    return {name: value for name, value in _past_turn(turn, sheets).items() if name != "rolls"}


def _with_a_secret(turn, sheets):
    return _past_turn(turn, sheets) | {"seed": "00"}


def _refuse(code):
    def refuse(turn, sheets):
        raise Refused(code, "No.")

    return refuse


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        (_crash, "Server error"),
        (_without_rolls, '"rolls" is a required property'),
        (_with_a_secret, "'seed' was unexpected"),
        (_refuse("game_full"), "Undocumented status code"),
        (_refuse("illegal_mark"), "lists no such code"),
    ],
    ids=["crash", "missing field", "unknown field", "unknown status", "unknown code"],
)
def test_the_fuzzer_finds_a_fault_that_only_a_game_in_play_shows(scene, world, monkeypatch, fault, complaint):
    monkeypatch.setattr(history, "_past_turn", fault)
    with pytest.raises((FailureGroup, AssertionError), match=complaint):
        fuzz(scene, world, "getHistory")
