"""The checks before a deployment. Each gives a line that says what to do, or None if all is well."""

import shlex
from collections.abc import Mapping
from contextlib import suppress
from difflib import get_close_matches

from botocore.exceptions import BotoCoreError, ClientError

from sixto_local.trouble import Trouble

from .account import Account, Stack
from .request import ROOT
from .settings import DEFAULTS, fullest_environment

_ENVIRONMENT_BYTES = 4096
_ENOUGH_INVOCATIONS = 100
_NEVER_MADE = ("CREATE_FAILED", "ROLLBACK_COMPLETE", "ROLLBACK_FAILED")
_TABLE_KEPT = (
    "StackEvents[?LogicalResourceId == 'Table' && contains(['CREATE_COMPLETE', 'DELETE_SKIPPED'], "
    "ResourceStatus)].PhysicalResourceId"
)


def check(account: Account, stack: Stack) -> None:
    given = account.request.parameters
    # The next try after a failed first one remembers nothing.
    values = DEFAULTS | ({} if stack.status in _NEVER_MADE else stack.parameters) | given
    if warning := _few_invocations(account):
        print(warning)
    faults = [
        *(_misspelt(name) for name in given if name not in DEFAULTS),
        _stack_in_the_way(account, stack.status),
        _no_budgets(account) if values["MonthlyBudget"] != "0" else None,
        _too_long(values),
    ]
    if any(faults):
        raise Trouble("\n".join(filter(None, faults)))


def _misspelt(name: str) -> str:
    """The advice for a parameter that does not exist, which SAM would ignore in silence."""
    like = get_close_matches(name, DEFAULTS, n=1)
    advice = f"Did you mean {like[0]}?" if like else "docs/operators/stack.md lists them."
    return f"There is no parameter {name}. {advice}"


def _stack_in_the_way(account: Account, status: str) -> str | None:
    name = account.request.stack
    remove = f"make remove STACK={name} ARGS={shlex.quote(shlex.join(account.flags))}"
    if status.endswith("_IN_PROGRESS"):
        return f"The stack {name} is busy ({status}). Wait until that has ended, and deploy again."
    if status == "DELETE_FAILED":
        return f"The stack {name} is only half removed ({status}). Run `{remove}`, and deploy again."
    if status not in _NEVER_MADE or (status == "CREATE_FAILED" and account.request.disables_rollback):
        return None
    line = f"A failed first try left the stack {name} ({status}). Run `{remove}`, and deploy again."
    with suppress(BotoCoreError, ClientError):
        events = account.client("cloudformation").get_paginator("describe_stack_events")
        if table := next(events.paginate(StackName=name).search(_TABLE_KEPT), None):
            line += f" Its table {table} stays, and is not in the way."
    return line


def _no_budgets(account: Account) -> str | None:
    try:
        template = (ROOT / "deploy/budget.yaml").read_text()
        account.client("cloudformation").validate_template(TemplateBody=template)
    except (BotoCoreError, ClientError) as error:
        if "Unrecognized resource type" in str(error):
            return (
                f"CloudFormation makes no budgets in {account.region}. Deploy with MonthlyBudget=0, and set "
                "a spend limit at settings.aws.com, or on an older account a budget in the billing console."
            )
    return None


def _few_invocations(account: Account) -> str | None:
    with suppress(BotoCoreError, ClientError):
        limit = account.client("lambda").get_account_settings()["AccountLimit"]["ConcurrentExecutions"]
        if limit < _ENOUGH_INVOCATIONS:
            return (
                f"Lambda runs only {limit} invocations at once for you in {account.region}, which a few "
                'players can use up. Ask for more "Concurrent executions" in Service Quotas.'
            )
    return None


def _too_long(values: Mapping[str, str]) -> str | None:
    """The advice for settings that do not fit. The size is an estimate: AWS has yet to make some values."""
    size, parameters = fullest_environment(values)
    if size <= _ENVIRONMENT_BYTES:
        return None
    longest = ", ".join(f"{name} ({len(values[name].encode()):,})" for name in parameters[:3])
    return (
        f"The settings take about {size:,} bytes, and a function holds {_ENVIRONMENT_BYTES:,}. "
        f"Shorten the longest in PARAMS: {longest}."
    )
