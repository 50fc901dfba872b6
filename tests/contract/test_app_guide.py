import re
from pathlib import Path

from sixto_core.errors import Code
from sixto_core.push.notices import ALL_KINDS
from tests.contract.conformance import OPERATIONS, named_in
from tests.support.people import play_out

GUIDE = (Path(__file__).parents[2] / "docs/app-guide.md").read_text("utf-8")


def first_column_under(heading):
    section = GUIDE.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    return {name for cell in re.findall(r"^\|(.*?)\|", section, re.M)[2:] for name in named_in(cell)}


def test_the_guide_names_every_call_that_a_screen_needs_and_no_other():
    named = set(re.findall(r"`(GET|PUT|POST|PATCH|DELETE) (/v1/.*?)`", GUIDE))
    operations = {(method, path): name for name, (method, path, _) in OPERATIONS.items()}
    assert named <= operations.keys()
    unnamed = {name for call, name in operations.items() if call not in named}
    assert unnamed == {"removeDevice", "getContract", "getHealth"}


def test_the_guide_names_real_codes_and_every_kind_of_push():
    assert set() < first_column_under("Errors") <= set(map(str, Code))
    listed = GUIDE.partition("## Pushes")[2].partition("\n## ")[0]
    assert set(re.findall(r"\w+", listed)) >= set(ALL_KINDS)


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
