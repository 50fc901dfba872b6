import copy
from unittest.mock import patch

import pytest

from sixto_core.config import Config
from sixto_core.services.accounts.erasure import GRACE_SECONDS
from sixto_core.services.accounts.players import Session
from sixto_core.services.backend import Backend
from sixto_core.services.games import pause_log
from sixto_core.services.live.sockets import close_signed_out
from sixto_core.services.push.sns_payloads import SNS_PLATFORMS
from sixto_local.lambda_events import stream_record
from tests.stack.cloud import Cloud, InProcess
from tests.stack.policies import Access, calls_of_lambda, grants_of, missing, recording, unused
from tests.stack.samples import API_SAMPLES, TOKEN, Scene, sample
from tests.stack.template import FUNCTIONS, transformed
from tests.support.issuer import running_issuer
from tests.support.moto_server import moto_server
from tests.support.people import Person, devices_of

pytestmark = pytest.mark.slow


class Run:
    """The stack's functions at work, with a record of each one's calls."""

    def __init__(self, cloud, **parameters):
        self.cloud = cloud
        self.template = cloud.deploy(transformed(), **parameters)
        self.calls = {name: calls_of_lambda(self.template, name) for name in FUNCTIONS}
        self.api, self.clock, self.notifier = (
            InProcess(cloud, self.template, name, recording(cloud.connect, self.calls[name]))
            for name in ("ApiFunction", "ClockFunction", "NotifierFunction")
        )
        (mapping,) = self.template.of_type("AWS::Lambda::EventSourceMapping").values()
        self._streams, stream = cloud.connect("dynamodbstreams"), mapping["EventSourceArn"]
        (shard,) = self._streams.describe_stream(StreamArn=stream)["StreamDescription"]["Shards"]
        self._place = self._streams.get_shard_iterator(
            StreamArn=stream, ShardId=shard["ShardId"], ShardIteratorType="LATEST"
        )["ShardIterator"]

    def wait(self, seconds):
        self.cloud.moved += seconds
        # Or the gap between two runs of the clock would be a pause, and no deadline would pass.
        pause_log.skip_to_now(self.clock.backend)
        assert self.clock.invoke(sample("clock/every_minute"))["failed"] == 0
        page = self._streams.get_records(ShardIterator=self._place)
        self._place = page["NextShardIterator"]
        records = [stream_record(record["dynamodb"]) for record in page["Records"]]
        assert self.notifier.invoke({"Records": records}) == {"batchItemFailures": []}

    def person_with_devices(self, name):
        person = Person.sign_up(self.api.send, name)
        for platform in SNS_PLATFORMS:
            person.add_device(platform, platform)
        return person

    def abandon_a_game(self, host):
        lobby = host.create(turnSeconds=600)
        Person.sign_up(self.api.send, "Guest").join(lobby["inviteCode"])
        for seconds in (0, 500, 100, 600, 600, 600, 600):
            self.wait(seconds)

    def work_off_a_backlog(self, host):
        for _ in range(2):
            host.create(seats=1, turnSeconds=60)
        with patch("sixto_clock.shares.FEWEST_IN_A_SHARE", 1):
            self.wait(61)

    # A slow machine must not let a call slip past the record.
    @patch("sixto_core.services.games.nudging.MOST_WAIT_SECONDS", 30)
    def use_sockets(self, issuer):
        """Each function posts and hangs up. The clock hangs up for the operator, who cannot."""
        scene = Scene(self.api, issuer)
        game = scene.ada.create(seats=1, turnSeconds=60)["id"]
        connect, _, _ = scene.socket_samples(game)
        assert self.api.invoke(connect) == {"statusCode": 200}
        assert scene.ada.mark(game, 1).ok
        self.wait(61)
        for hang_up in (self._sign_out_as_operator, lambda ada: ada.send("DELETE", "/v1/sessions/current")):
            scene = Scene(self.api, issuer)
            assert self.api.invoke(scene.socket_samples(game)[0]) == {"statusCode": 200}
            hang_up(scene.ada)
            self.wait(1)

    def _sign_out_as_operator(self, person):
        operator = Backend(Config(self.api.backend.config.table_name), connect=self.cloud.connect)
        operator.database.delete(Session.of(TOKEN).key)
        close_signed_out(operator, person.id)

    def break_endpoints(self, person):
        lost, dead, _ = devices_of(self.api.backend, person.id)
        self.cloud.sns.delete_endpoint(EndpointArn=lost.endpoint)
        self.cloud.sns.set_endpoint_attributes(EndpointArn=dead.endpoint, Attributes={"Enabled": "false"})

    def delete(self, person):
        assert person.send("DELETE", "/v1/me").status == 204
        for _ in range(3):
            self.wait(GRACE_SECONDS + 1)

    def faults(self, function, template=None):
        calls, grants = self.calls[function], grants_of(template or self.template, function)
        return missing(calls, grants), unused(calls, grants)


@pytest.fixture(scope="module")
def cloud():
    transformed()
    with moto_server() as url:
        yield Cloud(url)


@pytest.fixture(scope="module")
def issuer():
    with running_issuer() as issuer:
        yield issuer


def exercise(cloud, issuer, **parameters):
    run = Run(cloud, **cloud.push_parameters, **Scene.parameters(issuer), **parameters)
    ada, bob = run.person_with_devices("Ada"), run.person_with_devices("Bob")
    run.abandon_a_game(ada)
    run.work_off_a_backlog(bob)
    # A device is dropped only at its second failure.
    for _ in range(2):
        run.break_endpoints(ada)
        run.abandon_a_game(ada)
    run.delete(bob)
    run.use_sockets(issuer)
    run.notifier.invoke(sample("notifier/unreadable"))
    for name in API_SAMPLES:
        assert run.api.invoke(Scene(run.api, issuer).set_for(name))["statusCode"] < 300, name
    return run


@pytest.fixture(scope="module")
def run(cloud, issuer):
    return exercise(cloud, issuer)


@pytest.mark.parametrize("function", FUNCTIONS)
def test_a_role_allows_what_its_function_calls_and_nothing_else(run, function):
    assert run.faults(function) == (set(), set())


def test_with_a_restored_table_all_calls_and_roles_move_to_it(cloud, issuer):
    table = cloud.create_table("restored")
    run = exercise(
        cloud, issuer, RestoredTableName="restored", RestoredTableStreamArn=table["LatestStreamArn"]
    )

    assert [run.faults(function) for function in FUNCTIONS] == [(set(), set())] * len(FUNCTIONS)
    assert not [
        call for calls in run.calls.values() for call in calls if cloud.table["TableName"] in call.resource
    ]


def test_devices_can_still_be_removed_after_push_is_turned_off(cloud):
    before, run = Run(cloud, **cloud.push_parameters), Run(cloud)
    ada, bob = before.person_with_devices("Ada"), before.person_with_devices("Bob")
    ada.transport = bob.transport = run.api.send

    run.abandon_a_game(ada)
    ada.add_device("tablet")
    assert ada.send("DELETE", "/v1/sessions/current").status == 204
    run.delete(bob)

    assert Access("sns:DeleteEndpoint", "*") in run.calls["ApiFunction"] & run.calls["ClockFunction"]
    assert [run.faults(function)[0] for function in FUNCTIONS] == [set()] * len(FUNCTIONS)


@pytest.mark.parametrize(
    ("change", "lacks", "spare"),
    [
        ({"Action": "dynamodb:Scan"}, {"dynamodb:Query"}, {"dynamodb:Scan"}),
        ({"Action": ["dynamodb:Query", "dynamodb:Scan"]}, set(), {"dynamodb:Scan"}),
        ({"Action": "dynamodb:*"}, {"dynamodb:Query"}, {"dynamodb:*"}),
        ({"Resource": "*"}, {"dynamodb:Query"}, {"dynamodb:Query"}),
        ({"Resource": []}, {"dynamodb:Query"}, set()),
    ],
)
def test_a_policy_that_is_too_narrow_or_too_wide_is_caught(run, change, lacks, spare):
    template = copy.copy(run.template)
    template.resources = copy.deepcopy(template.resources)
    template.resources["ClockRole"]["Policies"][0]["PolicyDocument"]["Statement"][0].update(change)

    found = run.faults("ClockFunction", template)

    assert [{access.action for access in accesses} for accesses in found] == [lacks, spare]
