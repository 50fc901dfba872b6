"""Every event in events/, through the source and through the built functions."""

import json

import pytest

from sixto_api.routes import ROUTES
from sixto_core.services.games import saving
from sixto_local.shortcut import decode
from tests.stack.artifacts import require_runnable_build
from tests.stack.cloud import Cloud, InProcess, Sandbox, http_answer
from tests.stack.samples import API_SAMPLES, EVENTS, SOCKET_SAMPLES, Scene, sample
from tests.stack.template import FUNCTIONS, transformed, written
from tests.support.issuer import running_issuer
from tests.support.moto_server import moto_server

pytestmark = pytest.mark.slow
STATUS = {route.function.__name__: route.status for route in ROUTES}
APP_LINKS = {
    "AppleAppIds": "ABCDE12345.com.example.sixto",
    "AndroidPackage": "com.example.sixto",
    "AndroidFingerprints": ":".join(["AB"] * 32),
}
WEB_SAMPLES = {
    "home": ("text/html", "<title>"),
    "invite": ("text/html", "<title>"),
    "script": ("javascript", "RELEASE"),
    "apple_links": ("application/json", APP_LINKS["AppleAppIds"]),
    "android_links": ("application/json", APP_LINKS["AndroidFingerprints"]),
    "related_origins": ("application/json", "origins"),
}


class Deployment:
    def __init__(self, url, issuer, folder, built):
        self.cloud = Cloud(url)
        self.issuer = issuer
        self.template = self.cloud.deploy(
            transformed() if built else written(),
            **self.cloud.push_parameters,
            **Scene.parameters(issuer),
            **APP_LINKS,
        )
        self.stagehand = InProcess(self.cloud, self.template, "ApiFunction")
        self.functions = [
            Sandbox(self.cloud, self.template, name, folder / f"{name}.log", built=built)
            for name in FUNCTIONS
        ]
        self.api, self.clock, self.notifier, self.web = self.functions


@pytest.fixture(scope="module", params=["source", "built"])
def stack(request, tmp_path_factory):
    if built := request.param == "built":
        require_runnable_build()
    with moto_server() as url, running_issuer() as issuer:
        deployment = Deployment(url, issuer, tmp_path_factory.mktemp("logs"), built)
        yield deployment
        for function in deployment.functions:
            function.close()


@pytest.fixture
def scene(stack):
    stack.cloud.empty_table()
    return Scene(stack.stagehand, stack.issuer)


def metrics_in(log):
    """The last value of each metric, by namespace, name and dimensions."""
    return {
        (group["Namespace"], metric["Name"], *((name, line[name]) for name in group["Dimensions"][0])): line[
            metric["Name"]
        ]
        for line in map(json.loads, log.read_text().splitlines())
        for group in line.get("_aws", {}).get("CloudWatchMetrics", ())
        for metric in group["Metrics"]
    }


def test_every_route_has_a_sample_and_every_sample_a_test():
    tested = {"clock/every_minute", "notifier/your_turn", "notifier/unreadable"}
    tested |= {f"api/{name}" for name in STATUS} | {f"web/{name}" for name in WEB_SAMPLES}
    tested |= {f"socket/{name}" for name in SOCKET_SAMPLES}

    assert {f"{path.parent.name}/{path.stem}" for path in EVENTS.rglob("*.json")} == tested


@pytest.mark.parametrize("name", API_SAMPLES)
def test_an_api_sample_succeeds_at_its_route(stack, scene, name):
    event = scene.set_for(name)

    answer = http_answer(stack.api.invoke(event))

    assert answer.status == STATUS[name], answer
    logged = json.loads(stack.api.log.read_text().splitlines()[-1])
    assert (logged["message"], logged["correlation_id"]) == (name, event["requestContext"]["requestId"])


def test_the_socket_samples_open_and_close_a_socket_by_routes_of_the_template(stack, scene):
    game, sockets = scene.ada.create(seats=1)["id"], []
    routes = stack.template.of_type("AWS::ApiGatewayV2::Route").values()
    keys = {route["RouteKey"] for route in routes if route["ApiId"] == "SocketApi"}
    events = scene.socket_samples(game)

    for event in events:
        assert stack.api.invoke(event) == {"statusCode": 200}
        sockets.append(len(saving.load(stack.stagehand.backend, game).sockets))

    assert sockets == [1, 1, 0]
    assert {event["requestContext"]["routeKey"] for event in events} == keys
    assert events[0]["queryStringParameters"]["ticket"] not in stack.api.log.read_text()


def test_the_clock_sample_plays_an_overdue_turn_and_reports_the_lag_that_the_alarm_watches(stack, scene):
    stack.cloud.moved = -3600
    game = scene.ada.create(seats=1, turnSeconds=60)["id"]
    stack.cloud.moved = 0

    report = stack.clock.invoke(sample("clock/every_minute"))

    assert (report["woken"], report["failed"]) == (1, 0)
    assert saving.load(stack.stagehand.backend, game).game.version > 1
    alarm = stack.template.resources["ClockBehindAlarm"]
    watched = (
        alarm["Namespace"],
        alarm["MetricName"],
        *((one["Name"], one["Value"]) for one in alarm["Dimensions"]),
    )
    assert max(metrics_in(stack.clock.log)[watched]) > alarm["Threshold"]


def test_the_stream_sample_sends_one_push(stack, scene):
    event, table = sample("notifier/your_turn"), stack.cloud.table["TableName"]
    stack.cloud.dynamodb.put_item(
        TableName=table, Item=decode(json.dumps(event["Records"][0]["dynamodb"]["NewImage"]))
    )
    scene.ada.add_device()

    assert stack.notifier.invoke(event) == {"batchItemFailures": []}
    assert metrics_in(stack.notifier.log) == {("Sixto", "PushesSent", ("service", table)): [1]}


def test_the_unreadable_stream_sample_goes_to_the_failure_queue(stack):
    event = sample("notifier/unreadable")

    assert stack.notifier.invoke(event) == {"batchItemFailures": []}
    (message,) = stack.cloud.sqs.receive_message(QueueUrl=stack.cloud.queue_url)["Messages"]
    assert json.loads(message["Body"])["keys"] == event["Records"][0]["dynamodb"]["Keys"]


@pytest.mark.parametrize("name", WEB_SAMPLES)
def test_a_web_sample_gets_its_file_by_a_route_of_the_template(stack, name):
    event, (content_type, text) = sample(f"web/{name}"), WEB_SAMPLES[name]

    answer = http_answer(stack.web.invoke(event))

    assert answer.status == 200
    assert content_type in answer.headers["content-type"]
    assert text in answer.content.decode()
    routes = {
        one["RouteKey"]: one["Target"] for one in stack.template.of_type("AWS::ApiGatewayV2::Route").values()
    }
    integration = stack.template.resources[routes[event["routeKey"]].removeprefix("integrations/")]
    assert integration["IntegrationUri"] in ("WebFunction.Alias", stack.template.alias("WebFunction"))
