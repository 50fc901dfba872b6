"""What the operator has asked for, in flags, PARAMS and samconfig.toml."""

import json
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
SAM_BIN = ROOT / ".tools/sam/bin"


class Request(NamedTuple):
    stack: str
    parameters: dict[str, str]
    region: str | None = None
    profile: str | None = None
    is_guided: bool = False
    disables_rollback: bool = False


def read_request(flags: Sequence[str]) -> Request:
    """SAM's own parser reads them, so the checks look at the very stack that it will deploy."""
    command = [str(SAM_BIN / "python"), "-I", str(Path(__file__).with_name("sam_flags.py"))]
    # Or it would read the last build's template, which may be half written.
    done = subprocess.run([*command, "--template-file", "template.yaml", *flags], stdout=subprocess.PIPE)
    if not done.stdout:
        sys.exit(done.returncode)
    read = json.loads(done.stdout)
    return Request(
        read["stack_name"],
        read["parameter_overrides"],
        read["region"],
        read["profile"],
        is_guided=read["guided"],
        disables_rollback=read["disable_rollback"] or read["on_failure"] == "DO_NOTHING",
    )


def with_parameters(flags: Sequence[str], parameters: Mapping[str, str]) -> list[str]:
    # SAM heeds only the last list of overrides.
    at = 1 + max(index for index, flag in enumerate(flags) if flag.startswith("--parameter-overrides"))
    return [*flags[:at], *(f"{name}={value}" for name, value in parameters.items()), *flags[at:]]
