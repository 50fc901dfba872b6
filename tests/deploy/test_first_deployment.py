import boto3
import pytest

from sixto_local.trouble import Trouble
from tools.deploy import __main__ as command


def table():
    return boto3.Session().client("dynamodb").scan(TableName="games")["Items"]


def test_only_the_first_deployment_asks(operator, at_a_terminal):
    at_a_terminal("me at home", " me@example.com ", "perhaps", "Open")

    first, second = operator.deploy(), operator.deploy()

    assert operator.deployments == [
        {"AlarmEmail": "me@example.com", "SignUp": "open", "DeployedAt": "0"},
        {"DeployedAt": "1"},
    ]
    assert "not a mail address" in first
    assert "mailed me@example.com" in first
    assert second == "Play at https://play.example.com\n"


def test_enter_gives_no_address_and_open_sign_up(operator, at_a_terminal):
    at_a_terminal("", "")

    assert "No alarm will reach you" in operator.deploy()
    assert operator.deployments == [{"SignUp": "open", "DeployedAt": "0"}]


def test_what_params_gave_is_not_asked(operator, at_a_terminal):
    at_a_terminal()

    assert "?" not in operator.deploy(AlarmEmail="", SignUp="open")


def test_a_budget_insists_on_an_address_and_has_a_mail_of_its_own(operator, at_a_terminal):
    at_a_terminal("", "me@example.com")

    said = operator.deploy(MonthlyBudget="20", SignUp="open")

    assert "MonthlyBudget needs an address" in said
    assert "within 12 hours" in said


def test_nothing_is_asked_without_a_terminal(operator):
    assert operator.deploy().startswith("Play at https://play.example.com\n")
    assert operator.deployments == [{"DeployedAt": "0"}]


def test_a_later_deployment_names_only_new_mails(operator):
    operator.deploy(AlarmEmail="me@example.com")

    budget, amount = operator.deploy(MonthlyBudget="20"), operator.deploy(MonthlyBudget="30")
    address = operator.deploy(AlarmEmail="you@example.com")

    mails = [("subscription" in said, "12 hours" in said) for said in (budget, amount, address)]
    assert mails == [(False, True), (False, False), (True, True)]


def test_the_first_sign_up_link_outlasts_later_deployments(operator):
    first = operator.deploy(SignUp="invited")
    stored = table()
    later = operator.deploy()

    assert "seven days: https://play.example.com/" in first
    assert stored
    assert table() == stored
    assert "sixto admin --stack sixto --region us-east-1 sign-up-link`" in later


def test_a_restored_table_keeps_its_sign_up_link(operator):
    assert "sign-up-link`" in operator.deploy(SignUp="invited", RestoredTableName="games")
    assert table() == []


def test_a_change_set_that_was_only_shown_ends_with_no_address(operator, monkeypatch):
    operator.deploy()
    monkeypatch.setattr(command, "_build_and_deploy", lambda build, flags: None)

    assert operator.deploy(Notice="Soon").strip() == ""


def test_the_settings_that_the_stack_has_count_towards_the_limit(operator):
    operator.deploy(HiddenWords="ж" * 800, AllowedWords="w" * 800)

    with pytest.raises(Trouble, match=r"holds 4,096.*HiddenWords \(1,600\), Notice \(1,500\), AllowedWords"):
        operator.deploy(Notice="€" * 500)
    operator.deploy(Notice="€" * 500, HiddenWords="")

    assert len(operator.deployments) == 2


def test_each_function_has_a_limit_of_its_own(operator):
    assert "Play at" in operator.deploy(OidcAudiences="a" * 2500, AppleAppIds="b" * 2500)


def test_a_misspelt_parameter_stops_it(operator):
    with pytest.raises(Trouble, match=r"no parameter Signup\. Did you mean SignUp\?"):
        operator.deploy(Signup="invited")
    assert operator.deployments == []
