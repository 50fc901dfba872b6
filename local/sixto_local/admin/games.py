"""Looking at a game as it is stored."""

import zlib
from typing import Any

from rich.columns import Columns
from rich.panel import Panel
from rich.text import Text

from sixto_core import rules
from sixto_core.games.game import Game, Seat
from sixto_core.games.placing import winners
from sixto_core.services.games.saving import GAME, open_game
from sixto_core.views.game import sheet_view

from ..trouble import Trouble
from .context import Admin
from .terminal import Report, inert, tables
from .times import moment


def game(admin: Admin, game_id: str) -> Report:
    item = admin.item(GAME.key(game_id))
    try:
        found = open_game(item).game
    except (zlib.error, LookupError, TypeError, ValueError) as error:
        raise Trouble(f"the game {game_id} is damaged ({type(error).__name__}: {error})") from None
    facts, table = _facts(found), found.table
    if table is None:
        return Report(facts)
    sheets = [table.sheet(seat) for seat in table.seats]
    totals = [rules.score(sheet, found.settings.rules).total for sheet in sheets]
    panels = [
        Panel(Text(str(sheet)), title=Text(f"{inert(name_in(seat))}: {total}"), expand=False)
        for seat, sheet, total in zip(found.seats, sheets, totals, strict=True)
    ]
    in_json = [
        {**sheet_view(sheet, found.settings.rules), "total": total}
        for sheet, total in zip(sheets, totals, strict=True)
    ]
    return Report(facts | {"sheets": in_json}, [*tables(facts), Columns(panels)])


def _facts(game: Game) -> dict[str, Any]:
    reason = game.table and game.table.record.reason
    facts = {
        "id": game.id,
        "status": game.status,
        "version": game.version,
        "seatCount": game.seat_count,
        "pace": game.settings.pace,
        "turnSeconds": game.settings.turn_seconds,
        "createdAt": moment(game.created_at),
        "updatedAt": moment(game.updated_at),
        "expiresAt": moment(game.lobby_expires_at) if game.status == "lobby" else None,
        "endedAt": moment(game.ended_at),
        "turn": game.table and game.table.record.rolled,
        "reason": reason,
        "winners": reason and [name_in(game.seats[seat]) for seat in winners(game)],
        "rematchId": game.rematch_id,
        "daily": game.daily,
        "seed": game.revealed_seed and game.revealed_seed.hex(),
        "seats": [_seat(seat, game.account(number)) for number, seat in enumerate(game.seats)],
    }
    return {name: value for name, value in facts.items() if value is not None}


def _seat(seat: Seat, account: Seat) -> dict[str, Any]:
    states = {
        "bot": seat.bot,
        "deleted": seat.is_deleted,
        "resigned": seat.has_resigned,
        "away": account.is_away,
    }
    return {
        "id": account.player_id,
        "name": seat.name,
        "status": next((state for state, holds in states.items() if holds), "playing"),
        "deadline": moment(seat.deadline),
    }


def name_in(seat: Seat) -> str:
    return seat.name or ("(a member)" if seat.has_account else "(deleted)")
