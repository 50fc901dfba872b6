import doctest
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from sixto_local.process import running_server

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("jq")), reason="it needs curl and jq")
@pytest.mark.slow
def test_the_walkthrough_plays_a_whole_game():
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/walkthrough.md").read_text("utf-8"), re.DOTALL)
    with running_server("--seed=1") as server:
        done = subprocess.run(
            ["bash", "-euo", "pipefail", "-c", "".join(blocks)],
            env=os.environ | {"API": server.url},
            capture_output=True,
            text=True,
            timeout=300,
        )
    assert (done.returncode, done.stderr) == (0, "")
    first, again = re.findall(r"^\d+$", done.stdout, re.MULTILINE)
    assert first == again
    for shown in ('"options"', '"already_decided"', '"reason": "dice_removed"', '"seed"', '"name":"Bo"'):
        assert shown in done.stdout


def test_the_python_example_of_the_rules_runs():
    failed, attempted = doctest.testfile(str(ROOT / "docs/rules.md"), module_relative=False, encoding="utf-8")
    assert (failed, attempted) == (0, 7)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_the_readme_lists_the_page(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)|src=\"([^\"]+)", page.read_text("utf-8"))
    assert [link for link in map("".join, links) if not (page.parent / link).exists()] == []
    assert page == PAGES[0] or f"(docs/{page.name})" in PAGES[0].read_text("utf-8")
