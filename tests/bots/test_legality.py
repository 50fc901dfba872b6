import random

import pytest

from sixto_core.bots import BOTS
from sixto_core.rules import begin, mark, sight
from tests.bots.positions import odd_rules, positions


@pytest.mark.parametrize(
    "number", [*range(12), *(pytest.param(more, marks=pytest.mark.slow) for more in range(12, 36))]
)
def test_every_choice_is_legal_under_any_settings(number):
    luck = random.Random(number)
    pace = luck.choice(["run_ahead", "lockstep"])
    for table, seat in positions(number, 1 + number % 6, odd_rules(luck), pace, resigning=0.01):
        seen = sight(table, seat)
        offered = {option.color for option in seen.decision.options}
        for bot in BOTS.values():
            choice = bot(seen)
            assert set(choice.colors) <= offered
            assert len(set(choice.colors)) == len(choice.colors)
            assert not choice.reroll or (seen.decision.can_reroll and not choice.colors)


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_with_nothing_to_decide_says_so(bot):
    table = begin(bytes(32), 2, pace="lockstep")
    active = table.active_seat(1)
    with pytest.raises(ValueError, match="nothing to decide"):
        BOTS[bot](sight(mark(table, active, 1, 1, []), active))
