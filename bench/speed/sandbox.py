"""A fresh Python 3.13 with a built function and its layer on the path."""

import json
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sixto_local.embedded import REGION, TABLE

from .recorder import Invocation

API = "sixto_api.entry"
FLOOR = "floor"
PAUSED_FLOOR = "paused_floor"

_ROOT = Path(__file__).parents[2]
_INSIDE = Path(__file__).with_name("inside")
_ENVIRONMENT = {
    "AWS_ACCESS_KEY_ID": "local",
    "AWS_SECRET_ACCESS_KEY": "local",
    "AWS_DEFAULT_REGION": REGION,
    "AWS_EC2_METADATA_DISABLED": "true",
    "AWS_ENDPOINT_URL": "https://127.0.0.1:9",
    "SIXTO_TABLE": TABLE,
}


class Sandbox:
    def __init__(self, folder: Path, *, bytecode: bool, function: str = "ApiFunction") -> None:
        found = subprocess.run(
            [_ROOT / "deploy/find-python.sh"], stdout=subprocess.PIPE, text=True, check=True
        )
        self._python, self._folder = found.stdout.strip(), folder
        if not self._python:
            raise SystemExit("The benchmark needs Python 3.13: set PYTHON313.")
        leave_out = None if bytecode else shutil.ignore_patterns("__pycache__")
        for source, target in [(function, "task"), ("CoreLayer/python", "layer")]:
            shutil.copytree(_ROOT / ".aws-sam/build" / source, folder / target, ignore=leave_out)
        floors = [shutil.copy(_INSIDE / f"{name}.py", folder / "task") for name in (FLOOR, PAUSED_FLOOR)]
        if bytecode:
            subprocess.run([self._python, "-m", "compileall", "-q", *floors], check=True)

    def replay(self, modules: Sequence[str], invocations: Sequence[Invocation], also_import: str = "") -> Any:
        """Each invocation goes to each module in turn."""
        requests, report = self._folder / "requests.json", self._folder / "report.json"
        requests.write_text(json.dumps([[_request(m, each) for m in modules] for each in invocations]))
        self.run("replay.py", requests, report, also_import, *modules)
        return json.loads(report.read_text())

    def run(self, script: str, *arguments: str | Path) -> str:
        """What a script of `inside` prints."""
        # As in Lambda, nothing can be compiled for the next start, and nothing else is installed.
        command = [self._python, "-B", "-S", "-P", str(_INSIDE / script), *map(str, arguments)]
        path = f"{self._folder / 'task'}:{self._folder / 'layer'}"
        return subprocess.check_output(command, env=_ENVIRONMENT | {"PYTHONPATH": path}, text=True)


def _request(module: str, invocation: Invocation) -> dict[str, Any]:
    event, replies = invocation.event, invocation.replies
    if module != API:
        # A game's last move reads more, and the floor does not.
        replies = replies[:2]
        path, context = event["rawPath"].replace("/reroll", "/marks"), event["requestContext"]
        http = context["http"] | {"method": "PUT", "path": path}
        event = event | {"rawPath": path, "requestContext": context | {"http": http}}
    return {"event": event, "replies": replies}
