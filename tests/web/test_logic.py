"""The client's pure logic, without a browser: each `*.test.js` in `logic/` runs under Node."""

import shutil
import subprocess
from pathlib import Path

import pytest

FILES = sorted(Path(__file__).with_name("logic").rglob("*.test.js"))


@pytest.mark.skipif(not shutil.which("node"), reason="the tests of the client's logic need node on the PATH")
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_the_clients_logic(file):
    done = subprocess.run(["node", "--test", file], capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stdout + done.stderr
