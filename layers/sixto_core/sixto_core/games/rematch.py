"""The one game that follows a finished one."""

from collections.abc import Collection, Sequence

from sixto_core.errors import Code, Refused

from .game import Game, Player, Seat
from .lobby import set_up
from .stakes import has_moved
from .versions import is_lifted


def require_finished(game: Game) -> None:
    if not game.kind.has_rematch:
        raise Refused(Code.TOO_FEW_PLAYERS, "A daily game has no rematch. There is a new one tomorrow.")
    if game.status == "cancelled":
        raise Refused(Code.NOT_STARTED, "A cancelled game has no rematch. Set up a new one.")
    if game.status != "finished":
        raise Refused(Code.GAME_NOT_OVER, "Ask for a rematch when this game has finished.")


def left_out(game: Game, caller: int, without: Collection[int] = ()) -> list[int]:
    """The seats of the people who are not asked to the caller's rematch, with those that it is `without`."""

    def is_out(number: int) -> bool:
        if number in without or game.account_seat(number) in without:
            return True
        return number not in game.party(caller) and _has_left(game, number)

    people = (number for number, seat in enumerate(game.seats) if not seat.bot)
    return [] if game.account_seat(caller) in without else list(filter(is_out, people))


def is_open_to(game: Game, caller: int, without: Collection[int]) -> bool:
    """Whether asking for the rematch of a finished game could give the caller a seat."""
    account, seats = game.account_seat(caller), len(game.seats)
    if game.rematch_id:
        return account in game.rematch_seats or not game.rematch_seats
    has_enough = seats - len(left_out(game, caller, without)) >= min(2, seats)
    return game.kind.has_rematch and account not in without and has_enough


def _has_left(game: Game, seat: int) -> bool:
    account = game.account(seat)
    return account.is_deleted or account.is_away or game.has_resigned(seat) or _ignored_a_rematch(game, seat)


def _ignored_a_rematch(game: Game, seat: int) -> bool:
    """Whether the seat made no move in a rematch. Such a player is left out of the next one."""
    return game.kind.is_rematch and not has_moved(game, seat)


def rematch_with(
    game: Game,
    people: Sequence[Player],
    rematch_id: str,
    seed: bytes,
    now: float,
    without: Collection[int] = (),
) -> Game:
    """The rematch of these people. `without` are the seats of companions who do not come along."""
    companions = {player.id: _companions_of(game, player.id, without) for player in people}
    seats = len(people) + sum(map(len, companions.values())) + len(game.settings.bots)
    if seats < min(2, len(game.seats)):
        raise Refused(
            Code.TOO_FEW_PLAYERS, "Nobody else is left for a rematch. Set up a new game and invite them."
        )
    settings = game.settings._replace(seats=seats)
    rematch = set_up(rematch_id, people, settings, seed, now, companions)._replace(
        rematch_of=game.id, has_public_names=game.kind.has_public_names
    )
    # An app may still hold a rematch with the same id, which a restore has undone.
    return rematch._replace(version=game.version) if is_lifted(game) else rematch


def _companions_of(game: Game, player_id: str, without: Collection[int]) -> list[Seat]:
    seat = game.find_seat(player_id)
    brought = (
        []
        if seat is None
        else [game.seats[number] for number in game.companions(seat) if number not in without]
    )
    return [Seat(name=one.name, member=one.member, has_account=one.has_account) for one in brought]


def note_seats(game: Game, rematch: Game) -> Game:
    """Note the rematch, and who has a seat in it."""
    if game.rematch_seats:
        return game
    members = {None, *(seat.member for seat in rematch.seats)}
    seats = tuple(
        number
        for number, seat in enumerate(game.seats)
        if game.account(number).player_id in rematch.people and (seat.player_id or seat.member in members)
    )
    game = game if game.rematch_id else game._replace(rematch_id=rematch.id)
    return game._replace(rematch_seats=seats) if seats else game
