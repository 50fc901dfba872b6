"""Nobody who is banned is newly seated, and no quick match waits for somebody who has been called away."""

from ..phone import is_acknowledged
from .bans import ban_of, newcomers
from .blocks import Blocks
from .holidays import bookings


def check(run):
    for writes in run.ledger.writes.values():
        for write in writes:
            for player_id in newcomers(write):
                label, times = f"{write.by} saved {write.after} with {player_id}", (write.by.began, write.at)
                if ban_of(run, player_id).stands(*times):
                    yield "banned player seated", label
                if write.after.is_matched and _is_on_holiday(run, player_id, *times):
                    yield "player on holiday seated", label
    for holiday in filter(is_acknowledged, run.functions.of("holiday")):
        player_id = holiday.request.player_id
        if holiday.request.body and _is_on_holiday(run, player_id, holiday.ended, holiday.ended, by=holiday):
            for game in _still_waiting(run.ledger, holiday, {player_id}):
                yield "player on holiday waited for", f"{holiday} left them in {game}"
    for block in filter(is_acknowledged, run.functions.of("block")):
        pair, after = (block.request.player_id, block.request.other_id), block.ended + 0.001
        if Blocks(run).stands(*pair, after, after):
            for game in _still_waiting(run.ledger, block, set(pair)):
                yield "blocked player waited with", f"{block} left both in {game}"


def _is_on_holiday(run, player_id, began, ended, by=None):
    """All that time, by one booking. With `by`, one that this invocation made or found."""
    *_, latest = (booking for booking in bookings(run, player_id) if booking.at <= ended)
    is_known = latest.by is by or latest.at < by.began if by else latest.at < began
    return is_known and ended < latest.until


def _still_waiting(ledger, invocation, player_ids):
    """The quick matches in which they all wait at its end, unless their seating overlapped it."""
    for game_id, writes in ledger.writes.items():
        game = ledger.during(game_id, invocation)[-1]
        if game and game.is_matched and game.status == "lobby" and player_ids <= set(game.people):
            seatings = (w for w in writes if w.at <= invocation.ended and player_ids & set(newcomers(w)))
            if all(write.by.ended < invocation.began for write in seatings):
                yield game
