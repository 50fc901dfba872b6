"""A game as a watcher sees it. All that is secret comes through the `sight` of the slowest person."""

from collections.abc import Collection

from sixto_core import rules
from sixto_core.games.game import Game

from . import watched_shapes as shapes
from .game import result_view, rules_view, score_view, sheet_view, status_of, turn_view
from .history import past_turns


def watcher_view(game: Game, after: int, former: Collection[int] = ()) -> shapes.WatchedGame:
    """The game for a watcher. `former` are the seats of those who have left the watcher's group."""
    seen = rules.sight(game.table, _slowest_seat(game)) if game.table else None
    view: shapes.WatchedGame = {
        "status": game.status,
        "version": game.version,
        "rules": rules_view(game.settings.rules),
        "turns": past_turns(game, seen.seat, after) if seen else [],
        "removedDice": list(seen.removed) if seen else [],
        "seats": [_seat(game, number, seen, number in former) for number in range(len(game.seats))],
    }
    if result := result_view(game, viewer=None):
        view["result"] = result
    elif seen:
        view["turn"] = turn_view(seen)
    return view


def _seat(game: Game, number: int, seen: rules.Sight | None, is_former: bool) -> shapes.WatchedSeat:
    view: shapes.WatchedSeat = {"seat": number, "status": status_of(game, number)}
    if is_former:
        view["formerMember"] = True
    elif name := game.seats[number].name:
        view["name"] = name
    if game.seats[number].has_declined:
        view["declined"] = True
    if bot := game.seats[number].bot:
        view["bot"] = bot
    if seen:
        view["sheet"] = sheet_view(seen.sheets[number], seen.rules)
        view["score"] = score_view(seen.sheets[number], seen.rules)
    return view


def _slowest_seat(game: Game) -> int:
    """The seat that a watcher looks through. All who are playing see at least as much as it does."""
    table = game.require_table()
    playing = [number for number, seat in enumerate(game.seats) if not (seat.bot or seat.has_resigned)]
    return min(playing, key=table.decided, default=0)
