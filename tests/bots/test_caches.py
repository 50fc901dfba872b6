import tracemalloc

import pytest

from bench.arena.timings import bot_caches
from sixto_core.bots import hard
from sixto_core.rules import Rules, begin, sight
from tests.bots.positions import positions


def empty_caches():
    for cache in bot_caches():
        cache.cache_clear()


def test_a_position_gets_the_same_choice_whatever_was_asked_before():
    sights = [sight(table, seat) for needed in (2, 4) for table, seat in positions(needed, 2, Rules(needed))]
    warm = [hard(seen) for seen in sights]
    for seen, choice in zip(sights, warm, strict=True):
        empty_caches()
        assert hard(seen) == choice


@pytest.mark.slow
def test_the_caches_stay_small_whatever_settings_games_bring():
    empty_caches()
    tracemalloc.start()
    try:
        for needed in range(10):
            for seats in (1, 2):
                points = [marks * min(marks, needed + 4 * seats) for marks in range(12)]
                table = begin(bytes(32), seats, Rules(needed, points, max_turns=2))
                hard(sight(table, table.active_seat(1)))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 10 * 2**20
    assert all(cache.cache_info().currsize == cache.cache_info().maxsize for cache in bot_caches())
