"""What moto cannot be made to answer."""

from datetime import datetime

import pytest
from botocore.stub import Stubber

from sixto_local.trouble import Trouble
from tools.deploy.account import NO_STACK, UNSEEN, Account, Stack
from tools.deploy.checks import check
from tools.deploy.request import Request

NOW = datetime(2027, 1, 1)
BUDGET = {"MonthlyBudget": "20", "AlarmEmail": "me@example.com"}


@pytest.fixture(autouse=True)
def _on_loopback(monkeypatch):
    monkeypatch.setenv("AWS_ENDPOINT_URL", "http://127.0.0.1:8399")


def stubbed(parameters=None, invocations=1000, **request):
    """An account, and the stubber of its CloudFormation."""
    account = Account(Request("family", parameters or {}, "eu-north-1", **request))
    clients = {service: account.client(service) for service in ("cloudformation", "lambda")}
    account.client = clients.get
    cloudformation, functions = stubbers = [Stubber(client) for client in clients.values()]
    if invocations:
        functions.add_response(
            "get_account_settings", {"AccountLimit": {"ConcurrentExecutions": invocations}}
        )
    else:
        functions.add_client_error("get_account_settings", "AccessDeniedException")
    for stubber in stubbers:
        stubber.activate()
    return account, cloudformation


def test_no_credentials_and_no_region_get_a_line_each(monkeypatch):
    for name in ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_DEFAULT_REGION"):
        monkeypatch.delenv(name)

    with pytest.raises(Trouble, match=r"^There are no AWS credentials.*\nNo AWS region is set.*$"):
        Account(Request("sixto", {}))


def test_a_profile_gives_the_region_and_may_have_run_out(monkeypatch, tmp_path):
    (tmp_path / "config").write_text("[profile home]\nregion = eu-west-3\ncredential_process = false\n")
    monkeypatch.setenv("AWS_CONFIG_FILE", str(tmp_path / "config"))
    monkeypatch.delenv("AWS_DEFAULT_REGION")

    with pytest.raises(Trouble, match=r"^Your AWS credentials do not work. Run `aws login`.*$"):
        Account(Request("sixto", {}, profile="home"))


def test_credentials_that_aws_refuses_stop_it():
    account, cloudformation = stubbed()
    cloudformation.add_client_error("describe_stacks", "ExpiredToken")

    with pytest.raises(Trouble, match="refuses your credentials in eu-north-1"):
        account.stack()


def test_checks_that_are_denied_stop_nothing(capsys):
    account, cloudformation = stubbed(BUDGET, invocations=None)
    cloudformation.add_client_error("describe_stacks", "AccessDenied", "deny in a service control policy")
    cloudformation.add_client_error("validate_template", "AccessDenied")

    stack = account.stack()
    check(account, stack)

    assert stack is UNSEEN
    assert "has one region" in capsys.readouterr().out
    cloudformation.assert_no_pending_responses()


def test_a_change_set_that_never_ran_leaves_no_stack():
    account, cloudformation = stubbed()
    shell = {"StackName": "family", "CreationTime": NOW, "StackStatus": "REVIEW_IN_PROGRESS"}
    cloudformation.add_response("describe_stacks", {"Stacks": [shell]})

    assert account.stack() is NO_STACK


@pytest.mark.parametrize("status", ["ROLLBACK_COMPLETE", "ROLLBACK_FAILED", "CREATE_FAILED"])
def test_a_failed_first_try_is_to_be_removed_and_its_parameters_do_not_count(status):
    account, cloudformation = stubbed()
    made = {"StackId": "1", "EventId": "1", "StackName": "family", "Timestamp": NOW}
    events = [
        made
        | {
            "LogicalResourceId": name,
            "PhysicalResourceId": f"family-{name}-1",
            "ResourceStatus": "CREATE_COMPLETE",
        }
        for name in ("AlarmTopic", "Table")
    ]
    cloudformation.add_response("describe_stack_events", {"StackEvents": events})

    with pytest.raises(Trouble) as stop:
        check(account, Stack(status, BUDGET, {}))

    (line,) = str(stop.value).splitlines()
    assert "`make remove STACK=family ARGS='--region eu-north-1'`" in line
    assert "family-Table-1 stays" in line


@pytest.mark.parametrize(
    ("status", "advice"), [("UPDATE_IN_PROGRESS", "Wait"), ("DELETE_FAILED", "make remove")]
)
def test_a_stack_that_takes_no_update_stops_it(status, advice):
    with pytest.raises(Trouble, match=advice):
        check(stubbed()[0], Stack(status, {}, {}))


@pytest.mark.parametrize("status", ["UPDATE_ROLLBACK_COMPLETE", "UPDATE_ROLLBACK_FAILED", "CREATE_FAILED"])
def test_nobody_is_told_to_remove_a_stack_that_can_go_on(status, capsys):
    check(stubbed(disables_rollback=True)[0], Stack(status, {}, {}))

    assert capsys.readouterr().out == ""


def test_a_budget_stops_it_in_a_region_that_has_none():
    account, cloudformation = stubbed(BUDGET)
    refusal = "Template format error: Unrecognized resource types: [AWS::Budgets::Budget]"
    cloudformation.add_client_error("validate_template", "ValidationError", refusal)

    with pytest.raises(Trouble, match=r"no budgets in eu-north-1\. Deploy with MonthlyBudget=0"):
        check(account, NO_STACK)


def test_ten_invocations_are_only_a_warning(capsys):
    check(stubbed(invocations=10)[0], NO_STACK)

    assert "only 10 invocations" in capsys.readouterr().out
