import re
from collections import Counter
from pathlib import Path

from sixto_core.errors import Code
from sixto_core.services.push.notices import ALL_KINDS, BADGE
from tests.contract.conformance import OPERATIONS, named_in
from tests.support.people import play_out

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs/apps/http.md").read_text("utf-8")


def pages_for_app_developers():
    return [page.read_text("utf-8") for page in (ROOT / "docs/apps").glob("*.md")]


def rows_under(heading, page):
    section = page.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    return [row.split(" | ") for row in re.findall(r"^\| (.*) \|$", section, re.M)[1:]]


def test_the_tables_of_calls_name_each_call_that_a_screen_needs_once():
    rows = "\n".join(re.findall(r"^\|.*", "\n".join(pages_for_app_developers()), re.M))
    named = Counter(re.findall(r"`(GET|PUT|POST|PATCH|DELETE) (/v1/.*?)`", rows))
    needed = [call[:2] for name, call in OPERATIONS.items() if name not in ("getContract", "getHealth")]
    assert named == Counter(needed)


def test_the_first_page_lists_every_other_page_as_a_guide_or_as_reference():
    rows = rows_under("Where to go next", (ROOT / "docs/apps/README.md").read_text("utf-8"))
    listed = {re.search(r"\((.*)\)", link)[1] for link, kind in rows if kind in ("guide", "reference")}
    assert {page.name for page in (ROOT / "docs/apps").glob("*.md")} - listed == {"README.md"}


def test_the_guide_names_real_codes():
    named = {code for row in rows_under("Errors", GUIDE) for code in named_in(row[0])}
    assert set() < named <= set(map(str, Code))


def test_every_kind_of_push_is_listed():
    rows = rows_under("Kinds", (ROOT / "docs/apps/pushes.md").read_text("utf-8"))
    assert {kind.strip("`") for kind, _ in rows} == {*ALL_KINDS, BADGE}


def test_the_guides_check_tells_fair_dice_from_changed_ones(world):
    snippet = {}
    exec(re.search(r"```python\n(.*?)```", GUIDE, re.S)[1], snippet)
    game, people = world.game(1, rules={"maxTurns": 3})
    commitment = people[0].view(game)["fairness"]["commitment"]
    seed, turns = play_out(game, people)["fairness"]["seed"], people[0].history(game)
    assert snippet["dice_are_fair"](commitment, seed, turns)
    assert not snippet["dice_are_fair"]("0" * 64, seed, turns)
    turns[-1]["rolls"][0]["red"] = turns[-1]["rolls"][0]["red"] % 6 + 1
    assert not snippet["dice_are_fair"](commitment, seed, turns)
