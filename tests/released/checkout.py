import subprocess
from pathlib import Path

import pytest

LAST_RELEASE = "a4d4c40"


def checked_out(folder):
    """Puts the last release's files into the folder."""
    try:
        archive = subprocess.check_output(["git", "archive", LAST_RELEASE], cwd=Path(__file__).parents[2])
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"needs git and the commit {LAST_RELEASE}: run `git fetch --unshallow`")
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder
