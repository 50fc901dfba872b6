import random

import pytest

from sixto_core.bots import BOTS
from sixto_core.games import lobby, play
from sixto_core.games.game import Player, Settings
from sixto_core.rules import sight
from sixto_core.views.coach import hint_view
from tests.bots.positions import positions, with_other_hidden_marks, with_other_seed


def advice(table, seat):
    people = [Player(f"id-{other}", "Ada") for other in table.seats]
    game = lobby.set_up("game", people, Settings(seats=len(people)), table.record.seed, now=0)
    hint = hint_view(play.sight_for_hint(game._replace(table=table), seat))
    return hint, [bot(sight(table, seat)) for bot in BOTS.values()]


@pytest.mark.parametrize("pace", ["run_ahead", "lockstep"])
@pytest.mark.parametrize("seats", [2, 4])
def test_the_others_hidden_marks_change_no_choice_or_hint(seats, pace):
    luck, compared = random.Random(seats), 0
    for number in range(3):
        for table, seat in positions(number, seats, pace=pace):
            changed = with_other_hidden_marks(table, seat, luck)
            if changed.marks != table.marks:
                compared += 1
                assert advice(changed, seat) == advice(table, seat)
    assert compared >= 10


@pytest.mark.parametrize("seats", [1, 2, 4])
def test_the_seed_changes_no_choice_or_hint(seats):
    luck = random.Random("other seeds")
    for table, seat in positions(seats, seats):
        changed, turn = with_other_seed(table, seat, luck), table.open_turn(seat)
        assert [changed.faces(turn + 1, roll) for roll in (1, 2)] != [
            table.faces(turn + 1, roll) for roll in (1, 2)
        ]
        assert advice(changed, seat) == advice(table, seat)
