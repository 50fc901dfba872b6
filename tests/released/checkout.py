"""The released commits, unpacked from git, and how to run their code beside today's."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from filelock import FileLock

RELEASES = ("abcdd68", "fca7f82")
TODAY = Path(__file__).parents[2]

_SOURCES = ("layers/sixto_core", "functions", "local", ".")


class Release:
    """A released commit. Making one skips the test if git lacks it."""

    def __init__(self, commit):
        self.folder = _unpacked(commit)
        """Later runs share it: copy it before you change it."""
        path = os.pathsep.join(str(self.folder / source) for source in _SOURCES)
        self.environment = os.environ | {"PYTHONPATH": path, "PYTHONSAFEPATH": "1"}
        """With this, Python imports the release's packages and its `tests`, on today's libraries."""

    def run(self, script, given=None):
        """Run a script of this folder on the release. It reads JSON, and prints JSON as its last line."""
        done = subprocess.run(
            [sys.executable, Path(__file__).with_name(script)],
            input=json.dumps(given),
            capture_output=True,
            text=True,
            env=self.environment,
            timeout=120,
        )
        assert done.returncode == 0, done.stderr
        report = json.loads(done.stdout.splitlines()[-1])
        assert Path(report.pop("ran")).is_relative_to(self.folder)
        return report


def _unpacked(commit):
    home = Path(tempfile.gettempdir(), f"sixto-releases-{os.getuid()}")
    home.mkdir(mode=0o700, exist_ok=True)
    assert home.stat().st_uid == os.getuid(), f"{home} is somebody else's"
    folder = home / commit
    with FileLock(home / "lock"):
        if not folder.exists():
            archive = _archive(commit)
            unpacked = Path(tempfile.mkdtemp(dir=home))
            subprocess.run(["tar", "-x", "-C", unpacked], input=archive, check=True)
            unpacked.rename(folder)
    return folder


def _archive(commit):
    try:
        return subprocess.run(["git", "archive", commit], cwd=TODAY, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"needs git and the released commit {commit}: run `git fetch --unshallow`")
