import json
import re
from operator import itemgetter

import boto3
import pytest

from sixto_core.config import Config
from sixto_core.services.accounts.erasure import GRACE_SECONDS
from sixto_core.services.backend import CLIENT_CONFIG
from sixto_web import app_links, download
from tests.stack.samples import sample
from tests.stack.template import REGION, ROOT, Template, written

SNS = "arn:aws:sns:us-east-1:123456789012"
EVERYTHING = {
    "AlarmEmail": "alarms@example.com",
    "MonthlyBudget": "20",
    "CorsOrigins": "https://example.com, capacitor://localhost",
    "ApnsArn": f"{SNS}:app/APNS/sixto",
    "ApnsSandboxArn": f"{SNS}:app/APNS_SANDBOX/sixto",
    "FcmArn": f"{SNS}:app/GCM/sixto",
    "OidcIssuers": "https://appleid.apple.com,https://accounts.google.com",
    "OidcAudiences": "com.example.sixto",
    "DomainName": "play.example.com",
    "CertificateArn": "arn:aws:acm:us-east-1:123456789012:certificate/1234-abcd",
    "HostedZoneId": "Z123",
    "AppleAppIds": "ABCDE12345.com.example.sixto",
    "AndroidPackage": "com.example.sixto",
    "AndroidFingerprints": ":".join(["AB"] * 32),
    "RestoredTableName": "restored",
    "RestoredTableStreamArn": "arn:aws:dynamodb:us-east-1:123456789012:table/restored/stream/2027-01-05",
}


def stack(**parameters):
    return Template(written(), parameters)


def test_a_stack_needs_no_parameter():
    plain = stack()

    assert plain.objections() == []
    assert Config.from_environment(plain.environment("ApiFunction")) == Config(
        "Table", rate_limit=300, gateway_url=plain.outputs["ApiUrl"], socket_url=plain.outputs["SocketUrl"]
    )
    assert plain.outputs["ApiUrl"] == "HttpApi.ApiEndpoint"
    assert stack(**EVERYTHING).resources.keys() - plain.resources.keys() == {
        "AlarmSubscription",
        "Budget",
        "ApnsFailuresAlarm",
        "FcmFailuresAlarm",
        "CustomDomain",
        "DomainMapping",
        "DomainRecord",
    }


def test_the_parameters_reach_the_api():
    full = stack(**EVERYTHING, RateLimit="7")

    assert full.objections() == []
    assert full.outputs["ApiUrl"] == "https://play.example.com"
    assert Config.from_environment(full.environment("ApiFunction")) == Config(
        table_name="restored",
        applications={
            "apns": EVERYTHING["ApnsArn"],
            "apns_sandbox": EVERYTHING["ApnsSandboxArn"],
            "fcm": EVERYTHING["FcmArn"],
        },
        cors_origins=("https://example.com", "capacitor://localhost"),
        public_url="https://play.example.com",
        gateway_url="HttpApi.ApiEndpoint",
        android_fingerprints=(EVERYTHING["AndroidFingerprints"],),
        rate_limit=7,
        socket_url="SocketApi.ApiEndpoint/live",
        oidc_issuers=("https://appleid.apple.com", "https://accounts.google.com"),
        oidc_audiences=("com.example.sixto",),
    )


def test_the_web_function_knows_both_addresses_that_share_passkeys():
    related = app_links.file("webauthn", stack(**EVERYTHING).environment("WebFunction"))

    assert json.loads(related) == {"origins": ["https://play.example.com", "HttpApi.ApiEndpoint"]}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("AlarmEmail", "nobody"),
        ("AlarmEmail", ""),
        ("MonthlyBudget", "$20"),
        ("MonthlyBudget", "0.0"),
        ("CorsOrigins", "https://example.com/"),
        ("FcmArn", EVERYTHING["ApnsArn"]),
        ("ApnsArn", EVERYTHING["ApnsSandboxArn"]),
        ("OidcIssuers", "http://example.com"),
        ("OidcAudiences", ""),
        ("DomainName", "https://play.example.com"),
        ("CertificateArn", ""),
        ("AndroidFingerprints", ""),
        ("RestoredTableStreamArn", ""),
    ],
)
def test_a_wrong_or_lone_parameter_is_refused_by_name(name, value):
    (objection,) = stack(**EVERYTHING | {name: value}).objections()

    assert name in objection


def test_a_restored_table_replaces_the_stacks_own_everywhere():
    restored = Template(written(), EVERYTHING, {"Table": "<own>", "Table.StreamArn": "<own>"})

    assert "<own>" not in json.dumps([restored.resources, restored.outputs])


def test_the_functions_find_the_sockets_stage(monkeypatch):
    live = Template(written(), made={"SocketApi.ApiEndpoint": "wss://aws.example"})
    stage = live.resources["SocketStage"]["StageName"]
    for name, value in live.shared_environment().items():
        monkeypatch.setenv(name, value)

    poster = boto3.Session("local", "local", region_name=REGION).client("apigatewaymanagementapi")

    assert poster.meta.endpoint_url == f"https://aws.example/{stage}"
    for function in ("ApiFunction", "ClockFunction", "WebFunction"):
        assert live.environment(function)["SIXTO_SOCKET_URL"] == f"wss://aws.example/{stage}"


def test_without_live_updates_nothing_of_the_sockets_is_left():
    off = stack(LiveUpdates="false")

    assert "Socket" not in json.dumps([off.resources, off.outputs, off.shared_environment()])
    assert Config.from_environment(off.environment("ApiFunction")).socket_url == ""


def test_a_request_ends_before_a_deletion_stops_waiting_for_it():
    timeout = stack().resources["ApiFunction"]["Timeout"]
    slowest_call = 3 * (CLIENT_CONFIG.connect_timeout + CLIENT_CONFIG.read_timeout)

    assert slowest_call < timeout < GRACE_SECONDS


def test_the_table_is_protected_unless_the_operator_says_otherwise():
    assert stack().resources["Table"]["DeletionProtectionEnabled"] == "true"
    assert stack(ProtectTable="false").resources["Table"]["DeletionProtectionEnabled"] == "false"


def test_the_table_outlives_the_stack_blocks_no_rollback_and_can_be_restored():
    table = written()["Resources"]["Table"]

    assert (table["DeletionPolicy"], table["UpdateReplacePolicy"]) == ("Retain", "Retain")
    assert table["Properties"]["PointInTimeRecoverySpecification"] == {"PointInTimeRecoveryEnabled": True}


def test_the_stream_brings_the_notifier_only_writes_that_owe_a_push_and_gives_up_in_time():
    stream = stack().resources["NotifierFunction"]["Events"]["Stream"]["Properties"]
    (only,) = stream["FilterCriteria"]["Filters"]
    ((attribute, pattern),) = json.loads(only["Pattern"])["dynamodb"]["NewImage"].items()
    image = sample("notifier/your_turn")["Records"][0]["dynamodb"]["NewImage"]

    # `exists` matches only a leaf, so the pattern must reach down to the attribute's type.
    assert (attribute, pattern) == ("owed", {kind: [{"exists": True}] for kind in image["owed"]})
    assert stream["FunctionResponseTypes"] == ["ReportBatchItemFailures"]
    assert stream["MaximumRetryAttempts"] > 0
    assert stream["DestinationConfig"]["OnFailure"]["Destination"] == "FailureQueue.Arn"


def test_access_logs_hold_no_path_header_or_address():
    line = json.loads(stack().resources["Stage"]["AccessLogSettings"]["Format"])
    harmless = {"requestId", "httpMethod", "routeKey", "status", "responseLatency", "integrationErrorMessage"}
    harmless |= {"integrationStatus"}

    assert {value.removeprefix("$context.") for value in line.values()} <= harmless


def test_the_download_has_a_low_throttle_on_a_route_that_is_made_before_the_stage():
    resources = stack().resources
    route = resources[written()["Resources"]["Stage"]["DependsOn"]]
    throttle = resources["Stage"]["RouteSettings"][route["RouteKey"]]

    assert (route["RouteKey"], route["Target"]) == (download.ROUTE, "integrations/WebIntegration")
    assert throttle["ThrottlingRateLimit"] <= 3


def test_the_throttle_alarm_counts_by_fields_that_the_access_log_has():
    resources = stack().resources
    counter, alarm = resources["ThrottledRequests"], resources["ThrottledAlarm"]
    (metric,) = counter["MetricTransformations"]
    logged = json.loads(resources["Stage"]["AccessLogSettings"]["Format"])

    assert [logged[field] for field in re.findall(r"\$\.(\w+)", counter["FilterPattern"])] == [
        "$context.status",
        "$context.integrationStatus",
        "$context.routeKey",
    ]
    assert f'&& $.route != "{download.ROUTE}"' in counter["FilterPattern"]
    assert (alarm["Namespace"], alarm["MetricName"]) == (metric["MetricNamespace"], metric["MetricName"])


@pytest.mark.parametrize(("alarm", "platform"), [("ApnsFailuresAlarm", "APNS"), ("FcmFailuresAlarm", "GCM")])
def test_a_delivery_alarm_watches_its_platform_application(alarm, platform):
    dimensions = stack(**EVERYTHING).resources[alarm]["Dimensions"]

    assert {one["Name"]: one["Value"] for one in dimensions} == {"Application": "sixto", "Platform": platform}


def test_every_alarm_reaches_the_address():
    full = stack(**EVERYTHING)
    topic, alarms = full.resources["AlarmSubscription"]["TopicArn"], full.of_type("AWS::CloudWatch::Alarm")

    assert full.resources["AlarmSubscription"]["Endpoint"] == EVERYTHING["AlarmEmail"]
    assert alarms
    for name, alarm in alarms.items():
        assert topic in alarm.get("AlarmActions", ()), name
        assert alarm.get("ActionsEnabled", True) is True, name


def budget():
    nested = stack(**EVERYTHING).resources["Budget"]
    return Template(written(ROOT / nested["TemplateURL"]), nested["Parameters"]).resources["Budget"]


def test_the_budget_warns_the_address_early_with_or_without_a_forecast():
    limit, mails = budget()["Budget"], budget()["NotificationsWithSubscribers"]
    at = itemgetter("NotificationType", "ComparisonOperator", "Threshold", "ThresholdType")

    assert (limit["BudgetLimit"], limit["TimeUnit"]) == ({"Amount": "20", "Unit": "USD"}, "MONTHLY")
    assert {at(mail["Notification"]) for mail in mails} >= {
        ("FORECASTED", "GREATER_THAN", 100, "PERCENTAGE"),
        ("ACTUAL", "GREATER_THAN", 80, "PERCENTAGE"),
    }
    for mail in mails:
        assert mail["Subscribers"] == [{"SubscriptionType": "EMAIL", "Address": EVERYTHING["AlarmEmail"]}]


def test_the_budget_has_no_name_that_would_block_its_replacement():
    assert "BudgetName" not in budget()["Budget"]


def test_the_stack_itself_names_no_type_that_many_regions_lack():
    assert stack(**EVERYTHING).of_type("AWS::Budgets::Budget") == {}


def test_the_manual_lists_the_metrics_that_are_published():
    source = "".join(
        path.read_text() for top in ("functions", "layers") for path in (ROOT / top).rglob("*.py")
    )
    # A name stands before its unit, or in a loop over pairs of a name and a count.
    published = {*re.findall(r'publish_metric\(\s*"(\w+)"', source)}
    for pairs in re.findall(r"for metric, \w+ in (.*):", source):
        published.update(re.findall(r'\("(\w+)",', pairs))
    for counter in stack().of_type("AWS::Logs::MetricFilter").values():
        published.update(one["MetricName"] for one in counter["MetricTransformations"])
    section = (ROOT / "docs/operators/stack.md").read_text().partition("## Metrics")[2].partition("\n## ")[0]

    assert {*re.findall(r"^\| `(.+?)`", section.replace("<stack>", "sixto"), re.MULTILINE)} == published


def test_the_manual_names_every_parameter_output_and_alarm():
    named = set(re.findall(r"`(\w+)`", (ROOT / "docs/operators/stack.md").read_text()))
    alarms = stack(**EVERYTHING).of_type("AWS::CloudWatch::Alarm")

    assert {*written()["Parameters"], *written()["Outputs"], *alarms} - named == set()
