"""Looking back on a finished game: a person's decisions, and the table as it stood at each."""

from collections.abc import Iterator

from sixto_core.bots import Choice
from sixto_core.errors import Code, Refused
from sixto_core.games.game import Game
from sixto_core.games.play import STAND_IN
from sixto_core.rules import COLORS, Sight, Table, sight
from sixto_core.rules.record import decider_of, rows_of


def finished_table(game: Game) -> Table:
    if game.status == "cancelled":
        raise Refused(Code.NOT_STARTED, "The game was cancelled before it began, so it has no review.")
    if game.status != "finished":
        raise Refused(Code.GAME_NOT_OVER, "Ask for the review when the game has finished for everybody.")
    return game.require_table()


def turns_played(table: Table, seat: int) -> int:
    """The turns that the seat decided, without those that were passed for it after it had resigned."""
    deciders = list(map(decider_of, table.record.decisions[seat]))
    while seat in table.record.resigned and deciders[-1:] == ["automatic"]:
        deciders.pop()
    return len(deciders)


def own_decisions(table: Table, seat: int) -> Iterator[tuple[Sight, Choice]]:
    decisions = table.record.decisions[seat]
    for turn in range(1, len(decisions) + 2):
        if turn in table.record.rerolled and table.active_seat(turn) == seat:
            seen = as_seen(table, seat, turn, roll=1)
            if _has_rerolled_themselves(table, seen):
                yield seen, Choice(reroll=True)
        if turn <= len(decisions) and decider_of(decisions[turn - 1]) == "player":
            colors = tuple(COLORS[row] for row in rows_of(decisions[turn - 1]))
            yield as_seen(table, seat, turn, table.roll(turn)), Choice(colors=colors)


def _has_rerolled_themselves(table: Table, seen: Sight) -> bool:
    if table.record.stand_in_rerolls is not None:
        return seen.turn not in table.record.stand_in_rerolls
    # An older game does not tell. Near a stand-in's marks, it was the stand-in if that would have re-rolled.
    deciders, turn = list(map(decider_of, table.record.decisions[seen.seat])), seen.turn
    is_near = deciders[turn - 1 : turn] != ["player"] and "stand_in" in deciders[max(turn - 2, 0) : turn + 1]
    return not (is_near and STAND_IN(seen).reroll)


def as_seen(table: Table, seat: int, turn: int, roll: int) -> Sight:
    """What the seat saw at that roll, with every sheet as it stood after the turn before."""
    record = table.record
    # Another's decision as the active player made the dice final. `sight` hides its marks.
    through = [turn if seat != other == table.active_seat(turn) else turn - 1 for other in table.seats]
    then = record._replace(
        decisions=tuple(made[:last] for made, last in zip(record.decisions, through, strict=True)),
        rolled=turn,
        rerolled=record.rerolled if roll == 2 else record.rerolled - {turn},
        resigned=_resigned_before(table, turn) - {seat},
        reason=None,
    )
    marks = tuple(after[: last + 1] for after, last in zip(table.marks, through, strict=True))
    return sight(Table(then, marks, table.closed_in, table.dice), seat)


def seen_after(table: Table, turn: int) -> Sight:
    """What everybody knew between this turn and the next. The dice that are left show 0."""
    return as_seen(table, 0, turn, table.roll(turn))._replace(
        dice={COLORS[row]: 0 for row in table.rows_in_play(turn + 1)},
        removed=table.removed_before(turn + 1),
        sheets=tuple(table.sheet(seat, turn) for seat in table.seats),
        resigned=_resigned_before(table, turn),
        decision=None,
    )


def _resigned_before(table: Table, turn: int) -> frozenset[int]:
    """The seats that had resigned by this turn. The record tells that only by their automatic passes."""
    resigned = table.record.resigned
    return frozenset(seat for seat in resigned if turns_played(table, seat) < turn <= table.decided(seat))
