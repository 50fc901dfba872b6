import pytest


@pytest.fixture
def match(world):
    """Seat these people in a quick match."""

    def seat(*people, seats=None):
        for person in people:
            game = person.find_match(seats=seats or len(people)).ok["id"]
        return game

    return seat


@pytest.fixture
def beat(world, match):
    """The losers resign from a quick match, in turn 5 or at once. Gives the rating changes, by seat."""

    def play(winner, *losers, turn=5):
        people = (winner, *losers)
        game = match(*people)
        while winner.view(game)["turn"]["number"] < turn:
            for person in people:
                if decision := person.decision(game):
                    person.decide(game, decision)
        for loser in losers:
            loser.post(game, "resign")
        is_pending = "ratingPending" in winner.view(game)["result"]
        world.advance(1)
        result = winner.view(game)["result"]
        assert ("ratingPending" in result, "ratingChange" in str(result)) == (False, is_pending)
        return [one.get("ratingChange") for one in sorted(result["ranking"], key=lambda one: one["seat"])]

    return play
