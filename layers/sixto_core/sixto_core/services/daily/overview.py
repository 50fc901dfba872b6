"""One date, as one player may know it."""

from typing import NamedTuple

from sixto_core.games import dates
from sixto_core.games.game import Game
from sixto_core.services.backend import Backend
from sixto_core.services.games import saving
from sixto_core.services.games.pause_log import pauses_since
from sixto_core.times import DAY, day_number

from . import days, totals
from .streaks import CALENDAR, Calendar


class Outcome(NamedTuple):
    total: int
    bot_total: int
    beaten: float
    """The share of the others' totals that are lower."""
    streak: int
    """The run of dates that ends with this one."""


class Overview(NamedTuple):
    date: str
    totals: dict[int, int]
    streak: int
    best_streak: int
    game: Game | None
    outcome: Outcome | None
    """Once the player has played their game to its end."""
    seed: bytes | None
    """Once the date has closed, if anybody began it."""


def overview(backend: Backend, player_id: str, date: str) -> Overview:
    stored = days.find(backend, player_id, date)
    game = stored and saving.catch_up(backend, stored)
    if stored and game and stored.wake_at is not None:
        # Ahead of the clock, so that a result is never shown without its own game.
        totals.count(backend, game)
    day, played = backend.database.get_many(days.DEAL.key(date), CALENDAR.key(player_id))
    deal, calendar, now = days.Deal.of(day) if day else None, Calendar.of(played), backend.now()
    if calendar.first:
        calendar = calendar.bridged(pauses_since(backend, day_number(calendar.first) * DAY, now), now)
    everybody, outcome = totals.totals_on(backend, date), None
    if deal and game and (own := totals.total_of(game)) is not None:
        lower = sum(games for total, games in everybody.items() if total < own)
        # After a merge, the other account's total may stand for the player's own.
        beaten = lower / max(sum(everybody.values()) - 1, lower, 1)
        outcome = Outcome(own, deal.bot_total, beaten, calendar.streak_through(date))
    seed = deal.seed if deal and now >= dates.closes_at(date) else None
    return Overview(date, everybody, calendar.streak(now), calendar.best_streak, game, outcome, seed)
