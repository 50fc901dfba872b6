from typing import NotRequired

from sixto_core.views.game_shapes import Occupant, Rules
from sixto_core.views.shapes import Timestamp, TypedDict


class GroupMember(TypedDict):
    """Somebody who is in the group."""

    id: str
    """Their player id, if they have an account."""
    name: str
    """Their name in this group. No two members show the same name, whatever its case and accents. If two
    would, the one who joined later gets a number, as in "Ben 2". The numbers move up when one of them
    leaves."""
    hasAccount: bool
    """False for somebody who plays on paper, or as a companion."""


class Champion(TypedDict):
    """A member who was first in a season."""

    memberId: str
    """Their `id`."""
    name: str
    """Their name."""


class TableRow(TypedDict):
    """A member's season."""

    rank: int
    """From 1, by points. Equals share one."""
    memberId: str
    """Their `id`."""
    name: str
    """Their name."""
    points: int
    """A game gives 10 * (members beaten + half of those tied) / the other members, rounded, with halves going
    up. Bots and other people are passed over. In an abandoned game you have beaten only those who resigned
    while you were there."""
    played: int
    """Their games that counted. A game counts for a member who has moved, is a member at its end, and has a
    result against another such member. A companion also needs the phone's player to be a member."""
    won: int
    """Those in which no member beat them, unless they left the game or it was abandoned."""


class GroupGame(TypedDict):
    """One of the group's lobbies or running games."""

    id: str
    """For the paths under `/v1/games`."""
    status: str
    """`lobby` or `playing`. More may come."""
    createdAt: Timestamp
    """When it was set up."""
    seatCount: int
    """All seats, with the empty ones."""
    seats: list[Occupant]
    """The seats that are taken."""
    yourSeat: NotRequired[int]
    """If you sit in it."""
    mayJoin: bool
    """True if you could take a seat now, with `accept`."""
    pace: str
    """`run_ahead` or `lockstep`. More may come."""
    turnSeconds: int
    """How long a player has for each decision."""
    hints: bool
    """Whether players may ask for a hint."""
    rules: Rules
    """The game's rules."""


class GroupView(TypedDict):
    """A group, for one of its members."""

    id: str
    """For the paths under `/v1/groups`."""
    name: str
    """Its name."""
    ownerId: str
    """The member who looks after it."""
    inviteCode: str
    """The code that others join with."""
    inviteUrl: str
    """The link to share. It ends in `/group/{code}`, and can open your app. Whoever has it sees only the
    group's name and how many members it has."""
    members: list[GroupMember]
    """The longest-standing first."""
    rules: NotRequired[Rules]
    """The house rules, if it has any."""
    season: int
    """The season of `table`, from 1."""
    currentSeason: int
    """The season that results go to now."""
    champions: list[Champion]
    """Who was first in the season before `season`, of those who are still members."""
    formerChampions: int
    """How many more were first in it, and have left since. Nobody takes their place."""
    table: list[TableRow]
    """The best first. In the current season it has every member. A closed one has those who played, and a
    gap in its ranks for whoever has left since."""
    games: list[GroupGame]
    """Its lobbies and running games, the newest first."""
    moreGames: int
    """How many running games `running` has left out."""


class ListedGroup(TypedDict):
    """A group that you are in."""

    id: str
    """For the paths under `/v1/groups`."""
    name: str
    """Its name."""
    memberCount: int
    """With those who have no account."""


class GroupList(TypedDict):
    """Your groups."""

    groups: list[ListedGroup]
    """By name."""


class GroupInvite(TypedDict):
    """What a group's link shows before you join."""

    name: str
    """The group's name."""
    memberCount: int
    """With those who have no account."""
    groupId: NotRequired[str]
    """Only if you sent a token and are a member already."""


class GroupStanding(TypedDict):
    """A member's place in one result."""

    memberId: NotRequired[str]
    """Left out for somebody who is no longer a member."""
    name: NotRequired[str]
    """Left out likewise."""
    rank: int
    """One more than the number of members who beat them."""
    total: int
    """Their final points in the game."""
    points: int
    """What it added to their row of the table."""


class GroupResult(TypedDict):
    """A game that counted for the group."""

    id: str
    """To take it back, or correct it."""
    endedAt: Timestamp
    """When the game ended, or a paper game was played."""
    season: int
    """The season that it counts in."""
    gameId: NotRequired[str]
    """Left out for a paper game."""
    enteredBy: NotRequired[str]
    """The member who entered a paper game, or at whose phone all members of a game sat, unless they have
    left."""
    correctedBy: NotRequired[str]
    """The member who last corrected it, unless they have left."""
    mayCorrect: NotRequired[bool]
    """True if you may correct it. Otherwise left out."""
    mayDelete: bool
    """True if you may take it back."""
    ranking: list[GroupStanding]
    """The best first."""


class GroupResults(TypedDict):
    """A page of a group's results, from all seasons."""

    results: list[GroupResult]
    """By `endedAt`, the latest first."""
    nextCursor: NotRequired[str]
    """The `cursor` of the next page. Left out on the last."""


class DailyStanding(TypedDict):
    """A member's daily game."""

    rank: int
    """From 1. Equals share one."""
    memberId: str
    """Their `id`."""
    name: str
    """Their name."""
    total: int
    """Their points."""


class GroupDay(TypedDict):
    """How the members did in one date's daily game."""

    players: list[DailyStanding]
    """Those who have played it to its end, the best first."""


class RoundGame(TypedDict):
    """One table of a round."""

    id: str
    """The game's id."""
    members: list[str]
    """The ids of those who sit at it."""


class Round(TypedDict):
    """How a round was dealt."""

    games: list[RoundGame]
    """They have started. With none, the request does not count as one of the day's rounds."""
    leftOut: list[str]
    """The ids of those whom you named and who have no seat. No reason is given."""
