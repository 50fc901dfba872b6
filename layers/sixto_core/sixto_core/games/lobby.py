"""Seating people, up to the first roll."""

from collections.abc import Sequence

from sixto_core import rules
from sixto_core.rules import Refused

from .game import HOST, CancelReason, Game, Player, Seat, Settings
from .play import carry_on


def set_up(game_id: str, people: Sequence[Player], settings: Settings, seed: bytes, now: float) -> Game:
    """A new game whose host is the first of the people. With no seat to fill it starts at once."""
    seats = [Seat(player.id, player.name) for player in people]
    for index, bot in enumerate(settings.bots):
        ordinal = f" {settings.bots[: index + 1].count(bot)}" if settings.bots.count(bot) > 1 else ""
        seats.append(Seat(name=f"{bot.capitalize()} bot{ordinal}", bot=bot))
    return _start_if_full(Game(game_id, settings, seed, tuple(seats), created_at=now, updated_at=now), now)


def join(game: Game, player: Player, now: float) -> Game:
    if game.find_seat(player.id) is not None:
        return game
    if len(game.seats) == game.settings.seats:
        raise Refused("game_full", "Every seat in this game is taken. Ask for a new invitation.")
    if game.table is not None:
        raise Refused(
            "already_started", "The host has started without the empty seats. Ask for a new invitation."
        )
    game.require_not_cancelled()
    people = len(game.seats) - len(game.settings.bots)
    seats = (*game.seats[:people], Seat(player.id, player.name), *game.seats[people:])
    return _start_if_full(game._replace(seats=seats, updated_at=now), now)


def leave(game: Game, seat: int, now: float) -> Game:
    if game.table is not None:
        raise Refused("already_started", "The game has started. Resign to get out of it.")
    if game.status == "cancelled":
        return game
    if seat == HOST:
        return cancel(game, now)
    return game._replace(seats=game.seats[:seat] + game.seats[seat + 1 :], updated_at=now)


def start(game: Game, seat: int, now: float) -> Game:
    if seat != HOST:
        raise Refused(
            "host_only", "Only the host may start the game. It also starts when its seats are taken."
        )
    if game.table is not None:
        return game
    game.require_not_cancelled()
    if len(game.seats) < 2:
        raise Refused("too_few_players", "The game needs a second player. Share the invitation, or wait.")
    return _begin(game, now)


def cancel(game: Game, now: float, reason: CancelReason = "host_left") -> Game:
    seats = tuple(seat._replace(holiday=None) for seat in game.seats)
    return game._replace(seats=seats, ended_at=now, updated_at=now, expires_at=None, cancel_reason=reason)


def _start_if_full(game: Game, now: float) -> Game:
    return _begin(game, now) if len(game.seats) == game.settings.seats else game


def _begin(game: Game, now: float) -> Game:
    bots = [number for number, seat in enumerate(game.seats) if seat.bot]
    table = rules.begin(game.seed, len(game.seats), game.settings.rules, game.settings.pace, bots)
    return carry_on(game._replace(expires_at=None), table, now)
