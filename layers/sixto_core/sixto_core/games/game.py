"""A game and its seats. Times are seconds since the epoch."""

import hashlib
from typing import Literal, NamedTuple

from sixto_core.errors import Code, Refused
from sixto_core.rules import Pace, Rules, Table
from sixto_core.times import DAY

from . import dates, game_kinds
from .holiday import Holiday

Status = Literal["lobby", "playing", "finished", "cancelled"]
CancelReason = Literal["host_left", "expired", "declined"]
Resignation = Literal["declined", "party"]

HOST = 0
FILLING_BOT = "hard"
TIMEOUTS_UNTIL_AWAY = 2
LOBBY_SECONDS = 14 * DAY


class Player(NamedTuple):
    id: str
    name: str


class Settings(NamedTuple):
    seats: int = 2
    bots: tuple[str, ...] = ()
    pace: Pace = "run_ahead"
    turn_seconds: int = 2 * DAY
    hints: bool = True
    rules: Rules = Rules()


class Reaction(NamedTuple):
    name: str
    turn: int | None
    """None after the end."""
    at: int
    hidden_from: tuple[int, ...] = ()
    """The seats of the accounts that had a block with the sender."""


class Link(NamedTuple):
    """The link for watchers. Its code is the game's id and the secret, so it needs no item of its own."""

    secret: str
    maker: str
    """The `mark_of` the player who made it."""


class Seat(NamedTuple):
    """A person or a bot. A deleted player's seat has no `player_id`, `name` or `bot`.

    A companion has no `player_id`. For their clock, absence and holiday, ask `Game.account`.
    """

    player_id: str | None = None
    name: str | None = None
    bot: str | None = None
    """The bot's level."""
    deadline: int | None = None
    """Set exactly while the person, or a companion of theirs, has something to decide."""
    reminded: bool = False
    """Whether the reminder of this deadline has been sent."""
    timeouts: int = 0
    """The deadlines that the person has missed since their last action."""
    resigned_at: float | None = None
    resigned_as: Resignation | None = None
    """Set if it was before the party's first move, or else at one stroke with others of the party."""
    has_moved: bool = False
    """Whether the person has marked, passed or re-rolled themselves. It outlasts their account."""
    activity: int = 0
    """The days on which the person moved, as `activity.py` packs them."""
    holiday: Holiday | None = None
    """A copy of the player's. The first move more than a day after its end removes it."""
    ordinary_deadline: int | None = None
    """Set only while a holiday makes `deadline` later than this."""
    unpaused_deadline: int | None = None
    """Set only while a pause makes `deadline` later than this."""
    away_at: float | None = None
    """When the person last became away."""
    companion_of: int | None = None
    """For a companion: the seat of the player on whose phone they play."""
    member: int | None = None
    """In a group's game: the number of the person's membership."""
    has_account: bool = False
    """For a companion who is a member with an account. Their name is in the group, and not here."""
    is_unrated: bool = False
    """After a merge: the game changes no rating of the person's, and their rivals meet a newcomer."""
    reactions: tuple[Reaction, ...] = ()
    """The latest, and before it those that somebody who is behind may still see as the latest."""

    def with_deadline(self, ordinary: int | None) -> "Seat":
        deadline = self.holiday.put_off(ordinary) if ordinary and self.holiday else ordinary
        without_holiday = None if deadline == ordinary else ordinary
        return self._replace(deadline=deadline, ordinary_deadline=without_holiday, unpaused_deadline=None)

    @property
    def is_away(self) -> bool:
        return self.timeouts >= TIMEOUTS_UNTIL_AWAY

    @property
    def has_resigned(self) -> bool:
        return self.resigned_at is not None

    @property
    def has_declined(self) -> bool:
        return self.resigned_as == "declined"

    @property
    def is_deleted(self) -> bool:
        return not (self.player_id or self.bot or self.name or self.has_account)


class Game(NamedTuple):
    id: str
    settings: Settings
    seed: bytes
    seats: tuple[Seat, ...]
    created_at: float
    updated_at: float
    version: int = 0
    invite_code: str | None = None
    table: Table | None = None
    ended_at: float | None = None
    rematch_id: str | None = None
    expires_at: int | None = None
    """Set only in a lobby that does not last the usual `LOBBY_SECONDS`."""
    unpaused_expiry: int | None = None
    """Set only while a pause makes `expires_at` later than this."""
    cancel_reason: CancelReason | None = None
    rematch_of: str | None = None
    """The id of the game whose rematch this is."""
    rematch_seats: tuple[int, ...] = ()
    """The seats whose people the rematch has."""
    has_public_names: bool = False
    is_matched: bool = False
    """Whether it is a quick match."""
    invited: tuple[Player, ...] = ()
    """Those for whom the lobby holds a seat."""
    asked: tuple[str, ...] = ()
    """The `mark_of` everybody who was invited, whatever became of that."""
    barred: tuple[str, ...] = ()
    """The `mark_of` those whom the host has removed from the lobby."""
    rating_changes: tuple[int | None, ...] | None = None
    """By seat, once a quick match has been rated."""
    request: str | None = None
    """A hash of the settings and invitations that it was set up with, if it had invitations."""
    rated_pairs: tuple[tuple[int, int], ...] = ()
    """The seats of a quick match that are rated against each other."""
    filling_bot: str = FILLING_BOT
    """The level of the bots that take a quick match's empty seats."""
    declined: tuple[Player, ...] = ()
    """Until play starts: those who turned their invitation down."""
    daily: str | None = None
    """The date whose daily game this is."""
    group_id: str | None = None
    group_name: str | None = None
    """As it was when the game was set up, so that a move need not read the group."""
    is_dealt: bool = False
    """Whether it is one table of a group's round."""
    link: Link | None = None
    counted: tuple[int, ...] = ()
    """The seats of the people for whom it counts. Set at the end, and never changed."""

    def __repr__(self) -> str:
        # The default would put the seed into any log line that shows a game.
        return f"<Game {self.id} v{self.version} {self.status}>"

    @property
    def status(self) -> Status:
        if self.table is None:
            return "lobby" if self.ended_at is None else "cancelled"
        return "playing" if self.ended_at is None else "finished"

    @property
    def kind(self) -> game_kinds.GameKind:
        """What sort of game this is. Ask this, and not the fields that it follows from."""
        if self.daily:
            return game_kinds.DAILY
        if self.is_matched:
            return game_kinds.QUICK_MATCH
        if self.rematch_of:
            return game_kinds.PUBLIC_REMATCH if self.has_public_names else game_kinds.REMATCH
        if self.group_id:
            return game_kinds.IN_A_ROUND if self.is_dealt else game_kinds.IN_A_GROUP
        return game_kinds.BY_INVITATION if self.has_public_names else game_kinds.BY_CODE

    @property
    def calls_members(self) -> bool:
        """Whether it was set up for whoever comes of its group."""
        return self.kind is game_kinds.IN_A_GROUP and not self.asked

    @property
    def closes_at(self) -> int | None:
        """A deadline for the whole game, which nothing moves and at which no stand-in plays."""
        return dates.closes_at(self.daily) if self.daily else None

    @property
    def revealed_seed(self) -> bytes | None:
        return self.seed if self.status == "finished" and self.kind.reveals_seed else None

    @property
    def seat_count(self) -> int:
        return self.settings.seats if self.table is None else len(self.seats)

    @property
    def lobby_expires_at(self) -> int:
        return int(self.created_at) + LOBBY_SECONDS if self.expires_at is None else self.expires_at

    @property
    def kept_apart(self) -> frozenset[int]:
        """The seats that may be in one hand: a party, or the strangers of a quick match in lockstep."""
        if self.is_matched and self.settings.pace == "lockstep":
            return frozenset(number for number, seat in enumerate(self.seats) if not seat.bot)
        # There is one party of several at most, since only whoever sets a game up brings companions.
        pairs = ((number, seat.companion_of) for number, seat in enumerate(self.seats))
        return frozenset(one for number, account in pairs if account is not None for one in (number, account))

    @property
    def people(self) -> list[str]:
        """The ids of the seated players, in seat order."""
        return [seat.player_id for seat in self.seats if seat.player_id]

    @property
    def all_companions(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.companion_of is not None]

    @property
    def lacks_names(self) -> bool:
        """Whether somebody's name must be looked up in the group."""
        return any(seat.has_account for seat in self.seats)

    def invites(self, player_id: str) -> bool:
        return any(invitee.id == player_id for invitee in self.invited)

    def names(self, player_id: str) -> bool:
        """Whether the game holds the player's name."""
        return player_id in (*self.people, *(one.id for one in (*self.invited, *self.declined)))

    def without_decline_of(self, player_id: str) -> "Game":
        declined = tuple(one for one in self.declined if one.id != player_id)
        return self if declined == self.declined else self._replace(declined=declined)

    def without_link_of(self, player_id: str) -> "Game":
        return self._replace(link=None) if self.link and self.link.maker == self.mark_of(player_id) else self

    def mark_of(self, player_id: str) -> str:
        """Stands for a player without naming them, so it may outlast their account."""
        return hashlib.sha256(f"{self.id}\0{player_id}".encode(errors="replace")).hexdigest()[:12]

    def find_seat(self, player_id: str) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.player_id == player_id), None)

    def seat_of(self, player_id: str, acting_as: int | None = None) -> int:
        """The player's own seat, or that one of their party."""
        seat = self.find_seat(player_id)
        if seat is None:
            raise no_such_game()
        if acting_as is not None and acting_as not in self.party(seat):
            raise Refused(Code.NOT_FOUND, f"Seat {acting_as} is neither yours nor one of `you.companions`.")
        return seat if acting_as is None else acting_as

    def awaits(self, player_id: str) -> bool:
        return any(seat.player_id == player_id and seat.deadline is not None for seat in self.seats)

    def account_seat(self, seat: int) -> int:
        """The seat itself, or for a companion the one whose player holds the phone."""
        companion_of = self.seats[seat].companion_of
        return seat if companion_of is None else companion_of

    def account(self, seat: int) -> Seat:
        return self.seats[self.account_seat(seat)]

    def companions(self, seat: int) -> list[int]:
        """The seats of the companions who play on this seat's phone."""
        account = self.account_seat(seat)
        return [number for number, other in enumerate(self.seats) if other.companion_of == account]

    def party(self, seat: int) -> list[int]:
        """All the seats that are played on the same phone as this one, the account's own first."""
        return [self.account_seat(seat), *self.companions(seat)]

    def has_resigned(self, seat: int) -> bool:
        """Whether all of the seat's party have."""
        return all(self.seats[number].has_resigned for number in self.party(seat))

    def over_for(self, seat: int) -> float | None:
        """When the game ended for the seat's party."""
        if self.has_resigned(seat):
            return max(self.seats[number].resigned_at or 0 for number in self.party(seat))
        return self.ended_at

    def leaving_time(self, now: float) -> float:
        """Now, or just after the last seat that left, so that it is always clear who left first."""
        earlier = (time for seat in self.seats for time in (seat.resigned_at, seat.away_at) if time)
        return max([now, *(round(time + 0.001, 3) for time in earlier)])

    def with_seat(self, number: int, seat: Seat) -> "Game":
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def require_table(self) -> Table:
        if self.table is not None:
            return self.table
        self.require_not_cancelled()
        raise Refused(Code.NOT_STARTED, "The game is still in its lobby. It starts when its seats are taken.")

    def require_not_cancelled(self) -> None:
        if self.status == "cancelled":
            raise Refused(Code.GAME_OVER, "The game was cancelled before it began. Set up a new one.")


def no_such_game() -> Refused:
    return Refused(Code.NOT_FOUND, "You have no seat in a game with this id. Your games are at /v1/games.")
