import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from sixto_local.process import running_server

ROOT = Path(__file__).parent.parent
README = ROOT / "README.md"
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [README, ROOT / "CHANGELOG.md", ROOT / "examples/README.md", ROOT / "clients/sdk/README.md", *MANUAL]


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


def test_the_bot_of_the_manual_gets_the_results_that_it_shows():
    page = (ROOT / "docs/apps/own-bot.md").read_text("utf-8")
    code, shown = re.findall(r"(?s)```(?:python|text)\n(.*?)```", page)
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == shown


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", re.sub(r"(?s)```.*?```", "", page.read_text("utf-8")), re.MULTILINE)
    return set(map(anchor, headings))


def anchor(heading):
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def links_in(page):
    prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text("utf-8"))
    return map("".join, re.findall(r"\]\((?!https?:)([^)]+)|src=\"([^\"]+)", prose))


def leads_somewhere(page, link):
    path, _, heading = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not heading or heading in anchors_of(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    assert [link for link in links_in(page) if not leads_somewhere(page, link)] == []


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: str(page.relative_to(ROOT)))
def test_a_readers_first_page_leads_to_each_of_their_pages(page):
    first = README if page.name == "README.md" else page.with_name("README.md")
    assert page in {first.parent / link.partition("#")[0] for link in links_in(first)}


def test_the_code_and_the_template_name_only_pages_and_headings_that_exist():
    named = []
    for name in subprocess.check_output(
        ["git", "grep", "-lI", "docs/", ":!tests"], cwd=ROOT, text=True
    ).split():
        text = (ROOT / name).read_text("utf-8")
        for heading, link in re.findall(r'(?:"([^"\n]+)" in )?\b(docs/[\w/-]+\.md(?:#[\w-]+)?)', text):
            named.append((name, f"{link}#{anchor(heading)}" if heading else link))
    assert "template.yaml" in dict(named)
    assert [one for one in named if not leads_somewhere(README, one[1])] == []


@pytest.mark.parametrize("name", ["players/README.md", "players/rules.md"])
def test_a_page_for_players_names_no_call_and_no_field(name):
    prose = re.sub(r"(?s)```.*?```", "", (ROOT / "docs" / name).read_text("utf-8"))
    assert re.findall(r"`\w[^`\n]+`|/v1/", prose) == []
