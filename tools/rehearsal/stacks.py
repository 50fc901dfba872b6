"""A stack on the emulator, driven by the commands that an operator types."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

from sixto_local.demo.phone import Phone

from .checks import expect
from .emulator import TODAY, aws


def make(*arguments: str, folder: Path = TODAY) -> str:
    return _run("make", *arguments, folder=folder)


def admin(*arguments: str) -> Any:
    return json.loads(_run(".venv/bin/sixto", "admin", "--json", *arguments))


def _run(*command: str, folder: Path = TODAY) -> str:
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=900
    )
    expect(not done.returncode, f"{' '.join(command)} failed:\n{done.stdout[-4000:]}{done.stderr[-4000:]}")
    return done.stdout


class Stack:
    def __init__(self, name: str) -> None:
        self.name = name

    def deploy(self, arch: str, parameters: str = "", *, is_built: bool = True) -> str:
        # samconfig.toml names the main stack.
        naming = [] if self.name == "sixto" else [f"STACK={self.name}"]
        shared = ["BUILD=true"] if is_built else []
        return make("deploy", *shared, f"ARCH={arch}", *naming, f"PARAMS={parameters}")

    def resource(self, logical_id: str) -> str:
        found = aws("cloudformation").describe_stack_resource(
            StackName=self.name, LogicalResourceId=logical_id
        )
        return str(found["StackResourceDetail"]["PhysicalResourceId"])

    @property
    def url(self) -> str:
        """The output ApiUrl names a host that only this process's children can look up."""
        return f"{os.environ['AWS_ENDPOINT_URL']}/_aws/execute-api/{self.resource('HttpApi')}/$default"

    def get(self, path: str) -> Any:
        return Phone(self.url).call("GET", path)

    def smoke_test(self, wait_seconds: int) -> None:
        report = make("smoke", f"STACK={self.name}", f"ARGS=--wait {wait_seconds}")
        for part in ("API", "socket", "stream", "schedule"):
            expect(f"The {part} is alive" in report, f"the smoke test did not try the {part}:\n{report}")

    def admin(self, *command: str) -> Any:
        return admin("--stack", self.name, *command)

    def versions(self, function: str) -> list[str]:
        found = aws("lambda").list_versions_by_function(FunctionName=self.resource(function))
        return [one["Version"] for one in found["Versions"] if one["Version"] != "$LATEST"]

    def uploads(self) -> set[str]:
        s3 = aws("s3")
        return {
            upload["Key"]
            for bucket in s3.list_buckets()["Buckets"]
            for upload in s3.list_objects_v2(Bucket=bucket["Name"], Prefix=f"{self.name}/").get(
                "Contents", ()
            )
        }

    def exists(self) -> bool:
        stacks = aws("cloudformation").list_stacks()["StackSummaries"]
        return any(
            one["StackName"] == self.name and one["StackStatus"] != "DELETE_COMPLETE" for one in stacks
        )
