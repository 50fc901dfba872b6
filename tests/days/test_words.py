"""The server's catalogues. `clients/web/tests/catalogues.test.js` compares the languages with each other."""

import json
from importlib.resources import files

from sixto_core.services.push.notices import ALL_KINDS


def test_the_catalogue_has_a_text_for_each_kind_of_push_and_no_spare_one():
    about_games = set(ALL_KINDS) - {"holiday_over"}
    needed = {f"push.{kind}" for kind in ALL_KINDS} | {f"pushWithOthers.{kind}" for kind in about_games}
    english = json.loads((files("sixto_core.words") / "en.json").read_bytes())
    assert english.keys() == needed | {"pushInGroup.invited", "share.total", "share.streak"}
