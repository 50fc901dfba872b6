"""What a command works on: a deployed stack, or a data folder, whose server may be running."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import boto3
from botocore.config import Config as ClientConfig
from botocore.exceptions import ClientError

from sixto_core.config import Config
from sixto_core.services.backend import Backend, wall_clock

from ..data_folder import DataFolder, InUse, require_data_folder
from ..door import Client, Visit
from ..embedded import shut_out_aws
from ..stack import config_on
from ..trouble import Trouble
from .stopped_folder import StoppedFolder

_WORKERS = 8
# The parameters that a command must go by as the functions do.
_SETTINGS = {
    "ApnsArn": "SIXTO_APNS_ARN",
    "ApnsSandboxArn": "SIXTO_APNS_SANDBOX_ARN",
    "FcmArn": "SIXTO_FCM_ARN",
    "HiddenWords": "SIXTO_HIDDEN_WORDS",
    "AllowedWords": "SIXTO_ALLOWED_WORDS",
    "LeaderboardGames": "SIXTO_LEADERBOARD_GAMES",
    "LeaderboardRivals": "SIXTO_LEADERBOARD_RIVALS",
}
# An operator's line is slower than a function's, and a scan should sit out throttling.
_PATIENT = ClientConfig(connect_timeout=5, read_timeout=30, retries={"mode": "standard", "max_attempts": 5})


class Target(NamedTuple):
    name: str
    backend: Backend
    is_serving: bool
    """Whether players and the clock can change it meanwhile."""
    workers: int = 1
    folder: Path | None = None
    stack_name: str = ""
    table_set_aside: Callable[[], str | None] = lambda: None
    """The name of the stack's own table, if it plays on a restored one."""


@contextmanager
def open_stack(name: str, profile: str | None, region: str | None) -> Iterator[Target]:
    session = boto3.Session(profile_name=profile, region_name=region or os.environ.get("AWS_REGION"))
    if not session.region_name:
        raise Trouble("no AWS region is set; name the stack's with --region")

    def connect(service: Any) -> Any:
        return session.client(service, config=_PATIENT)

    stack = connect("cloudformation").describe_stacks(StackName=name)["Stacks"][0]
    outputs = {output["OutputKey"]: output["OutputValue"] for output in stack.get("Outputs", ())}
    parameters = {each["ParameterKey"]: each["ParameterValue"] for each in stack.get("Parameters", ())}
    if "TableName" not in outputs:
        raise Trouble(f"the stack {name} has no output TableName; is it a Sixto stack, and fully created?")
    environment = {variable: parameters.get(name, "") for name, variable in _SETTINGS.items()}
    environment["SIXTO_PUBLIC_URL"] = outputs.get("ApiUrl", "")
    backend = Backend(
        Config.from_environment(environment | {"SIXTO_TABLE": outputs["TableName"]}),
        connect=connect,
        now=wall_clock,
    )
    described = f"the stack {name} in {session.region_name} (table {outputs['TableName']})"

    def table_set_aside() -> str | None:
        with suppress(ClientError):
            own = connect("cloudformation").describe_stack_resource(StackName=name, LogicalResourceId="Table")
            table: str = own["StackResourceDetail"]["PhysicalResourceId"]
            connect("dynamodb").scan(TableName=table, Limit=1)
            return table
        return None

    target = Target(described, backend, parameters.get("Maintenance") != "true", _WORKERS, stack_name=name)
    yield target._replace(table_set_aside=table_set_aside) if parameters.get("RestoredTableName") else target


@contextmanager
def open_folder(folder: Path, may_be_new: bool) -> Iterator[Target]:
    if not may_be_new:
        require_data_folder(folder)
    shut_out_aws()
    try:
        data_folder = DataFolder(folder)
    except InUse as error:
        yield _of_running_server(folder, error)
        return
    with closing(data_folder):
        with data_folder.opening():
            stopped, moved = StoppedFolder(data_folder), data_folder.note("moved", 0)
        backend = Backend(
            config_on(stopped.aws, os.environ),
            connect=lambda service: (
                Client(stopped.call) if service == "dynamodb" else stopped.aws.connect(service)
            ),
            now=lambda: round(wall_clock() + moved, 3),
        )
        yield Target(f"the folder {folder}", backend, is_serving=False, folder=folder)


def _of_running_server(folder: Path, in_use: InUse) -> Target:
    try:
        server = Visit(folder)
    except (OSError, ValueError):
        raise in_use from None
    backend = Backend(server.config, connect=server.connect, now=server.now)
    return Target(f"the folder {folder}", backend, not server.config.maintenance, folder=folder)
