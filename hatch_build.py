"""Builds the web client into a wheel. An editable install leaves that to `make web`."""

import os
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WebClient(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":
            command, quiet = ["deno", "task", "--quiet", "build"], {"DENO_NO_UPDATE_CHECK": "1"}
            subprocess.run(command, cwd=Path(self.root, "clients/web"), env=os.environ | quiet, check=True)
