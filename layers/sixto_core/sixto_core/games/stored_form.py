"""A game as bytes: JSON in UTF-8, compressed with zlib.

`GAME_FIELDS` and `SEAT_FIELDS` give the stored name of each field of `Game` and `Seat`, whose docstrings say
what it means. A named tuple, such as a `Player` or a `Holiday`, is stored as the list of its fields. `pack`
adds the settings, the seed in hex, and from the first roll on the `Record`, as `play`.

The status is not stored. A game without `play` is a lobby, or cancelled if it has `ended`. One with `play` is
being played, or finished if it has `ended`.
"""

import json
import zlib
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from sixto_core.rules import Record, Rules, Table

from .game import Game, Link, Player, Reaction, Seat, Settings
from .holiday import Holiday
from .upgrades import upgraded

FORMAT = 4
"""Of every item that is written, here and in the table. Raise it whenever a stored shape changes."""


class Field(NamedTuple):
    """How a field of a game or a seat is stored. While it has its default, it is left out."""

    stored_as: str
    read: Callable[[Any], Any] = lambda value: value


def _players(stored: list[list[str]]) -> tuple[Player, ...]:
    return tuple(Player(*player) for player in stored)


def _reactions(stored: list[Any]) -> tuple[Reaction, ...]:
    return tuple(Reaction(name, turn, at, tuple(hidden_from)) for name, turn, at, hidden_from in stored)


GAME_FIELDS = {
    "created_at": Field("created"),
    "updated_at": Field("updated"),
    "ended_at": Field("ended"),
    "invite_code": Field("invite"),
    "cancel_reason": Field("cancelled"),
    "rematch_id": Field("rematch"),
    "rematch_seats": Field("rematchSeats", tuple),
    "rematch_of": Field("follows"),
    "barred": Field("barred", tuple),
    "expires_at": Field("expires"),
    "unpaused_expiry": Field("unpaused"),
    "has_public_names": Field("public"),
    "is_matched": Field("matched"),
    "invited": Field("invited", _players),
    "declined": Field("declined", _players),
    "asked": Field("asked", tuple),
    "rating_changes": Field("rated", tuple),
    "request": Field("request"),
    "rated_pairs": Field("pairs", lambda pairs: tuple(map(tuple, pairs))),
    "filling_bot": Field("filling"),
    "daily": Field("daily"),
    "group_id": Field("group"),
    "group_name": Field("groupName"),
    "is_dealt": Field("dealt"),
    "link": Field("link", lambda link: Link(*link)),
    "counted": Field("counted", tuple),
}
SEAT_FIELDS = {
    "player_id": Field("player"),
    "name": Field("name"),
    "bot": Field("bot"),
    "deadline": Field("deadline"),
    "reminded": Field("reminded"),
    "timeouts": Field("timeouts"),
    "resigned_at": Field("resigned"),
    "resigned_as": Field("resignedAs"),
    "has_moved": Field("moved"),
    "activity": Field("days"),
    "away_at": Field("away"),
    "holiday": Field("holiday", lambda holiday: Holiday(*holiday)),
    "ordinary_deadline": Field("ordinary"),
    "unpaused_deadline": Field("unpaused"),
    "companion_of": Field("with"),
    "member": Field("member"),
    "has_account": Field("account"),
    "is_unrated": Field("unrated"),
    "reactions": Field("reacted", _reactions),
}


def pack(game: Game) -> bytes:
    settings, rules = game.settings, game.settings.rules
    state = {
        "size": settings.seats,
        "pace": settings.pace,
        "turnSeconds": settings.turn_seconds,
        "hints": settings.hints,
        "rules": [rules.marks_before_target, rules.points, rules.max_turns],
        "seed": game.seed.hex(),
        "seats": [_set(seat, SEAT_FIELDS) for seat in game.seats],
        **_set(game, GAME_FIELDS),
        **({"play": _pack_play(game.table.record)} if game.table else {}),
    }
    return zlib.compress(json.dumps(state, ensure_ascii=False, separators=(",", ":")).encode())


def unpack(game_id: str, version: int, packed: bytes, stored_format: int = FORMAT) -> Game:
    state = json.loads(zlib.decompress(packed))
    seats = tuple(Seat(**_read(seat, SEAT_FIELDS)) for seat in state["seats"])
    bots = tuple(seat.bot for seat in seats if seat.bot)
    settings = Settings(
        state["size"], bots, state["pace"], state["turnSeconds"], state["hints"], Rules(*state["rules"])
    )
    game = Game(
        game_id, settings, bytes.fromhex(state["seed"]), seats, version=version, **_read(state, GAME_FIELDS)
    )
    if "play" in state:
        game = game._replace(table=Table.of(_unpack_play(state["play"], game)))
    return game if stored_format == FORMAT else upgraded(game, has_pairs="pairs" in state)


def _set(owner: Game | Seat, fields: Mapping[str, Field]) -> dict[str, Any]:
    values, defaults = owner._asdict(), owner._field_defaults
    return {
        field.stored_as: values[name] for name, field in fields.items() if values[name] != defaults.get(name)
    }


def _read(stored: Mapping[str, Any], fields: Mapping[str, Field]) -> dict[str, Any]:
    return {
        name: read(stored[stored_as]) for name, (stored_as, read) in fields.items() if stored_as in stored
    }


def _pack_play(record: Record) -> dict[str, Any]:
    """The record, without what the settings and the seats hold.

    `decisions` has a hex string for each seat, with a byte for each turn. Bits 0 to 5 are the marked rows,
    from red to purple. Bits 6 and 7 say who decided: 0 the player, 1 a bot, 2 the stand-in, 3 an automatic
    pass.
    """
    return {
        "designs": record.designs,
        "first": record.first_seat,
        "rolled": record.rolled,
        "rerolled": sorted(record.rerolled),
        "decisions": [decisions.hex() for decisions in record.decisions],
        "reason": record.reason,
        **({} if record.stand_in_rerolls is None else {"stoodIn": sorted(record.stand_in_rerolls)}),
    }


def _unpack_play(play: dict[str, Any], game: Game) -> Record:
    settings, seats = game.settings, game.seats
    return Record(
        seed=game.seed,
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
        one_phone=game.kept_apart,
        stand_in_rerolls=frozenset(play["stoodIn"]) if "stoodIn" in play else None,
    )
