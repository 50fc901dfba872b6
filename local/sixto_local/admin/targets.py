"""What a command works on: a deployed stack, or a stopped server's data folder."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import boto3
from botocore.config import Config as ClientConfig

from sixto_core.config import Config
from sixto_core.services.backend import Backend, wall_clock

from ..trouble import Trouble

_WORKERS = 8
# The parameters that a command must go by as the functions do.
_SETTINGS = {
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
    workers: int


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
    yield Target(described, backend, parameters.get("Maintenance") != "true", _WORKERS)


@contextmanager
def open_folder(folder: Path) -> Iterator[Target]:
    from ..data_folder import DataFolder
    from ..embedded import shut_out_aws
    from ..stack import Stack

    if not (folder / "sixto.sqlite3").is_file():
        raise Trouble(f"{folder} is not a data folder: it has no sixto.sqlite3")
    shut_out_aws()
    with closing(DataFolder(folder)) as data_folder:
        stack = Stack(data_folder, os.environ, wall=wall_clock)
        try:
            # moto is not thread-safe.
            yield Target(f"the folder {folder}", stack.backend, is_serving=False, workers=1)
        finally:
            stack.save()
