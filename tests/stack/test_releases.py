"""Every caller uses the alias, and every change reaches it."""

import copy
import subprocess

import pytest

from tests.stack.template import FUNCTIONS, ROOT, Template, transform, transformed, written


def versions(document, **parameters):
    """CloudFormation publishes a version when its resource's name or one of its properties changes."""
    found = Template(document, parameters).of_type("AWS::Lambda::Version")
    return {version["FunctionName"]: (name, version) for name, version in found.items()}


def republished(before, after):
    return {function for function in FUNCTIONS if before[function] != after[function]}


def test_every_caller_uses_an_alias():
    stack = Template(transformed())
    aliases = set(map(stack.alias, FUNCTIONS))
    called = [
        *(one["IntegrationUri"] for one in stack.of_type("AWS::ApiGatewayV2::Integration").values()),
        *(target["Arn"] for one in stack.of_type("AWS::Events::Rule").values() for target in one["Targets"]),
        *(one["FunctionName"] for one in stack.of_type("AWS::Lambda::EventSourceMapping").values()),
    ]
    permitted = {one["FunctionName"] for one in stack.of_type("AWS::Lambda::Permission").values()}
    (retries,) = stack.of_type("AWS::Lambda::EventInvokeConfig").values()

    # A WebSocket API names its function inside a longer ARN.
    assert {one.removesuffix("/invocations").rpartition("/")[2] for one in called} == aliases
    assert permitted == aliases - {stack.alias("NotifierFunction")}
    assert retries["Qualifier"] == "live"
    assert {"Name": "Resource", "Value": "NotifierFunction:live"} in stack.resources["StreamLagAlarm"][
        "Dimensions"
    ]


@pytest.mark.parametrize(
    ("change", "reached"),
    [({"DeployedAt": "later"}, set(FUNCTIONS)), ({"Maintenance": "true"}, {"ApiFunction", "ClockFunction"})],
)
def test_a_parameter_publishes_versions_of_just_the_functions_that_it_changes(change, reached):
    before, after = Template(transformed()), Template(transformed(), change)

    assert republished(versions(transformed()), versions(transformed(), **change)) == reached
    # Lambda refuses a version of a function that has not changed.
    assert {name for name in FUNCTIONS if before.resources[name] != after.resources[name]} == reached


def test_a_new_layer_alone_publishes_the_functions_that_use_it():
    document = copy.deepcopy(written())
    document["Resources"]["CoreLayer"]["Properties"]["ContentUri"] = "s3://artifacts/another"

    changed = republished(versions(transformed()), versions(transform(document)))

    assert changed == set(FUNCTIONS)


def test_old_versions_do_not_pile_up():
    published = [one for one in transformed()["Resources"].values() if one["Type"] == "AWS::Lambda::Version"]

    assert [(one["DeletionPolicy"], one.get("UpdateReplacePolicy")) for one in published] == [
        ("Delete", None)
    ] * len(FUNCTIONS)


@pytest.mark.parametrize("target", ["deploy", "remove"])
@pytest.mark.parametrize("naming", ["STACK=x", "ARGS=--profile p --stack-name  x", "ARGS=--stack-name=x"])
def test_a_named_stack_has_its_own_prefix(target, naming):
    assert "--stack-name x --s3-prefix x " in commands(target, naming)


@pytest.mark.parametrize("target", ["deploy", "remove"])
def test_an_unnamed_stack_is_left_to_samconfig(target):
    assert "--stack-name" not in commands(target, "ARGS=--profile p")


def commands(*arguments):
    return subprocess.check_output(["make", "--dry-run", *arguments], cwd=ROOT, text=True)
