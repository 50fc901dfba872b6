import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

DENO = Path(sys.executable).with_name("deno")


def run(folder, *command, timeout=900, **variables):
    environment = os.environ | variables
    done = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, timeout=timeout
    )
    assert done.returncode == 0, (done.stdout + done.stderr)[-6000:]
    return done.stdout


def need(*things):
    for thing in things:
        if not (thing.exists() if isinstance(thing, Path) else shutil.which(thing)):
            pytest.skip(f"needs {thing}")
