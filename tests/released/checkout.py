"""The released commit, unpacked from git, and how to run its code beside today's."""

import json
import os
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

import pytest
from filelock import FileLock

RELEASE = "abcdd68"
TODAY = Path(__file__).parents[2]

_SOURCES = ("layers/sixto_core", "functions", "local", ".")


@cache
def released():
    """Its folder, which later runs share: copy it before you change it. Skips the test if git lacks it."""
    home = Path(tempfile.gettempdir(), f"sixto-releases-{os.getuid()}")
    home.mkdir(mode=0o700, exist_ok=True)
    assert home.stat().st_uid == os.getuid(), f"{home} is somebody else's"
    folder = home / RELEASE
    with FileLock(home / "lock"):
        if not folder.exists():
            archive = _archive()
            unpacked = Path(tempfile.mkdtemp(dir=home))
            subprocess.run(["tar", "-x", "-C", unpacked], input=archive, check=True)
            unpacked.rename(folder)
    return folder


def released_environment():
    """With this, Python imports the release's packages and its `tests`, on today's libraries."""
    path = os.pathsep.join(str(released() / source) for source in _SOURCES)
    return os.environ | {"PYTHONPATH": path, "PYTHONSAFEPATH": "1"}


def run_released(script, given=None):
    """Run a script of this folder on the release. It reads JSON, and prints JSON as its last line."""
    done = subprocess.run(
        [sys.executable, Path(__file__).with_name(script)],
        input=json.dumps(given),
        capture_output=True,
        text=True,
        env=released_environment(),
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout.splitlines()[-1])
    assert Path(report.pop("ran")).is_relative_to(released())
    return report


def _archive():
    try:
        return subprocess.run(["git", "archive", RELEASE], cwd=TODAY, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"needs git and the released commit {RELEASE}: run `git fetch --unshallow`")
