"""Seating people, up to the first roll."""

from collections.abc import Iterator, Mapping, Sequence

from sixto_core import rules
from sixto_core.errors import Code, Refused

from .game import HOST, CancelReason, Game, Player, Seat, Settings
from .play import carry_on


def set_up(
    game_id: str,
    people: Sequence[Player],
    settings: Settings,
    seed: bytes,
    now: float,
    companions: Mapping[str, Sequence[Seat]] = {},
) -> Game:
    """A new game whose host is the first of the people. With no seat to fill it starts at once.

    Companions are given by their player's id, and sit after that player.
    """
    seats: list[Seat] = []
    for player in people:
        brought = [seat._replace(companion_of=len(seats)) for seat in companions.get(player.id, ())]
        seats += [Seat(player.id, player.name), *brought]
    seats += _bot_seats(settings.bots)
    return start_if_full(Game(game_id, settings, seed, tuple(seats), created_at=now, updated_at=now), now)


def has_seat_for(game: Game, player_id: str) -> bool:
    held_for_others = sum(invitee.id != player_id for invitee in game.invited)
    return (
        len(game.seats) + held_for_others < game.settings.seats and game.mark_of(player_id) not in game.barred
    )


def join(game: Game, player: Player, now: float, member: int | None = None) -> Game:
    """Seat the player. An invitee takes the seat that is held for them."""
    if game.find_seat(player.id) is not None:
        return game
    if not has_seat_for(game, player.id):
        raise game_full()
    require_lobby(game)
    held = tuple(invitee for invitee in game.invited if invitee.id != player.id)
    people = len(game.seats) - len(game.settings.bots)
    seats = (*game.seats[:people], Seat(player.id, player.name, member=member), *game.seats[people:])
    return start_if_full(
        game.without_decline_of(player.id)._replace(seats=seats, invited=held, updated_at=now), now
    )


def leave(game: Game, seat: int, now: float) -> Game:
    if game.table is not None:
        raise Refused(Code.ALREADY_STARTED, "The game has started. Resign to get out of it.")
    if game.status == "cancelled":
        return game
    game = game.without_link_of(game.seats[seat].player_id or "")
    if seat == HOST and game.kind.has_host:
        return cancel(game, now)
    pairs = tuple(
        (one - (one > seat), two - (two > seat)) for one, two in game.rated_pairs if seat not in (one, two)
    )
    left = game._replace(seats=game.seats[:seat] + game.seats[seat + 1 :], rated_pairs=pairs, updated_at=now)
    return left if left.seats else cancel(left, now)


def start(game: Game, seat: int, now: float) -> Game:
    require_host(game, seat, "start the game. It also starts when its seats are taken")
    if game.table is not None:
        return game
    game.require_not_cancelled()
    if len(game.seats) < 2:
        raise Refused(Code.TOO_FEW_PLAYERS, "The game needs a second player. Share the invitation, or wait.")
    return _begin(game, now)


def cancel(game: Game, now: float, reason: CancelReason = "host_left") -> Game:
    seats = tuple(seat._replace(holiday=None) for seat in game.seats)
    return _closed(game)._replace(seats=seats, ended_at=now, updated_at=now, cancel_reason=reason)


def expire(game: Game) -> Game:
    """End the wait: bots fill a quick match, and any other lobby is cancelled."""
    if game.kind.has_host:
        return cancel(game, game.lobby_expires_at, "expired")
    return _begin_with_bots(game, game.lobby_expires_at)


def fill(game: Game, seat: int, now: float) -> Game:
    """Start a quick match without waiting any longer for people."""
    if game.kind.has_host:
        raise Refused(Code.NOT_A_MATCH, "This is no quick match. Its host can start it with a second player.")
    if game.table is not None:
        return game
    if len(game.seats) > 1:
        raise Refused(Code.OTHERS_WAITING, "Somebody else is waiting too. Bots come when the wait is over.")
    return _begin_with_bots(game, now)


def start_if_full(game: Game, now: float) -> Game:
    return _begin(game, now) if len(game.seats) == game.settings.seats else game


def require_host(game: Game, seat: int, action: str) -> None:
    if not game.kind.has_host:
        raise Refused(
            Code.HOST_ONLY, "A quick match has no host. It starts by itself, and anybody may leave."
        )
    if seat != HOST:
        raise Refused(Code.HOST_ONLY, f"Only the host may {action}.")


def require_lobby(game: Game) -> None:
    if game.table is not None:
        raise Refused(Code.ALREADY_STARTED, "The game has started, and its seats are fixed.")
    game.require_not_cancelled()


def game_full() -> Refused:
    """The refusal for a full game. Whoever may not sit here gets it too, and cannot tell the difference."""
    return Refused(Code.GAME_FULL, "Every seat in this game is taken. Ask for a new invitation.")


def _bot_seats(bots: tuple[str, ...]) -> Iterator[Seat]:
    for index, bot in enumerate(bots):
        ordinal = f" {bots[: index + 1].count(bot)}" if bots.count(bot) > 1 else ""
        yield Seat(name=f"{bot.capitalize()} bot{ordinal}", bot=bot)


def _closed(game: Game) -> Game:
    return game._replace(expires_at=None, unpaused_expiry=None, invited=())


def _begin_with_bots(game: Game, now: float) -> Game:
    bots = (game.filling_bot,) * (game.settings.seats - len(game.seats))
    filled = game._replace(settings=game.settings._replace(bots=bots), seats=(*game.seats, *_bot_seats(bots)))
    return _begin(filled, now)


def _begin(game: Game, now: float) -> Game:
    bots = [number for number, seat in enumerate(game.seats) if seat.bot]
    table = rules.begin(game.seed, len(game.seats), game.settings.rules, game.settings.pace, bots)
    table = table.with_record(table.record._replace(one_phone=game.kept_apart))
    return carry_on(_closed(game)._replace(declined=()), table, now)
