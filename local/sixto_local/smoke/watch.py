"""What a stack does out of the API's sight, read with the operator's credentials."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import Any

import boto3

from sixto_core.config import Config
from sixto_core.services.accounts import sign_up_codes
from sixto_core.services.backend import Backend
from sixto_core.services.games.saving import GAME

from ..trouble import Trouble

_CODE_SECONDS = 900


class Watch:
    """Sees what happens from the moment it is made."""

    def __init__(self, stack: str) -> None:
        session: Any = boto3.Session()
        stacks, self._dynamodb, self._metrics, self._logs = map(
            session.client, ("cloudformation", "dynamodb", "cloudwatch", "logs")
        )
        (found,) = stacks.describe_stacks(StackName=stack)["Stacks"]
        self.outputs = {output["OutputKey"]: output["OutputValue"] for output in found.get("Outputs", ())}
        if not self.outputs.keys() >= {"ApiUrl", "TableName", "FunctionLogGroup"}:
            raise Trouble(f"the stack {stack!r} lacks Sixto's outputs. Its status is {found['StackStatus']}")
        notifier = stacks.describe_stack_resource(StackName=stack, LogicalResourceId="NotifierFunction")
        self._notifier = notifier["StackResourceDetail"]["PhysicalResourceId"]
        self._since = time.time()
        self._runs_before = self._notifier_runs()

    @contextmanager
    def sign_up_code(self) -> Iterator[str]:
        """One that lets the test's players in, beside the operator's link."""
        backend = Backend(Config(self.outputs["TableName"]), connect=lambda service: self._dynamodb)
        code, _ = sign_up_codes.issue(backend, "smoke", _CODE_SECONDS)
        try:
            yield code
        finally:
            sign_up_codes.withdraw(backend, "smoke", code)

    def schedule_fault(self, ended_game_id: str) -> str | None:
        key = {name: {"S": value} for name, value in GAME.key(ended_game_id)._asdict().items()}
        found = self._dynamodb.get_item(TableName=self.outputs["TableName"], Key=key, ConsistentRead=True)
        if "Item" not in found:
            return "the test's game is not in this stack's table. Is the URL another stack's?"
        if "wakeAt" in found["Item"]:
            return f"the clock did not finish a game. Check its EventBridge rule, and {self._the_log}."
        return None

    def stream_fault(self) -> str | None:
        if self._notifier_runs() <= self._runs_before:
            return f"the notifier ran to its end for no write. Check its trigger, and {self._the_log}."
        # It reports a record that failed in its answer, which Lambda does not count as an error.
        pages = self._logs.get_paginator("filter_log_events").paginate(
            logGroupName=self.outputs["FunctionLogGroup"],
            startTime=int(self._since * 1000),
            filterPattern='"Could not send a push"',
        )
        if any(page["events"] for page in pages):
            return f'the notifier runs, but fails. Look for "Could not send a push" in {self._the_log}.'
        return None

    @property
    def _the_log(self) -> str:
        return f"the log {self.outputs['FunctionLogGroup']}"

    def _notifier_runs(self) -> float:
        return self._count("Invocations") - self._count("Errors")

    def _count(self, metric: str) -> float:
        minutes = self._metrics.get_metric_statistics(
            Namespace="AWS/Lambda",
            MetricName=metric,
            Dimensions=[{"Name": "FunctionName", "Value": self._notifier}],
            StartTime=datetime.fromtimestamp(self._since // 60 * 60, UTC),
            EndTime=datetime.now(UTC) + timedelta(minutes=1),
            Period=60,
            Statistics=["Sum"],
        )["Datapoints"]
        return float(sum(minute["Sum"] for minute in minutes))
