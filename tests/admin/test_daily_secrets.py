"""Until a date has closed, nothing gives its seed or a roll that the player has not had."""

import json

import pytest

from sixto_core.rules.dice import Dice
from sixto_core.services.daily.days import DEAL
from tests.support.world import TODAY


def all_that_can_be_learnt(site, person, game):
    paths = [f"/v1/games/{game}{rest}" for rest in ("?after=0", "/turns", "/review", "/hint")]
    answers = [person.send("GET", path).json for path in (*paths, f"/v1/daily/{TODAY}", "/v1/me/export")]
    commands = [("export", person.id), ("game", game), ("player", person.id)]
    return [*answers, person.daily(TODAY), *(site.json(*command) for command in commands)]


@pytest.mark.parametrize(("turns", "resigns"), [(0, True), (3, False), (3, True), (20, False)])
def test_twin_days_that_differ_in_the_rolls_not_had_look_the_same(site, world, monkeypatch, turns, resigns):
    ada = world.person()
    game = ada.daily(TODAY)["id"]
    for turn in range(1, turns + 1):
        if turn == 2:
            ada.post(game, "turns/2/reroll")
        ada.decide(game, ada.decision(game), skips=0)
    if resigns:
        ada.post(game, "resign")
    world.advance(60)
    had = {(turn, 1) for turn in range(1, min(turns + 1, 20) + 1)} | ({(2, 2)} if turns else set())
    learnt, real = all_that_can_be_learnt(site, ada, game), Dice.number

    def with_other_dice(kept):
        def number(dice, turn, roll, row):
            return (real(dice, turn, roll, row) - ((turn, roll) in kept)) % 6 + 1

        monkeypatch.setattr(Dice, "number", number)
        return all_that_can_be_learnt(site, ada, game)

    assert world.backend.database.get(DEAL.key(TODAY))["seed"].hex() not in json.dumps(learnt)
    assert [one["id"] for one in learnt[-3]["games"]] == [game]
    assert with_other_dice(kept=had) == learnt
    if not turns:
        assert with_other_dice(kept=()) != learnt
