import pytest

from sixto_core.services.push.notices import ALL_KINDS
from tests.support.people import play_out


@pytest.fixture
def friends(world):
    """Four people who have finished a game together, with phones that take every push."""
    game, people = world.game(4, rules={"maxTurns": 1})
    play_out(game, people)
    world.advance(1)
    for person in people:
        person.add_device(kinds=ALL_KINDS)
    return people
