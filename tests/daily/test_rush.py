"""Many daily games end in one minute. `--backlog=10000` runs this at full size."""

from collections import Counter
from random import Random

import pytest

from sixto_core.bots import BOTS, take_action
from sixto_core.games import play
from sixto_core.services.accounts import players
from sixto_core.services.daily import days, totals
from sixto_core.services.games import saving
from tests.support.workers import Lambda
from tests.support.world import TODAY


@pytest.mark.slow
def test_each_is_counted_once_by_workers_that_meet_repeat_and_die(world, request):
    backend, chance, endings, expected = world.backend, Random(1), [], Counter()
    for _ in range(request.config.getoption("--backlog")):
        game = days.begin(backend, players.create_guest(backend, "Ada").player, TODAY)
        if len(endings) < 40:
            table = game.table
            while not table.is_over:
                table = take_action(table, 0, BOTS[chance.choice(["easy", "medium"])], "player")
            endings.append(table)
        ended = play.carry_on(game, chance.choice(endings), backend.now())
        saving.apply(backend, saving.load(backend, game.id), lambda game, now, ended=ended: ended)
        expected[totals.total_of(ended)] += 1
    aws = Lambda(world)
    for _ in range(3):
        aws.minute()
    assert (aws.killed, len(expected) > 5) == (2, True)
    assert totals.totals_on(backend, TODAY) == expected
    assert not any(backend.database.due(backend.now()))
