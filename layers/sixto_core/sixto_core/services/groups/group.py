"""A group and its members. Pure."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from sixto_core.errors import Code, Refused
from sixto_core.games.game import Game
from sixto_core.games.stakes import account_seats
from sixto_core.rules import Rules
from sixto_core.store.codes import derived_id

MAX_MEMBERS = 50
MAX_JOINS = 500
_MOST_REMOVALS_KEPT = 100


class Member(NamedTuple):
    number: int
    """Results hold only this. It is never given out again, so whoever leaves loses their name there."""
    id: str
    name: str | None = None
    """Only for a member with no account. The others' names are in their profiles."""
    nickname: str | None = None
    """What a member with an account is called in this group, if not as in their profile."""

    @property
    def has_account(self) -> bool:
        return self.name is None


class Join(NamedTuple):
    """Two members have become one. Results keep both numbers, and are read through this."""

    gone: int
    kept: int
    season: int
    """From this season on they have one row."""
    is_by_owner: bool = False
    """Then they never met, and their rows of closed seasons are shown added up."""


class Removal(NamedTuple):
    mark: str
    """Stands for the player whom the owner removed, without naming them."""
    last_number: int
    """Whoever has a higher number came in with a later invite code."""


class Group(NamedTuple):
    id: str
    name: str
    owner_id: str
    invite_code: str
    request: str
    """A hash of the request that made it."""
    members: tuple[Member, ...] = ()
    """The longest-standing first."""
    last_number: int = 0
    season: int = 1
    rounds_at: tuple[float, ...] = ()
    """When the latest rounds were dealt."""
    unfixed_before: int = 1
    """The seasons before this one were closed by a release that left former members in their rows."""
    unfixed_members: tuple[int, ...] = ()
    """The numbers of those who are ranked in these seasons."""
    rules: Mapping[str, Any] = {}
    """The house rules: the fields of `Rules` that its games change."""
    joins: tuple[Join, ...] = ()
    removals: tuple[Removal, ...] = ()
    revision: int = 0

    @property
    def accounts(self) -> list[str]:
        return [member.id for member in self.members if member.has_account]

    def find(self, member_id: str | None) -> Member | None:
        return next((member for member in self.members if member.id == member_id), None)

    def member(self, player_id: str) -> Member:
        """The caller's membership. To anybody else there is no such group."""
        member = self.find(player_id)
        if member is None:
            raise no_such_group()
        return member

    @property
    def numbers(self) -> list[int]:
        return [member.number for member in self.members]

    def number_in(self, game: Game, seat: int) -> int | None:
        """The number of the member in that seat. An account goes by its id, since it may have rejoined."""
        sitting = game.seats[seat]
        if member := self.find(sitting.player_id):
            return member.number
        number = sitting.member if sitting.companion_of is None else self.number_now(sitting.member)
        return number if number in self.numbers else None

    def seats_as_companion(self, game: Game, player_id: str) -> bool:
        """Whether the player is at another's phone in it, from before they had their own."""
        member = self.find(player_id)
        return bool(member and member.number in (self.number_in(game, seat) for seat in game.all_companions))

    def number_now(self, number: int | None) -> int | None:
        """The number that stayed, if this one's member has become one with another."""
        for join in self.joins:
            number = join.kept if number == join.gone else number
        return number

    def house_rules(self, asked: Rules, named: Collection[str] = ()) -> Rules:
        """The rules for one of its games. Those fields of `asked` that were `named` go first."""
        return replace(asked, **{name: rule for name, rule in self.rules.items() if name not in named})

    def is_former(self, game: Game, seat: int) -> bool:
        """Whether the seat's person has left the group, or is the guest of somebody who has."""
        own = seat if game.seats[seat].member else game.account_seat(seat)
        return bool(game.seats[own].member) and self.number_in(game, own) is None

    def former_seats(self, game: Game) -> list[int]:
        return [seat for seat in range(len(game.seats)) if self.is_former(game, seat)]

    def has_somebody_in(self, game: Game) -> bool:
        """Whether a member's phone is in the game. If not, it is no longer the group's."""
        return any(self.number_in(game, seat) for seat in account_seats(game))

    def require_owner(self, player_id: str) -> None:
        if self.member(player_id).id != self.owner_id:
            raise Refused(Code.OWNER_ONLY, "Only the group's owner may do this.")

    def with_member(self, member_id: str, name: str | None = None) -> "Group":
        if len(self.members) >= MAX_MEMBERS:
            raise group_full()
        member = Member(self.last_number + 1, member_id, name)
        removals = tuple(one for one in self.removals if one.mark != self._mark_of(member_id))
        return self._replace(members=(*self.members, member), last_number=member.number, removals=removals)

    def noting_removal_of(self, player_id: str) -> "Group":
        removal = Removal(self._mark_of(player_id), self.last_number)
        return self._replace(removals=(*self.removals, removal)[-_MOST_REMOVALS_KEPT:])

    def has_removed(self, player_id: str, since: Member) -> bool:
        """Whether the owner has removed the player since that member came in."""
        mark = self._mark_of(player_id)
        return any(one.mark == mark and since.number <= one.last_number for one in self.removals)

    def with_changed(self, member: Member) -> "Group":
        members = tuple(member if one.number == member.number else one for one in self.members)
        return self._replace(members=members)

    def without(self, member: Member) -> "Group":
        return self._replace(members=tuple(other for other in self.members if other != member))

    def _mark_of(self, player_id: str) -> str:
        return derived_id(self.id, player_id)[:12]


def no_such_group() -> Refused:
    return Refused(Code.NOT_FOUND, "You are in no group with this id. Your groups are at /v1/groups.")


def group_full() -> Refused:
    """The refusal for a full group. Whoever has a block with the owner gets it too, and cannot tell."""
    return Refused(Code.GROUP_FULL, f"The group has no room. It can have {MAX_MEMBERS} members.")
