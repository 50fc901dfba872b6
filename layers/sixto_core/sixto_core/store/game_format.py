"""A game as one binary attribute: deflated JSON, as docs/stored-format.md describes it."""

import json
import zlib
from typing import Any

from sixto_core.games.game import Game, Holiday, Player, Seat, Settings
from sixto_core.rules import Record, Rules, Table

_SEAT_FIELDS = (
    *("player", "name", "bot", "deadline", "reminded", "timeouts", "resigned"),
    *("days", "holiday", "ordinary"),
)
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def format_of(game: Game) -> int:
    """The lowest format that holds the game. What only labels or counts a game raises none."""
    is_plain = (
        game.expires_at is None and not game.has_public_names and not (game.barred and game.status == "lobby")
    )
    return 1 if is_plain and not any(seat.holiday for seat in game.seats) else 2


def pack(game: Game) -> bytes:
    settings, rules = game.settings, game.settings.rules
    state = {
        "size": settings.seats,
        "pace": settings.pace,
        "turnSeconds": settings.turn_seconds,
        "hints": settings.hints,
        "rules": [rules.marks_before_target, rules.points, rules.max_turns],
        "seed": game.seed.hex(),
        "seats": [
            {name: value for name, value in zip(_SEAT_FIELDS, seat, strict=True) if value}
            for seat in game.seats
        ],
        "created": game.created_at,
        "updated": game.updated_at,
        "ended": game.ended_at,
        "expires": game.expires_at,
        "invite": game.invite_code,
        "cancelled": game.cancel_reason,
        "rematch": game.rematch_id,
        "rematchSeats": game.rematch_seats or None,
        "follows": game.rematch_of,
        "public": game.has_public_names or None,
        "matched": game.is_matched or None,
        "invited": game.invited or None,
        "asked": game.asked or None,
        "barred": game.barred or None,
        "rated": game.rating_changes,
        "request": game.request,
        "play": game.table and _pack_play(game.table.record),
    }
    return zlib.compress(
        _encode({name: value for name, value in state.items() if value is not None}).encode()
    )


def unpack(game_id: str, version: int, packed: bytes) -> Game:
    state = json.loads(zlib.decompress(packed))
    seats = tuple(map(_unpack_seat, state["seats"]))
    bots = tuple(seat.bot for seat in seats if seat.bot)
    settings = Settings(
        state["size"], bots, state["pace"], state["turnSeconds"], state["hints"], Rules(*state["rules"])
    )
    seed = bytes.fromhex(state["seed"])
    return Game(
        id=game_id,
        version=version,
        settings=settings,
        seed=seed,
        seats=seats,
        created_at=state["created"],
        updated_at=state["updated"],
        ended_at=state.get("ended"),
        expires_at=state.get("expires"),
        invite_code=state.get("invite"),
        rematch_id=state.get("rematch"),
        rematch_seats=tuple(state.get("rematchSeats", ())),
        rematch_of=state.get("follows"),
        cancel_reason=state.get("cancelled"),
        has_public_names=state.get("public", False),
        is_matched=state.get("matched", False),
        invited=tuple(Player(*invitee) for invitee in state.get("invited", ())),
        asked=tuple(state.get("asked", ())),
        barred=tuple(state.get("barred", ())),
        rating_changes=tuple(state["rated"]) if "rated" in state else None,
        request=state.get("request"),
        table=Table.of(_unpack_play(state["play"], seed, settings, seats)) if "play" in state else None,
    )


def _unpack_seat(seat: dict[str, Any]) -> Seat:
    return Seat(
        player_id=seat.get("player"),
        name=seat.get("name"),
        bot=seat.get("bot"),
        deadline=seat.get("deadline"),
        reminded=seat.get("reminded", False),
        timeouts=seat.get("timeouts", 0),
        resigned_at=seat.get("resigned"),
        activity=seat.get("days", 0),
        holiday=Holiday(*seat["holiday"]) if "holiday" in seat else None,
        ordinary_deadline=seat.get("ordinary"),
    )


def _pack_play(record: Record) -> dict[str, Any]:
    return {
        "designs": record.designs,
        "first": record.first_seat,
        "rolled": record.rolled,
        "rerolled": sorted(record.rerolled),
        "decisions": [decisions.hex() for decisions in record.decisions],
        "reason": record.reason,
    }


def _unpack_play(play: dict[str, Any], seed: bytes, settings: Settings, seats: tuple[Seat, ...]) -> Record:
    return Record(
        seed=seed,
        rules=settings.rules,
        pace=settings.pace,
        designs=play["designs"],
        first_seat=play["first"],
        bots=frozenset(number for number, seat in enumerate(seats) if seat.bot),
        decisions=tuple(map(bytes.fromhex, play["decisions"])),
        rolled=play["rolled"],
        rerolled=frozenset(play["rerolled"]),
        resigned=frozenset(number for number, seat in enumerate(seats) if seat.has_resigned),
        reason=play["reason"],
    )
