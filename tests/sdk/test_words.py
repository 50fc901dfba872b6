"""`sixto/words`, on what the real coach says and the real rules score."""

import json
from pathlib import Path

from tests.support.commands import DENO, run
from tests.support.world import World

SDK = Path(__file__).parents[2] / "clients/sdk"
# Even an empty row or column scores, and no two steps are alike.
ODD_POINTS = [-1, 3, 2, 9, 11, 20, 24, 35, 41, 60, 77, 99]


def deno(*arguments):
    return run(SDK, DENO, *arguments, timeout=60, DENO_NO_UPDATE_CHECK="1", NO_COLOR="1")


def reasons_in_review(person, game):
    turns = person.send("GET", f"/v1/games/{game}/review").ok["turns"]
    return [
        reason for turn in turns for part in ("reasons", "advice", "choiceReasons") for reason in turn[part]
    ]


def recorded_game(person, skips, **settings):
    view = person.create(seats=2, bots=["easy"], **settings)
    game, reasons, moves = view["id"], [], []
    while decision := view["you"].get("decision"):
        reasons += person.send("GET", f"/v1/games/{game}/hint").ok["reasons"]
        colors = [option["color"] for option in decision["options"] if option["skips"] <= skips]
        played = person.mark(game, decision["turn"], decision["roll"], colors).ok
        before, after = (one["seats"][0]["score"]["total"] for one in (view, played))
        moves.append({"view": view, "colors": colors, "before": before, "after": after})
        view = played
    return {"view": view, "reasons": reasons + reasons_in_review(person, game), "moves": moves}


def test_the_words_fit_the_contract_and_real_games(tmp_path):
    person, games = World(seed=3).person(), tmp_path / "games.json"
    recorded = [
        recorded_game(person, skips=2),
        recorded_game(person, skips=3, rules={"marksBeforeTarget": 0}),
        recorded_game(person, skips=2, rules={"points": ODD_POINTS, "maxTurns": 8}),
    ]
    games.write_text(json.dumps(recorded))
    assert " 0 failed" in deno("test", "--no-check", "--allow-read", "tests/words_test.ts", "--", games)


def test_the_main_entry_loads_no_words():
    modules = [Path(one["local"]) for one in json.loads(deno("info", "--json", "src/index.ts"))["modules"]]
    names = {module.relative_to(SDK).as_posix() for module in modules}
    assert "src/client.ts" in names
    assert not [name for name in names if name.startswith(("src/words/", "src/generated/catalogues"))]
