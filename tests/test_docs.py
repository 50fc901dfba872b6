import doctest
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from sixto_local.process import running_server

ROOT = Path(__file__).parent.parent
README = ROOT / "README.md"
PAGES = [README, ROOT / "examples/README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("jq")), reason="it needs curl and jq")
@pytest.mark.slow
def test_the_walkthrough_plays_a_whole_game():
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/apps/curl.md").read_text("utf-8"), re.DOTALL)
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
    failed, attempted = doctest.testfile(
        str(ROOT / "docs/contributors/architecture.md"), module_relative=False, encoding="utf-8"
    )
    assert (failed, attempted) == (0, 7)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", re.sub(r"(?s)```.*?```", "", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere_and_the_readme_lists_the_page(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)|src=\"([^\"]+)", page.read_text("utf-8"))
    assert [link for link in map("".join, links) if not leads_somewhere(page, link)] == []
    assert page == README or f"({page.relative_to(ROOT)}) |" in README.read_text("utf-8")


@pytest.mark.parametrize("name", ["players/README.md", "players/rules.md"])
def test_a_page_for_players_names_no_call_and_no_field(name):
    prose = re.sub(r"(?s)```.*?```", "", (ROOT / "docs" / name).read_text("utf-8"))
    assert re.findall(r"`\w[^`\n]+`|/v1/", prose) == []
